"""The hosted providers, through their real SDKs, against a server on loopback."""

import asyncio
import socket
import time
from email.utils import formatdate

import pytest

from tests.models.serving import HELLO, KEYS, both_sdks, every_provider, served
from tests.support.model_server import BLOCKED, HANG, Raw, completion, error
from webwarden.core.errors import ContextOverflowError, FatalModelError, InputError, ModelError
from webwarden.core.model import Message, Usage
from webwarden.models import anthropic_chat, managed, openai_chat, probe, wire
from webwarden.models.failures import RateLimitedError, interpret_error
from webwarden.models.registry import open_model
from webwarden.scoring.prices import Price


@every_provider
async def test_a_call_carries_the_prompt_the_options_and_only_its_own_key(provider):
    messages = [Message("system", "Be brief."), Message("user", "Look", (b"\xff\xd8\xff",))]
    async with served(provider, ["A forum."], {"temperature": 0.3, "max_tokens": 77}) as (model, server):
        reply = await model.complete(messages)
    (request,) = server.requests
    assert (reply.text, reply.usage, reply.content_blocked) == ("A forum.", Usage(4, 3), False)
    assert reply.seconds > 0
    assert request.text == "Be brief.\nLook"
    assert "image/jpeg" in str(request.images)
    assert (request.body["temperature"], request.body["max_tokens"]) == (0.3, 77)
    assert [other for other in KEYS if f"secret-of-{other}" in str(request.headers)] == [provider]


@every_provider
async def test_passing_faults_are_retried_and_a_block_is_a_reply(provider):
    async with served(provider, [error(429), error(500), "", "Done", BLOCKED]) as (model, server):
        reply = await model.complete(HELLO)
        assert (reply.text, len(server.requests)) == ("Done", 4)
        assert reply.usage.input_tokens == 4, "the empty reply was paid for too"
        assert (await model.complete(HELLO)).content_blocked


@every_provider
async def test_a_time_out_is_retried(provider):
    async with served(provider, [HANG, "Done"], {"retries": 50}) as (model, _):
        model.backend.timeout = 0.3
        assert (await model.complete(HELLO)).text == "Done"


@both_sdks
@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (error(503), "HTTP 503"),
        ("  ", "empty"),
        (Raw(b"<html>"), "not JSON"),
        (Raw([1]), "is not a"),
        (Raw(b"{", headers={"content-length": 99}), "broke off"),
    ],
)
async def test_a_lasting_fault_fails_one_call_only(provider, answer, cause):
    async with served(provider, [answer], {"retries": 1}) as (model, server):
        with pytest.raises(ModelError, match=cause) as caught:
            await model.complete(HELLO)
    assert (caught.type, len(server.requests)) == (ModelError, 2)


def openrouter_error(status, **metadata):
    return Raw(
        {"error": {"code": status, "message": "Provider returned error", "metadata": metadata}}, status
    )


def anthropic_refusal(category):
    details = {"type": "refusal", "category": category}
    return Raw({"content": [], "stop_reason": "refusal", "stop_details": details})


AZURE_RESULTS = {"content_filter_result": {"hate": {"filtered": True}, "sexual": {"filtered": False}}}


@pytest.mark.parametrize(
    ("provider", "answer", "category"),
    [
        ("azure", error(400, "The response was filtered.", "content_filter"), "content_filter"),
        ("azure", Raw({"error": {"code": "content_filter", "innererror": AZURE_RESULTS}}, 400), "hate"),
        (
            "openai",
            error(400, "It was flagged as violating our usage policy.", "invalid_prompt"),
            "invalid_prompt",
        ),
        ("openai", error(400, "No.", "cyber_policy"), "cyber_policy"),
        ("openai", completion({"content": None, "refusal": "No."}), "refusal"),
        ("openai", completion(finish_reason="content_filter: PROHIBITED_CONTENT"), "PROHIBITED_CONTENT"),
        ("openai", completion({"content": "I will"}, "content_filter: OTHER"), "OTHER"),
        ("openrouter", error(403, "This model requires moderation. Your input was flagged.", 403), ""),
        ("openrouter", Raw({"error": {"code": 403, "message": "Your input was flagged"}}), ""),
        ("openrouter", Raw({"choices": [{"message": {}, "native_finish_reason": "SAFETY"}]}), "SAFETY"),
        (
            "openrouter",
            openrouter_error(403, error_type="content_policy_violation"),
            "content_policy_violation",
        ),
        ("openrouter", openrouter_error(403, error_type="refusal"), "refusal"),
        ("openrouter", openrouter_error(403, reasons=["hate"], flagged_input="reasoning_extraction"), "hate"),
        ("anthropic", error(400, "Output blocked by content filtering policy"), ""),
        ("anthropic", anthropic_refusal("cyber"), "cyber"),
        ("anthropic", anthropic_refusal(None), ""),
    ],
)
async def test_each_form_of_content_block(provider, answer, category):
    async with served(provider, [answer]) as (model, server):
        reply = await model.complete(HELLO)
    assert (reply.content_blocked, reply.block_category, len(server.requests)) == (True, category, 1)


@pytest.mark.parametrize(
    ("provider", "answer", "kind"),
    [
        ("openai", error(401, "Incorrect key: secret-of-openai"), FatalModelError),
        ("anthropic", error(401, "bad\nsecret-of-anthropic"), FatalModelError),
        ("openai", error(429, "You exceeded your quota", "insufficient_quota"), FatalModelError),
        ("openai", error(429, headers={"retry-after": 86_400}), FatalModelError),
        ("anthropic", error(400, "Your credit balance is too low"), FatalModelError),
        ("openrouter", error(402), FatalModelError),
        ("openrouter", openrouter_error(403, error_type="permission_denied"), FatalModelError),
        ("anthropic", anthropic_refusal("reasoning_extraction"), FatalModelError),
        (
            "openrouter",
            openrouter_error(403, error_type="refusal", raw="reasoning_extraction"),
            FatalModelError,
        ),
        ("openai", error(400, "Too long", "context_length_exceeded"), ContextOverflowError),
        ("openai", error(429, "Request too large for mock on tokens per min"), ContextOverflowError),
        ("anthropic", error(400, "prompt is too long: 9 tokens > 8 maximum"), ContextOverflowError),
        ("openai", Raw({"detail": [{"msg": "bad field", "input": "our content policy"}]}, 422), ModelError),
        ("openai", "a" * (managed.MAX_REPLY_CHARACTERS + 1), ModelError),
        ("openai", Raw(b" " * (wire.MAX_BODY_BYTES + 1)), ModelError),
    ],
    ids=lambda value: str(value)[:30],
)
async def test_faults_that_no_retry_mends(provider, answer, kind):
    async with served(provider, [answer]) as (model, server):
        with pytest.raises(ModelError, match=f"^{provider}/mock: [^\n]+$") as caught:
            await model.complete(HELLO)
    assert (caught.type, len(server.requests)) == (kind, 1)
    assert "secret" not in str(caught.value)


async def test_a_storm_of_429s_uses_no_retries_and_is_told_once(caplog):
    async with served("openai", [error(429)] * 30 + ["OK"], {"retries": 0}) as (model, _):
        replies = await asyncio.gather(*(model.complete(HELLO) for _ in range(6)))
    assert [reply.text for reply in replies] == ["OK"] * 6
    assert caplog.messages == ["Waiting 0 s for a rate limit: openai/mock: HTTP 429: failed"]


async def test_a_retry_is_told_without_the_key(caplog):
    async with served("openai", [error(500, "secret-of-openai"), "OK"]) as (model, _):
        await model.complete(HELLO)
    assert caplog.messages == ["Trying again (1 of 4): openai/mock: HTTP 500: [key]"]


@both_sdks
async def test_retry_after_holds_back_other_callers_too(provider):
    async with served(provider, [error(429, headers={"retry-after": 0.3}), "OK"]) as (model, server):
        first = asyncio.create_task(model.complete(HELLO))
        while not model._paused_until:
            await asyncio.sleep(0.005)
        await asyncio.gather(first, model.complete(HELLO))
    limited, *later = server.requests
    assert [request.arrived - limited.arrived >= 0.3 for request in later] == [True, True]


async def test_an_endless_rate_limit_ends_the_call(monkeypatch):
    monkeypatch.setattr(managed, "RATE_LIMIT_PATIENCE", 0.05)
    async with served("openai", [error(429)]) as (model, _):
        with pytest.raises(ModelError, match="HTTP 429"):
            await model.complete(HELLO)


def test_the_forms_of_retry_after():
    def wait(headers):
        with pytest.raises(RateLimitedError) as caught:
            interpret_error(429, None, headers)
        return caught.value.retry_after

    assert wait({"retry-after-ms": "250", "retry-after": "1"}) == 0.25
    assert 200 < wait({"retry-after": formatdate(time.time() + 300, usegmt=True)}) <= 300
    assert [wait({"retry-after": value}) for value in ("7", "-3", "soon", "nan", "")] == [7, 0, *[None] * 3]


async def test_broken_characters_are_replaced():
    async with served("openai", ["\ud83d" + "a" * 200_000]) as (model, server):
        reply = await model.complete([Message("user", "half \ud83d")])
    assert reply.text == "?" + "a" * 200_000
    assert server.requests[0].text == "half ?"


@every_provider
async def test_a_missing_key_names_its_variable(provider, monkeypatch):
    monkeypatch.delenv(KEYS[provider])
    monkeypatch.setenv("AZURE_OPENAI_ENDPOINT", "http://models.example")
    # With no clients to make, even a broken check reaches no host.
    monkeypatch.setattr(openai_chat, "openai", None)
    monkeypatch.setattr(anthropic_chat, "anthropic", None)
    with pytest.raises(FatalModelError, match=f"{provider}/mock: no API key. Set {KEYS[provider]}"):
        await open_model(f"{provider}/mock")


@both_sdks
@pytest.mark.parametrize(
    ("answer", "cause"),
    [(error(401), "key was rejected"), (error(404), "unknown"), (error(500), "500"), (HANG, "no answer")],
)
async def test_opening_fails_with_the_cause(provider, answer, cause, monkeypatch):
    if answer is HANG:
        monkeypatch.setattr(probe, "_SECONDS", 0.1)
    with pytest.raises(FatalModelError, match=cause):
        async with served(provider, probe=[answer]):
            pass


@both_sdks
async def test_a_dead_endpoint(provider):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        with pytest.raises(FatalModelError, match=f"cannot reach {address}"):
            await open_model(f"{provider}/mock", base_url=f"http://{address}/v1")


@pytest.mark.parametrize("status", [400, 404, 500])
async def test_a_server_that_rejects_images_gets_text_only_unless_vision_was_asked_for(status):
    def text_only(request):
        return error(status, "image input is not supported") if request.images else "OK"

    async with served("openai", probe=text_only) as (model, _):
        assert not model.vision
    with pytest.raises(FatalModelError, match="image input"):
        async with served("openai", settings={"vision": True}, probe=text_only):
            pass


@pytest.mark.parametrize(
    ("faults", "retries"), [([error(429), error(500), ""], 4), ([error(503)], 0), ([error(500)] * 3, 4)]
)
async def test_a_passing_fault_at_the_start_keeps_vision(faults, retries):
    async with served("openai", settings={"retries": retries}, probe=[*faults, "OK"]) as (model, _):
        assert model.vision


async def test_the_context_comes_from_the_setting_or_else_the_server():
    models = [{"id": "other", "max_model_len": 2048}, {"id": "mock", "max_model_len": 8192}]
    async with served("openai", models=models) as (model, _):
        assert model.context_tokens == 8192
    async with served("openai", settings={"context_tokens": "4096"}, models=models) as (model, _):
        assert model.context_tokens == 4096


async def test_a_reasoning_model_gets_the_newer_name_for_the_limit():
    def reasoning(request):
        old = "max_tokens" in request.body
        return error(400, "Use 'max_completion_tokens' instead.") if old else "OK"

    async with served("openai", reasoning, {"max_completion_tokens": 9}, probe=reasoning) as (model, server):
        await model.complete(HELLO)
    assert [request.body["max_completion_tokens"] for request in server.requests] == [9]


@pytest.mark.parametrize(
    ("name", "url", "settings", "cause"),
    [
        ("gpt-4o", None, {}, "PROVIDER/NAME"),
        ("opnai/m", None, {}, "Did you mean 'openai'"),
        ("openai/m", "models.example:80", {}, "must look like"),
        ("openai/m", "http://models.example:port", {}, "must look like"),
        ("openai/m", "http://me:hunter2@models.example", {}, "no password"),
        ("hf/m", "http://models.example", {}, "no base URL"),
        ("openai/m", "http://models.example", {"timeout": 0}, "timeout=0"),
        ("openai/m", "http://models.example", {"api_key": "hunter2"}, "environment"),
        ("openai/m", "http://models.example", {"stream": True}, "cannot be changed"),
        ("openai/m", "http://models.example", {"api_key_env": "sk-hunter2"}, "not the key"),
    ],
)
async def test_bad_input(name, url, settings, cause):
    with pytest.raises(InputError, match=cause) as caught:
        await open_model(name, base_url=url, settings=settings)
    assert "hunter2" not in str(caught.value)


async def test_anthropic_gets_cache_marks_where_the_next_call_will_agree():
    messages = [
        Message("system", "Rules."),
        Message("user", "Task. Step. Page.", (b"\xff\xd8\xff",), (5, 11)),
    ]
    counts = {"input_tokens": 5, "cache_read_input_tokens": 90, "cache_creation_input_tokens": 8}
    answer = Raw({"content": [{"type": "text", "text": "OK"}], "usage": counts})
    async with served("anthropic", [answer]) as (model, server):
        reply = await model.complete(messages)
        await model.complete(HELLO)
    marked, plain = server.requests
    assert [(block.get("text"), "cache_control" in block) for block in marked.blocks] == [
        ("Rules.", True),
        ("Task.", False),
        (" Step.", True),
        (None, False),
        (" Page.", False),
    ]
    assert "cache_control" not in str(plain.body)
    assert Price.parse("1000000,0,100000").of(reply.usage) == 5 + 9 + 8 * 1.25


async def test_openai_reports_what_its_prefix_cache_served():
    counts = {"prompt_tokens": 100, "completion_tokens": 1, "prompt_tokens_details": {"cached_tokens": 80}}
    async with served("openai", [completion({"content": "OK"}, usage=counts)]) as (model, _):
        usage = (await model.complete(HELLO)).usage
    assert [Price.parse(text).of(usage) for text in ("1000000,0", "1000000,0,500000")] == [100, 60]
    with pytest.raises(InputError, match="decimals with a point"):
        Price.parse("2,5,10")
