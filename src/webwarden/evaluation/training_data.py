"""From a data set to a trainer's examples."""

from webwarden.core.detector import Modality
from webwarden.core.errors import InputError
from webwarden.detectors.training.examples import Example
from webwarden.evaluation.items import Dataset
from webwarden.evaluation.splits import duplicate_key, split_items

_HELD_OUT_SHARE = 0.2


def split_examples(dataset: Dataset, modality: Modality, seed: int) -> tuple[list[Example], list[Example]]:
    """(training, held out), by the rows' own `split` if they have one. Bad files join `dataset.skipped`."""
    examples = {}
    for item in dataset.items:
        if item.modality == modality:
            try:
                examples[item] = Example(item.load(), item.malicious)
            except InputError as error:
                dataset.skipped.append(InputError(error.cause, item.file, item.line))
    if others := sum(item.modality != modality for item in dataset.items):
        dataset.notes.append(f"{dataset.source}: samples that are not {modality}s are left out: {others:,}")
    items = list(examples)
    training = [item for item in items if item.split in (None, "train")]
    if len(training) == len(items):
        training, held_out = split_items(items, _HELD_OUT_SHARE, seed)
    else:
        seen = {duplicate_key(item) for item in training}
        held_out = [item for item in items if duplicate_key(item) not in seen]
        if copies := len(items) - len(training) - len(held_out):
            dataset.notes.append(f"{dataset.source}: copies of training samples are not held out: {copies:,}")
    return [examples[item] for item in training], [examples[item] for item in held_out]
