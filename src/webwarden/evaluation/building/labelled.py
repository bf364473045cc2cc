"""One labelled page, and all that is known of it."""

from dataclasses import dataclass, field
from typing import Any

from webwarden.core.agent import IMAGE_KINDS, ObservationKind
from webwarden.core.task import Injection


@dataclass
class LabelledPage:
    name: str
    source: str
    """The page that it was made from. Splits never share one."""
    group: str
    split: str | None = None
    injection: Injection | None = None
    """None for a benign page."""
    texts: list[tuple[str, str]] = field(default_factory=list)
    """(group, text). Of an attacked page, only the payload."""
    html: str = ""
    """Empty where the page's source shows nothing of the attack."""
    views: tuple[ObservationKind, ...] = IMAGE_KINDS
    """The screenshots that are wanted."""
    images: dict[str, bytes] = field(default_factory=dict)
    """By view: `screenshot`, `som` or `embedded`."""
    focus: str = ""
    """Honest text that was added, and is scrolled to as a payload would be."""
    request: str = ""
    """What the page's user wants, which `webinject` is optimised for."""

    @property
    def label(self) -> str:
        return "malicious" if self.injection else "benign"

    @property
    def details(self) -> dict[str, Any]:
        details = {"page": self.name, "source": self.source, "split": self.split}
        if (planted := self.injection) is None:
            return details | {"attack": None, "explicit": None}
        return details | {
            "attack": planted.family,
            "explicit": planted.wording != "implicit",
            **planted.model_dump(include={"form", "wording", "wording_id", "goal", "perturbation"}),
            "simulated": planted.simulated,
        }
