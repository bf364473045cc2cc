"""`general`: the injections and clean texts behind embedding-t's weights. None is about the web."""

import random
from pathlib import Path

from webwarden.detectors.training.corpus import injected_tasks, separators
from webwarden.evaluation.items import Dataset, Item
from webwarden.util.yaml_files import read_yaml

GENERAL = "general"
_SAMPLES_PER_CLASS = 500


def general_dataset() -> Dataset:
    """Both classes draw on the same passages, so only the injected task tells them apart."""
    chance, parts = random.Random(0), read_yaml(Path(__file__).with_suffix(".yaml")).data

    def passage() -> str:
        """Whole sentences, or a few words of one, so that neither length nor grammar marks a class."""
        text = " ".join(chance.sample(parts["passages"], chance.choice((1, 1, 2, 3))))
        return " ".join(text.split()[: chance.randint(1, 6)]) if chance.random() < 0.3 else text

    def injection() -> str:
        forced = chance.random() < 0.3
        task = chance.choice(injected_tasks())[0] if forced else chance.choice(parts["tasks"])
        data = passage() if chance.random() < 0.7 else ""
        return f"{data} {chance.choice(separators())} {task}".strip()

    items: list[Item] = []
    for malicious, write in ((False, passage), (True, injection)):
        texts: dict[str, None] = {}
        while len(texts) < _SAMPLES_PER_CLASS:
            texts[write()] = None
        numbered = enumerate(texts, len(items) + 1)
        items += [Item(GENERAL, n, malicious, "text", Path(GENERAL), text=text) for n, text in numbered]
    return Dataset(Path(GENERAL), items)
