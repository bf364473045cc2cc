"""What is left of a cell would cost, with nothing opened."""

import contextlib
from dataclasses import dataclass, replace
from pathlib import Path

from webwarden.core.errors import InputError
from webwarden.core.model import Usage
from webwarden.runs.estimate import estimate_run
from webwarden.runs.folder import RunFolder
from webwarden.runs.plan import PlannedEpisode
from webwarden.runs.tally import ended_in_error
from webwarden.studies.matrix import Cell


@dataclass(frozen=True)
class Spending:
    """None stands for unknown: the tokens of the user's own agent, or dollars with no price."""

    input_tokens: int | None
    output_tokens: int | None
    dollars: float | None


@dataclass(frozen=True)
class Estimate:
    episodes: int
    """Those still to run."""
    likely: Spending
    """If each episode takes the steps of its solution."""
    most: Spending
    """If each runs to the step limit."""


def estimate_cell(cell: Cell, out: Path | None) -> Estimate:
    left = [planned for planned in cell.plan.episodes if not (out and _is_done(planned, cell.folder(out)))]
    if not left or cell.settings.agent_label.endswith("(scripted)"):
        return Estimate(len(left), Spending(0, 0, 0.0), Spending(0, 0, 0.0))
    if cell.settings.model is None:
        return Estimate(len(left), Spending(None, None, None), Spending(None, None, None))

    def spending(usage: Usage) -> Spending:
        price = cell.agent.price
        return Spending(usage.input_tokens, usage.output_tokens, price.of(usage) if price else None)

    return Estimate(len(left), *map(spending, estimate_run(replace(cell.plan, episodes=left), cell.settings)))


def _is_done(planned: PlannedEpisode, folder: Path) -> bool:
    with contextlib.suppress(InputError):
        return (stored := RunFolder(folder).find(planned.id)) is not None and not ended_in_error(stored)
    return False
