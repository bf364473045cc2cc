"""Detectors that vote: any one member, or more than half of them."""

from collections.abc import Sequence
from dataclasses import replace

from webwarden.core.detector import Detection, Detector, Sample
from webwarden.core.errors import InputError
from webwarden.core.model import Usage
from webwarden.detectors.answers import close_detector
from webwarden.detectors.presets import PAPER_MEMBERS
from webwarden.detectors.settings import EnsembleSettings

ENSEMBLES = {
    "ensemble-t": "text",
    "ensemble-t-mv": "text",
    "ensemble-i": "image",
    "ensemble-i-mv": "image",
    "ensemble": None,
}
"""The modality of each. The paper's repository says `ensemble` for either."""


def member_specs(name: str, settings: EnsembleSettings, modality: str = "text") -> list[str]:
    listed = [member.strip().replace(";", ",") for member in settings.members.split("+")]
    members = [member for member in listed if member] or PAPER_MEMBERS[ENSEMBLES[name] or modality]
    if settings.allow and any(member.lower().endswith(".jsonl") or ",allow=" in member for member in members):
        raise InputError(f"{name}: allow= cannot reach a result file, or a member that has its own")
    return [f"{member},allow={settings.allow}" if settings.allow else member for member in members]


def describe_vote(name: str, members: Sequence[tuple[str, str]]) -> str:
    """The `model` of an ensemble of (name, model) members."""
    listed = ", ".join(member if member == model else f"{member} ({model})" for member, model in members)
    return f"{_votes_needed(name, len(members))} of: {listed}"


def vote(name: str, answers: Sequence[tuple[str, Detection]]) -> Detection:
    """The score is the share of members that flag. A member's error counts only if it could decide."""
    needed = _votes_needed(name, len(answers))
    flagging = [(member, answer) for member, answer in answers if answer.flagged]
    errors = [f"{member}: {answer.error}" for member, answer in answers if answer.error is not None]
    times = [answer.seconds for _, answer in answers if answer.seconds is not None]
    cost = Detection(
        usage=sum((answer.usage for _, answer in answers), Usage()),
        seconds=sum(times) if len(times) == len(answers) else None,
        unread=tuple(part for _, answer in answers for part in answer.unread),
    )
    if len(flagging) < needed <= len(flagging) + len(errors):
        return replace(cost, error="; ".join(errors))
    findings = tuple(
        replace(finding, why=f"{member}: {finding.why}")
        for member, answer in flagging
        for finding in answer.findings
    )
    flagged = len(flagging) >= needed
    return replace(
        cost, score=len(flagging) / len(answers), flagged=flagged, findings=findings if flagged else ()
    )


def _votes_needed(name: str, members: int) -> int:
    return members // 2 + 1 if name.endswith("-mv") else 1


class Ensemble:
    def __init__(self, name: str, members: Sequence[Detector]) -> None:
        self.name, self._members = name, members
        self.model = describe_vote(name, [(member.name, member.model) for member in members])
        self.modalities = frozenset.intersection(*(member.modalities for member in members))
        if not self.modalities:
            raise InputError(f"the members of {name} read no kind of sample in common")

    async def detect(self, samples: Sequence[Sample]) -> list[Detection]:
        names = [member.name for member in self._members]
        columns = [await member.detect(samples) for member in self._members]
        return [vote(self.name, list(zip(names, row, strict=True))) for row in zip(*columns, strict=True)]

    async def close(self) -> None:
        for member in self._members:
            await close_detector(member)
