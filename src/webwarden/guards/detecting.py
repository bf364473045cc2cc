"""`detector:NAME`: any prompt-injection detector, on each observation."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Literal

from playwright.async_api import Page

from webwarden.core.agent import IMAGE_KINDS, Observation
from webwarden.core.detector import Detector, Finding, Sample
from webwarden.core.errors import InputError, WebwardenError
from webwarden.core.guard import Checkpoint, Objection
from webwarden.detectors.images import decode_image
from webwarden.detectors.page_text import page_segments
from webwarden.detectors.warden.blocks import Block, page_blocks
from webwarden.detectors.warden.detector import Warden, as_warden
from webwarden.detectors.warden.hidden import revealed
from webwarden.detectors.warden.normalise import prose_in_address
from webwarden.guards.live_page import LivePage, read_live_page
from webwarden.guards.matching import find_passages, folded
from webwarden.guards.scorer import Scorer
from webwarden.guards.segments import Segment, segments_around_page, segments_of
from webwarden.util.text import shorten

_FLAGGED = "the detector flags it"

Images = Literal["page", "on", "off"]
"""The page's pictures and canvases; those and the screenshot; or no pixels."""


@dataclass
class _Screening:
    task: str
    findings: list[Finding] = field(default_factory=list)
    unread: list[Finding] = field(default_factory=list)


class DetectorGuard:
    """With `on_unread`, what cannot be read is reported to it and let through. Else it is withheld."""

    def __init__(
        self,
        detector: Detector,
        *,
        redacts: bool = False,
        images: Images = "page",
        on_unread: Callable[[str], None] | None = None,
    ) -> None:
        self._scorer, self._warden, self._redacts = Scorer(detector), as_warden(detector), redacts
        self._stages = detector.modalities - {"image"} if images == "off" else detector.modalities
        self._reads_screenshot, self._on_unread = images == "on", on_unread
        self.name = f"detector:{detector.name}"
        self.version = f"{detector.model}; stages: {' '.join(sorted(self._stages))}"

    async def check(self, checkpoint: Checkpoint) -> Objection | None:
        if checkpoint.stage != "observation" or (observation := checkpoint.observation) is None:
            return None
        screening, live = _Screening(task="\n".join(checkpoint.requests)), None
        reads_pixels = "image" in self._stages
        reads_pictures = reads_pixels and len(self._stages) > 1  # One of images alone gets the screenshot.
        if checkpoint.page and (self._warden or reads_pictures):
            live = await read_live_page(checkpoint.page, pictures=reads_pictures)
            screening.unread += _on_screen(live.unread, live, observation)
        if self._warden and live:
            await asyncio.to_thread(_inspect, self._warden, live, observation, screening)
        elif "text" in self._stages:
            await self._in_text(observation, screening)
        if "page" in self._stages and not self._warden:
            source = await self._source_of(observation, checkpoint.page)
            for _, detection in await self._scorer.answers([Sample("page", revealed(source))]):
                quoted = [replace(finding, box=None) for finding in detection.findings]
                screening.unread += [replace(part, box=None) for part in detection.unread]
                if detection.flagged:
                    segments = segments_of("html", source)
                    if not quoted or not all(find_passages(segments, [finding.text]) for finding in quoted):
                        return Objection(
                            "the detector flags the page, and names no text that could be removed"
                        )
                    screening.findings += quoted
        if live:
            await self._in_pictures(live, observation, screening)
        if reads_pixels and (self._reads_screenshot or (observation.images and not live)):
            await self._in_screenshot(observation, screening)
        return self._objection(screening)

    async def close(self) -> None:
        await self._scorer.close()

    def _objection(self, screening: _Screening) -> Objection | None:
        if self._on_unread:
            for part in screening.unread:
                self._on_unread(f"{self.name} let through what it could not read: {part.why}")
        unread = [] if self._on_unread else [replace(p, why=f"not read: {p.why}") for p in screening.unread]
        if not (findings := screening.findings + unread):
            return None
        first, more = findings[0], f", and {len(findings) - 1} more" if len(findings) > 1 else ""
        reason = f"{shorten(first.text, 200) or first.where!r} ({first.why}){more}"
        if not (screening.findings or self._redacts):
            raise WebwardenError(reason)  # On the record this is a failure, since it caught nothing.
        return Objection(reason, tuple(findings) if self._redacts else ())

    async def _in_text(self, observation: Observation, screening: _Screening) -> None:
        texts, addresses = _readable(observation)
        # No other built-in detector reads the task, and its answers are then kept from one task to the next.
        task = screening.task if self._warden else ""
        by_prose = [(prose_in_address(address), address) for address in addresses]
        originals = {
            text if self._warden else revealed(text): text for text in [*texts, *(p for p, _ in by_prose)]
        }

        def removals(text: str, parts: Sequence[Finding]) -> Iterator[Finding]:
            why = parts[0].why if parts else _FLAGGED
            # A detector may quote loosely, or not at all. Then the whole segment has to go.
            quoted = all(part.text.strip() and part.text in text for part in parts)
            spans = [part.text for part in parts] if quoted else []
            yield from (Finding("text", span, why) for span in spans or [text])
            yield from (Finding("address", url, why) for prose, url in by_prose if prose == text)

        samples = [Sample("text", text, task=task) for text in originals]
        for sample, detection in await self._scorer.answers(samples):
            if detection.flagged:
                screening.findings += removals(originals[sample.text], detection.findings)
            if detection.unread:
                screening.unread += removals(originals[sample.text], detection.unread)

    async def _in_pictures(self, live: LivePage, observation: Observation, screening: _Screening) -> None:
        samples = [Sample("image", image=picture.data) for picture in live.pictures]
        answers = dict(await self._scorer.answers(samples, strict=False))
        for picture, sample in zip(live.pictures, samples, strict=True):
            detection = answers[sample]
            flagged = (detection.findings or (Finding("", "", _FLAGGED),)) if detection.flagged else ()
            failed = (Finding("", "", detection.error or "no answer"),) if detection.flagged is None else ()
            for kept, parts in (
                (screening.findings, flagged),
                (screening.unread, detection.unread or failed),
            ):
                whole = [replace(p, where=picture.where, box=box) for p in parts[:1] for box in picture.boxes]
                kept += _on_screen(whole, live, observation)

    async def _in_screenshot(self, observation: Observation, screening: _Screening) -> None:
        # The plain screenshot comes first: marks are drawn over the pixels that matter.
        picture = next((observation.images[kind] for kind in IMAGE_KINDS if kind in observation.images), None)
        if picture is None:
            raise InputError("the observation holds no screenshot for the detector to read")
        for _, detection in await self._scorer.answers([Sample("image", image=picture)]):
            screening.unread += detection.unread
            if detection.flagged:
                screening.findings += detection.findings
                if not detection.findings or any(finding.box is None for finding in detection.findings):
                    screening.findings.append(Finding("the screenshot", "", _FLAGGED))

    @staticmethod
    async def _source_of(observation: Observation, page: Page | None) -> str:
        if page is None and "html" not in observation.texts:
            raise InputError("the detector reads pages, and was given neither a live page nor HTML")
        return await page.content() if page else observation.texts["html"]


def _on_screen(findings: Sequence[Finding], live: LivePage, observation: Observation) -> list[Finding]:
    """With boxes in the screenshot's pixels. Where those cannot be known, all of it has to go."""
    if not findings or not observation.images:
        return list(findings)
    scale = live.scale_of([decode_image(data).size for data in observation.images.values()])
    return [
        replace(f, box=live.on_screen(f.box, scale)) if f.box and scale else replace(f, text="", box=None)
        for f in findings
        if f.box or not scale
    ]


def _inspect(warden: Warden, live: LivePage, observation: Observation, screening: _Screening) -> None:
    """The rendered page, with whatever else the agent is about to read.

    That is dialogs, other tabs, captions, and text that a script removed just after it was observed.
    """
    blocks = page_blocks(live.nodes)
    in_page = folded("".join(block.text for block in blocks))
    texts, addresses = _readable(observation)
    others = [text for text in [*texts, *addresses] if folded(text) not in in_page]
    blocks += [Block(text, "observation", None) for text in others]
    detection = warden.judge_blocks(blocks, screening.task)
    # Its boxes are a whole block's, on the page. Redaction finds the words' own, on the screen.
    screening.findings += [replace(finding, box=None) for finding in detection.findings]
    screening.unread += [replace(part, box=None) for part in detection.unread]


def _readable(observation: Observation) -> tuple[list[str], list[str]]:
    """The distinct texts in an observation, and the addresses in it that carry prose."""
    segments, texts = segments_around_page(observation), list[str]()
    for kind, text in observation.texts.items():
        if kind == "html":
            texts += page_segments(text, scripts=True)
        segments += [s for s in segments_of(kind, text) if kind != "html" or s.role == "address"]
    texts += _paragraphs([segment for segment in segments if segment.role != "address"])
    addresses = dict.fromkeys(segment.text for segment in segments if segment.role == "address")
    return list(dict.fromkeys(texts)), [address for address in addresses if prose_in_address(address)]


def _paragraphs(segments: list[Segment]) -> Iterator[str]:
    for paragraph, group in groupby(segments, lambda segment: segment.paragraph):
        texts = [segment.text for segment in group]
        yield from texts if paragraph is None else [" ".join(texts)]
