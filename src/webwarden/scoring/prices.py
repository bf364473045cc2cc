"""What tokens cost. The user gives the price, since any list of ours would go stale."""

import re
from dataclasses import dataclass

from webwarden.core.errors import InputError
from webwarden.core.model import Usage

_AMOUNT = r"\s*\$?(\d{1,9}(?:\.\d*)?|\.\d+)\s*"


@dataclass(frozen=True)
class Price:
    """In dollars a million tokens."""

    input: float
    output: float

    @classmethod
    def parse(cls, text: str) -> "Price":
        if not (match := re.fullmatch(f"{_AMOUNT},{_AMOUNT}", text)):
            raise InputError(
                f"--price is IN,OUT in dollars a million tokens, such as 2.5,10, not {text!r:.80}"
            )
        return cls(float(match[1]), float(match[2]))

    def of(self, usage: Usage) -> float:
        return round((usage.input_tokens * self.input + usage.output_tokens * self.output) / 1e6, 9)
