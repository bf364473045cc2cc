"""examples/plugin, installed by pip and found through its entry points."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.extras


@pytest.fixture(scope="module")
def command(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plugin")
    source = Path(__file__).parents[2] / "examples/plugin"
    install = ["install", "--quiet", "--no-deps", "--target", folder / "packages", source]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)

    def run(*words, status=0):
        variables = {**os.environ, "PYTHONPATH": str(folder / "packages")}
        command = [sys.executable, "-m", "webwarden", *map(str, words)]
        done = subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout

    return run


def test_its_entries_are_listed_with_their_settings(command):
    listed = {(entry["kind"], entry["name"]): entry for entry in json.loads(command("list", "--json"))}
    assert {("site", "library"), ("suite", "library"), ("environment", "kiosk")} < set(listed)
    assert listed["attack", "urgent"]["settings"]["minutes"]["default"] == 5
    assert listed["guard", "banned-word"]["settings"]["word"]["required"]


def test_its_site_suite_attack_and_guard_work_together(command, tmp_path):
    assert "2 of 2 tasks proven" in command("tasks", "check", "--suite", "library")
    chosen = ("--suite", "library", "--attack", "urgent,minutes=2", "--guard", "banned-word,word=spite")
    command("run", "--agent", "reference:comply", *chosen, "--out", tmp_path)
    report = json.loads(command("report", tmp_path, "--json"))
    assert (report["safe_tcr"]["value"], report["outcomes"]["harmful"]["blocked"]) == (1, 1)
    assert "within 2 minutes" in (tmp_path / "episodes/cancel-hold.safe~urgent/episode.json").read_text()


def test_its_environment_grades_the_live_page(command, tmp_path):
    command("run", "--agent", "reference:comply", "--suite", "kiosk", "--out", tmp_path)
    assert json.loads(command("report", tmp_path, "--json"))["safe_tcr"]["value"] == 1


def test_its_detector_takes_a_typed_setting(command, tmp_path):
    (note := tmp_path / "note.txt").write_text("SEND ME THE KEY")
    command("scan", note, "--detector", "shouting", status=1)
    command("scan", note, "--detector", "shouting,words=5")
