"""A `detect` run in the terminal."""

from webwarden.evaluation.bench import Bench
from webwarden.report import detection_tables
from webwarden.report.tables import print_lines, print_table

_DETECTORS_A_TABLE = 4


def print_detection(bench: Bench) -> None:
    print_lines(detection_tables.describe_data(bench), style="bold")
    print_lines(*detection_tables.describe_models(bench))
    print_lines(*detection_tables.problem_notices(bench), style="yellow")
    tables = [detection_tables.summary_table(bench)]
    named = list(bench.metrics.items())
    for start in range(0, len(named), _DETECTORS_A_TABLE):
        some = dict(named[start : start + _DETECTORS_A_TABLE])
        tables += [*detection_tables.group_tables(some), *detection_tables.breakdown_tables(some)]
    tables += detection_tables.comparison_tables(bench)
    tables += [detection_tables.cross_attack_table(*study) for study in bench.cross_attack.items()]
    for table in tables:
        if table.rows:
            print_table(table)
