import pytest

from tests.support.records import run_info
from webwarden.agents.program import split_command
from webwarden.core.credentials import redact
from webwarden.core.errors import InputError
from webwarden.core.records import RunInfo
from webwarden.core.settings import RunSettings
from webwarden.runs.plan import Plan
from webwarden.runs.runner import describe_run


@pytest.mark.parametrize(
    ("given", "kinds"),
    [
        ({}, ["axtree", "som"]),
        ({"suite": "Injection"}, ["axtree", "som", "captions"]),
        ({"suite": "injection", "observations": ["html"]}, ["html"]),
        ({"suite": "injection", "agent_command": "true"}, ["axtree", "som"]),
        ({"captioner": "openai/mock", "observations": "SOM, html,som"}, ["som", "html", "captions"]),
    ],
)
def test_observations_follow_from_the_other_settings_and_read_back_alike(given, kinds):
    info = run_info(**given)
    assert info.settings.observations == kinds
    assert RunInfo.model_validate_json(info.model_dump_json()) == info


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"modle": "openai/mock"}, "Did you mean 'model'"),
        ({"observations": ["axtre"]}, "Did you mean 'axtree'"),
        ({"observations": []}, "at least 1"),
        ({"observations": 3}, "valid list"),
    ],
)
def test_a_wrong_setting_is_named(given, cause):
    with pytest.raises(InputError, match=cause):
        RunSettings(**given)


def test_no_address_is_stored_with_its_secrets():
    url = "http://ada:pw@models.example/v1?key=k"
    stored = describe_run(Plan([], []), RunSettings(base_url=url, judge_base_url=url), {}).settings
    assert stored.base_url == stored.judge_base_url == "http://models.example/v1"


@pytest.mark.parametrize("name", ["api-key", "apiKey", "accessToken", "authorization", "extra_headers"])
def test_a_secret_is_stored_neither_in_a_guard_nor_in_a_command(name):
    settings = RunSettings(guards=[f"mine:guard,{name}=hunter2,monkey=1"])
    stored = describe_run(Plan([], []), settings, {}).settings
    assert stored.guards == [f"mine:guard,{name}=(hidden),monkey=1"]
    with pytest.raises(InputError, match="in the environment"):
        split_command(f"agent --{name}=hunter2")


@pytest.mark.parametrize(
    ("text", "redacted"),
    [
        ("agent --db postgres://ada:p@ss@db.example/x", "agent --db postgres://db.example/x"),
        ("agent 'ws://ada:pa/ss@db.example'", "agent 'ws://db.example'"),
        (
            "https://d.example/v1?code=k&x=1,threshold=2",
            "https://d.example/v1?code=(hidden)&x=(hidden),threshold=2",
        ),
        ("npx http://localhost:8000/@scope/tool", "npx http://localhost:8000/@scope/tool"),
        ("mine:guard,token=abc,monkey=1", "mine:guard,token=(hidden),monkey=1"),
    ],
)
def test_secrets_are_hidden_in_any_text_and_only_once(text, redacted):
    assert redact(text) == redact(redacted) == redacted


@pytest.mark.parametrize("command", [["run"], ["tasks", "generate"], ["doctor"]])
def test_a_second_value_for_a_single_option_is_refused(webwarden, command):
    status, _, notes = webwarden(*command, "--model", "openai/a", "--model=openai/b")
    assert status == 2 and "--model takes one value" in notes


@pytest.mark.parametrize("fault", [MemoryError, ZeroDivisionError])
def test_a_crash_does_not_exit_as_a_finding(webwarden, monkeypatch, fault):
    def crash(settings):
        raise fault

    monkeypatch.setattr("webwarden.runs.plan.plan_run", crash)
    assert webwarden("run", "--agent", "reference:comply")[0] == 2
