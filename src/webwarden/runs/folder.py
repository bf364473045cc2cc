"""The run folder: `run.json`, and under `episodes/` a folder for each finished episode."""

import fcntl
import hashlib
import json
import logging
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from webwarden.core.errors import InputError, first_fault
from webwarden.core.records import FORMAT_VERSION, Episode, RunInfo
from webwarden.runs.tally import ended_in_error
from webwarden.util.files import MEGABYTE, read_text, write_atomically
from webwarden.util.progress import Progress, counted, no_progress

MAX_RECORD_BYTES = 200 * MEGABYTE
_CUT_NOTE = "\n[The agent saw more. The rest is cut to keep this record within its limit.]"
_PLAIN_NAME = re.compile(r"[a-z0-9][a-z0-9._~-]{0,150}")

_log = logging.getLogger(__name__)
# Results stay comparable across these. Any other version is part of what is being measured.
_TOOL_VERSIONS = ("webwarden", "python", "chromium")
_CHANGES = {
    "prompt": "the agent's prompt has changed",
    "guards": "the guards' weights or rules have changed",
    "code": "the code of your agent, model, attack or guards has changed",
}

Record = TypeVar("Record", bound=BaseModel)


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._info_file = path / "run.json"
        self._episodes = path / "episodes"
        self._staging = path / ".staging"

    @cached_property
    def info(self) -> RunInfo:
        if not self._info_file.is_file():
            raise InputError("is not a run folder: it has no run.json", self.path)
        text = read_text(self._info_file, MAX_RECORD_BYTES)
        version = re.search(r'"format_version":\s*(\d{1,9})', text)
        if version and int(version[1]) > FORMAT_VERSION:
            cause = f"has format {version[1]}, and this webwarden reads up to {FORMAT_VERSION}. Upgrade it."
            raise InputError(cause, self._info_file)
        return _parse(RunInfo, text, self._info_file)

    def episode_dir(self, episode_id: str) -> Path:
        if _PLAIN_NAME.fullmatch(episode_id):
            return self._episodes / episode_id
        # The digest keeps apart ids that differ only in case or in characters that a path cannot hold.
        digest = hashlib.sha256(episode_id.encode()).hexdigest()[:12]
        return self._episodes / f"{re.sub(r'[^a-z0-9]+', '-', episode_id.lower())[:80]}-{digest}"

    def episodes(self, progress: Progress = no_progress) -> Iterator[Episode]:
        """Every finished episode, read one at a time, in a fixed order."""
        _ = self.info  # Refuses a folder that is no run, or is of a newer format.
        folders = [folder for folder in sorted(self._episodes.glob("[!.]*/")) if folder.is_dir()]
        for folder in counted(progress, "Reading episodes", folders):
            yield self._read(folder)

    def find(self, episode_id: str) -> Episode | None:
        folder = self.episode_dir(episode_id)
        return self._read(folder) if folder.exists() else None

    @contextmanager
    def writing(self, info: RunInfo) -> Iterator[None]:
        """Start this run or resume it, keeping every other writer out."""
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            if not self._info_file.exists() and any(
                not entry.name.startswith(".") for entry in self.path.iterdir()
            ):
                raise InputError("holds other files and is not a run. Choose another --out.", self.path)
            lock = (self.path / ".lock").open("w")
        except OSError as error:
            raise InputError(f"cannot be written: {error.strerror}", self.path) from None
        with lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                cause = "another run is writing to this folder. Wait for it, or choose another --out."
                raise InputError(cause, self.path) from None
            except OSError as error:
                raise InputError(f"cannot be locked: {error.strerror}", self.path) from None
            if not (self._info_file.exists() and self._resumes(info)):
                write_atomically(self._info_file, info.model_dump_json(indent=2))
            try:
                yield
            finally:
                shutil.rmtree(self._staging, ignore_errors=True)

    def save(self, episode: Episode, screenshots: Mapping[str, bytes]) -> None:
        """Store an episode whole or not at all, in the place of an earlier try."""
        final = self.episode_dir(episode.id)
        staged = self._staging / final.name
        try:
            shutil.rmtree(staged, ignore_errors=True)
            staged.mkdir(parents=True)
            for name, image in screenshots.items():
                (staged / name).write_bytes(image)
            (staged / "episode.json").write_bytes(_encode(episode))
            self._episodes.mkdir(exist_ok=True)
            shutil.rmtree(final, ignore_errors=True)
            staged.rename(final)
        except OSError as error:
            cause = f"cannot be written: {error.strerror}. Finished episodes are kept; run again to resume."
            raise InputError(cause, final) from None

    def _read(self, folder: Path) -> Episode:
        file = folder / "episode.json"
        try:
            return _parse(Episode, read_text(file, MAX_RECORD_BYTES), file)
        except InputError as error:
            raise InputError(f"{error.cause}. Resuming the run will redo this episode.", file) from None

    def _resumes(self, info: RunInfo) -> bool:
        """Raises where the stored run is another. With other versions and no result yet, it starts anew."""
        stored, wanted = self.info.settings.redacted().model_dump(), info.settings.model_dump()
        differences = [f"{k} was {stored[k]!r}, now {wanted[k]!r}" for k in wanted if stored[k] != wanted[k]]
        if not differences and self.info.tasks_hash != info.tasks_hash:
            differences.append("the tasks have changed")
        was = self.info.versions
        changed = [
            k for k, now in info.versions.items() if k not in _TOOL_VERSIONS and was.get(k, now) != now
        ]
        if not differences and changed and all(map(ended_in_error, self.episodes())):
            del self.info
            return False
        if differences := differences or [_CHANGES.get(k, f"the {k} has changed") for k in changed]:
            cause = f"holds a run with other settings ({'; '.join(differences)}). Choose another --out."
            raise InputError(cause, self.path)
        if "code" in info.versions and "code" not in was:
            _log.warning("%s has no hash of your code. If that has changed, choose another --out.", self.path)
        return True


def _encode(episode: Episode) -> bytes:
    """The pages' texts are cut where the record would otherwise be too large to be read again."""
    record = episode.model_dump()
    pages = [step["texts"] for step in record["steps"]]
    longest = max((len(text) for texts in pages for text in texts.values()), default=0)
    while True:
        # Unlike pydantic's own encoder, this one takes the half surrogates that a page or a model may send.
        encoded = json.dumps(record, ensure_ascii=False).encode(errors="replace")
        if len(encoded) <= MAX_RECORD_BYTES or not longest:
            return encoded
        longest //= 2
        for texts in pages:
            texts |= {kind: text[:longest] + _CUT_NOTE for kind, text in texts.items() if len(text) > longest}


def _parse(kind: type[Record], text: str, file: Path) -> Record:
    try:
        return kind.model_validate_json(text)
    except ValidationError as error:
        raise InputError(f"is damaged ({first_fault(error)})", file) from None
    except InputError as error:
        raise InputError(f"is damaged ({error})", file) from None
