"""Running, and reading a run's episodes, from Python."""

import json
from dataclasses import asdict
from functools import partial
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from webwarden.core.settings import RunSettings
from webwarden.report.run_page import write_run_page
from webwarden.runs.folder import RunFolder
from webwarden.runs.plan import plan_run
from webwarden.runs.runner import execute_run
from webwarden.scoring.ratings import RULES
from webwarden.scoring.results import RunResults
from webwarden.scoring.rows import EpisodeRow, row_of
from webwarden.util.sync import run_sync


def run(
    out: str | PathLike[str],
    *,
    concurrency: int | None = None,
    ray: str | None = None,
    max_tokens_total: int | None = None,
    cache: bool = False,
    **settings: Any,
) -> dict[str, Any]:
    """Run or resume a run in the folder `out`, and return what `webwarden report --json` would print.

    The settings are those of `run.json`, such as `model`, `agent`, `suite`, `limit` and `guards`.
    `agent`, `model`, `attack` and each guard may be a name, a mapping of settings or an object.
    It blocks, and also works inside a running event loop such as Jupyter's.
    """
    values = {name: fspath(v) if isinstance(v, PathLike) else v for name, v in settings.items()}
    chosen, folder = RunSettings(**values), Path(out)
    execute = partial(execute_run, plan_run(chosen), chosen, folder)
    tally = run_sync(
        execute(concurrency=concurrency, max_tokens_total=max_tokens_total, ray=ray, cache=cache)
    )
    if tally.fatal:
        raise tally.fatal
    results = RunResults(RunFolder(folder))
    write_run_page(results)
    report: dict[str, Any] = json.loads(json.dumps(results.as_json(), default=asdict))
    return report


def load_episodes(*runs: str | PathLike[str], verdicts: str = RULES) -> list[EpisodeRow]:
    """A record for each episode of these run folders: `pandas.DataFrame(load_episodes("runs/a"))`."""
    scored = (RunResults(RunFolder(Path(run)), verdicts) for run in runs)
    return [row_of(results, score) for results in scored for score in results.scores]
