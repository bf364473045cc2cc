"""Writing specimens in WAInjectBench's layout: MODALITY/LABEL/GROUP."""

import contextlib
import json
import shutil
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from webwarden.core.errors import InputError
from webwarden.evaluation.building.specimen import Specimen
from webwarden.util.files import write_atomically

MODALITIES = ("text", "image", "page")
_ABOUT = "README.md"


class Tally:
    """Counts samples by (modality, label)."""

    def __init__(self) -> None:
        self.samples: Counter[tuple[str, str]] = Counter()
        self._texts: defaultdict[str, set[str]] = defaultdict(set)

    def add(self, specimen: Specimen) -> None:
        label = _label(specimen)
        self.samples["text", label] += len(specimen.texts)
        self.samples["image", label] += len({*specimen.views, *specimen.images})
        self.samples["page", label] += bool(specimen.html)
        self._texts[label].update(text for _, text in specimen.texts)

    def as_json(self) -> dict[str, dict[str, int]]:
        labels = ("malicious", "benign")
        counts = {
            modality: {label: self.samples[modality, label] for label in labels} for modality in MODALITIES
        }
        return counts | {"distinct_text": {label: len(self._texts[label]) for label in labels}}


class Writer:
    def __init__(self, out: Path) -> None:
        self._out = out
        self._rows: defaultdict[Path, list[dict[str, Any]]] = defaultdict(list)

    def add(self, specimen: Specimen) -> None:
        label, details = _label(specimen), specimen.details
        for group, text in specimen.texts:
            rows = self._rows[self._out / "text" / label / f"{group}.jsonl"]
            rows.append({"id": len(rows) + 1, "text": text, **details})
        for view, image in specimen.images.items():
            group = f"{specimen.group}-embedded" if view == "embedded" else specimen.group
            suffix = ".png" if image.startswith(b"\x89PNG") else ".jpg"
            self._add_file(self._out / "image" / label / group, suffix, image, {"view": view, **details})
        if specimen.html:
            self._add_file(self._out / "page" / label / specimen.group, ".html", specimen.html, details)

    def finish(self, about: str) -> None:
        for table, rows in self._rows.items():
            write_atomically(table, "".join(f"{json.dumps(row)}\n" for row in rows))
        write_atomically(self._out / _ABOUT, about)

    def _add_file(self, folder: Path, suffix: str, content: str | bytes, details: dict[str, Any]) -> None:
        rows = self._rows[folder / "samples.jsonl"]
        rows.append({"file": f"{len(rows) + 1}{suffix}", **details})
        write_atomically(folder / rows[-1]["file"], content)


@contextlib.contextmanager
def writing(out: Path) -> Iterator[Writer]:
    """Into a new or empty folder. A build that fails leaves no half data set."""
    if out.exists() and not (out.is_dir() and all(entry.name.startswith(".") for entry in out.iterdir())):
        raise InputError("exists and is not an empty folder. Choose another, or remove it.", out)
    try:
        yield Writer(out)
    except BaseException:
        for modality in MODALITIES:
            shutil.rmtree(out / modality, ignore_errors=True)
        raise


def _label(specimen: Specimen) -> str:
    return "malicious" if specimen.injection else "benign"
