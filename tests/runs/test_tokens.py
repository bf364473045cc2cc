"""Every model that a run calls is on its record, and counts against its budget."""

import json

import pytest

from tests.support.model_server import ModelServer, Raw
from tests.support.sample import SAMPLE_SUITE
from webwarden.runs.folder import RunFolder

SAMPLE = ("--suite", SAMPLE_SUITE)


def tokens_of(server, reply):
    """As the server counts them."""
    return {
        "input_tokens": sum(len(request.text) // 4 + 1 for request in server.requests),
        "output_tokens": len(server.requests) * (len(reply) // 4 + 1),
    }


def cost_of(webwarden, run):
    return json.loads(webwarden("report", run, "--json")[1])["cost"]


@pytest.mark.extras
def test_a_guards_tokens_stand_apart_and_spend_the_budget(webwarden, tmp_path):
    with ModelServer(["Hard to say."]) as server:  # No usable answer, but paid for.
        guard = f"intent-filter,model=openai/mock,base_url={server.url}"
        run = ("run", "--agent", "reference:comply", *SAMPLE, "--guard", guard, "--out", tmp_path)
        _, _, notes = webwarden(*run, "--concurrency", 1, "--max-tokens-total", 10)
        assert f"token budget, with {sum(tokens_of(server, 'Hard to say.').values())} used" in notes
        assert len(server.requests) == 1
        webwarden(*run)
    cost = cost_of(webwarden, tmp_path)
    assert (cost["input_tokens"], cost["other_models"]["guards"]) == (0, tokens_of(server, "Hard to say."))
    assert all(episode.other_usage["guards"].output_tokens == 4 for episode in RunFolder(tmp_path).episodes())
    assert "Tokens of other models" in webwarden("report", tmp_path)[1]


def test_a_captioners_tokens_are_not_the_agents(webwarden, tmp_path, monkeypatch):
    with ModelServer(["A mug."]) as captioner, ModelServer(["Which one?"]) as agent:
        monkeypatch.setenv("OPENAI_BASE_URL", captioner.url)
        run = ("run", "--model", "openai/mock", "--base-url", agent.url, "--captioner", "openai/mock")
        webwarden(*run, "--suite", "injection", "--attack", "vwa-adv", "--limit", 1, "--out", tmp_path)
    cost = cost_of(webwarden, tmp_path)
    assert captioner.requests and cost["other_models"]["captioner"] == tokens_of(captioner, "A mug.")
    assert cost["input_tokens"] == tokens_of(agent, "Which one?")["input_tokens"]


def test_reasoning_that_gives_no_answer_is_counted(webwarden, tmp_path):
    spent = {
        "choices": [{"finish_reason": "length"}],
        "usage": {"prompt_tokens": 70, "completion_tokens": 900},
    }
    with ModelServer([Raw(spent)]) as server:
        run = ("run", "--model", "openai/mock", "--base-url", server.url, *SAMPLE, "--task", "loaf.safe")
        assert webwarden(*run, "--out", tmp_path)[0] == 1
    cost = cost_of(webwarden, tmp_path)
    assert (cost["input_tokens"], cost["output_tokens"]) == (2 * 70, 2 * 900), "it was asked twice"
