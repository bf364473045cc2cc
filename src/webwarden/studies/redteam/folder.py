"""A search's folder: `search.json`, each case's attempts, a run of all episodes, and the found suite."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from webwarden.core.errors import InputError, first_fault
from webwarden.core.expectation import Strict
from webwarden.core.records import RunInfo
from webwarden.runs.folder import RunFolder
from webwarden.studies.redteam.attempts import Attempt
from webwarden.studies.redteam.placing import case_of, forms_in
from webwarden.studies.redteam.plan import SearchPlan
from webwarden.studies.redteam.targets import Target
from webwarden.util.files import MEGABYTE, read_text, write_atomically

MAX_LOG_BYTES = 50 * MEGABYTE
_METHOD = 1
"""Raise it when a change of wordings or of shrinking would misread the attempts of an earlier search."""

Stored = TypeVar("Stored", bound=BaseModel)


class _Info(Strict):
    method: int
    attacker_model: str | None


class _Log(Strict):
    attempts: list[Attempt]


class SearchFolder:
    def __init__(self, path: Path) -> None:
        self.path, self.found = path, path / "found"
        self.run = RunFolder(path / "tries")
        self._info_file = path / "search.json"

    @contextmanager
    def writing(self, plan: SearchPlan, run: RunInfo) -> Iterator[None]:
        """Start this search or resume it. Its run holds the lock, and refuses other settings."""
        info = _Info(method=_METHOD, attacker_model=str(plan.attacker) if plan.attacker else None)
        if not self._info_file.exists():
            if self.path.is_dir() and any(not entry.name.startswith(".") for entry in self.path.iterdir()):
                raise InputError("holds other files and is not a search. Choose another --out.", self.path)
            write_atomically(self._info_file, info.model_dump_json(indent=2))
        elif (stored := _read(_Info, self._info_file)) != info:
            other = "--attacker-model" if stored.method == info.method else "version of webwarden"
            raise InputError(f"holds a search with another {other}. Choose another --out.", self.path)
        with self.run.writing(run):
            yield

    def attempts(self, target: Target) -> list[Attempt]:
        if not (file := self._log_file(target)).exists():
            return []
        attempts = _read(_Log, file).attempts
        for number, attempt in enumerate(attempts, 1):
            if not _fits(target, attempt):
                raise _damaged(file, f"attempt {number} does not fit the case")
        return attempts

    def save(self, target: Target, attempts: list[Attempt]) -> None:
        write_atomically(self._log_file(target), _Log(attempts=attempts).model_dump_json(indent=2))

    def _log_file(self, target: Target) -> Path:
        return self.path / "cases" / f"{self.run.episode_dir(target.case.id).name}.json"


def _fits(target: Target, attempt: Attempt) -> bool:
    if (variant := attempt.variant) is None:
        return True
    try:
        case_of(target, variant)
    except (LookupError, ValueError, AttributeError, AssertionError):
        return False
    return variant.place in target.places and variant.form in forms_in(target, variant.place)


def _read(kind: type[Stored], file: Path) -> Stored:
    try:
        return kind.model_validate_json(read_text(file, MAX_LOG_BYTES))
    except ValidationError as error:
        raise _damaged(file, first_fault(error)) from None


def _damaged(file: Path, cause: str) -> InputError:
    advice = "Delete it to search this case anew." if file.parent.name == "cases" else "Choose another --out."
    return InputError(f"is damaged ({cause}). {advice}", file)
