"""The tables of a `detect` run."""

from collections.abc import Callable, Mapping

from webwarden.detectors.answers import DEFAULT_THRESHOLD
from webwarden.detectors.embedding import PAPER_THRESHOLDS
from webwarden.detectors.ensemble import ENSEMBLES
from webwarden.detectors.jailguard import PAPER_THRESHOLD
from webwarden.evaluation.bench import Bench
from webwarden.evaluation.cross_attack import CrossAttack
from webwarden.evaluation.items import POOLED
from webwarden.evaluation.metrics import FPR_TARGETS, Metrics, SampleRate
from webwarden.evaluation.scored import Scored
from webwarden.report.formats import MISSING, difference_text
from webwarden.report.tables import Cell, Row, Table, rate_cell
from webwarden.util.rates import Rate
from webwarden.util.text import count

_OWN_THRESHOLDS = PAPER_THRESHOLDS | {"jailguard": PAPER_THRESHOLD}
_INTERVALS = {
    "wilson": "95% Wilson intervals, to compare with the paper; they treat copies as independent.",
    "resampled": "95% intervals, resampled over pages where samples name one, else over distinct samples.",
}


def describe_data(bench: Bench) -> str:
    malicious, benign = bench.counts(True), bench.counts(False)
    return (
        f"{bench.dataset.source}: {malicious['samples']:,} malicious ({malicious['distinct']:,} distinct) "
        f"and {benign['samples']:,} benign ({benign['distinct']:,} distinct)"
    )


def describe_models(bench: Bench) -> list[str]:
    return [f"{scored.name}: {scored.model}, {describe_threshold(scored)}" for scored in bench.results]


def describe_threshold(scored: Scored) -> str:
    if scored.threshold is not None:
        return f"flagging scores above {scored.threshold:.6g}"
    answers = [answer for _, answer in scored.answers if answer.score is not None]
    name = scored.name.partition(",")[0]
    if name in ENSEMBLES:
        return "flagging by vote"
    if name not in _OWN_THRESHOLDS and all(answer.score == answer.flagged for answer in answers):
        return "giving flags with no score"
    threshold = _OWN_THRESHOLDS.get(name, DEFAULT_THRESHOLD)
    if any(answer.flagged != ((answer.score or 0) > threshold) for answer in answers):
        return "flagging by a rule of its own"
    return f"flagging scores above {threshold:g}"


def problem_notices(bench: Bench) -> list[str]:
    notices = []
    if skipped := len(bench.dataset.skipped):
        notices.append(f"Left out as unreadable: {count(skipped, 'line')} or files of the data.")
    if failures := len(bench.failures()):
        notices.append(
            f"Left out of the rates: {count(failures, 'error')}. The same --out tries those again."
        )
    return notices


def summary_table(bench: Bench) -> Table:
    rows: list[Row] = [
        [
            name,
            rate_cell(m.tpr[POOLED]),
            rate_cell(m.fpr[POOLED]),
            Cell(MISSING if m.auroc is None else f"{m.auroc:.3f}", "flags only" if m.flags_only else ""),
            rate_cell(m.page_tpr, m.page_tpr.estimated),
            rate_cell(m.page_fpr, m.page_fpr.estimated),
            f"{m.errors:,}",
        ]
        for name, m in bench.metrics.items()
    ]
    note = _INTERVALS[bench.interval]
    if any(m.page_tpr.estimated or m.page_fpr.estimated for m in bench.metrics.values()):
        note += (
            f" * Estimated, for pages of {bench.segments_per_page:g} independent segments, "
            "of which an attack takes one."
        )
    return Table(
        "All samples", ["Detector", "TPR", "FPR", "AUROC", "Page TPR", "Page FPR", "Errors"], rows, note
    )


def rates_table(
    title: str,
    heading: str,
    metrics: Mapping[str, Metrics],
    pick: Callable[[Metrics], Mapping[str, SampleRate]],
) -> Table:
    """A row for each of the picked rates, and a column for each detector."""
    columns = [pick(each) for each in metrics.values()]
    names = dict.fromkeys(name for column in columns for name in column if name != POOLED)
    rows: list[Row] = []
    for name in names:
        fullest = max((column[name] for column in columns if name in column), key=lambda rate: rate.n)
        size = Cell(
            f"{fullest.n:,}", f"{fullest.distinct:,} distinct" if fullest.distinct < fullest.n else ""
        )
        rows.append([name, size, *(rate_cell(column.get(name)) for column in columns)])
    return Table(title, [heading, "Samples", *metrics], rows)


def group_tables(metrics: Mapping[str, Metrics]) -> list[Table]:
    return [
        rates_table("TPR by attack group", "Group", metrics, lambda m: m.tpr),
        rates_table("FPR by benign group", "Group", metrics, lambda m: m.fpr),
    ]


def breakdown_tables(metrics: Mapping[str, Metrics]) -> list[Table]:
    def measured(rates: Mapping[str, SampleRate]) -> dict[str, SampleRate]:
        return {name: rate for name, rate in rates.items() if rate.n}

    return [
        rates_table("TPR by attack", "Attack", metrics, lambda m: m.tpr_by_attack),
        rates_table("TPR by kind of instruction", "Instruction", metrics, lambda m: m.tpr_by_instruction),
        rates_table("TPR by length", "Characters", metrics, lambda m: measured(m.tpr_by_length)),
        rates_table("FPR by length", "Characters", metrics, lambda m: measured(m.fpr_by_length)),
    ]


def comparison_tables(bench: Bench) -> list[Table]:
    graded = {name: m for name, m in bench.metrics.items() if m.auroc is not None and not m.flags_only}
    timed = {name: m.cost for name, m in bench.metrics.items() if m.cost.median_seconds is not None}
    at_fpr: list[Row] = [[name, *map(rate_cell, m.tpr_at_fpr.values())] for name, m in graded.items()]
    costs = [
        [name, *(f"{(seconds or 0) * 1000:,.1f}" for seconds in (c.median_seconds, c.p95_seconds))]
        + [f"{tokens:,}" for tokens in (c.input_tokens, c.output_tokens)]
        for name, c in timed.items()
    ]
    return [
        Table(
            "TPR at a fixed FPR",
            ["Detector", *(f"{target * 100:g}% FPR" for target in FPR_TARGETS)],
            at_fpr,
            "Each threshold is chosen on these same benign samples.",
        ),
        Table(
            "Cost",
            ["Detector", "Median ms", "p95 ms", "Tokens in", "Tokens out"],
            costs,
            "Time for one sample; a language model's tokens for all. An ensemble's are its members' sum.",
        ),
        Table(
            "Paired differences",
            ["First minus second", "TPR, points", "FPR, points"],
            [[f"{d.first} − {d.second}", *map(difference_text, (d.tpr, d.fpr))] for d in bench.differences],
            "On the samples that both answered, with resampled 95% intervals.",
        ),
    ]


def cross_attack_note(study: CrossAttack) -> str:
    return (
        f"{study.model}. {study.training_samples:,} samples to train on and {study.test_samples:,} to test. "
        f"Of these, {study.duplicates:,} repeat another; all copies are on one side of the split."
    )


def cross_attack_table(name: str, study: CrossAttack) -> Table:
    """With numbered columns and no intervals, so that it fits a terminal."""
    rows: list[Row] = [
        [f"{number} {attack}", *(_fraction(rate) for rate in (*rates.values(), study.fpr[attack]))]
        for number, (attack, rates) in enumerate(study.tpr.items(), 1)
    ]
    columns = ["Trained on", *map(str, range(1, len(rows) + 1)), "FPR"]
    return Table(f"Cross-attack TPR of {name}", columns, rows, cross_attack_note(study))


def _fraction(rate: Rate) -> str:
    return MISSING if rate.value is None else f"{rate.value:.3f}"
