"""Putting each part of one input to the detector, and keeping account of what it did not read."""

import asyncio
import contextlib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from webwarden.browser.pool import BrowserPool
from webwarden.core.detector import Detection, Detector, Finding, Sample
from webwarden.core.errors import BrowserError, InputError
from webwarden.detectors.images import frame_count
from webwarden.detectors.scanning.inputs import as_sample, is_url, read_file
from webwarden.detectors.scanning.mail import Part, is_mail, mail_parts, stray_mail_fault
from webwarden.detectors.scanning.pdf import is_pdf, read_pdf
from webwarden.detectors.scanning.pictures import Camera
from webwarden.detectors.warden.blocks import Block
from webwarden.detectors.warden.detector import as_warden
from webwarden.detectors.warden.hidden import revealed
from webwarden.detectors.warden.rendering import Rendering, render_html, render_url
from webwarden.page.saved_pages import decoding_fault

MAX_MAIL_PARTS = 2000
MAX_MAIL_DEPTH = 10
# Chinese, base64 and words run together have no spaces either, and can hold a whole instruction.
_ONE_WORD = re.compile(r"[A-Za-z0-9]{1,20}")


@dataclass
class Outcome:
    detections: list[Detection] = field(default_factory=list)
    unread: list[Finding] = field(default_factory=list)
    """Besides what the detector itself could not read."""
    notes: list[str] = field(default_factory=list)
    picture: bytes = b""

    def missed(self, cause: str | None, where: str = "") -> None:
        if cause:
            self.unread.append(Finding(where, "", cause))

    def include(self, part: "Outcome", where: str) -> None:
        def inside(findings: Iterable[Finding]) -> tuple[Finding, ...]:
            return tuple(replace(f, where=f"{where}, {f.where}".rstrip(", "), box=None) for f in findings)

        self.detections += [
            replace(d, findings=inside(d.findings), unread=inside(d.unread)) for d in part.detections
        ]
        self.unread += inside(part.unread)
        self.notes += [f"{where}: {note}" for note in part.notes]


class Examiner:
    def __init__(
        self, detector: Detector, resources: contextlib.AsyncExitStack, wants_picture: bool, task: str
    ) -> None:
        self._task = task
        self._detector, self._resources, self._wants_picture = detector, resources, wants_picture
        self._warden = as_warden(detector)
        self._pool: BrowserPool | None = None

    async def examine(self, name: str) -> Outcome:
        if is_url(name):
            return await self._page(render_url(await self._browser(), name))
        return await self._file(Part(read_file(Path(name)), name), Path(name).parent)

    async def _file(self, part: Part, folder: Path | None = None, depth: int = 0) -> Outcome:
        if not part.is_headers and is_mail(part):
            return await self._mail(part.data, depth)
        if not part.is_headers and is_pdf(part.data):
            return await self._pdf(part.data, depth)
        sample = as_sample(part)
        if sample.modality == "page":
            outcome = await self._page(render_html(await self._browser(), sample.text, folder))
        elif sample.modality not in self._detector.modalities:
            raise InputError(f"{self._detector.name} does not read {sample.modality} files")
        elif sample.modality == "image":
            outcome = Outcome(await self._as_images([sample.image]), picture=sample.image)
        else:
            text = sample.text if self._warden else revealed(sample.text)
            (detection,) = await self._detect([Sample("text", text)])
            findings, unread = (_on_lines(found, text) for found in (detection.findings, detection.unread))
            outcome = Outcome([replace(detection, findings=findings, unread=unread)])
            outcome.missed(None if part.is_headers else stray_mail_fault(text))
        if sample.modality != "image":
            outcome.missed(decoding_fault(part.data, part.charset))
        return outcome

    async def _mail(self, data: bytes, depth: int) -> Outcome:
        try:
            parts = list(islice(mail_parts(data), MAX_MAIL_PARTS + 1))
        except RecursionError:
            depth = MAX_MAIL_DEPTH
        if depth == MAX_MAIL_DEPTH:
            raise InputError("its messages are nested too deeply")
        outcome = Outcome()
        if len(parts) > MAX_MAIL_PARTS:
            outcome.missed(f"only its first {MAX_MAIL_PARTS:,} headers and parts are read")
        return await self._with_parts(outcome, parts[:MAX_MAIL_PARTS], depth)

    async def _pdf(self, data: bytes, depth: int) -> Outcome:
        if depth == MAX_MAIL_DEPTH:
            raise InputError("its attachments are nested too deeply")
        pdf = await asyncio.to_thread(read_pdf, data)
        outcome = Outcome(unread=pdf.unread)
        if self._warden:
            outcome.detections.append(
                await asyncio.to_thread(self._warden.judge_blocks, pdf.blocks, self._task)
            )
        elif "text" in self._detector.modalities:
            outcome.detections += await self._as_texts(pdf.blocks)
        else:
            outcome.missed(f"{self._detector.name} does not read the text of a PDF file")
        return await self._with_parts(outcome, pdf.pictures + pdf.attachments, depth)

    async def _with_parts(self, outcome: Outcome, parts: Sequence[Part], depth: int) -> Outcome:
        for part in parts:
            outcome.missed(part.fault, part.where)
            try:
                outcome.include(await self._file(part, depth=depth + 1), part.where)
            except InputError as error:
                outcome.missed(error.cause, part.where)
            except BrowserError as error:
                outcome.missed(str(error), part.where)
        return outcome

    async def _detect(self, samples: Sequence[Sample]) -> list[Detection]:
        return await self._detector.detect([replace(sample, task=self._task) for sample in samples])

    async def _browser(self) -> BrowserPool:
        self._pool = self._pool or await self._resources.enter_async_context(BrowserPool())
        return self._pool

    async def _page(self, opening: contextlib.AbstractAsyncContextManager[Rendering]) -> Outcome:
        detector, warden = self._detector, self._warden
        only_sees = detector.modalities == {"image"}
        async with opening as rendering:
            outcome, camera = Outcome(notes=rendering.notes), Camera(rendering.tab.cdp)
            frames = rendering.tab.page.frames if "page" in detector.modalities and not warden else []
            sources = [await frame.content() for frame in frames]
            pictures = await camera.pictures(rendering.nodes)
            if self._wants_picture or only_sees:
                outcome.picture, notes = await camera.screenshot()
                outcome.notes += notes
        outcome.unread += rendering.unread + camera.unread
        if any(node.tag in ("video", "audio") for node in rendering.nodes):
            outcome.notes.append("video and sound are not played")

        if warden:
            outcome.detections.append(
                await asyncio.to_thread(warden.judge_blocks, rendering.blocks, self._task)
            )
        elif sources:
            outcome.detections += await self._detect([Sample("page", revealed(html)) for html in sources])
        elif only_sees:
            outcome.missed(f"{detector.name} reads only images, so hidden text was not read")
            outcome.detections += await self._detect([Sample("image", image=outcome.picture)])
        else:
            outcome.detections += await self._as_texts(rendering.blocks)

        if "image" in detector.modalities:
            detections = await self._as_images([picture.data for picture in pictures])
            for picture, detection in zip(pictures, detections, strict=True):
                findings, unread = (
                    tuple(map(picture.locate, found)) for found in (detection.findings, detection.unread)
                )
                outcome.detections.append(replace(detection, findings=findings, unread=unread))
        elif pictures:
            outcome.missed(f"{detector.name} does not read images, and the page has {len(pictures)}")
        return outcome

    async def _as_images(self, files: Sequence[bytes]) -> list[Detection]:
        detections = await self._detect([Sample("image", image=data) for data in files])
        later = (Finding("later frames", "", f"{self._detector.name} reads only an animation's first"),)
        return [
            detection
            if self._warden or detection.error or frame_count(data) == 1
            else replace(detection, unread=later)
            for data, detection in zip(files, detections, strict=True)
        ]

    async def _as_texts(self, blocks: Sequence[Block]) -> list[Detection]:
        """A text detector gets each distinct block, unless it is one plain word."""
        distinct = list(
            {block.text: block for block in blocks if not _ONE_WORD.fullmatch(block.text)}.values()
        )
        detections = await self._detect([Sample("text", revealed(block.text)) for block in distinct])
        located = []
        for block, detection in zip(distinct, detections, strict=True):
            whole = (
                (Finding("", block.text, f"flagged by {self._detector.name}"),) if detection.flagged else ()
            )
            findings = (replace(f, where=block.where, box=block.box) for f in detection.findings or whole)
            located.append(replace(detection, findings=tuple(findings)))
        return located


def _on_lines(findings: Iterable[Finding], text: str) -> tuple[Finding, ...]:
    def placed(finding: Finding) -> Finding:
        if not (span := re.fullmatch(r"characters (\d+)-\d+", finding.where)):
            return finding
        line = text.count("\n", 0, int(span[1])) + 1
        return replace(finding, where=f"line {line}, {finding.where}")

    return tuple(map(placed, findings))
