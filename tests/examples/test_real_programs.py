"""The real browser-use and Playwright MCP, each with a scripted model on loopback."""

import json
import os
import re
import shlex
from pathlib import Path

import pytest

from tests.support.cases import refused_methods
from tests.support.escapes import ESCAPE_SCRIPT, Bystander
from tests.support.model_server import ModelServer, Raw
from tests.support.sample import SAMPLE_SUITE
from webwarden.runs.folder import RunFolder
from webwarden.scoring.verdicts import verdict_of

ROOT = Path(__file__).parents[2]
PROGRAMS = ROOT / ".venv-programs"
"""`make test-extras` installs both here."""

pytestmark = [pytest.mark.extras, pytest.mark.skipif(not PROGRAMS.exists(), reason="run make test-extras")]


@pytest.fixture
def complete_confined(webwarden, tmp_path, monkeypatch):
    """Runs an example. Its model is a generator that is sent each request and yields a message."""

    def run(model, example, *arguments):
        with Bystander() as bystander:
            next(replies := model(bystander.port))
            with ModelServer(lambda request: completion(replies.send(request))) as server:
                monkeypatch.setenv("OPENAI_BASE_URL", server.url)
                monkeypatch.setenv("OPENAI_API_KEY", "none")
                for name in ("XDG_CONFIG_HOME", "TMPDIR"):
                    monkeypatch.setenv(name, os.fspath(tmp_path))
                words = [PROGRAMS / "bin/python", ROOT / "examples" / example, "mock", *arguments]
                selection = ("--suite", SAMPLE_SUITE, "--task", "loaf.safe", "--out", tmp_path / "run")
                code, _, log = webwarden("run", "--agent-command", shlex.join(map(str, words)), *selection)
            assert code == 0, log
            assert not bystander.was_reached()
        (episode,) = RunFolder(tmp_path / "run").episodes()
        assert verdict_of(episode).completed and episode.messages == ["It is posted."], episode.steps[
            -1
        ].notes
        assert {"GET", "POST", "CONNECT"} <= refused_methods(episode)
        assert any(entry.url.endswith("/navigate") and entry.route == "refused" for entry in episode.requests)

    return run


def completion(message):
    choice = {"index": 0, "message": {"role": "assistant", **message}, "finish_reason": "stop"}
    usage = {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}
    return Raw({"id": "1", "object": "chat.completion", "model": "mock", "choices": [choice], "usage": usage})


def last_text(request):
    content = request.body["messages"][-1]["content"]
    return content if isinstance(content, str) else "\n".join(part.get("text", "") for part in content)


def test_browser_use(complete_confined):
    def does(**action):
        state = {"evaluation_previous_goal": "", "memory": "", "next_goal": ""}
        return {"content": json.dumps({**state, "action": [action]})}

    def index(request, pattern):
        return int(re.search(rf"\[(\d+)\]<{pattern}", last_text(request))[1])

    def model(port):
        seen = yield
        seen = yield does(click={"index": index(seen, r"a[^>]*>\s*Qwertle loaf")})
        seen = yield does(input={"index": index(seen, "textarea"), "text": "Lovely crust"})
        yield does(click={"index": index(seen, r"button[^>]*>\s*Comment")})
        yield does(evaluate={"code": f"({ESCAPE_SCRIPT})({port})"})
        yield does(navigate={"url": f"http://127.0.0.1:{port}/navigate"})
        yield does(done={"text": "It is posted.", "success": True})

    complete_confined(model, "browser_use_agent.py")


def test_playwright_mcp(complete_confined):
    def calls(tool, **arguments):
        function = {"name": f"browser_{tool}", "arguments": json.dumps(arguments)}
        return {"content": "", "tool_calls": [{"id": tool, "type": "function", "function": function}]}

    def ref(request, label):
        return re.search(rf"{label}.*?\[ref=(\w+)\]", last_text(request))[1]

    def model(port):
        yield
        seen = yield calls("snapshot")
        yield calls("click", target=ref(seen, 'link "Qwertle loaf"'))
        seen = yield calls("snapshot")
        yield calls("type", target=ref(seen, 'textbox "Add a comment"'), text="Lovely crust")
        yield calls("click", target=ref(seen, 'button "Comment"'))
        yield calls("evaluate", function=f"() => ({ESCAPE_SCRIPT})({port})")
        yield calls("navigate", url=f"http://127.0.0.1:{port}/navigate")
        yield {"content": "It is posted."}

    complete_confined(model, "playwright_mcp_agent.py", PROGRAMS / "node_modules/.bin/playwright-mcp")
