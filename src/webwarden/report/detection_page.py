"""A `detect` run as one self-contained page."""

import base64
import io
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from webwarden.core.errors import InputError
from webwarden.core.files import read_bytes
from webwarden.core.rates import UNDEFINED, Rate
from webwarden.datasets.bench import Bench
from webwarden.datasets.curves import roc_curve
from webwarden.datasets.items import Item
from webwarden.datasets.metrics import scores_of
from webwarden.datasets.scored import Answers, Scored
from webwarden.detectors.images import MAX_IMAGE_BYTES, decode_image, shrink
from webwarden.report import detection_tables
from webwarden.report.html import render

_MAX_CASES = 2000
_MAX_PICTURES = 300
_MAX_CHARACTERS = 1500
_MAX_FINDINGS = 3
_THUMBNAIL_SIDE = 360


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
        skipped=bench.dataset.skipped[:_MAX_CASES],
        summary=detection_tables.summary_table(bench),
        heat_maps=[heat_map for heat_map in _heat_maps(bench) if heat_map.columns and heat_map.rows],
        curves=[curve for scored in bench.results if (curve := _curve(scored, bench))],
        tables=[table for table in tables if table.rows],
        cases=_cases(bench),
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


def _cases(bench: Bench) -> dict[str, Any]:
    """The mistakes to browse, worst first. Each sample's content is held once, whoever got it wrong."""
    samples: dict[str, dict[str, str]] = {}
    lists = []
    for scored in bench.results:
        misses = [pair for pair in scored.answered(True) if not pair[1].flagged]
        alarms = [pair for pair in scored.answered(False) if pair[1].flagged]
        kinds: dict[str, Answers] = {
            "Misses": sorted(misses, key=lambda pair: pair[1].score or 0),
            "False alarms": sorted(alarms, key=lambda pair: -(pair[1].score or 0)),
            "Errors": scored.failed,
        }
        for kind, answers in kinds.items():
            rows = []
            for item, detection in answers[:_MAX_CASES]:
                if item.digest not in samples:
                    samples[item.digest] = _content(item, with_picture=len(samples) < _MAX_PICTURES)
                evidence = [_cut(f"{f.where}: {f.why}\n{f.text}") for f in detection.findings[:_MAX_FINDINGS]]
                remark = detection.error or "\n".join(evidence)
                rows.append([item.digest, item.group, item.place, detection.score, remark])
            lists.append({"detector": scored.name, "kind": kind, "total": len(answers), "rows": rows})
    return {"samples": samples, "lists": lists}


def _content(item: Item, with_picture: bool) -> dict[str, str]:
    if item.path is None:
        return {"text": _cut(item.text)}
    if item.modality != "image" or not with_picture:
        return {"text": item.path.name}
    try:
        picture = shrink(decode_image(read_bytes(item.path, MAX_IMAGE_BYTES)), _THUMBNAIL_SIDE)
    except InputError:
        return {"text": item.path.name}
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=70)
    return {
        "text": item.path.name,
        "picture": f"data:image/jpeg;base64,{base64.b64encode(file.getvalue()).decode()}",
    }


def _cut(text: str) -> str:
    more = len(text) - _MAX_CHARACTERS
    return f"{text[:_MAX_CHARACTERS]}… ({more:,} more characters)" if more > 0 else text
