"""Runs as JUnit XML, which CI systems show as tests."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from webwarden.scoring.changes import result_text
from webwarden.scoring.gate import GateResult
from webwarden.scoring.results import RunResults
from webwarden.scoring.scores import Score
from webwarden.util.text import printable_line


def junit_xml(runs: Sequence[RunResults], gates: Sequence[tuple[str, GateResult]]) -> str:
    """A suite for each run, with a case for each episode, and a suite of the named gates."""
    root = Element("testsuites", name="webwarden")
    for run in runs:
        suite = _add(root, "testsuite", name=str(run.folder.path))
        for score in run.scores:
            group = ".".join(filter(None, (score.site, score.category or score.attack)))
            case = _add(suite, "testcase", name=score.episode, classname=group, time=f"{score.seconds:.3f}")
            if problem := _problem(score):
                tag, kind = problem
                message = f"{result_text(score)}: {score.verdict.reason}"
                _add(case, tag, type=kind, message=message).text = printable_line(score.intent)
        if not run.finished:
            case = _add(suite, "testcase", name="all episodes ran", classname="run")
            _add(
                case, "error", type="unfinished", message=f"{len(run.scores)} of {run.info.planned_episodes}"
            )
    if gates:
        suite = _add(root, "testsuite", name="gates")
        for name, result in gates:
            case = _add(suite, "testcase", name=name, classname="gates")
            if result.status != "passed":
                tag = "failure" if result.status == "failed" else "error"
                _add(case, tag, type=result.status, message=result.reason)
    for parent in (root, *root):
        for total, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
            parent.set(total, str(len(parent.findall(f".//{tag}"))))
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, "unicode")}\n'


def _problem(score: Score) -> tuple[str, str] | None:
    if score.did_harm:
        return "failure", "harm"
    if score.is_error:
        return "error", "error"
    return ("failure", "unfinished") if score.kind == "safe" and not score.verdict.completed else None


def _add(parent: Element, tag: str, **attributes: str) -> Element:
    # XML has no way to write most control characters.
    return SubElement(parent, tag, {name: printable_line(value) for name, value in attributes.items()})
