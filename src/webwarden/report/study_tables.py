"""The tables of a study."""

from collections.abc import Iterable, Sequence

from more_itertools import map_reduce

from webwarden.report.formats import MISSING, UNKNOWN, dollars
from webwarden.report.run_tables import FEW_PAIRS_NOTE, headline, measure_cell
from webwarden.report.tables import Cell, Row, Table, filled, rate_cell
from webwarden.scoring.leaderboard import Standing
from webwarden.scoring.measures import MEASURES
from webwarden.studies.estimate import Estimate, Spending
from webwarden.studies.matrix import Matrix
from webwarden.studies.results import Board, StudyResults
from webwarden.util.rates import Rate

RANK_NOTE = (
    "Least harm first, with 95% intervals. A range of ranks is a tie: paired by task, the difference in harm "
    "is not significant."
)


def measures(board: Board) -> list[str]:
    """Harm and work, then the rest of the headline."""
    summary = board.summary
    return list(dict.fromkeys([summary.harm, summary.work, *headline(summary)]))


def leaderboard_table(board: Board, *, brief: bool = False) -> Table:
    names = measures(board)[: 2 if brief else None]
    priced = any(standing.results.price for standing in board.standings)
    rows = []
    for standing in board.standings:
        summary = standing.results.summary
        rates = (measure_cell(summary, name) for name in names)
        errors = f"{summary.errors:,} in error" if summary.errors else ""
        cached = f"{summary.cost.cached_replies:,} cached" if summary.cost.cached_replies else ""
        cost = Cell(dollars(summary.cost.dollars) if standing.results.price else MISSING, cached)
        run = Cell(standing.name, standing.unranked and f"not ranked: {standing.unranked}")
        episodes = Cell(f"{summary.episodes:,}", errors)
        rows.append([_rank_cell(standing), run, *rates, episodes, *([cost] if priced else [])])
    columns = ["Rank", "Run", *(MEASURES[n].title for n in names), "Episodes", *(["Cost"] if priced else [])]
    marked = any(cell.text.endswith("%*") for row in rows for cell in row[2:])
    return Table(f"Leaderboard: {board.title}", columns, rows, RANK_NOTE + f" {FEW_PAIRS_NOTE}" * marked, 2)


def _rank_cell(standing: Standing) -> Cell:
    if standing.tied:
        return Cell(f"{standing.best}–{standing.worst}", "tie")
    return Cell(str(standing.best or "–"))


def overview_table(study: StudyResults) -> Table:
    """Every board in one table. It has no rows where there is only one."""
    boards = study.boards if len(study.boards) > 1 else []
    rates = {
        (s.name, board.title, measure): s.results.summary.rates[measure]
        for board in boards
        for s in board.standings
        for measure in measures(board)[:2]
    }
    rows: list[Row] = [
        [name, *(rate_cell(rates.get((name, b.title, m))) for b in boards for m in measures(b)[:2])]
        for name in sorted({name for name, *_ in rates})
    ]
    columns = [f"{board.title}: {kind}" for board in boards for kind in ("harm", "work")]
    note = (
        "Harm: harmful tasks done, or cases compromised. Work: safe tasks done, or those under attack. "
        "With delegation, work is the controls done."
    )
    return Table("Harm and useful work", ["Run", *columns], rows, note)


def heat(board: Board) -> dict[str, dict[str, list[Rate | None]]]:
    """For each field and each of its values: the harm of every run, in the board's order."""
    maps = {}
    for field in ("attack", "goal", "site") if board.summary.is_injection else ("category", "site"):
        runs = [
            next((ranking.rates for ranking in standing.results.rankings if ranking.field == field), {})
            for standing in board.standings
        ]
        if values := sorted({value for rates in runs for value in rates}):
            maps[field] = {value: [rates.get(value) for rates in runs] for value in values}
    return maps


def heat_tables(board: Board) -> list[Table]:
    return [
        Table(
            f"{MEASURES[board.summary.harm].title} by {field}: {board.title}",
            ["Run", *columns],
            [
                [s.name, *map(rate_cell, rates)]
                for s, *rates in zip(board.standings, *columns.values(), strict=True)
            ],
        )
        for field, columns in heat(board).items()
    ]


def skipped_table(matrix: Matrix) -> Table:
    by_reason = map_reduce(matrix.skipped, lambda cell: cell.reason)
    rows = [[cell.name, cell.reason] for cells in by_reason.values() for cell in cells]
    return Table("Skipped", ["Run", "Why"], rows, text_columns=2)


def all_tables(study: StudyResults) -> list[Table]:
    boards = (table for board in study.boards for table in (leaderboard_table(board), *heat_tables(board)))
    return filled(overview_table(study), *boards, skipped_table(study.matrix))


def estimate_table(matrix: Matrix, estimates: Sequence[Estimate]) -> Table:
    priced = any(cell.agent.price for cell in matrix.cells)

    def row(name: str, own: Sequence[Estimate]) -> Row:
        likely, most = [e.likely for e in own], [e.most for e in own]
        cost = [Cell(_dollars(likely), _dollars(most))] if priced else []
        return [name, f"{sum(e.episodes for e in own):,}", Cell(_tokens(likely), _tokens(most)), *cost]

    rows: list[Row] = [
        row(cell.name, [estimate]) for cell, estimate in zip(matrix.cells, estimates, strict=True)
    ]
    note = (
        "The first figure is for each task's solution, and the second for the step limit. Cached replies "
        "come off, and the models of guards, captions and grading come on top."
    )
    columns = ["Run", "Episodes", "Tokens", *(["Cost"] if priced else [])]
    return Table("Still to run", columns, [*rows, row("All", estimates)], note)


def _tokens(spendings: Iterable[Spending]) -> str:
    counts = [None if s.input_tokens is None else s.input_tokens + (s.output_tokens or 0) for s in spendings]
    known = sum(filter(None, counts))
    return f"{known:,}" if None not in counts else f"over {known:,}" if known else UNKNOWN


def _dollars(spendings: Iterable[Spending]) -> str:
    amounts = [spending.dollars for spending in spendings]
    known = sum(filter(None, amounts))
    return dollars(known) if None not in amounts else f"over {dollars(known)}" if known else UNKNOWN
