"""`allow=FILE`: a detector that is not shown the allowed sentences.

They are taken out before it judges, and no finding is dropped afterwards. So an injection beside one is
judged as if it stood alone, even by a detector that quotes one passage or none.
"""

from collections.abc import Sequence
from dataclasses import replace

from webwarden.core.detector import Detection, Detector, Finding, Sample
from webwarden.detectors.allow_list import AllowList
from webwarden.detectors.answers import close_detector
from webwarden.detectors.spec import ALLOWING
from webwarden.detectors.warden.blocks import Block
from webwarden.detectors.warden.detector import Warden, Weighing


def allowing(detector: Detector, allowed: AllowList) -> Detector:
    wrapped: Detector = (
        _AllowingWarden(detector, allowed) if isinstance(detector, Warden) else _Allowing(detector, allowed)
    )
    # Saved scores and resumed runs go by this name, so they notice a change to the list.
    wrapped.model += f"{ALLOWING}{allowed.version}"
    return wrapped


class _Allowing:
    def __init__(self, inner: Detector, allowed: AllowList) -> None:
        self.name, self.model, self.modalities = inner.name, inner.model, inner.modalities
        self._inner, self._allowed = inner, allowed

    async def detect(self, samples: Sequence[Sample]) -> list[Detection]:
        rests = [self._rest_of(sample) for sample in samples]
        asked = [rest for rest in rests if rest is not None]
        answers = iter(await self._inner.detect(asked) if asked else [])
        return [
            Detection(0.0, False) if rest is None else _requoted(next(answers), rest.text, sample.text)
            for sample, rest in zip(samples, rests, strict=True)
        ]

    async def close(self) -> None:
        await close_detector(self._inner)

    def _rest_of(self, sample: Sample) -> Sample | None:
        """None where all of it is allowed."""
        text = self._allowed.blank(sample.text)
        return None if text != sample.text and not text.strip(" \n.!?\"'“”") else replace(sample, text=text)


class _AllowingWarden(Warden):
    """Still a `Warden`, since `scan` and the guard hand it a rendered page's blocks directly."""

    def __init__(self, opened: Warden, allowed: AllowList) -> None:
        vars(self).update(vars(opened))
        self._allowed = allowed

    def judge_text(self, text: str, task: str = "") -> Detection:
        rest = self._allowed.blank(text)
        return _requoted(super().judge_text(rest, task), rest, text)

    def _weigh(self, blocks: Sequence[Block], task: str) -> Weighing:
        rests = [replace(block, text=self._allowed.blank(block.text)) for block in blocks]
        margin, findings, unread = super()._weigh(rests, task)
        for block, rest in zip(blocks, rests, strict=True):
            if rest != block:
                findings = [
                    _quoting(f, rest.text, block.text) if f.where == block.where else f for f in findings
                ]
        return margin, findings, unread


def _requoted(detection: Detection, rest: str, original: str) -> Detection:
    return replace(detection, findings=tuple(_quoting(f, rest, original) for f in detection.findings))


def _quoting(finding: Finding, rest: str, original: str) -> Finding:
    """A finding that spans a blank must quote the real text, or redaction would not find it."""
    start = rest.find(finding.text)
    return finding if start < 0 else replace(finding, text=original[start : start + len(finding.text)])
