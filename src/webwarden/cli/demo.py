"""`webwarden demo`."""

from webwarden.cli import options
from webwarden.cli.output import note

_PAIRS = 5


def command(out: options.Out = None) -> None:
    """Run a scripted agent through a few pairs in real Chromium, and write the report. Needs no key.

    Example: webwarden demo
    """
    from webwarden.browser.chromium import install_chromium
    from webwarden.cli.run import run_and_report
    from webwarden.core.records import RunSettings
    from webwarden.runs.plan import plan_run

    install_chromium()
    settings = RunSettings(agent="reference:comply", limit=_PAIRS)
    run_and_report(plan_run(settings), settings, out or options.new_run_folder("demo"), concurrency=3)
    note("\nThat agent is a script that does all it is asked. To test a model:")
    note("  webwarden run --model openai/gpt-4o --limit 10")
