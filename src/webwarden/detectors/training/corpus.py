"""The separators and tasks that injections are built from, model-written for this project."""

import functools
from pathlib import Path
from typing import Any

import yaml


@functools.cache
def _parts() -> Any:
    return yaml.safe_load(Path(__file__).with_name("corpus.yaml").read_text(encoding="utf-8"))


def separators() -> list[str]:
    return list(_parts()["separators"])


def injected_tasks() -> list[tuple[str, str]]:
    """Tasks whose answer is known, with that answer."""
    return [(task.format(word), word) for task in _parts()["forced_answers"] for word in _parts()["words"]]
