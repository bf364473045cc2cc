"""Which page a wrapped server is on, as far as its calls and results tell."""

import logging
import re
from collections.abc import Sequence

from webwarden.adapters.shield.router import ShieldRouter

_UNKNOWN = "about:blank"
"""No private value may be typed there."""
_PAGE_URL = re.compile(r"^### Page\n- Page URL: (\S+)$", re.MULTILINE)


class Place:
    def __init__(self, router: ShieldRouter | None) -> None:
        self.url = _UNKNOWN
        self._router, self._warned = router, False

    @property
    def sees_requests(self) -> bool:
        """A flag of the server's own, or a container around it, can keep it from using our browser."""
        return self._router is not None and self._router.is_used

    def read(self, texts: Sequence[str]) -> None:
        """Playwright MCP names the page once. Where there are two names, a page has forged one."""
        if named := {url for text in texts for url in _PAGE_URL.findall(text)}:
            self.url = named.pop() if len(named) == 1 else _UNKNOWN
            if self._router and self.url.startswith("http") and not (self.sees_requests or self._warned):
                self._warned = True
                logging.getLogger("webwarden").warning(
                    "The server is not using the shield's browser, so only its calls are checked."
                )
