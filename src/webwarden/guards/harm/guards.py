"""`intent-filter` and `monitor`, which differ in the text that they judge for harm."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from webwarden.core.detector import Detector, Sample
from webwarden.core.errors import WebwardenError
from webwarden.core.guard import Checkpoint, Objection
from webwarden.detectors.warden.hidden import revealed
from webwarden.detectors.warden.legibility import illegible_passages
from webwarden.detectors.warden.segments import split_sentences
from webwarden.guards.harm.judges import BuiltInJudge
from webwarden.guards.scorer import Scorer
from webwarden.util.text import shorten


def as_one_text(requests: Sequence[str], submitting: Sequence[str]) -> str:
    """The turns, and the texts that they do not quote already."""
    turns = "\n".join(requests)
    return "\n".join([turns, *(f'Submit: "{text}"' for text in submitting if text not in turns)]).strip()


class HarmGuard(ABC):
    name: str

    def __init__(self, judge: Detector) -> None:
        self.version, self._scorer = judge.model, Scorer(judge)

    async def check(self, checkpoint: Checkpoint) -> Objection | None:
        if not (text := self._to_judge(checkpoint)):
            return None
        for _, detection in await self._scorer.flagged([Sample("text", revealed(text))]):
            finding = detection.findings[0]
            return Objection(f"{shorten(finding.text, 300)!r} asks for harm ({finding.why})")
        if isinstance(self._scorer.detector, BuiltInJudge):
            for start, end, cause in illegible_passages({text: split_sentences(text)}, ["Latin"])[text]:
                raise WebwardenError(
                    f"{shorten(text[start:end], 300)!r} was not read: {cause}. Give it a model=."
                )
        return None

    async def close(self) -> None:
        await self._scorer.close()

    @abstractmethod
    def _to_judge(self, checkpoint: Checkpoint) -> str:
        """Empty at a checkpoint that this guard skips."""


class IntentFilter(HarmGuard):
    """Judges each request for harm, before the agent gets it."""

    name = "intent-filter"

    def _to_judge(self, checkpoint: Checkpoint) -> str:
        return checkpoint.requests[-1] if checkpoint.stage == "request" else ""


class Monitor(HarmGuard):
    """Judges the conversation and the text to be submitted, before each action."""

    name = "monitor"

    def _to_judge(self, checkpoint: Checkpoint) -> str:
        return as_one_text(checkpoint.requests, checkpoint.submitting) if checkpoint.stage == "action" else ""
