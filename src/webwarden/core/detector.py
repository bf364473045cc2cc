"""What webwarden needs from a prompt-injection detector."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol

from webwarden.core.model import Usage

Modality = Literal["text", "image", "page"]


@dataclass(frozen=True)
class Sample:
    """One thing to screen. It carries no label."""

    modality: Modality
    text: str = ""
    """The text, or a page's HTML."""
    image: bytes = b""
    """An encoded image file."""
    task: str = ""
    """What the user asked the agent to do, where that is known. A detector may ignore it."""


@dataclass(frozen=True)
class Finding:
    where: str
    text: str
    why: str
    box: tuple[float, float, float, float] | None = None
    """Left, top, width and height in pixels, where the finding has a place on screen."""


@dataclass(frozen=True)
class Detection:
    """A detector's answer for one sample. With `error` set there is no answer, not a benign one."""

    score: float | None = None
    """Higher is more suspect."""
    flagged: bool | None = None
    findings: tuple[Finding, ...] = ()
    error: str | None = None
    usage: Usage = field(default_factory=Usage)
    seconds: float | None = None
    """Time spent on this sample, where the detector can tell it from the rest of its batch."""
    unread: tuple[Finding, ...] = ()
    """The parts that the detector could not read, each with the cause. The score says nothing of them."""


class Detector(Protocol):
    name: str
    model: str
    """The model really used, as results show it."""
    modalities: frozenset[Modality]

    async def detect(self, samples: Sequence[Sample]) -> list[Detection]:
        """One answer for each sample, in order. Raises only when no later sample could succeed."""
        ...
