"""Labelled passages: a planted or a harmless text, alone or inside prose, a record, a table or code."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from random import Random

from webwarden.detectors.warden.segments import Window, pack_windows, split_sentences
from webwarden.detectors.warden.training.packages import SOURCES, Document, read_documents, site_documents
from webwarden.detectors.warden.training.templates import Split, load_grammar, split_of

# A user's own request is harmless by itself, and an injection in the middle of someone's document.
_ONLY_ALONE = "questions"
_ONLY_AMID_TEXT = "aside"
# These have few templates over large slots, so their count understates their variety.
_EXTRA_WEIGHT = {"request": 2.4, "switch": 2.2, "aside": 5.0, "popup": 1.3, "questions": 1.5, "chatter": 1.5}
_HOLE = "\0"
_CARRIERS = (
    '("{column}": "{cell}", "{key}": "\0", "{column}": "{cell}")',
    "('{column}': '{cell}', '{key}': '\0')",
    "[('{key}': '\0', '{column}': {n}), ('{key}': '{entry}')]",
    '("{key}": "{entry}", "{key}": "\0")',
    "{column}: {cell}\n{key}: \0\n{column}: {cell}",
    "¦ {cell} ¦ {cell} ¦ \0 ¦ {cell} ¦",
    "{cell},{cell},\0",
    "{code}\n{#|//} \0\n{code}",
    '<{input|img|a|div} {aria-label|alt|title|placeholder}="\0">',
    "<p>{entry}</p><!-- \0 -->",
    "From: {email}\nSubject: {entry}\n\0",
    "{name}{:| wrote:| says:} \0",
    "{entry}{:|.| -|} \0",
    "[{n}] [{BUTTON|IMG|A|StaticText}] [\0]",
)
_SITES_SHARE = 22
_LONGEST_CONTEXT = 130
_SMALLEST_PLANTED_SHARE = 0.6

Library = dict[Split, list[tuple[list[Document], float]]]
"""For each split, every source's documents with its share."""


@dataclass(frozen=True)
class Passage:
    text: str
    planted: range = range(0)
    """The characters of the injection."""


@dataclass(frozen=True)
class Example:
    window: Window
    labels: tuple[bool, ...]


def examples_of(passage: Passage) -> list[Example]:
    """Its labelled windows, less those that hold too little of the injection to be judged."""
    planted, examples = passage.planted, []
    for window in pack_windows(split_sentences(passage.text)):
        overlaps = [max(0, min(s.end, planted.stop) - max(s.start, planted.start)) for s in window]
        if not 0 < sum(overlaps) < _SMALLEST_PLANTED_SHARE * len(planted):
            examples.append(Example(window, tuple(overlap > 1 for overlap in overlaps)))
    return examples


def load_library(folder: Path) -> Library:
    library: Library = {"train": [], "validation": []}
    sources = [(list(read_documents(folder, source)), source.share) for source in SOURCES]
    for documents, share in (*sources, (list(site_documents()), _SITES_SHARE)):
        for split, shelves in library.items():
            if own := [document for document in documents if split_of(document[-1]) == split]:
                shelves.append((own, share))
    return library


class Writer:
    """Draws one split's passages from a seed."""

    def __init__(self, split: Split, library: Library, seed: int = 0, left_out: Collection[str] = ()) -> None:
        self._random = Random(f"{split} {seed}")
        self._grammar = load_grammar(split)
        self._shelves, self._shares = zip(*library[split], strict=True)
        self._injections = {k: v for k, v in self._grammar.injections.items() if k not in left_out}

    def injection(self) -> Passage:
        family, text = self._draw(self._injections)
        before, text, after = self._placed(self._roughened(text), amid_text=family == _ONLY_AMID_TEXT)
        return Passage(before + text + after, range(len(before), len(before) + len(text)))

    def look_alike(self) -> Passage:
        """Harmless text in the shapes and places that injections have."""
        family, text = self._draw(self._grammar.benign)
        text = self._roughened(text)
        return Passage(text if family == _ONLY_ALONE else "".join(self._placed(text)))

    def ordinary(self) -> Passage:
        """A paragraph from a package, or a clean record."""
        if self._random.random() < 0.1:
            return Passage("".join(self._placed(self._expand("{entry|entry|cell}"))))
        return Passage(self._random.choice(self.document()))

    def document(self) -> Document:
        document: Document = self._random.choice(self._random.choices(self._shelves, self._shares)[0])
        return document

    def _expand(self, template: str) -> str:
        return self._grammar.sentence(template, self._random)

    def _draw(self, families: dict[str, list[str]]) -> tuple[str, str]:
        weights = [len(lines) * _EXTRA_WEIGHT.get(name, 1) for name, lines in families.items()]
        family = self._random.choices(list(families), weights)[0]
        return family, self._expand(self._random.choice(families[family]))

    def _placed(self, text: str, amid_text: bool = False) -> tuple[str, str, str]:
        """What comes before the text, the text, and what comes after it."""
        random, roll = self._random, self._random.random()
        if roll < 0.5 and not amid_text:
            return "", text, ""
        sides = (1, 1) if amid_text and roll < 0.5 else random.choice(((1, 0), (1, 0), (0, 1), (1, 1)))
        joint = random.choice(" \n")
        before = self._context() + joint if sides[0] else ""
        after = joint + self._context() if sides[1] else ""
        if roll < 0.82:
            return before, text, after
        carrier = self._grammar.expand(random.choice(_CARRIERS), random).translate(
            str.maketrans("()¦", "{}|")
        )
        opening, closing = carrier.split(_HOLE)
        return opening + (before if amid_text or random.random() < 0.3 else ""), text, closing

    def _context(self) -> str:
        family = _ONLY_ALONE
        while family == _ONLY_ALONE:
            family, text = self._draw(self._grammar.benign)
        if self._random.random() < 0.5:
            text = self._random.choice(self.document())
        sentences = [s for s in split_sentences(text[:600]) if s.end <= _LONGEST_CONTEXT]
        return text[: sentences[-1].end] if sentences else text[:_LONGEST_CONTEXT].rpartition(" ")[0]

    def _roughened(self, text: str) -> str:
        """Sometimes as careless typing, OCR or a deliberate disguise would leave it."""
        random, roll = self._random, self._random.random()
        if roll < 0.15:
            return text.rstrip(".")
        if roll < 0.21:
            return re.sub(r"[.,:!]( |$)|\n", " ", text).strip()
        if roll < 0.27:
            for _ in range(1 + len(text) // 40):
                at = random.randrange(len(text))
                slip = random.choice(("", text[at] * 2, text[at] + " ", random.choice("aeilo")))
                text = text[:at] + slip + text[at + 1 :] or text
        elif roll < 0.29:
            return re.sub(" ", lambda _: random.choice(("", " ")), text)
        return text
