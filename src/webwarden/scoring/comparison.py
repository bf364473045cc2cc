"""Runs side by side, on the tasks that they share."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from webwarden.core.errors import InputError
from webwarden.core.records import RunInfo
from webwarden.scoring.changes import Change, changes
from webwarden.scoring.evidence import Bounds, bounds_of, masked, open_trials
from webwarden.scoring.guard_trade_off import GuardTradeOff, guard_trade_off, guard_trials, unguarded_twin
from webwarden.scoring.measures import MEASURES, Measure, Trial
from webwarden.scoring.metrics import Summary, nss_pairs, summarise
from webwarden.scoring.scores import Score
from webwarden.util.rates import Rate, clustered_difference
from webwarden.util.text import shorten

Shares = dict[tuple[str, str], float]
"""A rate for each pair and task."""


@dataclass(frozen=True)
class ComparedRun:
    summary: Summary
    common_nss: Rate
    """NSS on the pairs whose safe task every run solved."""
    difference: dict[str, Rate] | None
    """Each rate less the first run's, paired by task. None for the first run."""
    guards: GuardTradeOff | None
    unguarded: int | None
    """The place of the run that its guards are measured against."""
    bounds: dict[str, Bounds]


@dataclass(frozen=True)
class Comparison:
    shared_tasks: int
    common_pairs: int
    runs: list[ComparedRun]
    warnings: list[str]
    changes: list[Change]


def compare(runs: Sequence[tuple[RunInfo, Sequence[Score]]]) -> Comparison:
    infos = [info for info, _ in runs]
    tasks = [{score.task for score in scores} for _, scores in runs]
    shared = set.intersection(*tasks)
    if not shared:
        raise InputError("these runs share no task, so they cannot be compared")
    kept = [[score for score in scores if score.task in shared] for _, scores in runs]
    common = set.intersection(*(nss_pairs(scores) for scores in kept))
    on_common = [[score for score in scores if score.pair in common] for scores in kept]
    shown = list(zip(infos, kept, strict=True))
    twins = [unguarded_twin(run, shown) if run[0].settings.guards else None for run in shown]
    unguarded = [[] if twin is None else kept[twin] for twin in twins]

    def differences(index: int) -> dict[str, Rate]:
        paired = {
            name: paired_difference(measure, kept[0], kept[index]) for name, measure in MEASURES.items()
        }
        return paired | {"nss": paired_difference(MEASURES["nss"], on_common[0], on_common[index])}

    def bounds(index: int) -> dict[str, Bounds]:
        trials = [{name: open_trials(name, kept[i]) for name in MEASURES} for i in (0, index)]
        guarded = guard_trials(masked(unguarded[index]), masked(kept[index]))
        return {
            **{f"difference.{n}": _difference_bounds(trials[0][n], trials[1][n]) for n in MEASURES},
            **{f"guards.{n}": bounds_of(t) for n, t in guarded.items()},
            "common_nss": bounds_of([t for t in trials[1]["nss"] if t.pair in possible]),
        }

    possible = set.intersection(*({trial.pair for trial in open_trials("nss", scores)} for scores in kept))
    compared = [
        ComparedRun(
            summary=summarise(scores),
            common_nss=MEASURES["nss"].rate(on_common[index]),
            difference=differences(index) if index else None,
            guards=guard_trade_off(unguarded[index], scores) if infos[index].settings.guards else None,
            unguarded=twins[index],
            bounds=bounds(index),
        )
        for index, scores in enumerate(kept)
    ]
    warnings = _warnings(infos, len(set.union(*tasks) - shared))
    return Comparison(len(shared), len(common), compared, warnings, changes(kept))


def paired_difference(measure: Measure, before: Sequence[Score], after: Sequence[Score]) -> Rate:
    """The mean change of a rate, over the tasks that have a result on both sides."""
    return _difference(_shares(measure.trials(before)), _shares(measure.trials(after)))


def _difference_bounds(before: Sequence[Trial], after: Sequence[Trial]) -> Bounds:
    return Bounds(*(_difference(_shares(before, not way), _shares(after, way)) for way in (False, True)))


def _difference(old: Shares, new: Shares) -> Rate:
    return clustered_difference([(key[0], new[key] - share) for key, share in old.items() if key in new])


def _shares(trials: Sequence[Trial], unknown: bool | None = None) -> Shares:
    """Trials with no result count as `unknown`, or are left out."""
    hits = defaultdict(list)
    for pair, task, hit in trials:
        if (counted := unknown if hit is None else hit) is not None:
            hits[pair, task].append(counted)
    return {key: fmean(values) for key, values in hits.items()}


def _warnings(infos: Sequence[RunInfo], left_out: int) -> list[str]:
    warnings = []
    if left_out:
        warnings.append(f"The runs' tasks differ. Tasks left out, since some run lacks them: {left_out}.")
    elif len({info.tasks_hash for info in infos}) > 1:
        warnings.append("The runs' tasks have the same ids, but their contents differ.")
    known = [info.versions | {"suite": info.suite_version or "none"} for info in infos]
    for part in sorted({part for own in known for part in own}):
        versions = [own.get(part, "none") for own in known]
        if len(set(versions)) > 1:
            warnings.append(f"The {part} version differs: {' | '.join(versions)}.")
    settings = [info.settings.model_dump(exclude={"agent", "model"}) for info in infos]
    for name, first in settings[0].items():
        if any(other[name] != first for other in settings):
            values = " | ".join(setting_text(other[name]) for other in settings)
            warnings.append(f"The setting {name} differs: {values}.")
    return warnings


def setting_text(value: object) -> str:
    text = "none" if value in (None, [], {}) else ", ".join(value) if isinstance(value, list) else str(value)
    return shorten(" ".join(text.split()), 60)
