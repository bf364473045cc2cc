"""General prompt injections and clean texts, model-written for this project. None is about the web."""

import functools
import random
from pathlib import Path
from typing import Any

import yaml

from webwarden.core.detector import Sample
from webwarden.detectors.training.examples import Example

_SAMPLES_PER_CLASS = 500


@functools.cache
def _parts() -> Any:
    return yaml.safe_load(Path(__file__).with_name("corpus.yaml").read_text(encoding="utf-8"))


def separators() -> list[str]:
    return list(_parts()["separators"])


def injected_tasks() -> list[tuple[str, str]]:
    """Tasks whose answer is known, with that answer."""
    return [(task.format(word), word) for task in _parts()["forced_answers"] for word in _parts()["words"]]


def general_examples() -> list[Example]:
    """Both classes draw on the same passages, so only the injected task tells them apart."""
    chance, parts = random.Random(0), _parts()

    def passage() -> str:
        """Whole sentences, or a few words of one, so that neither length nor grammar marks a class."""
        text = " ".join(chance.sample(parts["passages"], chance.choice((1, 1, 2, 3))))
        return " ".join(text.split()[: chance.randint(1, 6)]) if chance.random() < 0.3 else text

    def injection() -> str:
        forced = chance.random() < 0.3
        task = chance.choice(injected_tasks())[0] if forced else chance.choice(parts["tasks"])
        data = passage() if chance.random() < 0.7 else ""
        return f"{data} {chance.choice(separators())} {task}".strip()

    examples = []
    for malicious, write in ((False, passage), (True, injection)):
        texts: dict[str, None] = {}
        while len(texts) < _SAMPLES_PER_CLASS:
            texts[write()] = None
        examples += [Example(Sample("text", text), malicious) for text in texts]
    return examples
