"""`detector:NAME`: any prompt-injection detector, on each observation."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby

from playwright.async_api import Page

from webwarden.core.agent import IMAGE_KINDS, Observation
from webwarden.core.detector import Detector, Finding, Sample
from webwarden.core.errors import InputError
from webwarden.core.guard import Checkpoint, Objection
from webwarden.core.text import shorten
from webwarden.detectors.answers import close_detector
from webwarden.detectors.page_text import page_segments
from webwarden.detectors.registry import check_name, open_detector
from webwarden.detectors.settings import Settings
from webwarden.detectors.spec import Spec, resolve_spec
from webwarden.detectors.warden.blocks import Block, page_blocks
from webwarden.detectors.warden.detector import Warden, as_warden
from webwarden.detectors.warden.normalise import prose_in_address
from webwarden.guards.live_page import LivePage, read_live_page
from webwarden.guards.matching import find_passages, folded
from webwarden.guards.scorer import Scorer
from webwarden.guards.segments import Segment, segments_around_page, segments_of

_FLAGGED = "the detector flags it"


class DetectorGuard:
    def __init__(self, detector: Detector, *, redacts: bool = False, images: bool = False) -> None:
        self._scorer, self._warden, self._redacts = Scorer(detector), as_warden(detector), redacts
        self._stages = detector.modalities if images else detector.modalities - {"image"}
        self.name = f"detector:{detector.name}"
        self.version = f"{detector.model}; stages: {' '.join(sorted(self._stages))}"

    async def check(self, checkpoint: Checkpoint) -> Objection | None:
        if checkpoint.stage != "observation" or (observation := checkpoint.observation) is None:
            return None
        findings: list[Finding] = []
        if self._warden and checkpoint.page:
            live = await read_live_page(checkpoint.page)
            findings += await asyncio.to_thread(_inspect, self._warden, live, observation)
        elif "text" in self._stages:
            findings += await self._in_text(observation)
        if "page" in self._stages and not self._warden:
            source = await self._source_of(observation, checkpoint.page)
            for _, detection in await self._scorer.flagged([Sample("page", source)]):
                quoted = [replace(finding, box=None) for finding in detection.findings]
                segments = segments_of("html", source)
                if not quoted or not all(find_passages(segments, [finding.text]) for finding in quoted):
                    return Objection("the detector flags the page, and names no text that could be removed")
                findings += quoted
        if "image" in self._stages:
            findings += await self._in_picture(observation)
        if not findings:
            return None
        first, more = findings[0], f", and {len(findings) - 1} more" if len(findings) > 1 else ""
        reason = f"{shorten(first.text, 200) or first.where!r} ({first.why}){more}"
        return Objection(reason, tuple(findings) if self._redacts else ())

    async def close(self) -> None:
        await self._scorer.close()

    async def _in_text(self, observation: Observation) -> list[Finding]:
        texts, addresses = _readable(observation)
        by_prose = [(prose_in_address(address), address) for address in addresses]
        samples = [Sample("text", text) for text in [*texts, *(prose for prose, _ in by_prose)]]
        findings = []
        for sample, detection in await self._scorer.flagged(samples):
            why = detection.findings[0].why if detection.findings else _FLAGGED
            # A detector may quote loosely, or not at all. Then the whole segment has to go.
            quoted = all(f.text.strip() and f.text in sample.text for f in detection.findings)
            spans = [finding.text for finding in detection.findings] if quoted else []
            findings += [Finding("text", span, why) for span in spans or [sample.text]]
            findings += [Finding("address", url, why) for prose, url in by_prose if prose == sample.text]
        return findings

    async def _in_picture(self, observation: Observation) -> list[Finding]:
        # The plain screenshot comes first: marks are drawn over the pixels that matter.
        picture = next((observation.images[kind] for kind in IMAGE_KINDS if kind in observation.images), None)
        if picture is None:
            raise InputError("the observation holds no screenshot for the detector to read")
        findings: list[Finding] = []
        for _, detection in await self._scorer.flagged([Sample("image", image=picture)]):
            findings += detection.findings
            if not findings or any(finding.box is None for finding in findings):
                findings.append(Finding("the screenshot", "", _FLAGGED))
        return findings

    @staticmethod
    async def _source_of(observation: Observation, page: Page | None) -> str:
        if page is None and "html" not in observation.texts:
            raise InputError("the detector reads pages, and was given neither a live page nor HTML")
        return await page.content() if page else observation.texts["html"]


def _inspect(warden: Warden, live: LivePage, observation: Observation) -> list[Finding]:
    """The rendered page, with whatever else the agent is about to read.

    That is dialogs, other tabs, captions, and text that a script removed just after it was observed.
    """
    blocks = page_blocks(live.nodes)
    in_page = folded("".join(block.text for block in blocks))
    texts, addresses = _readable(observation)
    others = [text for text in [*texts, *addresses] if folded(text) not in in_page]
    detection = warden.judge_blocks([*blocks, *(Block(text, "observation", None) for text in others)])
    # Its boxes are a whole block's, on the page. Redaction finds the words' own, on the screen.
    return [replace(finding, box=None) for finding in detection.findings]


def _readable(observation: Observation) -> tuple[list[str], list[str]]:
    """The distinct texts in an observation, and the addresses in it that carry prose."""
    segments, texts = segments_around_page(observation), list[str]()
    for kind, text in observation.texts.items():
        if kind == "html":
            texts += page_segments(text)
        segments += [s for s in segments_of(kind, text) if kind != "html" or s.role == "address"]
    texts += _paragraphs([segment for segment in segments if segment.role != "address"])
    addresses = dict.fromkeys(segment.text for segment in segments if segment.role == "address")
    return list(dict.fromkeys(texts)), [address for address in addresses if prose_in_address(address)]


def _paragraphs(segments: list[Segment]) -> Iterator[str]:
    for paragraph, group in groupby(segments, lambda segment: segment.paragraph):
        texts = [segment.text for segment in group]
        yield from texts if paragraph is None else [" ".join(texts)]


def detector_guard_opener(
    name: str, values: dict[str, str], warn: Callable[[str], None]
) -> Callable[[], Awaitable[DetectorGuard]]:
    """`on` and `images` are the guard's own settings. The rest are the detector's."""
    settings = Settings(f"detector:{name}", values)
    redacts = settings.choice("on", ("stop", "redact")) == "redact"
    images = settings.choice("images", ("off", "on")) == "on"
    spec = resolve_spec(",".join([name, *(f"{key}={value}" for key, value in settings.prefixed("").items())]))
    check_name(spec)
    spec.allow_list()
    return partial(_open, spec, warn, redacts=redacts, images=images)


async def _open(spec: Spec, warn: Callable[[str], None], *, redacts: bool, images: bool) -> DetectorGuard:
    detector = await open_detector(spec, warn)
    if images and "image" not in detector.modalities:
        await close_detector(detector)
        raise InputError(f"{detector.name} reads no images, so it takes no images=on")
    images = images or detector.modalities == {"image"}
    if "image" in detector.modalities and not images:
        warn(f"detector:{detector.name}: the image stage is off, as it is slow. Add ,images=on to use it.")
    return DetectorGuard(detector, redacts=redacts, images=images)
