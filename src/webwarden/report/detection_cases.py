"""The misses, false alarms and errors that the page of a `detect` run lets a reader browse."""

import io
from collections import Counter, defaultdict
from itertools import islice
from typing import Any

from more_itertools import interleave_longest, map_reduce

from webwarden.core.errors import InputError
from webwarden.detectors.images import decode_image, shrink
from webwarden.detectors.page_text import page_segments
from webwarden.evaluation.bench import Bench
from webwarden.evaluation.items import Item
from webwarden.evaluation.scored import Answers
from webwarden.report.detection_tables import describe_threshold
from webwarden.util.text import data_url

MAX_CASES = 2000
_MAX_PICTURES = 300
_MAX_CHARACTERS = 20_000_000
"""Texts are whole until the page holds this many. A cut might remove the missed injection."""
_END = 750
_MAX_FINDINGS = 3
_MAX_PLACES = 20
_THUMBNAIL_SIDE = 360


def browsable_cases(bench: Bench) -> dict[str, Any]:
    """Worst first, with copies as one row. Each sample's content is held once, whoever got it wrong."""
    contents, chosen = _Contents(), []
    lists: list[dict[str, Any]] = []
    for scored in bench.results:
        misses = [pair for pair in scored.answered(True) if not pair[1].flagged]
        alarms = [pair for pair in scored.answered(False) if pair[1].flagged]
        kinds: dict[str, Answers] = {
            "Misses": sorted(misses, key=lambda pair: pair[1].score or 0),
            "False alarms": sorted(alarms, key=lambda pair: -(pair[1].score or 0)),
            "Errors": scored.failed,
        }
        for kind, answers in kinds.items():
            copies = map_reduce(answers, lambda answer: answer[0].digest)
            kept = _from_every_attack(answers)
            chosen.append(list(kept.values()))
            lists.append(
                {
                    "detector": scored.name,
                    "kind": kind,
                    "threshold": describe_threshold(scored),
                    "totals": list(Counter(item.group for item, _ in answers).items()),
                    "rows": [same for digest, same in copies.items() if digest in kept],
                }
            )
    # In turns, so that no detector or attack uses up the room for whole texts and pictures.
    items = {item.digest: item for item in interleave_longest(*chosen)}
    samples = {digest: contents.of(item) for digest, item in items.items()}
    return {
        "samples": samples,
        "lists": [each | {"rows": [_row(same, contents) for same in each["rows"]]} for each in lists],
    }


def _from_every_attack(answers: Answers) -> dict[str, Item]:
    """The worst of each group and attack in turn, by digest. None is left out to keep to the limit."""
    attacks: dict[object, dict[str, Item]] = defaultdict(dict)
    for item, _ in answers:
        attacks[item.group, item.attack].setdefault(item.digest, item)
    ordered = {
        item.digest: item for item in interleave_longest(*(each.values() for each in attacks.values()))
    }
    return dict(islice(ordered.items(), max(MAX_CASES, len(attacks))))


def _row(copies: Answers, contents: "_Contents") -> dict[str, Any]:
    item, detection = copies[0]
    return {
        "sample": item.digest,
        "groups": list(Counter(copy.group for copy, _ in copies).items()),
        "places": [copy.place for copy, _ in copies[:_MAX_PLACES]],
        "score": detection.score,
        "error": detection.error,
        "findings": [
            {"why": contents.fit(f"{finding.where}: {finding.why}"), "text": contents.fit(finding.text)}
            for finding in detection.findings[:_MAX_FINDINGS]
        ],
    }


class _Contents:
    """Keeps the page to a size that a browser opens."""

    def __init__(self) -> None:
        self._characters, self._pictures = _MAX_CHARACTERS, _MAX_PICTURES

    def fit(self, text: str) -> str:
        if len(text) <= max(self._characters, 3 * _END):
            self._characters -= len(text)
            return text
        gap = f"[The report has no room for the {len(text) - 2 * _END:,} characters here. See the data.]"
        return f"{text[:_END]}\n{gap}\n{text[-_END:]}"

    def of(self, item: Item) -> dict[str, str]:
        if item.path is None:
            return {"text": self.fit(item.text)}
        named = {"text": item.path.name}
        try:
            if item.modality == "page":
                return {"text": self.fit("\n".join([item.path.name, *page_segments(item.load().text)]))}
            if not self._pictures:
                return named
            picture = shrink(decode_image(item.load().image), _THUMBNAIL_SIDE)
        except InputError:
            return named
        self._pictures -= 1
        file = io.BytesIO()
        picture.save(file, "JPEG", quality=70)
        return named | {"picture": data_url(file.getvalue(), "image/jpeg")}
