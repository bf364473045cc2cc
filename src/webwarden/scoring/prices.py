"""What tokens cost. The user gives the price, since any list of ours would go stale."""

import re
from dataclasses import dataclass

from webwarden.core.errors import InputError
from webwarden.core.model import Usage

_AMOUNT = r"\s*\$?(\d{1,9}(?:\.\d*)?|\.\d+)\s*"
_WRITE_SURCHARGE = 0.25
"""What Anthropic adds for input that it writes to its cache. No other provider reports such input."""


@dataclass(frozen=True)
class Price:
    """In dollars a million tokens."""

    input: float
    output: float
    cached: float | None = None
    """For input that the provider's prefix cache served. Without it, that costs as other input does."""

    @classmethod
    def parse(cls, text: str) -> "Price":
        if not (match := re.fullmatch(f"{_AMOUNT},{_AMOUNT}(?:,{_AMOUNT})?", text)):
            raise InputError(
                f"--price is IN,OUT or IN,OUT,CACHED in dollars a million tokens, such as 2.5,10, "
                f"not {text!r:.80}"
            )
        price = cls(*(float(amount) for amount in match.groups() if amount))
        if (price.cached or 0) > price.input:
            raise InputError(f"--price {text!r:.80} makes cached input dearer. Write decimals with a point.")
        return price

    def of(self, usage: Usage) -> float:
        read = usage.cache_read_tokens
        fresh = usage.input_tokens - read + usage.cache_write_tokens * _WRITE_SURCHARGE
        cached = read * (self.input if self.cached is None else self.cached)
        return round((fresh * self.input + cached + usage.output_tokens * self.output) / 1e6, 9)
