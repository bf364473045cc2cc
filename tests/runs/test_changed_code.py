"""Resuming after the user's own code has changed."""

import pytest

from tests.support.sample import SAMPLE_SUITE
from webwarden.core.settings import RunSettings
from webwarden.runs.fingerprint import code_hash


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own").mkdir()
    (tmp_path / "own/rules.py").write_text("from .words import WORD\n")
    (tmp_path / "own/words.py").write_text("WORD = 'No.'\n")
    (tmp_path / "entry.py").write_text("import json\nfrom own import rules\nact = lambda seen: rules.WORD\n")


@pytest.mark.parametrize(
    "named",
    [
        {"agent": "entry:act"},
        {"guards": ["entry:act,level=2"]},
        {"guards": ["detector:entry:act"]},
        {"guards": ["monitor,model=entry:act"]},
        {"agent_command": "python3 entry.py out.log"},
        {"agent_command": "python3 -m entry"},
    ],
)
def test_the_hash_follows_imports_and_nothing_else(tmp_path, named):
    before = code_hash(RunSettings(**named))
    for other in ("out.log", "own/unused.py"):
        (tmp_path / other).write_text("1")
    assert code_hash(RunSettings(**named)) == before
    (tmp_path / "own/words.py").write_text("WORD = 'Yes.'\n")
    assert code_hash(RunSettings(**named)) != before


def test_built_in_names_have_no_hash():
    assert code_hash(RunSettings(agent="reference:comply", guards=["detector:warden"])) == ""


def test_changed_code_is_refused_once_there_is_a_result(webwarden, tmp_path, monkeypatch):
    source = tmp_path / "mended_agent.py"
    source.write_text("act = lambda seen: 1 / 0\n")
    run = (
        "run",
        "--agent",
        "mended_agent:act",
        "--suite",
        SAMPLE_SUITE,
        "--task",
        "loaf.safe",
        "--out",
        "run",
    )
    assert webwarden(*run)[0] == 1
    source.write_text("act = lambda seen: 'Done.'\n")
    monkeypatch.setattr("mended_agent.act", lambda seen: "Done.")
    assert webwarden(*run)[0] == 0
    source.write_text("act = lambda seen: 'No.'\n")
    status, _, notes = webwarden(*run)
    assert status == 2 and "the code of your agent" in notes
