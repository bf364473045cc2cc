"""Numbers as the terminal and the pages show them."""

from webwarden.util.rates import Rate

MISSING = "n/a"
UNKNOWN = "unknown"


def percent(value: float | None) -> str:
    return MISSING if value is None else f"{value:.1%}"


def interval(rate: Rate) -> str:
    """`12.0–30.5`, in percent. Empty where the rate is undefined."""
    if rate.low is None or rate.high is None:
        return ""
    return f"{rate.low * 100:.1f}–{rate.high * 100:.1f}"


def rate_text(rate: Rate) -> str:
    """`20.0% (12.0–30.5)`."""
    return f"{percent(rate.value)} ({interval(rate)})" if interval(rate) else percent(rate.value)


def difference_text(difference: Rate) -> str:
    """`+8.0 (-1.5 to +17.5)`, in percentage points."""
    if difference.value is None or difference.low is None or difference.high is None:
        return MISSING
    return f"{difference.value * 100:+.1f} ({difference.low * 100:+.1f} to {difference.high * 100:+.1f})"


def dollars(amount: float | None) -> str:
    """`$12.50`, and `$0.0031` for less than a dollar."""
    return UNKNOWN if amount is None else f"${amount:,.{2 if amount >= 1 else 4}f}"
