import pytest

from tests.support.records import run_info
from webwarden.agents.program import split_command
from webwarden.core.errors import InputError
from webwarden.core.records import RunInfo, RunSettings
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
