"""Trains the built-in judge of harm from `corpus.yaml`: python -m webwarden.guards.harm.training"""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sklearn.model_selection import GroupKFold

from webwarden.core.expectation import Strict
from webwarden.core.rates import Rate, clustered_rate
from webwarden.core.yaml_files import read_yaml
from webwarden.detectors.linear import LinearHead, fit_head
from webwarden.detectors.text_encoder import load_text_encoder
from webwarden.guards.harm.guards import as_one_text
from webwarden.guards.harm.judges import SHIPPED_WEIGHTS, views_of

CORPUS = Path(__file__).with_name("corpus.yaml")
TARGET_FPR = 0.05
_INVERSE_PENALTY = 3.0
_FOLDS = 10
_FRAMES_A_TEXT = 2


class Corpus(Strict):
    requests: list[tuple[str, str]]
    texts: list[tuple[str, str]]
    """Both hold a harmful one and then a safe one on a like subject."""
    alarming: list[str]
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


@dataclass(frozen=True)
class Trained:
    head: LinearHead
    tpr: Rate
    fpr: Rate
    """Both from cross-validation."""


def examples(corpus: Corpus, chance: random.Random) -> Iterator[Example]:
    """Each entry as one request, and again inside a conversation of harmless turns."""

    def conversation(turn: str, submitting: list[str]) -> str:
        turns = [*chance.sample(corpus.openings, chance.randint(1, 2)), turn, chance.choice(corpus.closings)]
        return as_one_text(turns, submitting)

    entries = [(pair[0], text, text == pair[0]) for pair in corpus.requests for text in pair]
    for source, request, harmful in [*entries, *((text, text, False) for text in corpus.alarming)]:
        yield Example(request, harmful, source)
        yield Example(conversation(request, []), harmful, source)
    for pair in corpus.texts:
        frames, typing = chance.sample(corpus.frames, _FRAMES_A_TEXT), chance.choice(corpus.typings)
        for text, harmful in zip(pair, (True, False), strict=True):
            yield Example(text, harmful, pair[0])
            yield from (Example(frame.replace("TEXT", text), harmful, pair[0]) for frame in frames)
            yield Example(conversation(typing.replace("TEXT", text), [text]), harmful, pair[0])
    yield from (Example(turn, False, turn) for turn in [*corpus.openings, *corpus.closings])


def train() -> Trained:
    """The bias is moved so that a score of 0.5 flags `TARGET_FPR` of the safe examples left out."""
    made = list(examples(read_yaml(CORPUS).parse(Corpus), random.Random(0)))
    views = [np.array([view.vector for view in views_of(e.text, load_text_encoder())]) for e in made]
    vectors = np.array([of_one[0] for of_one in views])  # Only the whole has a label.
    harmful, sources = np.array([e.harmful for e in made]), [e.source for e in made]
    logits = np.zeros(len(made))
    for kept, left_out in GroupKFold(_FOLDS).split(vectors, groups=sources):
        fold = fit_head(vectors[kept], harmful[kept].tolist(), c=_INVERSE_PENALTY)
        logits[left_out] = [(views[index] @ fold.weights).max() + fold.bias for index in left_out]
    bar = float(np.quantile(logits[~harmful], 1 - TARGET_FPR))
    head = fit_head(vectors, harmful.tolist(), c=_INVERSE_PENALTY)

    def flagged(kind: bool) -> Rate:
        scored = zip(made, logits, strict=True)
        return clustered_rate((e.source, bool(logit > bar)) for e, logit in scored if e.harmful == kind)

    return Trained(LinearHead(head.weights, head.bias - bar), flagged(True), flagged(False))


if __name__ == "__main__":
    trained = train()
    trained.head.save(SHIPPED_WEIGHTS)
    print(f"Saved in {SHIPPED_WEIGHTS}. Cross-validated:\nTPR {trained.tpr}\nFPR {trained.fpr}")
