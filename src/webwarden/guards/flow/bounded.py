"""A mapping that forgets, so that a watch can run for hours."""

from collections import OrderedDict
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Recent(OrderedDict[K, V]):
    """Keeps the `limit` keys that were met last."""

    def __init__(self, limit: int) -> None:
        super().__init__()
        self._limit = limit
        self.has_forgotten = False

    def put(self, key: K, value: V) -> None:
        self[key] = value
        self.move_to_end(key)
        if len(self) > self._limit:
            self.popitem(last=False)
            self.has_forgotten = True

    def meet(self, key: K, value: V) -> None:
        """The first value stays."""
        self.put(key, self.get(key, value))
