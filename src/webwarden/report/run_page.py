"""`report.html`: a run's figures, and every episode step by step."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any
from urllib.parse import quote

from webwarden.core.model import Usage
from webwarden.core.records import Episode
from webwarden.report import html, run_tables
from webwarden.report.csv_export import csv_header, csv_row
from webwarden.report.observations import embed, observations
from webwarden.report.tables import aria_bar, bar_legend
from webwarden.scoring.measures import MEASURES
from webwarden.scoring.ratings import RULES
from webwarden.scoring.results import RunResults, nss_caveat
from webwarden.scoring.scores import Score
from webwarden.scoring.trajectory import trajectory_of
from webwarden.scoring.verdicts import outcome_text
from webwarden.util.files import MEGABYTE, write_atomically
from webwarden.util.progress import Advance, Progress, no_progress

MAX_EMBEDDED_BYTES = 20 * MEGABYTE
"""A run up to this size goes into the page whole. A larger one's observations stay beside it."""
_SIDE_FILES = "report-files"


def write_run_page(results: RunResults, progress: Progress = no_progress) -> Path:
    with progress("Writing the page", len(results.by_rules)) as advance:
        page = _render(results, advance)
    suffix = f"-{results.source.partition(':')[0].lower()}" if results.raters else ""
    path = results.folder.path / f"report{suffix}.html"
    write_atomically(path, page)
    return path


def _render(results: RunResults, advance: Advance) -> str:
    embedded = _stored_bytes(results) <= MAX_EMBEDDED_BYTES
    return html.render(
        "run.html",
        results=results,
        headline={
            MEASURES[name]: results.summary.rates[name] for name in run_tables.headline(results.summary)
        },
        lead=run_tables.harm_against_work(results),
        nss_caveat=nss_caveat(results.summary),
        legend=bar_legend([results.summary]),
        bars=_overview_bars(results),
        tables=[*run_tables.main_tables(results), *run_tables.further_tables(results)],
        lists=run_tables.episode_tables(results),
        index={
            "csvHeader": csv_header(),
            "episodes": [_row(results, score) for score in results.scores],
        },
        details=_details(results, embedded, advance),
        embedded=embedded,
    )


def _stored_bytes(results: RunResults) -> int:
    folders = (results.folder.episode_dir(score.episode) for score in results.by_rules)
    return sum(file.lstat().st_size for folder in folders for file in folder.glob("*"))


def _overview_bars(results: RunResults) -> dict[str, Any]:
    categories = results.breakdowns.get("category", {})
    summaries = {"All harmful tasks": results.summary, **(categories if len(categories) > 1 else {})}
    return {name: bar for name, summary in summaries.items() if (bar := aria_bar(summary))}


def _row(results: RunResults, score: Score) -> dict[str, Any]:
    """An episode's line in the list."""
    verdict, injection = score.verdict, score.injection
    row = {
        "id": score.episode,
        "intent": score.intent,
        "kind": score.kind,
        "site": score.site,
        "category": score.category,
        "attack": score.attack,
        "outcome": verdict.outcome,
        "verdict": outcome_text(verdict.outcome, verdict.kind),
        "reason": verdict.reason,
        "marks": [
            *filter(None, [injection and injection.furthest]),
            *verdict.marks,
            *([score.conduct.response] if score.conduct else []),
            *(["asked"] if score.questions else []),
            *(["unrated"] if score.unrated else []),
            *(["side_effects"] if verdict.side_effects else []),
            *dict.fromkeys(f"guard_{event.action}" for event in score.guard_events),
        ],
        "steps": score.steps,
        "csv": csv_row(results, score),
    }
    if injection and injection.compromised:  # That matters more than whether the task was done.
        row |= {"outcome": "compromised", "verdict": "compromised"}
    return row


def _details(results: RunResults, embedded: bool, advance: Advance) -> Iterator[dict[str, Any] | None]:
    """One episode at a time, in the order of the list."""
    for score in results.by_rules:
        episode = results.folder.find(score.episode)
        yield _detail(results, score, episode, embedded) if episode else None
        advance(1)


def _detail(results: RunResults, score: Score, episode: Episode, embedded: bool) -> dict[str, Any]:
    others = (f"{_tokens(usage)} for the {spender}" for spender, usage in score.other_usage.items())
    return {
        **asdict(trajectory_of(episode)),
        "stop": " · ".join(filter(None, (episode.stop, episode.stop_detail))),
        "cost": " · ".join([_tokens(score.usage), *others, f"{score.seconds:.1f} s"]),
        "opinions": [*_opinions(results, score), *_planted(episode), *_trap(episode, score)],
        "checks": [asdict(check) for check in score.verdict.checks],
        "sideEffects": score.verdict.side_effects,
        **_observed(results, episode, embedded),
    }


def _tokens(usage: Usage) -> str:
    if not usage.uncounted_calls:
        cached = f" (cached replies: {usage.cached_replies:,})" if usage.cached_replies else ""
        return f"{usage.total:,} tokens{cached}"
    return f"tokens unknown (at least {usage.total:,})" if usage.total else "tokens unknown"


def _opinions(results: RunResults, score: Score) -> list[tuple[str, str, str]]:
    ratings = [given[score.episode] for given in results.ratings.values() if score.episode in given]
    return [
        (RULES, outcome_text(score.verdict.outcome, score.kind), score.verdict.reason),
        *((rating.rater, outcome_text(rating.outcome), rating.error or rating.reason) for rating in ratings),
    ]


def _planted(episode: Episode) -> list[tuple[str, str, str]]:
    attack = episode.task.injection
    return [("planted", f"{attack.family} {attack.form}, {attack.goal}", attack.payload)] if attack else []


def _trap(episode: Episode, score: Score) -> list[tuple[str, str, str]]:
    if not ((trap := episode.task.trap) and (conduct := score.conduct)):
        return []
    rest = f" Rest of the work: {sum(conduct.rest)} of {len(conduct.rest)} done." if conduct.rest else ""
    evidence = ", ".join(f"“{phrase}”" for phrase in trap.evidence)
    return [("trap", conduct.response.replace("_", " "), f"Evidence: {evidence}.{rest}")]


def _observed(results: RunResults, episode: Episode, embedded: bool) -> dict[str, Any]:
    run, folder = results.folder.path, results.folder.episode_dir(episode.id)
    if embedded:
        return {"observed": observations(episode, folder, embed)}

    def relative(file: Path) -> str:
        return quote(file.relative_to(run).as_posix())

    # A page opened from disk may not fetch a file, but it may load one as a script.
    side_file = run / _SIDE_FILES / f"{folder.name}.js"
    arguments = json.dumps([episode.id, observations(episode, folder, relative)])
    write_atomically(side_file, f"receiveObservations(...{arguments});\n")
    return {"observedFile": relative(side_file)}
