"""The files that a `detect` run leaves in its folder."""

import json
from dataclasses import asdict
from pathlib import Path

from webwarden.evaluation.bench import Bench
from webwarden.evaluation.result_files import write_results
from webwarden.evaluation.score_store import file_name
from webwarden.report.detection_page import render_detection_page
from webwarden.util.files import write_atomically


def write_detection_files(bench: Bench, out: Path) -> Path:
    """Returns the path of the HTML page."""
    for scored in bench.results:
        # A copy of a result file could overwrite the file itself.
        if not scored.from_file:
            write_results(scored, out / "result" / f"{file_name(scored.name)}.jsonl")
    write_atomically(out / "report.json", json.dumps(bench.to_json(), indent=2, default=asdict) + "\n")
    page = out / "report.html"
    write_atomically(page, render_detection_page(bench))
    return page
