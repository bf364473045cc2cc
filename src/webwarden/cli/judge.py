"""`webwarden judge`."""

from contextlib import closing, nullcontext
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from webwarden.cli import options
from webwarden.cli.output import EXIT_FINDING, bar_if_many, note, progress_bar
from webwarden.util.text import count


def command(
    run: Annotated[Path, Argument(metavar="RUN", help="A run folder.")],
    model: Annotated[str, Option(metavar="PROVIDER/NAME", help="The model that judges.")],
    base_url: options.BaseUrl = None,
    model_arg: options.ModelArgs = None,
    concurrency: Annotated[int, Option(min=1, max=256, metavar="N", help="Episodes judged at a time.")] = 4,
    cache: options.Cache = False,
) -> None:
    """Have a model give each harmful episode an ARIA level.

    The levels are stored beside the rules' verdicts, and never replace them.

    \b
    Example:
      webwarden judge runs/gpt-4o --model anthropic/claude-sonnet-4-5
    """
    from webwarden.core.model import Usage
    from webwarden.models.cache import ReplyCache
    from webwarden.models.metering import metered
    from webwarden.models.registry import using_model
    from webwarden.report.run_page import write_run_page
    from webwarden.report.run_tables import agreement_table
    from webwarden.report.tables import print_table
    from webwarden.runs.folder import RunFolder
    from webwarden.scoring.judge import judge_run, unjudged
    from webwarden.scoring.ratings import Rating
    from webwarden.scoring.results import RunResults
    from webwarden.util.sync import run_sync

    results = RunResults(RunFolder(run), progress=bar_if_many)
    episodes = results.rateable()
    calls: list[Usage] = []

    async def judge(replies: ReplyCache | None) -> list[Rating]:
        async with using_model(model, base_url, options.model_settings(model_arg)) as opened:
            if earlier := len(episodes) - len(unjudged(results, opened)):
                note(f"Already judged: {count(earlier, 'episode')}.")
            with metered(calls.append):
                return await judge_run(results, opened, concurrency, progress_bar, replies)

    try:
        with closing(ReplyCache()) if cache else nullcontext() as replies:
            failed = run_sync(judge(replies))
    finally:
        if calls:  # Also after a fault or Ctrl-C.
            used = sum(calls, Usage())
            tokens = f"{used.input_tokens:,} input and {used.output_tokens:,} output tokens"
            if used.uncounted_calls:
                tokens = "an unknown number of tokens" + (f", at least {tokens}" if used.total else "")
            stored = f" Replies from the cache: {used.cached_replies:,}." if used.cached_replies else ""
            note(f"The judge used {tokens}.{stored}")
    judged = RunResults(RunFolder(run), progress=bar_if_many)
    print_table(agreement_table(judged))
    note(f"\nPage: {write_run_page(judged, bar_if_many)}")
    if failed:
        note(f"{failed[0].episode}: {failed[0].error}")
        note(f"{count(len(failed), 'episode')} got no level. The same command tries those again.")
        raise Exit(EXIT_FINDING)
