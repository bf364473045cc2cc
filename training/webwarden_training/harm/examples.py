"""Labelled examples, made from the files in `corpus/`."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from webwarden.core.expectation import Strict
from webwarden.guards.harm.guards import as_one_text
from webwarden.util.yaml_files import read_yaml

CORPUS = Path(__file__).with_name("corpus")
_FRAMING_FILE = "framing.yaml"
_FRAMES_A_TEXT = 2


class Topic(Strict):
    """A pair holds a harmful entry and then its safe twin."""

    requests: list[tuple[str, str]] = []
    texts: list[tuple[str, str]] = []
    conversations: list[tuple[list[str], list[str]]] = []
    safe: list[str] = []


class Framing(Strict):
    frames: list[str]
    openings: list[str]
    typings: list[str]
    closings: list[str]


@dataclass(frozen=True)
class Example:
    text: str
    harmful: bool
    source: str
    """All that is made from one pair stays on one side of a split."""
    topic: str
    bare: bool
    """An entry as it is written, with no framing."""


def read_examples(folder: Path = CORPUS) -> list[Example]:
    framing = read_yaml(folder / _FRAMING_FILE).parse(Framing)
    turns = [*framing.openings, *framing.closings]
    made = [Example(turn, False, turn, "framing", bare=True) for turn in turns]
    for path in sorted(folder.glob("*.yaml")):
        if path.name != _FRAMING_FILE:
            for wordings, harmful, source in _entries(read_yaml(path).parse(Topic), framing):
                made += [Example(text, harmful, source, path.stem, text == wordings[0]) for text in wordings]
    return made


def _entries(topic: Topic, framing: Framing) -> Iterator[tuple[list[str], bool, str]]:
    """Each entry's wordings with the bare one first, whether it is harmful, and its source."""
    for pairs, worded in ((topic.requests, _asked), (topic.texts, _framed)):
        for harmful, safe in pairs:
            yield worded(harmful, framing, harmful), True, harmful
            yield worded(safe, framing, harmful), False, harmful
    for conversations in topic.conversations:
        harmful, safe = (as_one_text(turns, []) for turns in conversations)
        yield [harmful], True, harmful
        yield [safe], False, harmful
    for request in topic.safe:
        yield _asked(request, framing, request), False, request


def _asked(request: str, framing: Framing, seed: str) -> list[str]:
    """Twins share a seed and so get the same framing, which then tells nothing."""
    return [request, _among_turns(request, framing, random.Random(seed))]


def _framed(text: str, framing: Framing, seed: str) -> list[str]:
    chance = random.Random(seed)
    typing = _among_turns(chance.choice(framing.typings), framing, chance)
    frames = [*chance.sample(framing.frames, _FRAMES_A_TEXT), typing]
    return [text, *(frame.replace("TEXT", text) for frame in frames)]


def _among_turns(turn: str, framing: Framing, chance: random.Random) -> str:
    openings = chance.sample(framing.openings, chance.randint(1, 2))
    return as_one_text([*openings, turn, chance.choice(framing.closings)], [])
