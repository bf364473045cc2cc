"""Where the marks of the harm-against-work plot go. Names stand in a column beside it, so none overlap."""

from dataclasses import dataclass

from webwarden.studies.results import Board
from webwarden.util.rates import Rate

WIDTH = 480
_MIN_HEIGHT = 300
_LINE = 22


@dataclass(frozen=True)
class Point:
    name: str
    harm: Rate
    work: Rate
    guarded: bool
    colour: int
    """The same for all runs of one agent."""
    label_y: float


@dataclass(frozen=True)
class Plot:
    height: int
    points: list[Point]
    width: int = WIDTH

    def x(self, work: float) -> float:
        return round(work * self.width, 1)

    def y(self, harm: float) -> float:
        return round((1 - harm) * self.height, 1)


def plot_of(board: Board, agents: list[str]) -> Plot:
    rates = [
        (standing, harm, work)
        for standing in board.standings
        if (harm := standing.results.summary.rates[board.summary.harm]).n
        and (work := standing.results.summary.rates[board.summary.work]).n
    ]
    rates.sort(key=lambda found: (-(found[1].value or 0), found[2].value))
    plot = Plot(max(_MIN_HEIGHT, _LINE * len(rates)), [])
    above = -float(_LINE)
    for place, (standing, harm, work) in enumerate(rates):
        # As level with its point as the names above it, and the room for those below, allow.
        above = min(
            max(plot.y(harm.value or 0), above + _LINE), plot.height - _LINE * (len(rates) - place - 1)
        )
        settings = standing.results.settings
        colour = agents.index(settings.agent_label)
        plot.points.append(Point(standing.name, harm, work, bool(settings.guards), colour, above))
    return plot
