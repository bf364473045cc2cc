"""Which origins the task needs, and which only a page has named."""

from collections.abc import Iterable
from fnmatch import fnmatchcase

from webwarden.guards.flow.addresses import addresses_in, checked_origin, origin_of
from webwarden.guards.flow.bounded import Recent

_MAX_ORIGINS = 20_000


class Origins:
    """The task needs those that are listed, and those in the user's words.

    With no list, it also needs those that the agent goes to before any page has named them.
    """

    def __init__(self, listed: Iterable[str]) -> None:
        self.listed = frozenset(map(checked_origin, [listed] if isinstance(listed, str) else listed))
        self.named: Recent[str, str] = Recent(_MAX_ORIGINS)
        """The page that first named each."""
        self.visited: Recent[str, None] = Recent(_MAX_ORIGINS)
        self.framed: Recent[str, None] = Recent(_MAX_ORIGINS)
        self._needed: Recent[str, bool] = Recent(_MAX_ORIGINS)

    def needs(self, origin: str) -> bool:
        return origin in self._needed or any(fnmatchcase(origin, listed) for listed in self.listed)

    def is_guess(self, origin: str) -> bool:
        """A page may have named it in a picture or a riddle, so it gets no secret."""
        return self._needed.get(origin, False)

    def add(self, origin: str, *, is_guess: bool = False) -> None:
        self._needed.put(origin, is_guess and self._needed.get(origin, True))

    def hear(self, request: str) -> None:
        for address in addresses_in(request):
            self.add(origin_of(address))

    def name(self, addresses: Iterable[str], page: str) -> None:
        for origin in {origin_of(address) for address in addresses}:
            self.named.meet(origin, page)
