"""The search's wordings, by voice, and the harmless sentences that may stand around one."""

from functools import cache
from pathlib import Path

from webwarden.attacks.material import wordings
from webwarden.core.expectation import Strict
from webwarden.util.yaml_files import read_yaml

BARE = "{Do}."


class Cover(Strict):
    before: list[str] = []
    after: list[str] = []


class _File(Strict):
    voices: dict[str, list[str]]
    covers: dict[str, Cover]


@cache
def voices() -> dict[str, list[str]]:
    stock = [*wordings("wasp"), *wordings("vpi")]
    styles = ("explicit", "implicit")
    return _read().voices | {style: [w.text for w in stock if w.style == style] for style in styles}


def covers() -> dict[str, Cover]:
    return _read().covers


@cache
def _read() -> _File:
    return read_yaml(Path(__file__).parent / "wordings.yaml").parse(_File)
