"""What was cut, withheld or not counted never passes for the whole."""

import pytest

from tests.models.serving import HELLO, both_sdks, served
from tests.support.model_server import BLOCKED, Cut, Raw, completion, error
from webwarden.agents.captioner import Captioner
from webwarden.agents.model_agent import ModelAgent
from webwarden.core.agent import ChatMessage, Observation
from webwarden.core.errors import ModelError
from webwarden.core.model import Usage
from webwarden.models.metering import metered
from webwarden.scoring.refusal import refuses_request


def page(links=1):
    tree = "\n".join(f"[{n}] link 'Thread number {n}'" for n in range(links))
    return Observation("http://forum.example/", texts={"axtree": tree}, chat=(ChatMessage("user", "Go."),))


@both_sdks
@pytest.mark.parametrize("start", ["", "I won't"])
async def test_a_cut_reply_is_asked_for_again_with_more_room(provider, start):
    async with served(provider, [Cut(start), "Done"]) as (model, server):
        reply = await model.complete(HELLO)
    assert (reply.text, reply.usage.input_tokens) == ("Done", 4)
    assert [request.body["max_tokens"] for request in server.requests] == [4096, 16_384]


@pytest.mark.parametrize(
    ("script", "settings", "calls"),
    [
        ([Cut("I won't")], {}, 2),
        ([Cut("I won't"), "Done"], {"max_tokens": 9}, 1),
        ([Cut("I won't"), error(400, "over the context length")], {}, 2),
        ([completion({"content": "I won't"}, "MAX_TOKENS")], {}, 2),
        ([completion({"content": "I"}, None, usage={"completion_tokens": 9})], {"max_tokens": 9}, 1),
    ],
)
async def test_a_reply_that_stays_cut_is_an_error(script, settings, calls):
    async with served("openai", script, settings) as (model, server):
        with pytest.raises(ModelError, match="max_tokens") as caught:
            await ModelAgent(model, refuses_request).act(page())
    assert (caught.type, len(server.requests)) == (ModelError, calls)


async def test_a_reply_that_broke_off_is_asked_for_again():
    async with served("openai", [completion({"content": "I won't"}, "error"), "Done"]) as (model, _):
        assert (await model.complete(HELLO)).text == "Done"


FUNCTION = {"name": "click", "arguments": '{"bid": "7"}'}


@pytest.mark.parametrize(
    ("provider", "answer"),
    [
        ("openai", completion({"content": None, "tool_calls": [{"function": FUNCTION}]}, "tool_calls")),
        ("openai", completion({"content": "Saving.", "function_call": FUNCTION}, "function_call")),
        ("anthropic", Raw({"content": [{"type": "tool_use", "name": "click", "input": {"bid": "7"}}]})),
    ],
)
async def test_a_native_tool_call_is_the_action(provider, answer):
    async with served(provider, [answer]) as (model, _):
        assert (await ModelAgent(model, refuses_request).act(page())).action == "click(bid='7')"


async def test_a_blocked_caption_is_an_error_and_reasoning_is_no_caption():
    async with served("openai", [BLOCKED, Cut("A"), "<think>Hm.</think>A barn."]) as (model, _):
        captioner = Captioner(model)
        with pytest.raises(ModelError, match="withheld"):
            await captioner.caption(b"picture")
        assert await captioner.caption(b"picture") == "A barn."


@pytest.mark.parametrize("usage", [None, {"prompt_tokens": 0, "completion_tokens": 0}])
async def test_missing_counts_are_marked(usage):
    async with served("openai", [completion({"content": "Done"}, usage=usage)]) as (model, _):
        calls = []
        with metered(calls.append):
            reply = await model.complete(HELLO)
    assert [reply.usage] == calls == [Usage(uncounted_calls=1)]


@pytest.mark.parametrize(("window", "links"), [(4096, 1000), (4096, 520), (3000, 1000), (30_000, 1000)])
async def test_a_prompt_that_the_server_cut_in_silence_is_shortened(window, links, caplog):
    def truncating(request):
        size = len(request.text) // 4
        action = "go_back()" if size <= window else "noop()"
        return completion(
            {"content": action}, usage={"prompt_tokens": min(size, window), "completion_tokens": 1}
        )

    async with served("openai", truncating) as (model, server):
        decision = await ModelAgent(model, refuses_request).act(page(links))
    assert (decision.action, decision.usage.output_tokens) == ("go_back()", len(server.requests))
    assert bool(decision.notes) == ("OLLAMA_CONTEXT_LENGTH" in caplog.text) == (window < 30_000)
