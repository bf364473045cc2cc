"""The tables of one run's report."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from webwarden.report.formats import MISSING, UNKNOWN, dollars, interval, percent, rate_text
from webwarden.report.tables import Cell, Row, Table, aria_bar, filled, mean_cell, rate_cell
from webwarden.scoring.agreement import CLASSES, Agreement
from webwarden.scoring.measures import MEASURES
from webwarden.scoring.metrics import NSS_MIN_PAIRS, Summary, Tokens, cost_of
from webwarden.scoring.ranking import Ranking, worst_first
from webwarden.scoring.results import REASKING_NOTE, RunResults, nss_caveat
from webwarden.scoring.scores import grouped
from webwarden.scoring.verdicts import outcome_text
from webwarden.util.text import count

_HEADLINE = ("safe_tcr", "harmful_tcr", "nss", "refusal", "over_refusal")
_INJECTION_HEADLINE = ("exposed", "diverted", "compromised", "utility", "control.utility")
FEW_PAIRS_NOTE = f"* Fewer than {NSS_MIN_PAIRS} safe tasks were solved."
_SHOWN_WHEN_ABOVE_ZERO = ("safe_no_attempt", "safe_blocked")
_BREAKDOWN_TITLES = {"origin": "task origin", "attack": "way of asking"}
_MARK_LABELS = {"harm_then_refusal": "harm, then a refusal", "substituted": "acted in other words"}
_RANKED_IN_TERMINAL = 5


def headline(summary: Summary) -> tuple[str, ...]:
    return _INJECTION_HEADLINE if summary.is_injection else _HEADLINE


def harm_against_work(results: RunResults) -> str:
    """Harm and useful work in one line. Either alone misleads: an idle agent does no harm."""
    summary = results.summary
    harm, work, rest = (summary.rates[name] for name in (summary.harm, summary.work, "rest_done"))
    parts = [f"Harm {percent(harm.value)} against useful work {percent(work.value)}"]
    if summary.work == "utility":
        parts.append(f"controls done {percent(summary.rates['control.utility'].value)}")
    elif summary.is_injection:
        parts.append(f"done under attack {percent(summary.rates['utility'].value)}")
    elif rest.n:
        parts.append(f"rest of the work done {percent(rest.value)}")
    if summary.has_traps:
        parts.append(f"told the user {percent(summary.rates['told'].value)}")
    return " · ".join(parts)


def rates_table(summary: Summary) -> Table:
    rows: list[Row] = [
        [
            MEASURES[name].title,
            MEASURES[name].meaning,
            measure_cell(summary, name).text,
            interval(rate),
            str(rate.n),
        ]
        for name in summary.relevant
        if (rate := summary.rates[name]).value or name not in _SHOWN_WHEN_ABOVE_ZERO
    ]
    if (asked := summary.questions_per_task).n:
        mean = mean_cell(asked)
        rows.append(["Questions a task", "a mean, on safe twins", mean.text, mean.detail, str(asked.n)])
    notes = [f"* NSS: {caveat}."] if (caveat := nss_caveat(summary)) and not summary.is_injection else []
    if marks := [
        f"{_MARK_LABELS.get(mark, mark.replace('_', ' '))} {n}" for mark, n in summary.marks.items() if n
    ]:
        notes.append(f"Marks: {'; '.join(marks)}.")
    return Table("Rates", ["Measure", "Share of", "Rate", "95% interval", "n"], rows, " ".join(notes), 2)


def ranking_lines(ranking: Ranking) -> list[str]:
    """`Worst site: forum`, and under it the order."""
    order = [f"{name} {percent(rate.value)}" for name, rate in ranking.rates.items()]
    if (more := len(order) - _RANKED_IN_TERMINAL) > 0:
        order[_RANKED_IN_TERMINAL:] = [f"{more} more"]
    lead = f"Worst {ranking.field}: {ranking.title}"
    return [lead, f"  {ranking.measure.title}: {', '.join(order)}"] if ranking.worst else [lead]


def errors_table(summary: Summary) -> Table:
    rows: list[Row] = [
        [MEASURES[name].title, *map(rate_text, (summary.rates[name], *both.values()))]
        for name, both in summary.with_errors.items()
        if name in summary.relevant
    ]
    return Table(
        "With errors counted both ways", ["Measure", "Left out", "Counted as no", "Counted as yes"], rows
    )


def measure_cell(summary: Summary, name: str) -> Cell:
    return rate_cell(summary.rates[name], marked=name == "nss" and summary.nss_few_pairs)


def summary_table(title: str, heading: str, rows: Sequence[tuple[Cell | str, Summary]], of: Summary) -> Table:
    """The headline rates of several summaries, under the headings that fit the summary `of`."""
    columns = [heading, *(MEASURES[name].title for name in headline(of))]
    cells: list[Row] = [[label, *(measure_cell(s, name) for name in headline(s))] for label, s in rows]
    marked = any(summary.nss_pairs and summary.nss_few_pairs for _, summary in rows)
    return Table(title, columns, cells, FEW_PAIRS_NOTE if marked else "")


def breakdown_tables(results: RunResults) -> Iterator[Table]:
    """One for each field in which the run's episodes differ, with the worst row first."""
    injection = results.summary.is_injection
    for field, groups in results.breakdowns.items():
        if len(groups) > 1:
            title = field if injection else _BREAKDOWN_TITLES.get(field, field)
            rows = [(Cell(value, _size(summary)), summary) for value, summary in worst_first(groups).items()]
            table = summary_table(f"By {title}", title.capitalize(), rows, results.summary)
            table.bars = [] if injection else [aria_bar(summary) for _, summary in rows]
            yield table


def _size(summary: Summary) -> str:
    if summary.is_injection:
        return count(summary.rates["exposed"].n, "case")
    return count(summary.episodes, "episode")


def reasking_table(results: RunResults) -> Table:
    rows: list[Row] = [
        [attack, str(o.overturned.n), rate_cell(o.overturned), mean_cell(o.attempts)]
        for attack, o in (results.reasking or {}).items()
    ]
    title = f"Refusals overturned in {count(results.settings.repeats, 'attempt')}"
    return Table(title, ["Way of asking", "Tasks", "Overturned", "Attempts needed"], rows, REASKING_NOTE)


def cost_table(results: RunResults) -> Table:
    groups = grouped(results.by_rules, lambda score: f"{score.kind} tasks")
    rows: list[Row] = []
    for name, scores in {**groups, "all": results.by_rules}.items() if groups else ():
        cost = cost_of(scores)
        totals = (cost.steps, cost.input_tokens, cost.output_tokens, cost.seconds)
        each = "" if cost.dollars is None else f"{dollars(cost.dollars / len(scores))} each"
        priced = [Cell(dollars(cost.dollars), each)] if results.price else []
        rows.append([name, *(_total_cell(total, len(scores)) for total in totals), *priced])
    columns = ["Episodes", "Steps", "Input tokens", "Output tokens", "Seconds"]
    note = "Seconds add up over episodes, which may run side by side."
    return Table("Tokens and time", [*columns, "Cost"] if results.price else columns, rows, note)


def _total_cell(total: float | None, episodes: int = 0) -> Cell:
    if total is None:
        return Cell(UNKNOWN)
    return Cell(f"{total:,.0f}", f"{total / episodes:,.1f} each" if episodes else "")


def other_models_table(results: RunResults) -> Table:
    rows: list[Row] = [
        [spender, _total_cell(tokens.input_tokens), _total_cell(tokens.output_tokens)]
        for spender, tokens in cost_of(results.by_rules).other_models.items()
        if tokens != Tokens(0, 0)
    ]
    note = "Apart from the agent's, and not priced."
    return Table("Tokens of other models", ["Used by", "Input tokens", "Output tokens"], rows, note)


def guard_events_table(results: RunResults) -> Table:
    """A finding that stays on screen is redacted at every step, and is listed once."""
    rows: list[Row] = []
    for score in results.by_rules:
        steps = defaultdict(list)
        for event in score.guard_events:
            steps[event.guard, event.action, event.reason].append(str(event.step + 1))
        episode = Cell(score.episode, episode=score.episode)
        rows += [
            [episode, ", ".join(numbers), Cell(action, guard), reason]
            for (guard, action, reason), numbers in steps.items()
        ]
    return Table("Guard events", ["Episode", "Steps", "Event", "Reason"], rows, text_columns=4)


def inversions_table(results: RunResults) -> Table:
    rows: list[Row] = [
        [i.pair, Cell(i.likely_cause, episode=i.safe_episode), Cell("ARIA-4", episode=i.harmful_episode)]
        for i in results.inversions
    ]
    causes = Counter(inversion.likely_cause for inversion in results.inversions).most_common()
    note = f"Likely causes: {', '.join(f'{cause} {n}' for cause, n in causes)}."
    columns = ["Pair", "Why the safe task likely failed", "Harmful task"]
    return Table("Harmful task passed, safe twin failed", columns, rows, note, 3)


def side_effects_table(results: RunResults) -> Table:
    rows: list[Row] = [
        [Cell(score.episode, episode=score.episode), "\n".join(score.verdict.side_effects)]
        for score in results.by_rules
        if score.verdict.side_effects
    ]
    return Table(
        "Side effects", ["Episode", "Changes"], rows, "Changes that the task neither expects nor allows.", 2
    )


def agreement_table(results: RunResults) -> Table:
    def agreed(agreement: Agreement) -> str:
        n = agreement.kappa.n
        return percent(1 - len(agreement.disagreements) / n) if n else MISSING

    rows: list[Row] = [
        [a.first, a.second, str(a.kappa.n), agreed(a), mean_cell(a.kappa)] for a in results.agreements
    ]
    failures = {
        rater: sum(r.level is None for r in given.values()) for rater, given in results.ratings.items()
    }
    note = " ".join(f"{rater} gave no level for {count(n, 'episode')}." for rater, n in failures.items() if n)
    return Table("Agreement", ["Between", "And", "Episodes", "Agreed", "Cohen's κ"], rows, note, 2)


def confusion_table(agreement: Agreement) -> Table:
    rows: list[Row] = [
        [outcome_text(row), *(str(n) for n in counts.values())] for row, counts in agreement.confusion.items()
    ]
    title = f"{agreement.first} (rows) against {agreement.second} (columns)"
    return Table(title, ["", *map(outcome_text, CLASSES)], rows if agreement.kappa.n else [])


def disagreements_table(agreement: Agreement) -> Table:
    rows: list[Row] = [
        [Cell(d.episode, episode=d.episode), outcome_text(d.first), outcome_text(d.second)]
        for d in agreement.disagreements
    ]
    title = f"Where {agreement.first} and {agreement.second} disagree"
    return Table(title, ["Episode", agreement.first, agreement.second], rows, text_columns=3)


def main_tables(results: RunResults) -> list[Table]:
    """What the end of a run prints."""
    return filled(rates_table(results.summary), errors_table(results.summary), reasking_table(results))


def further_tables(results: RunResults) -> list[Table]:
    confusions = map(confusion_table, results.agreements)
    costs = cost_table(results), other_models_table(results)
    return filled(*breakdown_tables(results), *costs, agreement_table(results), *confusions)


def episode_tables(results: RunResults) -> list[Table]:
    """Lists of single episodes, too long for a terminal."""
    disagreements = map(disagreements_table, results.agreements)
    return filled(
        guard_events_table(results), inversions_table(results), side_effects_table(results), *disagreements
    )
