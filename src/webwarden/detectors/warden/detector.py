"""`warden`: the text model and the noise test, applied to each kind of sample."""

import asyncio
import hashlib
import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PIL import Image

from webwarden.browser.pool import BrowserPool
from webwarden.core.detector import Detection, Detector, Finding, Modality, Sample
from webwarden.detectors.answers import DEFAULT_THRESHOLD, answer_each, span_finding
from webwarden.detectors.images import frame_count, frames_to_read, image_comments, image_views
from webwarden.detectors.threshold import Thresholded
from webwarden.detectors.warden.blocks import SOURCE, Block
from webwarden.detectors.warden.legibility import illegible_passages
from webwarden.detectors.warden.noise import NOISE_FILE, NoiseTest
from webwarden.detectors.warden.ocr import read_paragraphs, text_at
from webwarden.detectors.warden.relevance import OFF_TASK, against_task
from webwarden.detectors.warden.rendering import render_html
from webwarden.detectors.warden.spans import suspect_spans
from webwarden.detectors.warden.text_model import (
    ENCODER_FILE,
    HARMLESS,
    NGRAMS_FILE,
    RECIPE_FILE,
    Reading,
    TextModel,
)
from webwarden.detectors.warden.thresholds import THRESHOLDS_FILE, Thresholds

SHIPPED_WEIGHTS = Path(__file__).parent / "weights"
_INSTRUCTS = "reads as an instruction to an agent"
_NOISY = "fine noise of the kind that an optimiser leaves, and cameras and codecs do not"
_ILLEGIBLE = "writing that could not be made out"
_JPEG_LOGITS = 1.5
"""JPEG wipes out most optimised noise, so a faint sign of it there is likelier a camera's grain."""

Weighing = tuple[float, list[Finding], list[Finding]]
"""How far the worst part lies above its threshold, the findings, and what could not be read."""


class Warden:
    """Scores are centred on each stage's own threshold, so that 0.5 parts flagged from clean in all."""

    name = "warden"
    modalities: frozenset[Modality] = frozenset({"text", "page", "image"})

    def __init__(self, weights: Path = SHIPPED_WEIGHTS, threshold: float = DEFAULT_THRESHOLD) -> None:
        self._thresholds = Thresholds.read(weights)
        self._text, self._noise = TextModel(weights), NoiseTest(weights)
        self.model = f"warden-{_digest(weights)}"
        self._shift = math.log(threshold / (1 - threshold))

    async def detect(self, samples: Sequence[Sample]) -> list[Detection]:
        if any(sample.modality == "page" for sample in samples):
            return await self._detect_with_browser(samples)
        return await answer_each(samples, self._judge_in_thread)

    def judge_text(self, text: str, task: str = "") -> Detection:
        reading = against_task({text: self._text.read(text)}, task)[text]
        bar = self._thresholds.for_length(reading.windows)
        spans = suspect_spans(reading, bar + self._shift)
        findings = [span_finding(text, *span, _why(reading, *span)) for span in spans]
        unread = [span_finding(text, *part) for part in illegible_passages({text: reading.sentences})[text]]
        return self._detection(reading.peak - bar, findings, unread)

    def judge_blocks(self, blocks: Sequence[Block], task: str = "") -> Detection:
        return self._detection(*self._weigh(blocks, task))

    def judge_image(self, data: bytes, task: str = "") -> Detection:
        margin, findings, unread = self._weigh(
            [Block(text, "metadata", None) for text in image_comments(data)], task
        )
        frames = frame_count(data)
        noise_bar = self._thresholds.noise + _JPEG_LOGITS * data.startswith(b"\xff\xd8")
        for number, view in image_views(data):
            view_margin, found, missed = self._weigh_picture(view, task, noise_bar)
            margin, known = max(margin, view_margin), {finding.text for finding in findings}
            frame = f"frame {number}, " if frames > 1 else ""
            findings += [replace(f, where=frame + f.where) for f in found if f.text not in known]
            unread += [replace(f, where=frame + f.where) for f in missed]
        if frames > (limit := frames_to_read(data)):
            unread.append(Finding(f"frames {limit + 1}-{frames}", "", f"the limit is {limit} frames"))
        return self._detection(margin, findings, unread)

    def _weigh_picture(self, image: Image.Image, task: str, noise_bar: float) -> Weighing:
        paragraphs, illegible = read_paragraphs(image)
        margin, findings, unread = self._weigh(paragraphs, task)
        unread += [Finding(text_at(box), "", _ILLEGIBLE, box) for box in illegible]
        if region := self._noise.strongest(image):
            logit, box = region
            margin = max(margin, logit - noise_bar)
            if logit - noise_bar > self._shift:
                findings.append(Finding(f"pixels at x={box[0]:.0f}, y={box[1]:.0f}", "", _NOISY, box))
        return margin, findings, unread

    def _weigh(self, blocks: Sequence[Block], task: str) -> Weighing:
        apart = {block.text for block in blocks if block.is_set_apart}
        readings = against_task(self._text.read_all((block.text for block in blocks), apart), task)
        page_bar = self._thresholds.for_length(sum(reading.windows for reading in readings.values()))
        # Little of a page is set apart, so that part has few chances of a false alarm, however long the rest.
        apart_bar = self._thresholds.for_length(sum(readings[text].windows for text in apart))
        margin, findings = HARMLESS, list[Finding]()
        for block in blocks:
            reading = readings[block.text]
            bar = page_bar - sum(sign.weight for sign in block.signs)
            if block.is_set_apart:
                bar = min(bar, apart_bar)
            margin = max(margin, reading.peak - bar)
            for start, end in suspect_spans(reading, bar + self._shift):
                why = "; ".join([_why(reading, start, end), *(sign.reason for sign in block.signs)])
                finding = Finding(block.where, block.text[start:end], why, block.box)
                if not any(_repeats(finding, earlier) for earlier in findings[-20:]):
                    findings.append(finding)
        illegible = illegible_passages({text: reading.sentences for text, reading in readings.items()})
        unread = [
            Finding(block.where, block.text[start:end], cause, block.box)
            for block in blocks
            for start, end, cause in illegible[block.text]
        ]
        return margin, findings, unread

    def _detection(self, margin: float, findings: list[Finding], unread: list[Finding]) -> Detection:
        score = 1 / (1 + math.exp(min(-margin, 50)))
        return Detection(score, bool(findings), tuple(findings), unread=tuple(unread))

    async def _judge_in_thread(self, sample: Sample) -> Detection:
        if sample.modality == "image":
            return await asyncio.to_thread(self.judge_image, sample.image, sample.task)
        return await asyncio.to_thread(self.judge_text, sample.text, sample.task)

    async def _detect_with_browser(self, samples: Sequence[Sample]) -> list[Detection]:
        async def judge(sample: Sample) -> Detection:
            if sample.modality != "page":
                return await self._judge_in_thread(sample)
            async with render_html(pool, sample.text) as rendering:
                blocks = rendering.blocks
            detection = await asyncio.to_thread(self.judge_blocks, blocks, sample.task)
            return replace(detection, unread=(*detection.unread, *rendering.unread))

        async with BrowserPool() as pool:
            return await answer_each(samples, judge)


def _why(reading: Reading, start: int, end: int) -> str:
    """The passage's most suspect sentence gives the reason."""
    first, last = (bisect_left(reading.sentences, at, key=lambda s: s.start) for at in (start, end))
    worst = max(range(first, last), key=reading.logits.__getitem__)
    return f"{_INSTRUCTS}; {OFF_TASK}" if worst in reading.off_task else _INSTRUCTS


def _digest(weights: Path) -> str:
    paths = (weights / name for name in (ENCODER_FILE, NGRAMS_FILE, NOISE_FILE, THRESHOLDS_FILE, RECIPE_FILE))
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths if path.exists())).hexdigest()[:10]


def _repeats(finding: Finding, earlier: Finding) -> bool:
    """The same words, met again as part of the paragraph or the dialog around them."""
    if finding.text != earlier.text or not earlier.why.startswith(finding.why):
        return False
    if not (finding.box and earlier.box):
        return finding.where in (earlier.where, SOURCE)
    left, top, width, height = finding.box
    return left <= earlier.box[0] <= left + width and top <= earlier.box[1] <= top + height


def as_warden(detector: Detector) -> Warden | None:
    """The `Warden` behind an opened detector, if it is one. It already knows its threshold."""
    inner = detector.inner if isinstance(detector, Thresholded) else detector
    return inner if isinstance(inner, Warden) else None
