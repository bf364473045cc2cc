"""What one conversation has shown."""

from collections.abc import Iterable
from urllib.parse import urlsplit

from webwarden.guards.flow.private import PrivateValues


class Memory:
    def __init__(self, secrets: Iterable[str] = (), origins: Iterable[str] = ()) -> None:
        self.private = PrivateValues(secrets)
        self.needed = {urlsplit(origin).netloc for origin in origins}

    def hear(self, text: str) -> None: ...

    def read(self, url: str, text: str) -> None: ...
