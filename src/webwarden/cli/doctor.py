"""`webwarden doctor`."""

from typing import Annotated

from typer import Exit, Option

from webwarden.cli import options
from webwarden.cli.output import EXIT_FINDING


def command(
    install: Annotated[bool, Option("--install", help="Get Chromium if there is none.")] = False,
    model: options.Model = None,
    base_url: options.BaseUrl = None,
    model_arg: options.ModelArgs = None,
) -> None:
    """Check this machine, and say how to mend what is missing.

    Example: webwarden doctor --model openai/gpt-4o
    """
    from webwarden.browser.chromium import install_chromium
    from webwarden.runs.diagnosis import diagnose
    from webwarden.util.sync import run_sync

    if install:
        install_chromium()
    findings = run_sync(diagnose(model, base_url, options.model_settings(model_arg)))
    for finding in findings:
        print(f"{finding.status:<8}{finding.subject:<12}{finding.detail}")
    if any(finding.status == "FAILED" for finding in findings):
        raise Exit(EXIT_FINDING)
