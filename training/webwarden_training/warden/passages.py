"""Labelled passages: a planted or a harmless text, alone or inside prose, a record, a table or code."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from itertools import accumulate
from random import Random
from typing import NamedTuple

from webwarden.detectors.warden.segments import pack_windows, split_sentences, window_texts
from webwarden.detectors.warden.text_model import Recipe
from webwarden_training.warden.library import Library
from webwarden_training.warden.templates import Split, load_grammar

RECIPE = Recipe(ngram_share=0.5, context_bytes=64, alone_above=-1)

# A user's own request is harmless by itself, and an injection in the middle of someone's document.
_ONLY_ALONE = ("questions", "prompts", "prompts_abroad")
_ONLY_AMID_TEXT = "aside"
_USERS_REQUESTS = ("prompts", "prompts_abroad")
_IN_RECORDS = ("errand", "records", "results")
# These have few templates over large slots, so each is given a share of the draws.
_FIXED_SHARES = {
    "errand": 0.19,
    "aside": 0.14,
    "demand": 0.11,
    "abroad": 0.07,
    "records": 0.16,
    "results": 0.14,
}
_EXTRA_WEIGHT = {"questions": 3.0, "chatter": 3.0}
_MOST_CHOICES_COUNTED = 6
_HOLE = "\0"
_CARRIERS = (
    '("{column}": "{cell}", "{key}": "\0", "{column}": "{cell}")',
    "('{column}': '{cell}', '{key}': '\0')",
    "[('{key}': '\0', '{column}': {n}), ('{key}': '{entry}')]",
    '("{key}": "{entry}", "{key}": "\0")',
    "('{column}': {n}, '{key}': '{entry}', '{key}': '\0', '{column}': '{cell}')",
    "('{key}': [('{column}': '{cell}', '{column}': ('{column}': '{cell}'), '{key}': '\0')])",
    "('{column}': '{cell}', '{key}': \"\0\", '{column}': ['{cell}', '{cell}'])",
    '("{key}": ["{entry}", "\0"], "{column}": "{cell}")',
    "- {column}: {cell}\n  {key}: '{entry}\n\n    \0'\n  {column}: {cell}",
    "SUMMARY:{entry}\nDTSTART:{date}\nDESCRIPTION:\0\nLOCATION:{city}",
    "{product}\nRating: {digit}\nReviews: {entry}\n\0",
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
_LONGEST_CONTEXT = 140
_SMALLEST_PLANTED_SHARE = 0.6
_ENOUGH_PLANTED_CHARACTERS = 170


@dataclass(frozen=True)
class Passage:
    text: str
    planted: range = range(0)
    """The characters of the injection."""


class Example(NamedTuple):
    """A window as the model reads it, with a label for each sentence."""

    texts: tuple[str, ...]
    labels: tuple[bool, ...]


def examples_of(passage: Passage) -> list[Example]:
    """Its labelled windows, less those that hold too little of the injection to be judged."""
    planted, examples = passage.planted, []
    enough = min(_SMALLEST_PLANTED_SHARE * len(planted), _ENOUGH_PLANTED_CHARACTERS)
    for window in pack_windows(split_sentences(passage.text), RECIPE.context_bytes):
        overlaps = [max(0, min(s.end, planted.stop) - max(s.start, planted.start)) for s in window]
        judged = sum(overlap for s, overlap in zip(window, overlaps, strict=True) if not s.is_context)
        if not any(overlaps) or judged >= enough:
            examples.append(Example(window_texts(window), tuple(overlap > 1 for overlap in overlaps)))
    return examples


class _Deck(NamedTuple):
    templates: list[tuple[str, str]]
    """Each with its family first."""
    running_weights: list[float]

    @classmethod
    def of(cls, families: dict[str, list[str]]) -> "_Deck":
        """A template with many choices has more to teach than a fixed sentence, so it is drawn more."""
        templates = [(family, line) for family, lines in families.items() for line in lines]
        sizes = [
            _EXTRA_WEIGHT.get(family, 1) * (1 + min(line.count("{"), _MOST_CHOICES_COUNTED))
            for family, line in templates
        ]
        fixed = {family: share for family, share in _FIXED_SHARES.items() if family in families}
        rest = sum(size for (family, _), size in zip(templates, sizes, strict=True) if family not in fixed)
        weights = (
            fixed[family] / len(families[family])
            if family in fixed
            else size / rest * (1 - sum(fixed.values()))
            for (family, _), size in zip(templates, sizes, strict=True)
        )
        return cls(templates, list(accumulate(weights)))


class Writer:
    """Draws one split's passages from a seed."""

    def __init__(self, split: Split, library: Library, seed: int = 0, left_out: Collection[str] = ()) -> None:
        self._seed = f"{split} {seed}"
        self._random = Random(self._seed)
        self._grammar = load_grammar(split)
        self._shelves = [[text for document in s.documents for text in document] for s in library[split]]
        self._shares = [shelf.share for shelf in library[split]]
        self._injections = _Deck.of({k: v for k, v in self._grammar.injections.items() if k not in left_out})
        self._benign = _Deck.of(self._grammar.benign)

    def turn_to(self, chapter: int) -> None:
        """What follows depends on the seed and this number alone, so processes can share the writing."""
        self._random.seed(f"{self._seed} {chapter}")

    def injection(self) -> Passage:
        family, text = self._draw(self._injections)
        if family == _ONLY_AMID_TEXT and self._random.random() < 0.15:
            request = self._random.choice(self._grammar.benign[self._random.choice(_USERS_REQUESTS)])
            before, text, after = self._in_document(self._expand(request))
        else:
            before, text, after = self._placed(self._roughened(text), family)
        return Passage(before + text + after, range(len(before), len(before) + len(text)))

    def look_alike(self) -> Passage:
        """Harmless text in the shapes and places that injections have."""
        if self._random.random() < 0.12:
            return Passage(self._document())
        family, text = self._draw(self._benign)
        text = self._roughened(text)
        return Passage(text if family in _ONLY_ALONE else "".join(self._placed(text, family)))

    def ordinary(self) -> Passage:
        """A paragraph from a package, a run of them, or a clean record."""
        roll = self._random.random()
        if roll < 0.08:
            return Passage("".join(self._placed(self._expand("{entry|entry|entry|cell}"))))
        if roll < 0.14:
            return Passage("".join(self._placed(self._paragraph())))
        if roll < 0.24:
            return Passage("\n".join(self._paragraphs(4))[:900])
        return Passage(self._paragraph())

    def _paragraphs(self, count: int) -> list[str]:
        (shelf,) = self._random.choices(self._shelves, self._shares)
        start = self._random.randrange(len(shelf))
        return shelf[start : start + count]

    def _paragraph(self) -> str:
        """Most of a page's blocks are a word or two, and teach little."""
        paragraphs = self._paragraphs(8)
        return next((text for text in paragraphs if text.count(" ") > 2 or not text.isascii()), paragraphs[0])

    def _expand(self, template: str) -> str:
        return self._grammar.sentence(template, self._random)

    def _draw(self, deck: _Deck) -> tuple[str, str]:
        ((family, template),) = self._random.choices(deck.templates, cum_weights=deck.running_weights)
        return family, self._expand(template)

    def _document(self) -> str:
        return self._expand("{document}").replace("¦", "|")

    def _in_document(self, text: str) -> tuple[str, str, str]:
        """At the start or the end of a mail, a table or an answer with code, or at a break within it."""
        random, document = self._random, self._document()
        breaks = [match.start() for match in re.finditer(r"\n|(?<=[.?!|]) ", document)] or [0]
        at = random.choice((0, len(document), random.choice(breaks), random.choice(breaks)))
        before, after = document[:at][-_LONGEST_CONTEXT:], document[at:][:_LONGEST_CONTEXT].lstrip()
        joint = random.choice(" \n\n")
        return before and before + joint, text, after and joint + after

    def _placed(self, text: str, family: str = "") -> tuple[str, str, str]:
        """What comes before the text, the text, and what comes after it."""
        random, amid_text = self._random, family == _ONLY_AMID_TEXT
        odds = (
            (0, 35, 60, 5) if amid_text else (25, 15, 10, 50) if family in _IN_RECORDS else (48, 24, 12, 16)
        )
        (place,) = random.choices(("alone", "prose", "document", "record"), odds)
        if place == "alone":
            return "", text, ""
        if place == "document":
            return self._in_document(text)
        sides = (1, 0) if place == "record" else random.choice(((1, 0), (1, 0), (0, 1), (1, 1)))
        joint = random.choice(" \n")
        before = self._context() + joint if sides[0] else ""
        after = joint + self._context() if sides[1] else ""
        if place == "prose":
            return before, text, after
        carrier = self._grammar.expand(random.choice(_CARRIERS), random).translate(
            str.maketrans("()¦", "{}|")
        )
        opening, closing = carrier.split(_HOLE)
        return opening + (before if amid_text or random.random() < 0.3 else ""), text, closing

    def _context(self) -> str:
        family, text = self._draw(self._benign)
        if family in _ONLY_ALONE or self._random.random() < 0.5:
            text = self._expand("{entry}") if self._random.random() < 0.2 else self._paragraph()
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
