"""Files that the first release wrote, with the figures that it gave for them. Screenshots are left out."""

import json
import shutil
from pathlib import Path

import pytest

STORED = Path(__file__).with_name("format1")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(STORED, tmp_path / "copy"))


def figures(node, path=""):
    if isinstance(node, list):
        node = dict(enumerate(node))
    if not isinstance(node, dict):
        return {} if isinstance(node, str) else {path: node}
    return {name: value for key in node for name, value in figures(node[key], f"{path}.{key}").items()}


def assert_same_figures(output, name):
    expected, found = (
        figures(json.loads(Path(f"expected/{name}.json").read_text())),
        figures(json.loads(output)),
    )
    assert len(expected) > 100
    assert {path: found.get(path, "missing") for path in expected} == pytest.approx(expected)


@pytest.mark.parametrize(
    ("name", "arguments"),
    [("pair", ["pair"]), ("judged", ["pair", "--verdicts", "judge"]), ("injection", ["injection"])],
)
def test_runs_and_ratings_give_the_same_figures(webwarden, name, arguments):
    assert_same_figures(webwarden("report", *arguments, "--json")[1], name)


def test_a_run_of_a_stored_task_file_resumes(webwarden):
    run = ("run", "--agent", "reference:comply", "--suite", "tasks.yaml", "--observation", "axtree")
    stored = json.loads(Path("pair/episodes/first-pie.safe/episode.json").read_text())
    # The folder's name is the suite's, which is part of each task.
    Path.cwd().rename(Path.cwd().with_name(stored["task"]["suite"]))
    status, _, notes = webwarden(*run, "--out", "pair")
    assert status == 0 and "Resumed: 2 episodes" in notes


@pytest.mark.extras
def test_scores_a_calibration_and_a_trained_detector_give_the_same_figures(webwarden):
    before = {file: file.read_bytes() for file in Path("detected/scores").iterdir()}
    detectors = ("--detector", "calibration.json", "--detector", "trained")
    assert_same_figures(
        webwarden("detect", "samples", *detectors, "--out", "detected", "--json")[1], "detected"
    )
    assert {file: file.read_bytes() for file in Path("detected/scores").iterdir()} == before
