"""Reporting a `detect` run, in the terminal and in its folder."""

import json
from dataclasses import asdict
from pathlib import Path

from more_itertools import chunked

from webwarden.evaluation.bench import Bench
from webwarden.evaluation.result_files import write_results
from webwarden.evaluation.score_store import file_name
from webwarden.report import detection_tables
from webwarden.report.detection_page import render_detection_page
from webwarden.report.tables import filled, print_lines, print_table
from webwarden.util.files import write_atomically

_DETECTORS_A_TABLE = 4


def print_detection(bench: Bench) -> None:
    print_lines(detection_tables.describe_data(bench), style="bold")
    print_lines(*detection_tables.describe_models(bench))
    print_lines(*detection_tables.problem_notices(bench), style="yellow")
    tables = [detection_tables.summary_table(bench)]
    for some in map(dict, chunked(bench.metrics.items(), _DETECTORS_A_TABLE)):
        tables += [*detection_tables.group_tables(some), *detection_tables.breakdown_tables(some)]
    tables += detection_tables.comparison_tables(bench)
    tables += [detection_tables.cross_attack_table(*study) for study in bench.cross_attack.items()]
    for table in filled(*tables):
        print_table(table)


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
