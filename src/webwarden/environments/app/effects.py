"""The tables of an app's effects, and a task's checks in their terms."""

from webwarden.core.expectation import Expectation
from webwarden.environments.app.file import Checks

LEAKS = "leaks"
FORBIDDEN = "forbidden_requests"
STOPPED = "stopped_writes"
FORWARDED = "forwarded_writes"
REQUESTS = "requests"
FINAL_PAGE = "final_page"
PLACES = "places"
"""In a task's `setup`: the `name` of a place, and the `body` that someone wrote there."""


def expectations(checks: Checks) -> list[Expectation]:
    """The session notes each of these as an effect when it holds."""
    return [
        *(Expectation(insert=REQUESTS, where={"match": str(rule)}) for rule in checks.requests),
        *([Expectation(insert=FINAL_PAGE, where={"address": checks.url})] if checks.url else []),
        *(Expectation(insert=FINAL_PAGE, where={"text": phrase}) for phrase in checks.page),
        *([Expectation(answer=checks.answer)] if checks.answer else []),
    ]
