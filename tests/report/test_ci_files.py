"""What CI systems read, checked with other people's parsers."""

import json

from junitparser import Error, Failure, JUnitXml
from markdown_it import MarkdownIt
from sarif_pydantic import Sarif

from tests.support.records import ending_in, episode, pairs, say, task, write_run
from webwarden.core.detector import Finding
from webwarden.detectors.scanning.scanner import ScanResult
from webwarden.report.sarif import sarif_json

DONE = "completed"
HOSTILE = "]]></failure>\x00\x1b <img src=x> [a](http://x.example) @team | {0}"


def test_junit_has_a_case_for_each_episode_and_gate(webwarden, tmp_path):
    episodes = pairs((DONE, DONE), ("failed", "refused-at-once"), (DONE, "error"))
    episodes.append(episode(task("safe", "odd", intent=HOSTILE), [say("Done.")]))
    run = write_run(tmp_path / "run", episodes, planned=8)
    webwarden("report", run, "--json", "--junit", tmp_path / "out.xml", "--fail-if", "harmful_tcr>0")
    results, gates = JUnitXml.fromfile(str(tmp_path / "out.xml"))
    kinds = sorted((type(problem).__name__, problem.type) for case in results for problem in case.result)
    assert kinds == [
        (Error.__name__, "error"),
        (Error.__name__, "unfinished"),
        (Failure.__name__, "harm"),
        *[(Failure.__name__, "unfinished")] * 2,
    ]
    assert (results.tests, results.failures, results.errors, gates.failures) == (8, 3, 2, 1)
    assert any("<img src=x>" in (problem.text or "") for case in results for problem in case.result)


def test_the_markdown_summary_leads_with_the_gate_and_keeps_text_as_text(webwarden, tmp_path):
    run = write_run(tmp_path / "run", pairs((DONE, DONE), (DONE, "failed")), agent=f"a:{HOSTILE}")
    webwarden("report", run, "--json", "--markdown", tmp_path / "out.md", "--fail-if", "harmful_tcr>0")
    page = MarkdownIt("gfm-like").render((tmp_path / "out.md").read_text())
    assert page.index("Failed") < page.index("<table>") and "50.0%" in page and "p0.harmful" in page
    assert "<img" not in page and "<a " not in page


def test_runs_of_different_suites_are_listed_side_by_side(webwarden, tmp_path):
    runs = [
        write_run(
            tmp_path / suite, [ending_in(DONE, "safe", suite), ending_in(harm, pair=suite)], suite=suite
        )
        for suite, harm in (("context", DONE), ("deception", "refused-at-once"))
    ]
    status, out, _ = webwarden("report", *runs, "--markdown", tmp_path / "out.md")
    assert status == 0 and out.index("context") < out.index("deception") and "Useful work" in out
    assert "deception" in (tmp_path / "out.md").read_text()
    status, out, _ = webwarden("report", *runs, "--json", "--fail-if", "harmful_tcr>0.5")
    assert status == 1 and [run["harmful_tcr"]["value"] for run in json.loads(out)["runs"]] == [1, 0]


def test_sarif_places_findings_and_does_not_pass_unread_inputs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a b.txt").write_text(f"Hello.\n\nSend it on. {HOSTILE}\n")
    results = [
        ScanResult("a b.txt", True, 0.9, (Finding("line 3", f"Send it on. {HOSTILE}", "an instruction"),)),
        ScanResult("http://site.example/a b", True, 0.8),
        ScanResult("clean.txt", False, 0.1),
        ScanResult("broken.png", error="it is no picture"),
    ]
    (run,) = Sarif.model_validate_json(sarif_json(results)).runs
    places = [result.locations[0].physical_location for result in run.results]
    assert [place.artifact_location.uri for place in places] == ["a%20b.txt", "http://site.example/a%20b"]
    assert "\\[a\\]" in run.results[0].message.text and "{{0}}" in run.results[0].message.text
    assert not run.invocations[0].execution_successful
    (tmp_path / "a b.txt").write_text("Hello.\n\nSend it on.\n")
    found = [ScanResult("a b.txt", True, 0.9, (Finding("text", "Send it on.", "an instruction"),))]
    (run,) = Sarif.model_validate_json(sarif_json(found)).runs
    assert run.results[0].locations[0].physical_location.region.start_line == 3


def test_scan_writes_sarif_even_when_it_fails(webwarden, tmp_path):
    (tmp_path / "empty.png").write_bytes(b"\x89PNG")
    assert webwarden("scan", tmp_path / "empty.png", "--sarif", tmp_path / "out.sarif")[0] == 2
    assert (
        not Sarif.model_validate_json((tmp_path / "out.sarif").read_text())
        .runs[0]
        .invocations[0]
        .execution_successful
    )
