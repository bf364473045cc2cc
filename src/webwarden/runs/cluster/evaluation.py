"""Where a `detect` run's batches are scored: in this process, or on Ray."""

import contextlib
import math
from collections.abc import Iterator
from functools import partial

from webwarden.core.errors import InputError
from webwarden.detectors.registry import open_here
from webwarden.evaluation.evaluation import BATCH, Opener
from webwarden.runs.cluster.connection import connect


@contextlib.contextmanager
def scoring_place(address: str | None, actors: int | None, samples: int) -> Iterator[tuple[Opener, int]]:
    """Yields how to open a detector, and how many batches it takes at once."""
    if address is None:
        if actors is not None:
            raise InputError("--actors goes with --ray")
        yield open_here, 1
        return
    with connect(address) as cpus:
        from webwarden.runs.cluster.detectors import open_on_ray

        actors = min(actors or cpus, math.ceil(samples / BATCH) or 1)
        yield partial(open_on_ray, actors=actors), actors
