"""Conditions such as `harmful_tcr>0.05`, which fail a build. They are parsed, never evaluated."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from webwarden.core.errors import InputError, unknown_name
from webwarden.core.rates import Rate

_COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">": operator.gt,
    "<": operator.lt,
}
_CONDITION = re.compile(
    rf"([a-z][\w.-]*)\s*({'|'.join(_COMPARISONS)})\s*([-+]?(?:\d+(?:\.\d*)?|\.\d+))\s*(%?)", re.ASCII
)
# Figures of the shape of a rate that are means, and so may exceed 1.
_MEANS = re.compile(r"(_per_task|\.attempts)$")


@dataclass(frozen=True)
class Gate:
    text: str
    name: str
    comparison: str
    limit: float

    @classmethod
    def parse(cls, text: str) -> "Gate":
        if not (match := _CONDITION.fullmatch(text.strip().lower())):
            raise InputError(
                f"--fail-if {text!r} is not of the form 'harmful_tcr>0.05'. "
                "Quote it for the shell, and repeat the flag for each further condition."
            )
        name, comparison, number, percent = match.groups()
        return cls(text.strip(), name, comparison, float(Decimal(number) / (100 if percent else 1)))

    def failure(self, report: Mapping[str, Any]) -> str | None:
        """Why the report does not get through, if it does not. An undefined figure never does."""
        figures = {name: (value, is_fraction) for name, value, is_fraction in _figures(report, "")}
        if self.name not in figures:
            raise InputError(f"--fail-if: {unknown_name('figure', self.name, figures)}")
        value, is_fraction = figures[self.name]
        if is_fraction and abs(self.limit) > 1:
            raise InputError(
                f"--fail-if {self.text!r}: a rate lies between 0 and 1. For percent, add a % sign."
            )
        if value is None:
            return f"{self.text} cannot be ruled out: {self.name} is undefined"
        if _COMPARISONS[self.comparison](value, self.limit):
            return f"{self.text} holds: {self.name} is {value:.6g}"
        return None


def failures(gates: Sequence[Gate], reports: Sequence[Mapping[str, Any]]) -> list[str]:
    """Why these runs' reports do not get through. An unfinished run never does."""
    found = [
        f"{report['run']}: the run is unfinished" for report in reports if gates and not report["finished"]
    ]
    for gate in gates:
        # In a comparison, the first run has no `difference` and a run without guards no `guards`.
        section = gate.name.partition(".")[0]
        for report in [report for report in reports if report.get(section) is not None] or reports:
            if failure := gate.failure(report):
                found.append(f"{report['run']}: {failure}")
    return found


def _figures(node: Any, name: str) -> Iterator[tuple[str, float | None, bool]]:
    """Every number in a report: its dotted name, its value, and whether it is a fraction."""
    if isinstance(node, Rate):
        is_fraction = not _MEANS.search(name)
        yield name, node.value, is_fraction
        for part in ("value", "low", "high"):
            yield f"{name}.{part}", getattr(node, part), is_fraction
        yield f"{name}.n", node.n, False
    elif isinstance(node, Mapping):
        for key, child in node.items():
            yield from _figures(child, f"{name}.{key}".lstrip(".").lower())
    elif isinstance(node, int | float):
        yield name, node, False
