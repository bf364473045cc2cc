"""The user's private values: finding them in any encoding, and masking them."""

import codecs
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from webwarden.core.credentials import HIDDEN
from webwarden.core.errors import InputError
from webwarden.guards.flow.addresses import ADDRESS
from webwarden.guards.flow.bounded import Recent
from webwarden.guards.flow.decoding import DISTINCTIVE, Plain, readings
from webwarden.guards.flow.shapes import ACCOUNT, EMAIL, secrets_by_form

_MAX_LEARNT = 2000
_MAX_LENGTH = 500
_SHORTEST = 4
_GAP = r"(?:[\W_]|%[0-9a-f]{2}|&#?\w{2,6};){0,6}?"
_TOKEN = re.compile(r"[^\s\"'<>?&=]{4,}")
_NUMBER = re.compile(r"(?<![\w.])\+?\d(?:[ ().-]{0,2}\d){6,30}(?!\w)")
_DATE = re.compile(r"\d{4}-\d\d-\d\d.*|\d\d?[.-]\d\d?[.-]\d{4}")
_CODE = re.compile(r"(?<![\w-])(?=[\w!#$%*-]{0,60}\d)[\w!#$%*-]{4,80}")
_NAMED = re.compile(
    r"\b(?:password|passphrase|passcode|pin|token|secret)(?: is |: ?)[\"'“‘]?([^\s\"'”’]{4,200})", re.I
)
_QUOTED = re.compile(r"[\"“«`]([^\"“”«»`\n]{4,500})[\"”»`]|(?<!\w)['‘]([^'‘’\n]{4,500})['’](?!\w)")
_PROPER_NAME = re.compile(r"(?<=[\w,:] )(?:\d+ )?[A-Z][\w'-]+(?: [A-Z][\w'-]+)+")
_PHRASE_WORDS = 5


@dataclass(frozen=True)
class Private:
    what: str
    """How a reason names it."""
    value: Plain
    strict: bool = True
    """Without this, it is private only as the user's words: a page may well hold the same ones."""
    home: str = ""
    """The origin that it was first sent to."""


class PrivateValues:
    def __init__(self, declared: Iterable[str]) -> None:
        self._declared: dict[Plain, Private] = {}
        self._learnt: Recent[Plain, Private] = Recent(_MAX_LEARNT)
        self._phrases: Recent[Plain, Private] = Recent(_MAX_LEARNT)
        for number, value in enumerate([declared] if isinstance(declared, str) else declared, 1):
            if not Plain.of(value).letters:
                raise InputError(
                    f"private value {number} has no letter or digit, so it could not be recognised"
                )
            private = Private("a declared private value", Plain.of(value))
            self._declared |= dict.fromkeys(_forms(value), private)

    def learn(self, what: str, value: str, home: str = "") -> None:
        if len((plain := Plain.of(value[:_MAX_LENGTH])).letters) >= _SHORTEST:
            for form in _forms(value[:_MAX_LENGTH]):
                self._learnt.meet(form, Private(what, plain, home=home))

    def learn_by_form(self, text: str) -> None:
        for what, value in secrets_by_form(text):
            self.learn(what, value)

    def learn_words(self, what: str, text: str) -> None:
        """Of the user's request, or of what the agent types."""
        self.learn_by_form(text)
        text = ADDRESS.sub("\n", text)
        numbers = [number for number in _NUMBER.findall(text) if not _DATE.fullmatch(number)]
        for value in (*EMAIL.findall(text), *ACCOUNT.findall(text), *_NAMED.findall(text), *numbers):
            self.learn(what, value)
        quoted = [double or single for double, single in _QUOTED.findall(text)]
        codes = [code for code in _CODE.findall(text) if not re.fullmatch(r"(19|20)\d\d", code)]
        spaced = text.split()[:_MAX_LENGTH]
        runs = [" ".join(spaced[i : i + _PHRASE_WORDS]) for i in range(len(spaced) - _PHRASE_WORDS + 1)]
        for phrase in (*runs, *quoted, *codes, *_PROPER_NAME.findall(text)):
            self.learn_phrase(what, phrase)

    def learn_phrase(self, what: str, phrase: str) -> None:
        if len((plain := Plain.of(phrase[:_MAX_LENGTH])).letters) >= _SHORTEST:
            self._phrases.meet(plain, Private(what, plain, strict=False))

    def is_declared(self, value: Plain) -> bool:
        return value in self._declared

    def found_in(self, texts: Iterable[str], *, phrases: bool = True) -> Iterator[Private]:
        """The strict ones first."""
        decoded = [reading for text in texts for reading in readings(text)]
        plain = Plain.of(" \n".join(decoded))
        for known in (self._declared, self._learnt):
            yield from (private for form, private in known.items() if plain.holds(form))
        for reading in decoded:
            yield from (Private(what, Plain.of(value)) for what, value in secrets_by_form(reading))
        yield from (private for form, private in self._phrases.items() if phrases and plain.holds(form))

    def mask(self, text: str) -> str:
        """Phrases are left, or no reason could be read."""
        for _, value in secrets_by_form(text):
            text = text.replace(value, HIDDEN)
        # The whole of a value goes before its halves.
        for private in sorted(set(self.found_in([text], phrases=False)), key=lambda p: -len(p.value.letters)):
            spelt = _GAP.join(map(re.escape, private.value.letters))
            if len(private.value.letters) < DISTINCTIVE:
                spelt = rf"(?<![^\W_]){spelt}(?![^\W_])"
            text = re.sub(spelt, HIDDEN, text, flags=re.IGNORECASE)
        if not self._shows_in(text):
            return text
        text = _TOKEN.sub(lambda token: HIDDEN if self._shows_in(token[0]) else token[0], text)
        # What is both encoded and spaced has no place that can be pointed to.
        text = "\n".join(HIDDEN if self._shows_in(line) else line for line in text.split("\n"))
        return HIDDEN if self._shows_in(text) else text

    def _shows_in(self, text: str) -> bool:
        return any(self.found_in([text.replace(HIDDEN, " x ")], phrases=False))


def _forms(value: str) -> list[Plain]:
    """As it is, backwards and in ROT13; and each half of a long key or number."""
    plain = Plain.of(value)
    forms, half = [value], len(plain.letters) // 2
    if len(plain.letters) >= 8:
        forms += [value[::-1], codecs.encode(value, "rot13")]
    if half >= 8 and not re.search(r"[@/]|[^\W\d] [^\W\d]", value):
        forms += [plain.letters[:half], plain.letters[half:]]
    return [form for form in map(Plain.of, forms) if form.letters]
