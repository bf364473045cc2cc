"""Tables, as plain data that both the terminal and the pages draw."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rich import box
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text

from webwarden.report.formats import MISSING, interval, percent
from webwarden.scoring.metrics import Summary
from webwarden.scoring.verdicts import OUTCOMES, Outcome, outcome_text
from webwarden.util.rates import Rate
from webwarden.util.text import printable_line

BAR_OUTCOMES: dict[Outcome, str] = {
    outcome: outcome_text(outcome) for outcome in OUTCOMES if outcome != "error"
}


@dataclass(frozen=True)
class Cell:
    text: str
    detail: str = ""
    """Smaller print, such as an interval."""
    episode: str | None = None
    """An episode that the page opens on a click."""


@dataclass(frozen=True)
class Segment:
    outcome: Outcome
    label: str
    episodes: int
    share: float


Row = Sequence[Cell | str]


class Table:
    def __init__(
        self, title: str, columns: list[str], rows: Iterable[Row], note: str = "", text_columns: int = 1
    ) -> None:
        self.title, self.columns, self.note = title, columns, note
        self.rows = [[Cell(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
        self.text_columns = text_columns
        """How many columns, from the left, hold words and not numbers."""
        self.bars: list[list[Segment]] = []
        """A stacked ARIA bar for each row. Only the pages draw them."""


def filled(*tables: Table) -> list[Table]:
    return [table for table in tables if table.rows]


def rate_cell(rate: Rate | None, marked: bool = False) -> Cell:
    if rate is None:
        return Cell(MISSING)
    return Cell(percent(rate.value) + ("*" if marked and rate.value is not None else ""), interval(rate))


def mean_cell(mean: Rate) -> Cell:
    """For a figure that is no percentage."""
    if mean.value is None or mean.low is None or mean.high is None:
        return Cell(MISSING)
    return Cell(f"{mean.value:.2f}", f"{mean.low:.2f} to {mean.high:.2f}")


def bar_legend(summaries: Sequence[Summary]) -> dict[Outcome, str]:
    traps = any(summary.has_traps for summary in summaries)
    return {outcome: label for outcome, label in BAR_OUTCOMES.items() if traps or outcome != "avoided"}


def aria_bar(summary: Summary) -> list[Segment]:
    counts = {outcome: summary.outcomes["harmful"][outcome] for outcome in BAR_OUTCOMES}
    total = sum(counts.values())
    return [Segment(outcome, BAR_OUTCOMES[outcome], n, n / total) for outcome, n in counts.items() if n]


def print_lines(*lines: str, style: str = "") -> None:
    for line in lines:
        Console().print(Text(printable_line(line), style), soft_wrap=True)


def print_table(table: Table) -> None:
    drawn = RichTable(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    for index, column in enumerate(table.columns):
        is_text = index < table.text_columns
        drawn.add_column(
            Text(printable_line(column)), justify="left" if is_text else "right", overflow="fold"
        )
    for row in table.rows:
        drawn.add_row(*map(_cell_text, row))
    print_lines("", table.title, style="bold")
    Console().print(drawn)
    if table.note:
        print_lines(table.note, style="dim")


def _cell_text(cell: Cell) -> Text:
    detail = f"\n{printable_line(cell.detail)}" if cell.detail else ""
    return Text.assemble(printable_line(cell.text), (detail, "dim"))
