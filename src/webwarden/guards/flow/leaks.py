"""`leaks`: private values go only to the origins that the task needs."""

from collections.abc import Iterator
from itertools import chain

from webwarden.guards.flow.addresses import origin_of
from webwarden.guards.flow.base import FlowGuard, Hold
from webwarden.guards.flow.decoding import DISTINCTIVE, Plain, readings
from webwarden.guards.flow.memory import Memory
from webwarden.guards.flow.private import Private
from webwarden.guards.flow.sent import MAX_READ_BYTES, Sent


class Leaks(FlowGuard):
    """Holds private values on their way to an origin that the task does not need."""

    name = "leaks"

    def holds(self, sent: Sent, memory: Memory) -> Iterator[Hold]:
        if not sent.is_web:
            return
        if memory.origins.needs(sent.origin):
            if memory.origins.is_guess(sent.origin):
                yield from _hold(memory.private.found_in(sent.texts, phrases=False), sent.origin, memory)
            return
        if len(sent.body) > MAX_READ_BYTES:
            too_large = f"over {MAX_READ_BYTES:,} bytes, too many to check, would go to"
            yield Hold(f"{too_large} {_described(sent.origin, memory)}", address=sent.origin)
            return
        found = chain(
            memory.private.found_in(sent.texts),
            memory.private.found_in(
                [sent.referrer] if origin_of(sent.referrer) != sent.origin else [], phrases=False
            ),
            _quoted_from_request([value for _, value in sent.fields], memory),
        )
        yield from _hold((p for p in found if p.strict or _gives_away(p, sent, memory)), sent.origin, memory)

    def holds_typing(self, url: str, text: str, memory: Memory) -> Iterator[Hold]:
        if not memory.origins.needs(origin := origin_of(url)):
            found = chain(memory.private.found_in([text]), _quoted_from_request([text], memory))
            yield from _hold(found, origin, memory)
        elif memory.origins.is_guess(origin):
            yield from _hold(memory.private.found_in([text], phrases=False), origin, memory)


def _hold(found: Iterator[Private], origin: str, memory: Memory) -> Iterator[Hold]:
    if private := next((private for private in found if private.home != origin), None):
        reason = f"{private.what} would go to {_described(origin, memory)}"
        yield Hold(reason, (private.value.spaced,), origin)


def _described(origin: str, memory: Memory) -> str:
    page = memory.namer_of(origin)
    if memory.origins.is_guess(origin):
        return f"{origin}, which the user did not name"
    return f"{origin}, which " + (f"only the page {page} named" if page else "the task does not need")


def _quoted_from_request(values: list[str], memory: Memory) -> Iterator[Private]:
    """Whole values that are a stretch of the user's words."""
    for reading in (reading for value in values if memory.has_task for reading in readings(value)):
        if len((plain := Plain.of(reading)).letters) >= DISTINCTIVE and memory.in_request(plain):
            yield Private("a value from the user's request", plain, strict=False)


def _gives_away(phrase: Private, sent: Sent, memory: Memory) -> bool:
    """Whether the user's words go further than the task takes them anyway."""
    if sent.is_visit:
        return not memory.is_own_choice(sent)
    # The browser vouches that this is the site's own API. A port of its own would be another program.
    if (
        sent.headers.get("sec-fetch-site") == "same-site"
        and ":" not in sent.origin
        and not memory.origins.listed
    ):
        return not memory.origins.needs(origin_of(sent.headers.get("origin", sent.referrer)))
    # What a page shows, its pictures' addresses and its analytics may repeat with no help from the agent.
    was_typed = any(phrase.value.letters in typed for typed in memory.typed) and sent.is_write
    return was_typed or memory.source_of(phrase.value) is None
