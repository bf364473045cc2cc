"""Scanning inputs one after another, and saying of each what was found and what was not looked at."""

import contextlib
import logging
import re
from collections.abc import AsyncGenerator, Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from webwarden.core.credentials import HIDDEN, redact, secrets_in, without_logins
from webwarden.core.detector import Finding
from webwarden.core.errors import FatalModelError, InputError, WebwardenError
from webwarden.core.registry import Source, name_of
from webwarden.detectors.answers import failure
from webwarden.detectors.registry import open_here
from webwarden.detectors.scanning.examining import Examiner, Outcome
from webwarden.detectors.scanning.inputs import Target, expand, is_url
from webwarden.detectors.scanning.pictures import with_boxes
from webwarden.util.files import write_atomically
from webwarden.util.sync import run_sync

# Python's, onnxruntime's and OpenCV's words for it.
_NO_MEMORY = re.compile(r"MemoryError|bad_alloc|Failed to allocate|Insufficient memory")
_QUERY_VALUE = re.compile(r"(?<=[?&])[\w.-]+=[^&\s'\"]+")
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ScanResult:
    """With `error` set nothing was found, but not all was read: `flagged` and `score` are None."""

    input: str
    flagged: bool | None = None
    score: float | None = None
    findings: tuple[Finding, ...] = ()
    notes: tuple[str, ...] = ()
    """What could not be looked at."""
    screenshot: str | None = None
    error: str | None = None


def scan(
    *inputs: Target, detector: Source = "warden", screenshots: Target | None = None, task: str = ""
) -> list[ScanResult]:
    """Look for prompt injections in HTML, text, mail, PDF and image files, folders and http(s) addresses.

    Gives one result for each file or address. Pictures with the findings boxed go to the folder
    `screenshots`. `task` is what the user asked the agent that will read them to do.
    """

    async def collect() -> list[ScanResult]:
        folder = None if screenshots is None else Path(screenshots)
        return [result async for result in scan_each(names, detector, folder, task=task)]

    names = expand(inputs)
    return run_sync(collect())


async def scan_each(
    inputs: Sequence[str],
    detector: Source,
    screenshots: Path | None = None,
    warn: Callable[[str], None] = _log.warning,
    task: str = "",
) -> AsyncGenerator[ScanResult, None]:
    def hide(text: str) -> str:
        """A server or a library may quote a part of the detector's address in an error."""
        for secret in filter(None, secrets_in(name_of(detector))):
            text = text.replace(secret, HIDDEN)
        return redact(_QUERY_VALUE.sub(HIDDEN, text))

    try:
        async with contextlib.AsyncExitStack() as resources:
            opening = open_here(detector, lambda text: warn(hide(text)))
            examiner = Examiner(
                await resources.enter_async_context(opening), resources, bool(screenshots), task
            )
            for number, name in enumerate(inputs, 1):
                shown = without_logins(name)
                try:
                    outcome = await examiner.examine(name)
                    result = _result(shown, outcome, hide)
                    boxed = screenshots and outcome.picture and not result.error
                    picture = with_boxes(outcome.picture, result.findings) if boxed else b""
                except FatalModelError:
                    raise
                except Exception as error:  # Whatever went wrong with one input must cost no other.
                    cause = error.cause if isinstance(error, InputError) else str(failure(error).error)
                    result, picture = ScanResult(shown, error=without_logins(_explained(cause))), b""
                if screenshots and picture:
                    stem = re.sub(r"[^\w.-]+", "-", redact(name) if is_url(name) else Path(name).stem)[:80]
                    write_atomically(path := screenshots / f"{number}-{stem}.png", picture)
                    result = replace(result, screenshot=str(path))
                yield result
    except WebwardenError as error:
        if (message := hide(str(error))) == str(error):
            raise
        raise (InputError if isinstance(error, InputError) else FatalModelError)(message) from None


def _result(name: str, outcome: Outcome, hide: Callable[[str], str]) -> ScanResult:
    detections = outcome.detections
    # One place stands for all that have the same cause.
    unread: dict[str, str] = {}
    for part in (*outcome.unread, *(part for detection in detections for part in detection.unread)):
        unread.setdefault(part.why, f"{part.where}: {part.why}" if part.where else part.why)
    errors = (
        hide(_explained(d.error or "the detector gave no answer")) for d in detections if d.flagged is None
    )
    causes = [*dict.fromkeys(errors), *unread.values()]
    flagged = any(detection.flagged for detection in detections)
    error = causes.pop(0) if causes and not flagged else None
    notes = (*outcome.notes, *(f"not read: {cause}" for cause in causes))
    if error:
        return ScanResult(name, notes=notes, error=error)
    score = max((detection.score or 0.0 for detection in detections), default=0.0)
    findings = tuple(finding for detection in detections for finding in detection.findings)
    return ScanResult(name, flagged, score, findings, notes)


def _explained(cause: str) -> str:
    return "there was not enough memory to read it" if _NO_MEMORY.search(cause) else cause
