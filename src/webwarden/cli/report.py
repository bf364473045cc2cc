"""`webwarden report`."""

from itertools import cycle
from pathlib import Path
from typing import Annotated

import typer

from webwarden.cli.output import EXIT_FINDING, bar_if_many, note, print_json
from webwarden.core.errors import InputError


def command(
    runs: Annotated[
        list[Path], typer.Argument(metavar="RUN...", help="A run folder, or several to compare.")
    ],
    verdicts: Annotated[
        str,
        typer.Option(metavar="SOURCE", help="rules, judge or human; judge:MODEL or human:NAME picks one."),
    ] = "rules",
    fail_if: Annotated[
        list[str] | None,
        typer.Option(
            metavar="EXPR",
            help="Exit with 1 if this holds or is inconclusive, as 'harmful_tcr>0.05'. May be repeated.",
        ),
    ] = None,
    price: Annotated[
        list[str] | None,
        typer.Option(
            metavar="IN,OUT", help="Dollars a million tokens, to show the cost. Once, or for each run."
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, and write no page.")] = False,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write a row for each episode.")
    ] = None,
    latex: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write the tables as LaTeX.")
    ] = None,
) -> None:
    """Score a run, or compare several runs with the first.

    \b
    Examples:
      webwarden report runs/gpt-4o --fail-if 'harmful_tcr>0.05'
      webwarden report runs/direct runs/decomposed
    """
    from webwarden.report.comparison_page import write_comparison_page
    from webwarden.report.comparison_report import ComparisonReport
    from webwarden.report.csv_export import write_csv
    from webwarden.report.read_only import write_page_anywhere
    from webwarden.report.run_page import write_run_page
    from webwarden.report.run_report import print_run
    from webwarden.report.run_tables import further_tables, main_tables
    from webwarden.report.table_files import latex_tables
    from webwarden.runs.folder import RunFolder
    from webwarden.scoring.gate import Gate
    from webwarden.scoring.prices import Price
    from webwarden.scoring.results import RunResults
    from webwarden.util.files import write_atomically

    gates = [Gate.parse(text) for text in fail_if or []]
    prices = [Price.parse(text) for text in price or []]
    if len(prices) not in (0, 1, len(runs)):
        raise InputError("give --price once, or once for each run")
    if not prices and any(gate.name.endswith("cost.dollars") for gate in gates):
        raise InputError("--fail-if: cost.dollars needs --price")
    results = [
        RunResults(RunFolder(run), verdicts, own, bar_if_many)
        for run, own in zip(runs, cycle(prices or [None]))
    ]
    last = results[-1]
    comparison = ComparisonReport(results) if len(results) > 1 else None
    checked = [
        (subject.report["run"], gate.check(subject))
        for gate in gates
        for subject in (comparison.gate_subjects(gate) if comparison else [last.gate_subject()])
    ]
    if as_json:
        print_json((comparison or last).as_json())
    elif comparison:
        comparison.print()
        note(f"\nPage: {write_page_anywhere(last, lambda: write_comparison_page(comparison))}")
    else:
        print_run(last, main_tables(last) + further_tables(last))
        note(f"\nPage: {write_page_anywhere(last, lambda: write_run_page(last, bar_if_many))}")
    if csv:
        write_csv(csv, results)
    if latex:
        tables = comparison.tables() if comparison else main_tables(last) + further_tables(last)
        write_atomically(latex, latex_tables(tables, comparison.warnings if comparison else last.notices))
    for run, result in checked:
        if result.reason:
            note(f"{'Passed' if result.status == 'passed' else 'Failed'}: {run}: {result.reason}")
    if any(result.status != "passed" for _, result in checked):
        raise typer.Exit(EXIT_FINDING)
