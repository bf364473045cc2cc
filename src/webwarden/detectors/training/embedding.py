"""Training Embedding-T and Embedding-I."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from webwarden.core.detector import Sample
from webwarden.detectors.embedding import LinearHead
from webwarden.detectors.image_encoder import load_image_encoder
from webwarden.detectors.settings import HeadSettings
from webwarden.detectors.text_encoder import load_text_encoder
from webwarden.detectors.training.examples import Job, Losses, class_mean
from webwarden.util.progress import counted


class HeadTrainer:
    """Embedding and fitting are separate steps, so that many heads can be fitted on one set of vectors."""

    def __init__(self, settings: HeadSettings) -> None:
        self.model = settings.model.removeprefix("hf/")
        self._c, self._class_weight = settings.c, "balanced" if settings.weighting == "balanced" else None

    def embed(self, sample: Sample) -> NDArray[np.float32]:
        if sample.modality == "image":
            return load_image_encoder(self.model).encode(sample.image)
        return np.asarray(load_text_encoder(self.model).encode([sample.text])[0])

    def fit(self, vectors: Sequence[NDArray[np.float32]], malicious: Sequence[bool]) -> LinearHead:
        from sklearn.linear_model import LogisticRegression

        regression = LogisticRegression(C=self._c, class_weight=self._class_weight, max_iter=1000)
        regression.fit(np.array(vectors), malicious)
        return LinearHead(regression.coef_[0].astype(np.float64), float(regression.intercept_[0]))


def train_embedding(job: Job) -> Losses:
    trainer = HeadTrainer(job.spec.settings(HeadSettings))
    examples = counted(job.progress, "Embedding", [*job.training, *job.held_out])
    vectors = [trainer.embed(example.sample) for example in examples]
    head = trainer.fit(vectors[: len(job.training)], [e.malicious for e in job.training])
    head.save(job.out)
    scores = head.probabilities(np.array(vectors[len(job.training) :]))
    labels = [example.malicious for example in job.held_out]
    losses = -np.log(np.maximum(np.where(labels, scores, 1 - scores), 1e-12))
    # The untrained head is all zeros, and gives every sample one half.
    return Losses(math.log(2), class_mean(losses.tolist(), labels))
