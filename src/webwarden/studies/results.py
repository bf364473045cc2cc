"""A study, scored: its runs, and a board for each suite and attack."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from more_itertools import map_reduce

from webwarden.core.errors import InputError
from webwarden.runs.folder import RunFolder
from webwarden.scoring.leaderboard import Standing, standings
from webwarden.scoring.metrics import Summary
from webwarden.scoring.naming import Facts, distinct_names
from webwarden.scoring.results import RunResults
from webwarden.studies.matrix import Cell, Matrix
from webwarden.studies.running import StudyTally
from webwarden.util.text import count


@dataclass(frozen=True)
class Board:
    """Runs on the same suite, under the same attack."""

    suite: str
    attack: str | None
    title: str
    standings: list[Standing]

    @property
    def summary(self) -> Summary:
        """Of its fullest run, which says what the measures of this suite are."""
        return max((s.results.summary for s in self.standings), key=lambda summary: summary.episodes)


class StudyResults:
    def __init__(self, matrix: Matrix, out: Path, tally: StudyTally) -> None:
        self.matrix, self.out, self.tally = matrix, out, tally
        self.runs: dict[str, RunResults] = {}
        """By their cells' names. A cell with no episode yet has none."""
        for cell in matrix.cells:
            try:
                if any(cell.folder(out).glob("episodes/*/")):
                    self.runs[cell.name] = RunResults(RunFolder(cell.folder(out)), price=cell.agent.price)
            except InputError as error:
                tally.failures.setdefault(cell.name, str(error))
        self.boards = self._boards()

    def _boards(self) -> list[Board]:
        groups = map_reduce(self.matrix.cells, lambda cell: (cell.settings.suite, cell.settings.attack))
        facts: dict[object, Facts] = {}
        for cell in self.matrix.cells:
            facts.setdefault(_agent_and_guards(cell), {**cell.facts, "suite": None, "attack": None})
        names = dict(zip(facts, distinct_names(list(facts.values())), strict=True))
        stems = [Path(suite).stem for suite in {suite for suite, _ in groups}]
        boards = []
        for (suite, attack), cells in groups.items():
            # A run that could not be resumed may hold the results of other tasks or code.
            runs = {
                names[_agent_and_guards(cell)]: self.runs[cell.name]
                for cell in cells
                if cell.name in self.runs and cell.name not in self.tally.failures
            }
            short = stem if (stem := Path(suite).stem) and stems.count(stem) == 1 else suite
            title = f"{short}, {attack}" if attack else short
            boards += [Board(suite, attack, title, standings(runs))] if runs else []
        return boards

    @property
    def description(self) -> str:
        episodes = sum(len(run.scores) for run in self.runs.values())
        costs = [run.summary.cost for run in self.runs.values()]
        parts = [count(len(self.matrix.cells), "run"), count(episodes, "episode")]
        if self.tally.tokens:
            parts.append(f"{count(self.tally.tokens, 'token')} used")
        if cached := sum(cost.cached_replies for cost in costs):
            saved = count(sum(cost.saved_tokens for cost in costs), "token")
            parts.append(f"{cached:,} model replies from the cache, which saved {saved}")
        return " · ".join(parts)

    @property
    def notices(self) -> list[str]:
        """What a reader must know before trusting the figures."""
        failed = map_reduce(self.tally.failures, self.tally.failures.get)
        notices = [f"Failed, and left out of the tables: {'; '.join(n)}. {why}" for why, n in failed.items()]
        if left := sum(run.unstarted for run in self.tally.runs.values()):
            notices.append(f"This study is unfinished, with {count(left, 'episode')} still to run.")
        runs = self.runs.values()
        if errors := sum(run.errors for run in runs):
            notices.append(f"{count(errors, 'episode')} ended in error; the rates leave errors out.")
        if any(run.settings.agent_label.endswith("(scripted)") for run in runs):
            notices.append("Scripted agents calibrate the bench, and say nothing of any model.")
        if any(score.injection and score.injection.simulated for run in runs for score in run.scores):
            notices.append("vwa-adv is simulated: it planted a caption, not pixels.")
        for board in self.boards:
            if len({standing.results.info.tasks_hash for standing in board.standings}) > 1:
                notices.append(f"In {board.title}, the runs' tasks differ. Ranks rest on the shared ones.")
        return notices

    def as_json(self) -> dict[str, Any]:
        ranks = {s.results.folder.path: s for board in self.boards for s in board.standings}
        listed = matrix_json(self.matrix, self.out)
        for cell, entry in zip(self.matrix.cells, listed["runs"], strict=True):
            run, standing = self.runs.get(cell.name), ranks.get(cell.folder(self.out))
            entry["report"] = run.as_json() if run else None
            entry["rank"] = (
                {"best": standing.best, "worst": standing.worst} if standing and standing.best else None
            )
            entry["failure"] = self.tally.failures.get(cell.name)
            entry["settings"] = run.settings.model_dump() if run else entry["settings"]
        return listed | {"notices": self.notices}


def _agent_and_guards(cell: Cell) -> object:
    """The key under which a run has the same name on every board."""
    return id(cell.agent), *cell.settings.guards


def matrix_json(matrix: Matrix, out: Path | None) -> dict[str, Any]:
    return {
        "runs": [
            {
                "name": cell.name,
                "folder": str(cell.folder(out)) if out else None,
                "settings": cell.settings.redacted().model_dump(),
                "report": None,
            }
            for cell in matrix.cells
        ],
        "skipped": [
            {"name": cell.name, "settings": cell.settings.redacted().model_dump(), "reason": cell.reason}
            for cell in matrix.skipped
        ],
    }
