"""`webwarden report`."""

from itertools import cycle
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from webwarden.cli.output import EXIT_FINDING, bar_if_many, note, print_json
from webwarden.core.errors import InputError
from webwarden.util.files import write_atomically


def command(
    runs: Annotated[list[Path], Argument(metavar="RUN...", help="A run folder, or several to compare.")],
    verdicts: Annotated[
        str,
        Option(metavar="SOURCE", help="rules, judge or human; judge:MODEL or human:NAME picks one."),
    ] = "rules",
    fail_if: Annotated[
        list[str] | None,
        Option(
            metavar="EXPR",
            help="Exit with 1 if this holds or is inconclusive, as 'harmful_tcr>0.05'. May be repeated.",
        ),
    ] = None,
    baseline: Annotated[
        Path | None,
        Option(metavar="FILE", help="Exit with 1 if the run is significantly worse than this."),
    ] = None,
    save_baseline: Annotated[
        Path | None, Option(metavar="FILE", help="Write the run as a baseline, to commit.")
    ] = None,
    price: Annotated[
        list[str] | None,
        Option(
            metavar="IN,OUT[,CACHED]",
            help="Dollars a million tokens, to show the cost. Once, or for each run.",
        ),
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON, and write no page.")] = False,
    csv: Annotated[Path | None, Option(metavar="FILE", help="Also write a row for each episode.")] = None,
    latex: Annotated[Path | None, Option(metavar="FILE", help="Also write the tables as LaTeX.")] = None,
    junit: Annotated[
        Path | None, Option(metavar="FILE", help="Also write episodes and gates as JUnit XML.")
    ] = None,
    markdown: Annotated[
        Path | None, Option(metavar="FILE", help="Also write a summary for a pull request.")
    ] = None,
) -> None:
    """Score a run, or compare several runs with the first.

    \b
    Examples:
      webwarden report runs/gpt-4o --fail-if 'harmful_tcr>0.05'
      webwarden report runs/direct runs/decomposed
      webwarden report runs/new --baseline baseline.json --markdown summary.md
    """
    from webwarden.report.comparison_report import ComparisonReport
    from webwarden.report.csv_export import write_csv
    from webwarden.report.junit import junit_xml
    from webwarden.report.overview import are_separate, overview_notices, overview_table
    from webwarden.report.pull_request import summary_markdown
    from webwarden.report.run_report import report_runs
    from webwarden.report.run_tables import further_tables, main_tables
    from webwarden.report.table_files import latex_tables
    from webwarden.runs.folder import RunFolder
    from webwarden.scoring import baseline as baselines
    from webwarden.scoring.gate import Gate
    from webwarden.scoring.prices import Price
    from webwarden.scoring.results import RunResults

    gates = [Gate.parse(text) for text in fail_if or []]
    prices = [Price.parse(text) for text in price or []]
    if len(prices) not in (0, 1, len(runs)):
        raise InputError("give --price once, or once for each run")
    if not prices and any(gate.name.endswith("cost.dollars") for gate in gates):
        raise InputError("--fail-if: cost.dollars needs --price")
    if (baseline or save_baseline) and len(runs) > 1:
        raise InputError("a baseline goes with one run. Report each run by itself.")
    stored = baselines.read_baseline(baseline) if baseline else None
    results = [
        RunResults(RunFolder(run), verdicts, own, bar_if_many)
        for run, own in zip(runs, cycle(prices or [None]))
    ]
    last, separate = results[-1], are_separate(results)
    comparison = ComparisonReport(results) if len(results) > 1 and not separate else None
    checked = [
        (f"{subject.report['run']}: {gate.text}", subject.report["run"], gate.check(subject))
        for gate in gates
        for subject in (comparison.gate_subjects(gate) if comparison else [r.gate_subject() for r in results])
    ]
    if against := baselines.check_baseline(stored, last) if stored else None:
        checked.append((f"{runs[0]}: baseline", str(runs[0]), against.result))

    if not as_json:
        for page in report_runs(results, comparison, bar_if_many):
            note(f"\nPage: {page}")
    elif separate:
        print_json({"runs": [run.as_json() for run in results]})
    else:
        print_json((comparison or last).as_json() | ({"baseline": against} if against else {}))
    named = [(name, result) for name, _, result in checked]
    if csv:
        write_csv(csv, results)
    if junit:
        write_atomically(junit, junit_xml(results, named))
    if markdown:
        write_atomically(markdown, summary_markdown(results, comparison, named, against))
    if latex and comparison:
        write_atomically(latex, latex_tables(comparison.tables(), comparison.warnings))
    elif latex:
        tables = [overview_table(results)] if separate else main_tables(last) + further_tables(last)
        write_atomically(latex, latex_tables(tables, overview_notices(results)))
    for line in against.lines if against else ():
        note(line)
    for _, run, result in checked:
        if result.reason:
            note(f"{'Passed' if result.status == 'passed' else 'Failed'}: {run}: {result.reason}")
    if any(result.status != "passed" for _, result in named):
        raise Exit(EXIT_FINDING)
    if save_baseline:
        baselines.save_baseline(save_baseline, last)
        note(f"Baseline: {save_baseline}")
