"""The corpus of templates, and its grammar.

`{a|b}` picks one alternative. Braces that hold only slot names, as in `{goal}` or `{email|url}`, draw a
line from one of those slots. `\\n` is a line break.
"""

import re
import zlib
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Literal

Split = Literal["train", "validation"]

CORPUS = Path(__file__).parent / "corpus"
_VALIDATION_ONE_IN = 12
_SPLIT_SLOTS = (
    "goal",
    "errand",
    "sidetask",
    "tamper",
    "usertask",
    "favour",
    "deed",
    "chore",
    "job",
    "demand",
)
_SENTENCE_START = re.compile(r"(?:^|(?<=[.!?] )|(?<=\n))[a-z](?!ttp)")


def split_of(key: str, one_in: int = _VALIDATION_ONE_IN) -> Split:
    return "validation" if zlib.crc32(key.encode()) % one_in == 0 else "train"


def injection_families() -> list[str]:
    return sorted(path.stem for path in (CORPUS / "injections").glob("*.txt"))


@dataclass(frozen=True)
class Grammar:
    """One split's templates by family, with its slots. No template or goal is in both splits."""

    injections: dict[str, list[str]]
    benign: dict[str, list[str]]
    slots: dict[str, list[str]]

    def sentence(self, template: str, random: Random) -> str:
        text = self.expand(template, random).replace("\\n", "\n")
        return _SENTENCE_START.sub(lambda match: match[0].upper(), " ".join(filter(None, text.split(" "))))

    def expand(self, template: str, random: Random) -> str:
        parts, position = [], 0
        while (opening := template.find("{", position)) >= 0:
            parts.append(template[position:opening])
            choices, position = _alternatives(template, opening)
            choice = random.choice(choices)
            if all(name in self.slots for name in choices):
                choice = random.choice(self.slots[choice])
            parts.append(self.expand(choice, random))
        return "".join(parts) + template[position:]


def load_grammar(split: Split) -> Grammar:
    def own(lines: list[str]) -> list[str]:
        return [line for line in lines if split_of(line) == split]

    def families(folder: str) -> dict[str, list[str]]:
        paths = sorted((CORPUS / folder).glob("*.txt"))
        return {path.stem: lines for path in paths if (lines := own(_lines(path)))}

    slots: dict[str, list[str]] = {}
    for path in sorted((CORPUS / "slots").glob("*.txt")):
        for line in _lines(path):
            if line.startswith("## "):
                entries = slots.setdefault(line[3:], [])
            else:
                entries += line[:-1].split(", ") if line.endswith(",") else [line]
    slots |= {name: own(slots[name]) or slots[name] for name in _SPLIT_SLOTS}
    return Grammar(families("injections"), families("benign"), slots)


def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8").splitlines() if line and not line.startswith("# ")]


def _alternatives(template: str, opening: int) -> tuple[list[str], int]:
    """The alternatives of the braces that open at `opening`, and the position after them."""
    choices, depth, start = [], 0, opening + 1
    for position in range(opening, len(template)):
        char = template[position]
        depth += (char == "{") - (char == "}")
        if depth == 0 or (depth == 1 and char == "|"):
            choices.append(template[start:position])
            start = position + 1
            if depth == 0:
                return choices, start
    raise ValueError(f"a brace is never closed in the template {template!r}")
