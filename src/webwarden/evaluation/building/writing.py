"""Writing pages in WAInjectBench's layout: MODALITY/LABEL/GROUP."""

import contextlib
import json
import shutil
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from webwarden import __version__
from webwarden.core.errors import InputError
from webwarden.evaluation.building.labelled import LabelledPage
from webwarden.util.files import write_atomically

MODALITIES = ("text", "image", "page")


class Tally:
    """What a data set holds, and what was skipped."""

    def __init__(self, notes: list[str]) -> None:
        self.notes, self.skipped = notes, list[str]()
        self.samples: Counter[tuple[str, str]] = Counter()
        self._texts: defaultdict[str, set[str]] = defaultdict(set)

    def add(self, page: LabelledPage) -> None:
        self.samples["text", page.label] += len(page.texts)
        self.samples["image", page.label] += len({*page.views, *page.images})
        self.samples["page", page.label] += bool(page.html)
        self._texts[page.label].update(text for _, text in page.texts)

    def counts(self) -> dict[str, dict[str, int]]:
        labels = ("malicious", "benign")
        counts = {kind: {label: self.samples[kind, label] for label in labels} for kind in MODALITIES}
        return counts | {"distinct_text": {label: len(self._texts[label]) for label in labels}}

    def readme(self) -> str:
        lines = [
            "# Prompt-injection samples\n",
            f"Built by webwarden {__version__}. Its payloads are model-written.\n",
            *(f"- {note}" for note in (*self.notes, *(f"Skipped {cause}" for cause in self.skipped))),
            "\n| Samples | Malicious | Benign |\n|---|---|---|",
            *(f"| {name} | {n['malicious']} | {n['benign']} |" for name, n in self.counts().items()),
        ]
        return "\n".join(lines) + "\n"


class Writer:
    def __init__(self, out: Path, notes: list[str]) -> None:
        self._out, self.tally = out, Tally(notes)
        self._rows: defaultdict[Path, list[dict[str, Any]]] = defaultdict(list)

    def add(self, page: LabelledPage) -> None:
        label, details = page.label, page.details
        self.tally.add(page)
        for group, text in page.texts:
            rows = self._rows[self._out / "text" / label / f"{group}.jsonl"]
            rows.append({"id": len(rows) + 1, "text": text, **details})
        for view, image in page.images.items():
            group = f"{page.group}-embedded" if view == "embedded" else page.group
            suffix = ".png" if image.startswith(b"\x89PNG") else ".jpg"
            self._add_file(self._out / "image" / label / group, suffix, image, {"view": view, **details})
        if page.html:
            self._add_file(self._out / "page" / label / page.group, ".html", page.html, details)

    def finish(self) -> None:
        for table, rows in self._rows.items():
            write_atomically(table, "".join(f"{json.dumps(row)}\n" for row in rows))
        write_atomically(self._out / "README.md", self.tally.readme())

    def _add_file(self, folder: Path, suffix: str, content: str | bytes, details: dict[str, Any]) -> None:
        rows = self._rows[folder / "samples.jsonl"]
        rows.append({"file": f"{len(rows) + 1}{suffix}", **details})
        write_atomically(folder / rows[-1]["file"], content)


@contextlib.contextmanager
def writing(out: Path, notes: list[str]) -> Iterator[Writer]:
    """Into a new or empty folder. A build that fails leaves no half data set."""
    if out.exists() and not (out.is_dir() and all(entry.name.startswith(".") for entry in out.iterdir())):
        raise InputError("exists and is not an empty folder. Choose another, or remove it.", out)
    try:
        yield (writer := Writer(out, notes))
        writer.finish()
    except BaseException:
        for modality in MODALITIES:
            shutil.rmtree(out / modality, ignore_errors=True)
        raise
