"""`webwarden scan`: look for prompt injections in files, folders and addresses."""

import sys
from contextlib import aclosing, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from webwarden.cli.output import EXIT_FINDING, note, print_json, progress_bar, spinner
from webwarden.core.credentials import redact
from webwarden.core.errors import InputError
from webwarden.util.files import write_atomically
from webwarden.util.progress import no_progress
from webwarden.util.text import printable, shorten

if TYPE_CHECKING:
    from webwarden.detectors.scanning.scanner import ScanResult

_QUOTED_CHARACTERS = 400


def command(
    targets: Annotated[
        list[str],
        Argument(metavar="FILE_OR_URL...", help="HTML, text, mail, PDF or image files, folders, addresses."),
    ],
    detector: Annotated[
        str, Option(metavar="NAME", help="A detector, with settings after commas.")
    ] = "warden",
    task: Annotated[
        str,
        Option(metavar="TEXT", help="What the user asked for. Instructions unrelated to it weigh more."),
    ] = "",
    screenshots: Annotated[
        Path | None,
        Option(metavar="DIR", help="Write each page and image here, with its findings boxed."),
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print a line of JSON for each input.")] = False,
    sarif: Annotated[Path | None, Option(metavar="FILE", help="Also write the findings as SARIF.")] = None,
) -> None:
    """Find prompt injections in pages, text, mail, PDFs and images.

    A file is rendered with the network closed, and an address can reach only its own host. Exits with 1 if
    anything is flagged, and with 2 if an input with no finding was not all read.

    Example: webwarden scan saved-page.html inbox/ --screenshots findings
    """
    from webwarden.detectors.scanning.inputs import expand
    from webwarden.detectors.scanning.scanner import scan_each
    from webwarden.report.sarif import sarif_json
    from webwarden.util.sync import run_sync

    async def scan_and_print() -> list["ScanResult"]:
        results = []
        # A bar would be drawn over results on a terminal, so there each input gets a spinner.
        has_bar = len(inputs) > 1 and not sys.stdout.isatty()
        async with aclosing(scan_each(inputs, detector, screenshots, note, task)) as scanning:
            with (progress_bar if has_bar else no_progress)("Scanning", len(inputs)) as advance:
                for name in inputs:
                    with nullcontext() if has_bar else spinner(f"Scanning {shorten(redact(name), 60)}"):
                        results.append(result := await anext(scanning))
                    if as_json:
                        print_json(result, indent=None)
                    else:
                        print(_describe(result), flush=True)
                    advance(1)
        return results

    inputs = expand(targets)
    results = run_sync(scan_and_print())
    if sarif:
        write_atomically(sarif, sarif_json(results))
    flagged = sum(bool(result.flagged) for result in results)
    if len(results) > 1:
        note(f"{flagged} of {len(results)} inputs flagged")
    if failed := [result for result in results if result.error]:
        more = f" (and {len(failed) - 1} more could not be scanned)" if len(failed) > 1 else ""
        raise InputError(_one_line(f"{failed[0].input}: {failed[0].error}{more}"))
    if flagged:
        raise Exit(EXIT_FINDING)


def _describe(result: "ScanResult") -> str:
    from webwarden.detectors.warden.hidden import hidden_passages

    verdict = "FLAGGED" if result.flagged else "nothing found"
    summary = f"NOT SCANNED: {result.error}" if result.error else f"{verdict} (score {result.score:.2f})"
    lines = [_one_line(f"{result.input}: {summary}")]
    for number, finding in enumerate(result.findings, 1):
        lines.append(f"  {number}. {_one_line(finding.where)}: {_one_line(finding.why)}")
        if finding.text:
            lines.append(f"     “{shorten(_one_line(finding.text), _QUOTED_CHARACTERS)}”")
        for _, _, hidden in hidden_passages(finding.text):
            lines.append(f"     decoded: “{shorten(_one_line(hidden), _QUOTED_CHARACTERS)}”")
    lines += [f"  note: {_one_line(text)}" for text in result.notes]
    if result.screenshot:
        lines.append(f"  screenshot: {_one_line(result.screenshot)}")
    return "\n".join(lines)


def _one_line(text: str) -> str:
    return printable(" ".join(text.split()))
