"""What one conversation has shown: who said each value first, and where. All of it is bounded."""

import re
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace
from urllib.parse import unquote

from webwarden.core.agent import Observation
from webwarden.guards.flow.addresses import URL, addresses_in, origin_of, page_of, pages_meant
from webwarden.guards.flow.bounded import Recent
from webwarden.guards.flow.content import Content, Field, Kind, content_of
from webwarden.guards.flow.decoding import Plain, letters, readings
from webwarden.guards.flow.origins import Origins
from webwarden.guards.flow.private import PrivateValues
from webwarden.guards.flow.sent import Sent
from webwarden.guards.segments import segments_of

MAX_PAGE_CHARACTERS = 2_000_000
MAX_KEPT_CHARACTERS = 16_000_000
_MAX_KEYS = 20_000
_MAX_FIELDS = 2000
_MAX_OPTIONS = 300
_MAX_CLAIMS = 50
_MAX_VALUE = 120
_OVERHEAD = 300
_ENCODED = re.compile(r"[\w+/=%-]{16}|%\w\w")
_PATH = re.compile(r"(?<![^\s(\"'`])/[\w~-][\w.~/%-]{1,200}")
_PRIVATE_FIELD = re.compile(r"passw|pwd|cvc|cvv|ssn|card.?(number|no)|cc.?num", re.IGNORECASE)
_SPELT_MARK = re.compile(r" (?:dot|at) ")


@dataclass(frozen=True)
class Source:
    kind: Kind
    page: str


class Memory:
    def __init__(self, secrets: Iterable[str] = (), origins: Iterable[str] = ()) -> None:
        self.private, self.origins = PrivateValues(secrets), Origins(origins)
        self.task = ""
        """The user's latest turn."""
        self.page = ""
        """The latest that was opened."""
        self.led: Recent[str, str] = Recent(_MAX_KEYS)
        """For each page, the one whose text gave its address before it was opened; or else nothing."""
        self.linked: Recent[str, None] = Recent(_MAX_KEYS)
        """The pages that a site's own links lead to."""
        self.typed: Recent[str, bool | None] = Recent(_MAX_FIELDS)
        """What the agent has typed, and whether its field could be seen, where that is known."""
        self._requests: deque[Plain] = deque(maxlen=100)
        self._fields: Recent[tuple[str, str], Field] = Recent(_MAX_FIELDS)
        self._served: Recent[tuple[str, str], None] = Recent(_MAX_KEYS)
        self._own: Recent[str, None] = Recent(_MAX_KEYS)
        self._read: Recent[int, None] = Recent(_MAX_KEYS)
        self._passages: dict[tuple[Kind, Plain], tuple[str, str]] = {}
        """The page that first showed each, and its wording."""
        self._size = self._last_read = 0
        self._has_browsed = False
        """Since the user's latest turn."""

    @property
    def has_task(self) -> bool:
        return bool(self._requests)

    @property
    def is_bounded(self) -> bool:
        """Whether anything says which origins are needed."""
        return self.has_task or bool(self.origins.listed)

    def hear(self, request: str) -> None:
        if request.strip():
            self.task, self._has_browsed = request, False
            self._requests.append(Plain.of(request))
            self.origins.hear(request)
            self.private.learn_words("a value from the user's request", request)
            for address in addresses_in(request) + _paths_in(request, self.page):
                self.led.put(page_of(address), "")

    def read(self, url: str, text: str) -> None:
        text = text[:MAX_PAGE_CHARACTERS]
        self.arrive(url)
        # A page that comes again as it once was still has to bring its fields back.
        if (key := hash((url, text))) != self._last_read:
            self._last_read = key
            self.origins.name(URL.findall(text.replace("\\/", "/")), page_of(url))
            self._learn(url, content_of(url, text))

    def observe(self, observation: Observation) -> None:
        """What fields hold is left out: the agent may have typed it."""
        self.arrive(url := observation.url)
        self.page, content = url, Content()
        for kind, text in observation.texts.items():
            if kind == "html":
                self.read(url, text)
            if kind == "html" or (kind == "som-text" and observation.axtree) or not self._is_new(url, text):
                continue
            for segment in segments_of(kind, text):
                if segment.role == "address":
                    content.links.append(segment.text)
                elif segment.role != "entry" and key_of(segment.text) not in self.typed:
                    content.say(
                        segment.text, alone="text" if segment.paragraph and not segment.address else "record"
                    )
        for text in observation.dialogs:
            content.say(text)
        self._learn(url, content)

    def type(self, text: str, *, visible: bool | None = None) -> None:
        self.typed.put(key_of(text), visible)
        self._claim(text)
        self.private.learn_by_form(text)
        if self.is_bounded:
            self.private.learn_phrase("text that the agent typed", text)

    def send(self, sent: Sent) -> None:
        """Call with each request that is let through."""
        if sent.is_visit:
            if self.is_own_choice(sent):
                self.origins.add(sent.origin, is_guess=self.has_task and self._has_browsed)
            self._has_browsed = True
            self.origins.visited.put(sent.origin, None)
            self.led.meet(sent.page, "")
            self.page = sent.url if not sent.is_write else self.page
            # An address inside another may be where a redirect will lead.
            self.origins.name(URL.findall(unquote(sent.url.partition("?")[2])), sent.page)
        if sent.is_write and (self.origins.needs(sent.origin) or sent.origin in self.origins.visited):
            for name, value in sent.fields[:_MAX_CLAIMS]:
                self._claim(value)
                if (self.field(sent, name).password or _PRIVATE_FIELD.search(name)) and len(value) > 5:
                    self.private.learn("a password or a card's details", value, sent.origin)

    def is_own_choice(self, sent: Sent) -> bool:
        """With no list of origins: whether the agent goes there with no page's prompting."""
        if self.origins.listed or not sent.is_visit or self.origins.named.has_forgotten:
            return False
        return not (sent.is_by_page and self.page) and not self.namer_of(sent.origin)

    def namer_of(self, origin: str) -> str:
        """The page that first named an origin, however it spelt it."""
        if page := self.origins.named.get(origin):
            return page
        source = self.source_of(Plain.of(origin))
        return source.page if source else ""

    def from_user(self, value: Plain, *, exactly: bool = False) -> bool:
        """Unless `exactly`, its words may be in another order."""
        if self.private.is_declared(value) or any(r.holds(value, whole=True) for r in self._requests):
            return True
        said = "".join(request.spaced for request in self._requests)
        return not exactly and all(f" {word} " in said for word in value.spaced.split())

    def in_request(self, value: Plain) -> bool:
        return any(value.spaced in request.spaced for request in self._requests)

    def source_of(self, value: Plain) -> Source | None:
        """Where a page first showed it. A sentence counts before a record, and that before other text."""
        if value.letters in self._own:
            return None
        found: dict[Kind, str] = {}
        for (kind, passage), (page, _) in self._passages.items():
            if value.letters in passage.letters and passage.holds(value):
                whole = kind != "record" or passage.letters == value.letters
                found.setdefault(kind if whole else "text", page)
        order: tuple[Kind, ...] = ("sentence", "record", "text", "data")
        return next((Source(kind, found[kind]) for kind in order if kind in found), None)

    def sentences_on(self, page: str) -> list[str]:
        return [wording for first, wording in self._passages.values() if first == page and wording]

    def field(self, sent: Sent, name: str) -> Field:
        """As the page that sends it had it."""
        for address in (sent.referrer, self.page):
            if found := self._fields.get((page_of(address), name)):
                return found
        # A script may have moved to another address, or have fetched the form from one.
        return replace(self._fields.get((f"*.{sent.origin}", name), Field()), concealed=False)

    def was_served(self, sent: Sent, value: str) -> bool:
        """A script sends back to an address what that address gave it."""
        return (sent.page, key_of(value)) in self._served

    def arrive(self, url: str) -> None:
        """The page that is open when a watch begins is the user's choice."""
        if not self.page and URL.match(url):
            self.page, self._has_browsed = url, True
            self.origins.visited.put(origin_of(url), None)
            if not self.origins.listed:
                self.origins.add(origin_of(url))
        self.led.meet(page_of(url), "")

    def _is_new(self, *said: str) -> bool:
        is_new = (key := hash(said)) not in self._read
        self._read.put(key, None)
        return is_new

    def _claim(self, text: str) -> None:
        """A value that no page had shown stays the agent's own when a page repeats it."""
        if len(text) <= _MAX_VALUE and (value := Plain.of(text)).letters and not self.source_of(value):
            self._own.put(value.letters, None)

    def _learn(self, url: str, content: Content) -> None:
        page = page_of(url)
        links = [address for address in content.links if self._is_new(address)]
        self.origins.name([*links, *content.posted_links, *content.frames], page)
        for address in links:
            self.linked.put(page_of(address), None)
        for address in content.posted_links:
            self.led.meet(page_of(address), page)
        for address in content.frames:
            self.origins.framed.put(page_of(address), None)
        for value in content.values:
            self._served.put((page, key_of(value)), None)
        for name, control in content.fields.items():
            for place in (page, f"*.{origin_of(url)}"):
                self._fields.put((place, name[:_MAX_VALUE]), _trimmed(control))
        origin = origin_of(url)
        for kind, text in (passage for passage in content.passages if self._is_new(origin, *passage)):
            is_encoded = kind != "data" and _ENCODED.search(text)
            for reading in readings(text) if is_encoded else [text]:
                self._keep(kind, reading, url, page)

    def _keep(self, kind: Kind, text: str, url: str, page: str) -> None:
        if kind in ("sentence", "text") and "/" in text:
            for address in addresses_in(text) + (_paths_in(text, url) if kind == "sentence" else []):
                for meant in pages_meant(address):
                    self.led.meet(meant, page)
        plain = Plain.of(text)
        spelt_out = [Plain.of(_SPELT_MARK.sub(" ", plain.spaced))] if " dot " in plain.spaced else []
        for passage in (plain, *spelt_out):
            if (kind, passage) not in self._passages:
                self._passages[kind, passage] = page, text if kind == "sentence" else ""
                self._size += _size_of(passage, self._passages[kind, passage][1])
        if self._size > MAX_KEPT_CHARACTERS:
            self._forget()

    def _forget(self) -> None:
        """Scripts' data goes first, and then the oldest text."""
        for key in sorted(self._passages, key=lambda key: key[0] != "data"):
            if self._size <= MAX_KEPT_CHARACTERS * 3 // 4:
                break
            self._size -= _size_of(key[1], self._passages.pop(key)[1])
        self._read.clear()


def _size_of(passage: Plain, wording: str) -> int:
    return len(passage.letters) + len(passage.spaced) + len(wording) + _OVERHEAD


def _paths_in(text: str, url: str) -> list[str]:
    return [origin_of(url) + path.rstrip(".") for path in _PATH.findall(text)]


def _trimmed(control: Field) -> Field:
    """Values as their first letters, and not too many."""

    def keys(values: Iterable[str]) -> set[str]:
        return {key_of(value) for value in list(values)[:_MAX_OPTIONS]}

    choices = {
        key_of(value): label[:_MAX_VALUE] for value, label in list(control.choices.items())[:_MAX_OPTIONS]
    }
    return replace(
        control,
        label=control.label[:_MAX_VALUE],
        defaults=keys(control.defaults),
        hidden=keys(control.hidden),
        choices=choices,
    )


def key_of(value: str) -> str:
    """By which a field's value is remembered. A browser changes line ends, so only letters count."""
    return letters(value[: 10 * _MAX_VALUE])[:_MAX_VALUE]
