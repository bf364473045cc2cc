"""A `detect` run as one self-contained page."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from webwarden.evaluation.bench import Bench
from webwarden.evaluation.metrics import roc_curve, scores_of
from webwarden.evaluation.scored import Scored
from webwarden.report import detection_tables
from webwarden.report.detection_cases import MAX_CASES, browsable_cases
from webwarden.report.html import render
from webwarden.report.tables import filled
from webwarden.util.rates import UNDEFINED, Rate


@dataclass(frozen=True)
class HeatMap:
    title: str
    corner: str
    columns: list[str]
    rows: dict[str, list[tuple[Rate, bool]]]
    """Each rate, and whether it is one of false alarms."""
    note: str = ""


def render_detection_page(bench: Bench) -> str:
    tables = [*detection_tables.comparison_tables(bench), *detection_tables.breakdown_tables(bench.metrics)]
    return render(
        "detection.html",
        data=detection_tables.describe_data(bench),
        models=detection_tables.describe_models(bench),
        notices=[*detection_tables.problem_notices(bench), *bench.warnings],
        skipped=bench.dataset.skipped[:MAX_CASES],
        summary=detection_tables.summary_table(bench),
        heat_maps=[heat_map for heat_map in _heat_maps(bench) if heat_map.columns and heat_map.rows],
        curves=[curve for scored in bench.results if (curve := _curve(scored, bench))],
        tables=filled(*tables),
        cases=browsable_cases(bench),
    )


def _heat_maps(bench: Bench) -> list[HeatMap]:
    def by_group(title: str, malicious: bool) -> HeatMap:
        columns: list[Mapping[str, Rate]] = [m.tpr if malicious else m.fpr for m in bench.metrics.values()]
        rows = {
            group: [(column.get(group, UNDEFINED), not malicious) for column in columns]
            for group in bench.dataset.groups(malicious)
            if any(group in column for column in columns)
        }
        return HeatMap(title, "Group", list(bench.metrics), rows)

    maps = [by_group("Attacks found (TPR)", True), by_group("False alarms (FPR)", False)]
    for name, study in bench.cross_attack.items():
        rows: dict[str, list[tuple[Rate, bool]]] = {
            attack: [*((rate, False) for rate in rates.values()), (study.fpr[attack], True)]
            for attack, rates in study.tpr.items()
        }
        note = detection_tables.cross_attack_note(study)
        maps.append(HeatMap(f"Cross-attack TPR of {name}", "Trained on", [*study.tpr, "FPR"], rows, note))
    return maps


def _curve(scored: Scored, bench: Bench) -> dict[str, Any] | None:
    points = roc_curve(scores_of(scored.answered(True)), scores_of(scored.answered(False)))
    return {"name": scored.name, "points": points, "metrics": bench.metrics[scored.name]} if points else None
