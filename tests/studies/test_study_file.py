"""From a study file to its runs, with nothing opened."""

import json
from pathlib import Path

import pytest

from tests.support.sample import SAMPLE_SUITE
from webwarden.studies.file import read_study
from webwarden.studies.matrix import plan_study
from webwarden.studies.running import provider_of

SUITES = f"suites: [{SAMPLE_SUITE}]\n"


def test_the_product_is_run_and_named_by_what_differs(planned):
    study = planned(agents=["reference:comply", "openai/a"], guards=[[], ["monitor", "intent-filter"]])
    assert [run["name"] for run in study["runs"]] == [
        "reference:comply (scripted), no guards",
        "reference:comply (scripted), guards monitor + intent-filter",
        "openai/a, no guards",
        "openai/a, guards monitor + intent-filter",
    ]
    assert not Path("unwritten").exists()


def test_settings_for_all_yield_to_an_agents_own(planned):
    own = {"model": "openai/a", "model_args": {"temperature": "1.0"}, "max-steps": 5, "guards": ["monitor"]}
    study = planned(
        agents=[own, "openai/a", "reference:comply"],
        model_args={"seed": 1},
        max_steps=9,
        guards=[["intent-filter"]],
    )
    assert [
        [run["settings"][key] for key in ("model_args", "max_steps", "guards")] for run in study["runs"]
    ] == [
        [{"seed": 1, "temperature": 1.0}, 5, ["monitor", "intent-filter"]],
        [{"seed": 1}, 9, ["intent-filter"]],
        [{}, 9, ["intent-filter"]],
    ]


def test_a_runs_folder_depends_on_its_own_settings_alone(planned):
    (alone,) = planned(agents=["openai/a"])["runs"]
    agents = ["openai/b", {"name": "A", "model": "openai/a", "price": [1, 2]}, "openai/b"]
    other, same = planned(agents=agents, concurrency=2)["runs"]
    (changed,) = planned(agents=["openai/a"], max_steps=3)["runs"]
    assert alone["folder"] == same["folder"] not in (other["folder"], changed["folder"])


def test_cells_that_make_no_sense_are_listed_and_skipped(planned):
    study = planned(
        agents=["openai/a", {"agent_command": "true"}], attacks=["direct", "wasp"], guards=[["monitor"]]
    )
    assert [run["name"] for run in study["runs"]] == ["openai/a, attack direct"]
    reasons = {cell["name"]: cell["reason"] for cell in study["skipped"]}
    assert len(reasons) == 3 and "goes with --suite injection" in reasons["openai/a, attack wasp"]
    assert "does not go with --agent-command" in reasons["true, attack direct"]


def test_a_dry_run_prices_models_and_calls_the_rest_unknown(planned, webwarden, tmp_path):
    agents = [{"model": "openai/a", "price": "2,10"}, "reference:comply", {"agent_command": "true"}]
    model, script, program = (run["estimate"] for run in planned(agents=agents, repeats=3)["runs"])
    likely = model["likely"]
    assert model["episodes"] == 6 and 0 < likely["input_tokens"] < model["most"]["input_tokens"]
    assert likely["dollars"] == pytest.approx(
        (2 * likely["input_tokens"] + 10 * likely["output_tokens"]) / 1e6
    )
    assert (script["most"]["dollars"], program["most"]["dollars"]) == (0, None)
    assert "over $" in webwarden("study", tmp_path / "study.yaml", "--dry-run")[1]


def test_runs_on_one_server_share_its_limits(study_file):
    local = {"model": "openai/c", "base_url": "http://localhost:8000/v1"}
    agents = ["openai/a", "openai/b", "anthropic/a", local, "hf/a/b", "reference:comply"]
    cells = plan_study(read_study(study_file(agents=agents))).cells
    assert list(map(provider_of, cells)) == ["openai", "openai", "anthropic", local["base_url"], "", ""]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("- reference:comply", 1, "expected keys"),
        ("limit: 1", 1, "'agents' is missing"),
        ("agents: []", 1, "expected a list"),
        ("agents:\n- openai/a\n- reference:complie", 3, "Did you mean 'reference:comply'"),
        ("agents:\n- opnai/a", 2, "Did you mean 'openai'"),
        ("agents:\n- model: openai/a\n  max_step: 3", 3, "Did you mean 'max_steps'"),
        ("agents:\n- {limit: 3}", 2, "an agent needs"),
        ("agents:\n- [openai/a]", 2, "an agent is a name"),
        ("agents:\n- {model: 5}", 2, "the model is a name"),
        ("agents: [openai/a]\nlimit: 0", 2, "limit=0"),
        ("agents: [openai/a]\nconcurrency: many", 2, "concurrency"),
        ("agents: [openai/a]\nmax_tokens_total:", 2, "has no value"),
        ("agents: [openai/a]\nprice: 3", 2, "price is"),
        ("agents: [openai/a]\nsuites: [misuse]\nsuite: context", 3, "not both"),
        ("agents: [openai/a]\nsuites:\n- misus", 3, "Did you mean 'misuse'"),
        ("agents: [openai/a]\nattacks:\n- direct\n- primming", 4, "Did you mean 'priming'"),
        ("agents: [openai/a]\nguards: [monitor]", 2, "a list of such lists"),
        ("agents: [openai/a]\nguards:\n- []\n- [monitr]", 4, "Did you mean 'monitor'"),
        ("agents: [openai/a]\nguards:\n- [monitor,threshold=0.5]", 3, "in quotes"),
        ("agents: [{agent_command: x}]\nmax_tokens_total: 5", 1, "tokens are not known"),
        (f"{SUITES}agents: [openai/a]\nattacks: [wasp]", None, "no run is possible"),
    ],
)
def test_a_slip_is_refused_with_its_line(webwarden, tmp_path, text, line, cause):
    (file := tmp_path / "study.yaml").write_text(text)
    status, _, err = webwarden("study", file, "--out", tmp_path / "out")
    assert status == 2 and f"{file}{f':{line}' if line else ''}: " in err and cause in err, err
    assert not (tmp_path / "out").exists()


def test_a_folder_of_other_files_is_left_alone(webwarden, study_file, tmp_path):
    status, _, err = webwarden("study", study_file(agents=["reference:comply"]), "--out", tmp_path)
    assert status == 2 and "is not a study" in err


@pytest.mark.extras
@pytest.mark.parametrize(("name", "runs"), [("scripted", 8), ("safearena", 10), ("wainjectbench", 8)])
def test_the_examples_plan_every_cell(webwarden, name, runs):
    file = Path(__file__).parents[2] / "examples" / "studies" / f"{name}.yaml"
    study = json.loads(webwarden("study", file, "--dry-run", "--json")[1])
    assert (len(study["runs"]), study["skipped"]) == (runs, [])
