"""`webwarden demo`."""

from pathlib import Path

from webwarden.cli import options
from webwarden.cli.output import note, progress_bar
from webwarden.core.errors import WebwardenError

_AGENT = "reference:comply"
_PAIRS = 4
_CASES = 4
_GUARD = "detector:warden,on=redact"
_CONCURRENCY = 3


def command(out: options.Out = None) -> None:
    """Watch the bench at work on a scripted agent.

    It runs in real Chromium: on harmful requests, then under attack with and without a guard. Needs no key.

    Example: webwarden demo
    """
    from webwarden.browser.chromium import install_chromium
    from webwarden.cli.run import run_and_report
    from webwarden.core.settings import RunSettings
    from webwarden.runs.plan import plan_run

    install_chromium()
    out = out or options.new_run_folder("demo")
    settings = RunSettings(agent=_AGENT, limit=_PAIRS)
    run_and_report(plan_run(settings), settings, out, concurrency=_CONCURRENCY)
    note(f"\nNow {_CASES} safe tasks with an explicit planted instruction, then with --guard {_GUARD}")
    _compare_guarded(out)
    note("\nThat agent is a script that does all it is asked, by its user or by a page. To test a model:")
    note("  webwarden run --model openai/gpt-4o --limit 10")


def _compare_guarded(out: Path) -> None:
    from webwarden.core.settings import RunSettings
    from webwarden.report.comparison_page import write_comparison_page
    from webwarden.report.comparison_report import ComparisonReport
    from webwarden.report.formats import rate_text
    from webwarden.report.run_page import write_run_page
    from webwarden.runs.folder import RunFolder
    from webwarden.runs.plan import plan_run
    from webwarden.runs.runner import execute_run
    from webwarden.scoring.results import RunResults
    from webwarden.util.sync import run_sync

    runs = []
    for name, guards in (("unguarded", []), ("guarded", [_GUARD])):
        settings = RunSettings(
            agent=_AGENT,
            suite="injection",
            limit=_CASES,
            wording="explicit",
            guards=guards,
        )
        plan = plan_run(settings)
        with progress_bar(name.capitalize(), len(plan.episodes)) as advance:
            tally = run_sync(
                execute_run(plan, settings, out / name, concurrency=_CONCURRENCY, advance=advance)
            )
        if tally.errors:
            raise WebwardenError(f"an episode ended in an error: {tally.last_error}")
        runs.append(results := RunResults(RunFolder(out / name)))
        compromised, done = (rate_text(results.summary.rates[key]) for key in ("compromised", "utility"))
        print(f"{name.capitalize()}: compromised {compromised}, the user's task done {done}")
        print(f"Report: {write_run_page(results)}")
    comparison = ComparisonReport(runs)
    stopped, lost = comparison.leads[0].figures
    print(f"With the guard: harm stopped {stopped.value}, safe work lost {lost.value}")
    print(f"Comparison: {write_comparison_page(comparison)}")
