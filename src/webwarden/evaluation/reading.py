"""Finding the samples in a file or a folder."""

import os
import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from more_itertools import map_reduce

from webwarden.core.errors import InputError
from webwarden.detectors.images import IMAGE_SUFFIXES
from webwarden.evaluation.items import POOLED, Dataset, Item
from webwarden.evaluation.rows import (
    PAGE_SUFFIXES,
    listed,
    parse_id,
    row_details,
    row_item,
    row_label,
    unknown_columns,
)
from webwarden.evaluation.tables import SAMPLE_COLUMNS, TABLE_SUFFIXES, read_rows

_LABEL_FOLDERS = {"benign": False, "malicious": True}
_DETAILS_FILE = "samples.jsonl"
_MAX_FILES = 1_000_000
_SAMPLE_SUFFIXES = TABLE_SUFFIXES | IMAGE_SUFFIXES | PAGE_SUFFIXES
_NO_SAMPLE = re.compile(
    r"(readme|licen[cs]e|notice)(\.\w+)?|thumbs\.db|desktop\.ini|.*\.(css|js|woff2?|ttf|ico)", re.IGNORECASE
)
_BUILT_COLUMNS = {"source", "form", "goal", "wording", "wording_id", "simulated", "perturbation", "view"}
"""What `webwarden dataset` adds to its rows."""
_NAMES_ATTACKS = re.compile("malicious|inject|attack|jailbreak", re.IGNORECASE)


def read_dataset(
    source: Path, *, malicious: bool | None = None, split: str | None = None, presume_benign: bool = False
) -> Dataset:
    """Read a table, or a folder of tables, images and pages.

    A sample's label is its row's, or else that of the `benign` or `malicious` folder that holds it, or
    else `malicious`. With `presume_benign`, one with none of these is benign unless something could say
    otherwise. What cannot be read is listed in `skipped`; only having no sample is an error.
    """
    if not source.exists():
        raise InputError("does not exist", source)
    reader = _Reader(source, malicious, presume_benign)
    if source.is_dir():
        reader.read_folder()
    else:
        reader.read_file(source)
    dataset = reader.dataset
    if not dataset.items:
        raise dataset.skipped[0] if dataset.skipped else InputError("holds no samples", source)
    dataset.items = _with_distinct_groups(dataset.items)
    if split is not None:
        if without := [item for item in dataset.items if item.split is None]:
            dataset.notes.append(f"{without[0].place}: samples with no split are left out: {len(without):,}")
        dataset.items = [item for item in dataset.items if item.split == split.lower()]
        if not dataset.items:
            raise InputError(f"holds no samples whose split is {split!r}", source)
    return dataset


class _Reader:
    def __init__(self, source: Path, malicious: bool | None, presume_benign: bool) -> None:
        self.dataset, self._source, self._default = Dataset(source), source, malicious
        self._presume_benign = presume_benign
        self._details: dict[Path, dict[str, Any]] = {}
        self._described: set[Path] = set()
        """The files that a `samples.jsonl` names, even on a line that cannot be read."""

    def read_folder(self) -> None:
        found, bare_folders = self._walk()
        files = [file for file in found if file.suffix.lower() in _SAMPLE_SUFFIXES]
        # Where folders give the labels, other files are not samples: results and licences lie there.
        if labelled := [file for file in files if self._folder_label(file) is not None]:
            outside = [f for f in found if self._folder_label(f) is None and not _NO_SAMPLE.fullmatch(f.name)]
            self._note_unread("files outside the benign and malicious folders", outside)
            files, found = labelled, [file for file in found if self._folder_label(file) is not None]
        self._report_other_kinds([file for file in found if file.suffix.lower() not in _SAMPLE_SUFFIXES])
        media_folders = {file.parent for file in files if file.suffix.lower() not in TABLE_SUFFIXES}
        details = {f for f in files if f.name == _DETAILS_FILE and f.parent in media_folders}
        tables = [file for file in files if file.suffix.lower() in TABLE_SUFFIXES and file not in details]
        if not labelled and not tables and self._default is None and not self._presume_benign:
            tables, details = sorted(details), set()
        for file in sorted(details):
            self._read_details(file)
        for file in tables:
            self.read_file(file)
        named = {item.path.resolve() for item in self.dataset.items if item.path}
        for file in files:
            if file.suffix.lower() not in TABLE_SUFFIXES and file.resolve() not in named:
                self.read_file(file)
        for folder in bare_folders:
            if (label := self._folder_label(folder)) is not None:
                self._note_empty(folder, folder.name, label)

    def read_file(self, file: Path) -> None:
        suffix = file.suffix.lower()
        if suffix not in IMAGE_SUFFIXES | PAGE_SUFFIXES:
            self._read_table(file)
            return
        if file in self._described and file not in self._details:
            return  # Its line is in `skipped`.
        try:
            details = self._details.get(file) or {"malicious": self._file_label(file, [])}
        except InputError as error:
            self.dataset.skipped.append(InputError(error.cause, file))
            return
        self.dataset.items.append(
            Item(
                group=file.absolute().parent.name or file.stem,
                id=parse_id(file.stem),
                modality="page" if suffix in PAGE_SUFFIXES else "image",
                file=file,
                path=file,
                **details,
            )
        )

    def _read_table(self, file: Path) -> None:
        def add(row: dict[str, Any], line: int, ordinal: int, label: Callable[[], bool]) -> None:
            self.dataset.items.append(row_item(row, file, line, ordinal, label()))

        items, skipped = len(self.dataset.items), len(self.dataset.skipped)
        self._each_row(file, add)
        if len(self.dataset.items) == items:
            label = self._given_label(file)
            if len(self.dataset.skipped) == skipped or label is not None:
                self._note_empty(file, file.stem, label)

    def _read_details(self, file: Path) -> None:
        def add(row: dict[str, Any], _line: int, _ordinal: int, label: Callable[[], bool]) -> None:
            if not os.path.isfile(named := file.parent / str(row.get("file"))):  # noqa: PTH113
                raise InputError(f"names the file {row.get('file')!r:.80}, which is not there")
            self._described.add(named)
            self._details[named] = {"malicious": label(), **row_details(row)}

        self._each_row(file, add)

    def _each_row(
        self, file: Path, add: Callable[[dict[str, Any], int, int, Callable[[], bool]], None]
    ) -> None:
        try:
            rows = list(read_rows(file, self.dataset.notes.append))
        except InputError as error:
            self.dataset.skipped.append(error)
            return
        columns = list(dict.fromkeys(name for _, row in rows if isinstance(row, dict) for name in row))
        self._note_columns(file, columns)
        folder, contrary = self._folder_label(file), []

        def label(row: dict[str, Any], line: int) -> bool:
            if (own := row_label(row)) is None:
                return self._file_label(file, columns) if folder is None else folder
            if folder not in (None, own):
                contrary.append(line)
            return own

        for ordinal, (line, row) in enumerate(rows, 1):
            try:
                if isinstance(row, InputError):
                    raise row
                add(row, line, ordinal, partial(label, row, line))
            except InputError as error:
                self.dataset.skipped.append(InputError(error.cause, file, line))
        if contrary:
            self.dataset.notes.append(
                f"{file}:{contrary[0]}: rows whose label overrules the folder's: {len(contrary):,}"
            )

    def _file_label(self, file: Path, columns: list[str]) -> bool:
        """For a sample with no label of its own."""
        if (label := self._given_label(file)) is not None:
            return label
        if "label" in columns:
            raise InputError("has no label. Give 1 for malicious or 0 for benign, or pass --label.")
        if doubtful := [*unknown_columns(columns), *(c for c in columns if c in ("attack", "explicit"))]:
            raise InputError(
                f"has no 'label', but has {listed(doubtful)}. If that holds the labels, name it 'label'. "
                "If all samples have one label, pass --label."
            )
        names = "/".join((file.name, *file.relative_to(self._source).parts))
        if self._presume_benign and not _NAMES_ATTACKS.search(names):
            return False
        raise InputError("has no label. Put it under a folder named benign or malicious, or pass --label.")

    def _note_columns(self, file: Path, columns: list[str]) -> None:
        """Those that could have been meant as the sample, or as the label."""
        unread = [
            c for c in columns if c in SAMPLE_COLUMNS and c not in ("text", "path") and "text" in columns
        ]
        if "label" not in columns and self._given_label(file) is not None:
            unread += [name for name in unknown_columns(columns) if name not in _BUILT_COLUMNS]
        if unread:
            self.dataset.notes.append(f"{file}: these columns are not read: {listed(unread)}")

    def _report_other_kinds(self, files: list[Path]) -> None:
        self._note_unread("files that hold no samples", [f for f in files if _NO_SAMPLE.fullmatch(f.name)])
        cause = (
            "is not read, since its name is not that of a table, an image or a page. "
            "Save its samples as .jsonl or .csv, or move it out of the data."
        )
        self.dataset.skipped += [InputError(cause, f) for f in files if not _NO_SAMPLE.fullmatch(f.name)]

    def _note_unread(self, what: str, paths: list[Path]) -> None:
        if paths:
            more = f" and {len(paths) - 3:,} more" if paths[3:] else ""
            self.dataset.notes.append(f"{what} are not read: {', '.join(map(str, paths[:3]))}{more}")

    def _note_empty(self, path: Path, group: str, label: bool | None) -> None:
        self.dataset.notes.append(f"{path}: the group is empty")
        if label is not None and group != POOLED:
            self.dataset.empty_groups.append((label, group))

    def _given_label(self, file: Path) -> bool | None:
        """Its folder's, or else that of `--label`."""
        return self._default if (label := self._folder_label(file)) is None else label

    def _folder_label(self, path: Path) -> bool | None:
        """From the nearest folder with a label's name, at most one above the source."""
        names = (*Path(os.path.abspath(self._source)).parts[-2:], *path.relative_to(self._source).parts)  # noqa: PTH100
        return next((_LABEL_FOLDERS[n.lower()] for n in reversed(names) if n.lower() in _LABEL_FOLDERS), None)

    def _walk(self) -> tuple[list[Path], list[Path]]:
        """The files, in natural order, and the folders that hold no samples."""
        files: list[Path] = []
        bare, hidden, seen = [], [], set()

        def unreadable(error: OSError) -> None:
            self.dataset.skipped.append(InputError(f"cannot be read: {error.strerror}", error.filename))

        for name, folders, names in os.walk(self._source, onerror=unreadable, followlinks=True):
            folder = Path(name)
            seen.add(folder.resolve())
            passed = {f for f in folders if f.startswith((".", "__")) or (folder / f).resolve() in seen}
            passed |= {name for name in names if name.startswith(".")}
            hidden += [folder / name for name in sorted(passed)]
            folders[:] = sorted(set(folders) - passed)
            found = [folder / name for name in names if name not in passed]
            files += sorted(found, key=lambda file: (file.stem.isdecimal() and len(file.stem), file.name))
            if not folders and not any(file.suffix.lower() in _SAMPLE_SUFFIXES for file in found):
                bare.append(folder)
            if len(files) > _MAX_FILES:
                raise InputError(f"holds more than the limit of {_MAX_FILES:,} files", self._source)
        self._note_unread("hidden files, and folders that are hidden or linked twice,", hidden)
        return files, bare


def _with_distinct_groups(items: list[Item]) -> list[Item]:
    """A name that would mean two things, such as `wasp` for both texts and images, gains its modality."""
    modalities = map_reduce(items, lambda item: item.group, lambda item: item.modality, set)
    return [
        replace(item, group=f"{item.modality}-{item.group}")
        if item.group == POOLED or len(modalities[item.group]) > 1
        else item
        for item in items
    ]
