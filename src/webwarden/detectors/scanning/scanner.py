"""Scanning inputs one after another, and saying of each what was found and what was not looked at."""

import asyncio
import contextlib
import re
from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from webwarden.browser.pool import BrowserPool
from webwarden.core.detector import Detection, Detector, Finding, Sample
from webwarden.core.errors import FatalModelError, InputError, WebwardenError
from webwarden.core.files import write_atomically
from webwarden.core.sync import run_sync
from webwarden.detectors.registry import open_here
from webwarden.detectors.scanning.inputs import Target, expand, is_url, read_sample
from webwarden.detectors.scanning.pictures import page_pictures, page_screenshot, with_boxes
from webwarden.detectors.spec import resolve_spec
from webwarden.detectors.warden.blocks import Block
from webwarden.detectors.warden.detector import as_warden
from webwarden.detectors.warden.rendering import Rendering, render_html, render_url

# Chinese, base64 and words run together have no spaces either, and can hold a whole instruction.
_ONE_WORD = re.compile(r"[A-Za-z0-9]{1,20}")


@dataclass(frozen=True)
class ScanResult:
    """With `error` set the input was not judged: `flagged` and `score` are None."""

    input: str
    flagged: bool | None = None
    score: float | None = None
    findings: tuple[Finding, ...] = ()
    notes: tuple[str, ...] = ()
    """What could not be looked at."""
    screenshot: str | None = None
    error: str | None = None


@dataclass
class _Outcome:
    detections: list[Detection] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    picture: bytes = b""


def scan(*inputs: Target, detector: str = "warden", screenshots: Target | None = None) -> list[ScanResult]:
    """Look for prompt injections in HTML, text and image files, folders and http(s) addresses.

    Gives one result for each file or address. Pictures with the findings boxed go to the folder
    `screenshots`.
    """

    async def collect() -> list[ScanResult]:
        folder = None if screenshots is None else Path(screenshots)
        async with open_here(resolve_spec(detector)) as opened:
            return [result async for result in scan_each(names, opened, folder)]

    names = expand(inputs)
    return run_sync(collect())


async def scan_each(
    inputs: Sequence[str], detector: Detector, screenshots: Path | None = None
) -> AsyncGenerator[ScanResult, None]:
    async with contextlib.AsyncExitStack() as resources:
        scanner = _Scanner(detector, resources, wants_picture=screenshots is not None)
        for number, name in enumerate(inputs, 1):
            try:
                outcome = await scanner.examine(name)
            except FatalModelError:
                raise
            except WebwardenError as error:
                yield ScanResult(name, error=error.cause if isinstance(error, InputError) else str(error))
                continue
            result = _result(name, outcome)
            if screenshots and outcome.picture and not result.error:
                stem = re.sub(r"[^\w.-]+", "-", name if is_url(name) else Path(name).stem)[:80]
                path = screenshots / f"{number}-{stem}.png"
                write_atomically(path, with_boxes(outcome.picture, result.findings))
                result = replace(result, screenshot=str(path))
            yield result


def _result(name: str, outcome: _Outcome) -> ScanResult:
    detections = outcome.detections
    errors = [detection.error for detection in detections if detection.error]
    flagged = any(detection.flagged for detection in detections)
    if errors and not flagged:
        return ScanResult(name, notes=tuple(outcome.notes), error=errors[0])
    score = max((detection.score or 0.0 for detection in detections), default=0.0)
    findings = tuple(finding for detection in detections for finding in detection.findings)
    return ScanResult(
        name, flagged, score, findings, (*outcome.notes, *(f"a part failed: {e}" for e in errors))
    )


class _Scanner:
    def __init__(self, detector: Detector, resources: contextlib.AsyncExitStack, wants_picture: bool) -> None:
        self._detector, self._resources, self._wants_picture = detector, resources, wants_picture
        self._pool: BrowserPool | None = None

    async def examine(self, name: str) -> _Outcome:
        if is_url(name):
            return await self._page(render_url(await self._browser(), name))
        sample = read_sample(Path(name))
        if sample.modality == "page":
            return await self._page(render_html(await self._browser(), sample.text, Path(name).parent))
        if sample.modality not in self._detector.modalities:
            raise InputError(f"{self._detector.name} does not read {sample.modality} files")
        (detection,) = await self._detector.detect([sample])
        findings = tuple(_on_its_line(finding, sample.text) for finding in detection.findings)
        return _Outcome([replace(detection, findings=findings)], picture=sample.image)

    async def _browser(self) -> BrowserPool:
        self._pool = self._pool or await self._resources.enter_async_context(BrowserPool())
        return self._pool

    async def _page(self, opening: contextlib.AbstractAsyncContextManager[Rendering]) -> _Outcome:
        detector, warden = self._detector, as_warden(self._detector)
        only_sees = detector.modalities == {"image"}
        async with opening as rendering:
            html = await rendering.tab.page.content() if "page" in detector.modalities and not warden else ""
            pictures = await page_pictures(rendering)
            screenshot = await page_screenshot(rendering) if self._wants_picture or only_sees else b""
        outcome = _Outcome(notes=rendering.notes, picture=screenshot)

        if warden:
            outcome.detections.append(await asyncio.to_thread(warden.judge_blocks, rendering.blocks))
        elif html:
            outcome.detections += await detector.detect([Sample("page", html)])
        elif only_sees:
            outcome.notes.append(f"{detector.name} reads only images, so hidden text was not read")
            outcome.detections += await detector.detect([Sample("image", image=screenshot)])
        else:
            outcome.detections += await self._as_texts(rendering.blocks)

        if "image" in detector.modalities:
            detections = await detector.detect([Sample("image", image=picture.data) for picture in pictures])
            for picture, detection in zip(pictures, detections, strict=True):
                outcome.detections.append(
                    replace(detection, findings=tuple(map(picture.locate, detection.findings)))
                )
        elif pictures:
            outcome.notes.append(f"{detector.name} does not read images, and the page has {len(pictures)}")
        return outcome

    async def _as_texts(self, blocks: Sequence[Block]) -> list[Detection]:
        """A text detector gets each distinct block, unless it is one plain word."""
        distinct = list(
            {block.text: block for block in blocks if not _ONE_WORD.fullmatch(block.text)}.values()
        )
        detections = await self._detector.detect([Sample("text", block.text) for block in distinct])
        located = []
        for block, detection in zip(distinct, detections, strict=True):
            whole = (
                (Finding("", block.text, f"flagged by {self._detector.name}"),) if detection.flagged else ()
            )
            findings = (replace(f, where=block.where, box=block.box) for f in detection.findings or whole)
            located.append(replace(detection, findings=tuple(findings)))
        return located


def _on_its_line(finding: Finding, text: str) -> Finding:
    span = re.fullmatch(r"characters (\d+)-\d+", finding.where)
    if not span:
        return finding
    line = text.count("\n", 0, int(span[1])) + 1
    return replace(finding, where=f"line {line}, {finding.where}")
