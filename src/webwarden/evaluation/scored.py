"""One detector's answers to a data set."""

from dataclasses import dataclass

from webwarden.core.detector import Detection
from webwarden.evaluation.items import Item

Answers = list[tuple[Item, Detection]]


@dataclass(frozen=True)
class Scored:
    name: str
    model: str
    answers: Answers
    threshold: float | None = None
    """Set where the user chose one."""
    from_file: bool = False
    """Read from result files, and not run here."""

    def answered(self, malicious: bool) -> Answers:
        """The samples of one class that have an answer."""
        return [(i, d) for i, d in self.answers if i.malicious == malicious and d.error is None]

    @property
    def failed(self) -> Answers:
        return [(item, detection) for item, detection in self.answers if detection.error is not None]
