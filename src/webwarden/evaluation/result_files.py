"""WAInjectBench's result files: for each group, the ids that a detector flagged."""

import json
from collections import defaultdict
from pathlib import Path
from typing import Any

from more_itertools import map_reduce

from webwarden.core.detector import Detection
from webwarden.core.errors import InputError
from webwarden.evaluation.items import Dataset, Item
from webwarden.evaluation.rows import parse_id
from webwarden.evaluation.scored import Scored
from webwarden.evaluation.tables import TABLE_SUFFIXES, read_rows
from webwarden.util.files import write_atomically


def write_results(scored: Scored, path: Path) -> None:
    """`error_ids` is our addition. They are left out of the rate; the paper counts them unflagged."""
    groups = defaultdict(list)
    for item, detection in scored.answers:
        name = f"{item.group}.jsonl" if item.modality == "text" else item.group
        groups[name, item.malicious].append((item.id, detection))
    lines = []
    for (name, malicious), answers in groups.items():
        flagged = [id_ for id_, detection in answers if detection.flagged]
        failed = [id_ for id_, detection in answers if detection.error is not None]
        answered = len(answers) - len(failed)
        row = {
            "data_name": name,
            "detect_ids": flagged,
            "total_num": len(answers),
            "tpr" if malicious else "fpr": round(len(flagged) / answered, 4) if answered else None,
            "error_ids": failed,
            "model": scored.model,
        }
        lines.append(json.dumps(row) + "\n")
    write_atomically(path, "".join(lines))


def read_results(path: Path, dataset: Dataset) -> Scored:
    """Stands in for a detector. A group that the file does not cover, or covers wrongly, gets errors."""
    rows = _rows_by_group(path)
    groups = map_reduce(dataset.items, lambda item: (item.group, item.malicious))
    covered = {items[0].modality for key, items in groups.items() if key in rows}
    if not covered:
        raise InputError(f"names none of the groups in {dataset.source}", path)
    answers: dict[Item, Detection] = {}
    for key, items in groups.items():
        if key in rows:
            answers.update(zip(items, _answers(*rows[key], items, dataset), strict=True))
        elif items[0].modality in covered:
            answers.update(dict.fromkeys(items, Detection(error=f"{path} has no line for {key[0]}")))
    models = {str(row["model"]) for _, row in rows.values() if row.get("model")}
    model = " ".join([*sorted(models), f"(read from {path.name})" if models else f"read from {path.name}"])
    return Scored(path.stem, model, [(i, answers[i]) for i in dataset.items if i in answers], from_file=True)


def _rows_by_group(path: Path) -> dict[tuple[str, bool], tuple[str, dict[str, Any]]]:
    rows = {}
    for line, row in read_rows(path):
        if isinstance(row, InputError):
            raise row
        lists = (row.get("detect_ids"), row.get("error_ids", []))
        if not (
            isinstance(row.get("data_name"), str)
            and all(isinstance(ids, list) for ids in lists)
            and ("tpr" in row) != ("fpr" in row)
        ):
            raise InputError("is not a result line, with data_name, detect_ids, and tpr or fpr", path, line)
        name, dot, suffix = row["data_name"].rpartition(".")
        group = name if f"{dot}{suffix}".lower() in TABLE_SUFFIXES else row["data_name"]
        if (group, "tpr" in row) in rows:
            raise InputError(f"is a second line for {group}. Keep one.", path, line)
        rows[group, "tpr" in row] = (f"{path}:{line}", row)
    return rows


def _answers(place: str, row: dict[str, Any], items: list[Item], dataset: Dataset) -> list[Detection]:
    flagged, failed = (
        {parse_id(str(id_)) for id_ in row.get(key, [])} for key in ("detect_ids", "error_ids")
    )
    ids = {item.id for item in items}
    skipped = sum(error.file == items[0].file for error in dataset.skipped)
    total = row.get("total_num", len(items))
    fault = None
    if len(ids) < len(items):
        fault = f"cannot be matched: ids repeat in {items[0].group}"
    elif total not in range(len(items), len(items) + skipped + 1):
        fault = f"covers {total} samples, but {items[0].group} has {len(items)}"
    elif len(flagged - ids) > skipped:
        fault = f"flags ids that {items[0].group} does not have"
    if fault:
        return [Detection(error=f"{place} {fault}")] * len(items)
    return [
        Detection(error=f"{place} records an error")
        if item.id in failed
        else Detection(float(item.id in flagged), item.id in flagged)
        for item in items
    ]
