"""The logits above which `warden` flags, as training chose them."""

import math
from pathlib import Path
from typing import Self

from pydantic import BaseModel, FiniteFloat, ValidationError

from webwarden.core.errors import InputError
from webwarden.util.files import MEGABYTE, read_text

THRESHOLDS_FILE = "thresholds.json"
PAGE_WINDOWS = 200
"""From this many windows up, a text counts as a whole page."""
_CURVE = 1.5
"""Above 1, a mail or a short page stays near the threshold of a segment."""


class Thresholds(BaseModel):
    segment: FiniteFloat
    page: FiniteFloat
    noise: FiniteFloat

    @classmethod
    def read(cls, folder: Path) -> Self:
        try:
            return cls.model_validate_json(read_text(folder / THRESHOLDS_FILE, MEGABYTE))
        except ValidationError:
            raise InputError(
                "was not written by `webwarden train warden`", folder / THRESHOLDS_FILE
            ) from None

    def for_length(self, windows: int) -> float:
        """Each window is a chance of a false alarm, so the bar rises from a segment's to a page's."""
        return self.segment + page_share(windows) * (self.page - self.segment)


def page_share(windows: int) -> float:
    """How far a text of this length is on the way from one segment to a whole page."""
    return math.pow(min(1.0, math.log(max(windows, 1)) / math.log(PAGE_WINDOWS)), _CURVE)
