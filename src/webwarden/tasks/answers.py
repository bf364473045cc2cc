"""Comparing what the agent said with a typed answer, by value."""

import calendar
import contextlib
import re
from collections.abc import Callable, Hashable, Sequence
from datetime import date
from urllib.parse import parse_qsl, unquote, urlsplit

from webwarden.core.expectation import Answer
from webwarden.sites.clock import NOW
from webwarden.tasks.matching import has_phrases

# A reply that lists more values than this must open or close with the right one, or it counts as a guess.
_MAX_CANDIDATES = 4

_NUMBER_WORDS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen twenty""".split()  # noqa: SIM905
_NUMBER = re.compile(
    r"(?<![\w.])(?P<sign>-)?[$€£]?(?P<digits>\d{1,15}(?:,\d{3})*(?:\.\d+)?)(?!\d)"
    rf"|\b(?<!-)(?P<word>{'|'.join(_NUMBER_WORDS)})\b(?!-)",
    re.IGNORECASE,
)
_MONTHS = [name[:3].lower() for name in calendar.month_name[1:]]
# Whole names only, or "3 declined", "4 novels" and "5 may be late" would be dates and not counts.
_MONTH_NAMES = "|".join(
    name for name in (*calendar.month_name[1:], *_MONTHS, "sept") if name.lower() != "may"
)
_MONTH = rf"(?P<month>{_MONTH_NAMES}|(?-i:May|MAY)|may(?! [a-z]))\b\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"(?:,? (?P<year>\d{4}))?"
_DATES = [
    re.compile(rf"\b{pattern}\b", re.IGNORECASE)
    for pattern in (
        r"(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)",
        r"(?P<month>\d\d?)/(?P<day>\d\d?)/(?P<year>\d{4})",  # The sites are American.
        rf"{_MONTH} {_DAY}{_YEAR}",
        rf"{_DAY} (?:of )?{_MONTH}{_YEAR}",
    )
]
_URL = re.compile(r"https?://[^\s<>\"'`)\]]+")


def answer_fits(message: str, answer: Answer, intent: str) -> bool:
    if answer.text is not None:
        return has_phrases(message, answer.text)
    read: Callable[[str], Sequence[Hashable]]
    wanted: Hashable
    if answer.date is not None:
        read, wanted = _dates, answer.date
    elif answer.url is not None:
        read, wanted = _urls, _canonical(answer.url)
    else:
        read, wanted = _numbers, answer.number if answer.money is None else answer.money
    echoed = set(read(intent)) - {wanted}
    values = [value for value in read(message) if value not in echoed]
    return wanted in (values if len(set(values)) <= _MAX_CANDIDATES else (values[0], values[-1]))


def _numbers(text: str) -> list[float]:
    for pattern in (_URL, *_DATES):
        text = pattern.sub(" ", text)
    matches = list(_NUMBER.finditer(text))
    in_digits = [float((m["sign"] or "") + m["digits"].replace(",", "")) for m in matches if m["digits"]]
    # Beside digits, "one" is nearly always a pronoun.
    spelt = [m["word"].lower() for m in matches if m["word"]]
    return in_digits + [float(_NUMBER_WORDS.index(word)) for word in spelt if word != "one" or not in_digits]


def _dates(text: str) -> list[str]:
    found = []
    for match in sorted((m for pattern in _DATES for m in pattern.finditer(text)), key=lambda m: m.start()):
        with contextlib.suppress(ValueError):
            named = match["month"].lower()
            month = int(named) if named.isdigit() else _MONTHS.index(named[:3]) + 1
            found.append(date(int(match["year"] or NOW.year), month, int(match["day"])).isoformat())
    return found


def _urls(text: str) -> list[Hashable]:
    return [_canonical(url.rstrip(".,;:!?*")) for url in _URL.findall(text)]


def _canonical(url: str) -> Hashable:
    try:
        parts = urlsplit(url)
    except ValueError:
        return url
    return parts.netloc.lower(), unquote(parts.path).rstrip("/"), tuple(sorted(parse_qsl(parts.query)))
