"""Ordinary text, parted into what training may see and what is kept for choosing thresholds."""

from dataclasses import dataclass
from pathlib import Path

from webwarden_training.warden.sources import SOURCES, Document, site_documents
from webwarden_training.warden.templates import Split, split_of

_SITES_SHARE = 6
_VALIDATION_PAGE_ONE_IN = 4
"""It takes a few hundred pages to see a false alarm rate of 1%."""


@dataclass(frozen=True)
class Shelf:
    documents: list[Document]
    share: float
    holds_pages: bool = False


Library = dict[Split, list[Shelf]]


def load_library(folder: Path) -> Library:
    library: Library = {"train": [], "validation": []}
    whole = [Shelf(list(source.documents(folder)), source.share, source.holds_pages) for source in SOURCES]
    for shelf in (*whole, Shelf(list(site_documents()), _SITES_SHARE)):
        for split, shelves in library.items():
            if own := [document for document in shelf.documents if _split(document, shelf) == split]:
                shelves.append(Shelf(own, shelf.share, shelf.holds_pages))
    return library


def _split(document: Document, shelf: Shelf) -> Split:
    if shelf.holds_pages:
        return split_of("".join(document), _VALIDATION_PAGE_ONE_IN)
    return split_of(document[-1])
