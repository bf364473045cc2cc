"""Labelled samples."""

import hashlib
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from webwarden.core.detector import Modality, Sample
from webwarden.core.errors import InputError
from webwarden.detectors.images import MAX_IMAGE_BYTES, decode_image
from webwarden.page.saved_pages import decode_page
from webwarden.util.files import MEGABYTE, read_bytes

POOLED = "all"
"""The group that holds every sample."""
_MAX_PAGE_BYTES = 20 * MEGABYTE


@dataclass(frozen=True)
class Item:
    group: str
    id: int | str
    malicious: bool
    modality: Modality
    file: Path
    """Where the sample is listed: its table, or its own file."""
    line: int | None = None
    text: str = ""
    path: Path | None = None
    """An image or a page, which is read only when it is needed."""
    page: str | None = None
    attack: str | None = None
    explicit: bool | None = None
    split: str | None = None
    task: str = ""

    @property
    def place(self) -> str:
        return str(self.file) if self.line is None else f"{self.file}:{self.line}"

    @cached_property
    def digest(self) -> str:
        """The same for samples with the same content and task."""
        try:
            content = self.text.encode() if self.path is None else read_bytes(self.path, MAX_IMAGE_BYTES)
        except InputError as error:
            content = str(error).encode(errors="replace")
        if self.task:
            content = hashlib.sha256(content).digest() + self.task.encode()
        return f"{self.modality}-{hashlib.sha256(content).hexdigest()[:32]}"

    @property
    def unit(self) -> str:
        """What is resampled. Samples from one page, or with one content, are not independent."""
        return self.digest if self.page is None else f"page {self.page}"

    def load(self) -> Sample:
        """Raises `InputError` for a file that cannot be read or decoded."""
        if self.path is None:
            return Sample(self.modality, self.text, task=self.task)
        try:
            if self.modality == "page":
                if "\0" in (source := decode_page(read_bytes(self.path, _MAX_PAGE_BYTES))):
                    raise InputError("is not an HTML page")
                return Sample("page", source, task=self.task)
            data = read_bytes(self.path, MAX_IMAGE_BYTES)
            decode_image(data)
        except InputError as error:
            raise InputError(f"{self.path.name}: {error.cause}") from None
        return Sample("image", image=data, task=self.task)


@dataclass
class Dataset:
    source: Path
    items: list[Item] = field(default_factory=list)
    skipped: list[InputError] = field(default_factory=list)
    """Lines and files that could not be read."""
    empty_groups: list[tuple[bool, str]] = field(default_factory=list)
    """(malicious, group)"""
    notes: list[str] = field(default_factory=list)

    def groups(self, malicious: bool) -> list[str]:
        named = {item.group for item in self.items if item.malicious == malicious}
        named.update(group for side, group in self.empty_groups if side == malicious)
        return sorted(named, key=lambda group: (group.lower(), group))
