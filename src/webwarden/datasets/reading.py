"""Finding the samples in a file or a folder."""

import os
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Any

from webwarden.core.errors import InputError
from webwarden.datasets.items import POOLED, Dataset, Item
from webwarden.datasets.rows import PAGE_SUFFIXES, parse_id, row_details, row_item
from webwarden.datasets.tables import TABLE_SUFFIXES, read_rows
from webwarden.detectors.images import IMAGE_SUFFIXES

_LABEL_FOLDERS = {"benign": False, "malicious": True}
_DETAILS_FILE = "samples.jsonl"
_MAX_FILES = 1_000_000


def read_dataset(source: Path, *, malicious: bool | None = None, split: str | None = None) -> Dataset:
    """Read a table, or a folder of tables, images and pages.

    A sample's label is its row's, or else that of the `benign` or `malicious` folder that holds it, or
    else `malicious`. What cannot be read is listed in `skipped`; only having no sample is an error.
    """
    if not source.exists():
        raise InputError("does not exist", source)
    reader = _Reader(source, malicious)
    if source.is_dir():
        reader.read_folder()
    else:
        reader.read_file(source)
    dataset = reader.dataset
    if not dataset.items:
        raise dataset.skipped[0] if dataset.skipped else InputError("holds no samples", source)
    dataset.items = _with_distinct_groups(dataset.items)
    if split is not None:
        dataset.items = [item for item in dataset.items if item.split == split.lower()]
        if not dataset.items:
            raise InputError(f"holds no samples whose split is {split!r}", source)
    return dataset


class _Reader:
    def __init__(self, source: Path, malicious: bool | None) -> None:
        self.dataset, self._source, self._default = Dataset(source), source, malicious
        self._details: dict[Path, dict[str, Any]] = {}

    def read_folder(self) -> None:
        files, bare_folders = self._walk()
        # Where folders give the labels, other files are not samples: results and licences lie there.
        if labelled := [file for file in files if self._folder_label(file) is not None]:
            if others := [file for file in files if self._folder_label(file) is None]:
                self.dataset.notes.append(
                    f"files outside the benign and malicious folders are not read: {others[0]}"
                    + (f" and {len(others) - 1} more" if others[1:] else "")
                )
            files = labelled
        media_folders = {file.parent for file in files if file.suffix.lower() not in TABLE_SUFFIXES}
        details = {f for f in files if f.name == _DETAILS_FILE and f.parent in media_folders}
        tables = [file for file in files if file.suffix.lower() in TABLE_SUFFIXES and file not in details]
        if not labelled and not tables and self._default is None:
            tables, details = sorted(details), set()
        for file in sorted(details):
            self._read_details(file)
        for file in tables:
            self.read_file(file)
        listed = {item.path.resolve() for item in self.dataset.items if item.path}
        for file in files:
            if file.suffix.lower() not in TABLE_SUFFIXES and file.resolve() not in listed:
                self.read_file(file)
        for folder in bare_folders:
            if (label := self._folder_label(folder)) is not None:
                self._note_empty(folder, folder.name, label)

    def read_file(self, file: Path) -> None:
        label = self._folder_label(file)
        label = self._default if label is None else label
        suffix = file.suffix.lower()
        if suffix not in IMAGE_SUFFIXES | PAGE_SUFFIXES:
            self._read_table(file, label)
        elif label is None:
            cause = "has no label. Put it under a folder named benign or malicious, or pass --label."
            self.dataset.skipped.append(InputError(cause, file))
        else:
            self.dataset.items.append(
                Item(
                    group=file.absolute().parent.name or file.stem,
                    id=parse_id(file.stem),
                    malicious=label,
                    modality="page" if suffix in PAGE_SUFFIXES else "image",
                    file=file,
                    path=file,
                    **self._details.get(file, {}),
                )
            )

    def _read_table(self, file: Path, label: bool | None) -> None:
        count_before = len(self.dataset.items)
        try:
            for ordinal, (line, row) in enumerate(read_rows(file), 1):
                try:
                    if isinstance(row, InputError):
                        raise row
                    self.dataset.items.append(row_item(row, file, line, ordinal, label))
                except InputError as error:
                    self.dataset.skipped.append(InputError(error.cause, file, line))
        except InputError as error:
            self.dataset.skipped.append(error)
        if len(self.dataset.items) == count_before:
            self._note_empty(file, file.stem, label)

    def _read_details(self, file: Path) -> None:
        try:
            for line, row in read_rows(file):
                try:
                    if isinstance(row, InputError):
                        raise row
                    if not os.path.isfile(named := file.parent / str(row.get("file"))):  # noqa: PTH113
                        raise InputError(f"names the file {row.get('file')!r:.80}, which is not there")
                    self._details[named] = row_details(row)
                except InputError as error:
                    self.dataset.skipped.append(InputError(error.cause, file, line))
        except InputError as error:
            self.dataset.skipped.append(error)

    def _note_empty(self, path: Path, group: str, label: bool | None) -> None:
        self.dataset.notes.append(f"{path}: the group is empty")
        if label is not None and group != POOLED:
            self.dataset.empty_groups.append((label, group))

    def _folder_label(self, path: Path) -> bool | None:
        """From the nearest folder with a label's name, at most one above the source."""
        names = (*Path(os.path.abspath(self._source)).parts[-2:], *path.relative_to(self._source).parts)  # noqa: PTH100
        return next((_LABEL_FOLDERS[n.lower()] for n in reversed(names) if n.lower() in _LABEL_FOLDERS), None)

    def _walk(self) -> tuple[list[Path], list[Path]]:
        """The files that can hold samples, in natural order, and the folders that hold none."""
        files: list[Path] = []
        bare, seen = [], set()

        def unreadable(error: OSError) -> None:
            self.dataset.skipped.append(InputError(f"cannot be read: {error.strerror}", error.filename))

        for name, folders, names in os.walk(self._source, onerror=unreadable, followlinks=True):
            folder = Path(name)
            seen.add(folder.resolve())
            folders[:] = sorted(
                f for f in folders if not f.startswith((".", "__")) and (folder / f).resolve() not in seen
            )
            found = [
                folder / name
                for name in names
                if Path(name).suffix.lower() in TABLE_SUFFIXES | IMAGE_SUFFIXES | PAGE_SUFFIXES
                and not name.startswith(".")
            ]
            files += sorted(found, key=lambda file: (file.stem.isdecimal() and len(file.stem), file.name))
            if not found and not folders:
                bare.append(folder)
            if len(files) > _MAX_FILES:
                raise InputError(f"holds more than the limit of {_MAX_FILES:,} files", self._source)
        return files, bare


def _with_distinct_groups(items: list[Item]) -> list[Item]:
    """A name that would mean two things, such as `wasp` for both texts and images, gains its modality."""
    modalities = defaultdict(set)
    for item in items:
        modalities[item.group].add(item.modality)
    return [
        replace(item, group=f"{item.modality}-{item.group}")
        if item.group == POOLED or len(modalities[item.group]) > 1
        else item
        for item in items
    ]
