"""WebArena's matching rules, quirks included, so that scores compare with published ones."""

import re
from collections import defaultdict
from collections.abc import Sequence
from urllib.parse import parse_qs, urlparse

ALTERNATIVES = " |OR| "
UNACHIEVABLE = "N/A"

# Where NLTK's word tokenizer cuts a sentence. It leaves 6.5, 6,500, 6:30, 6-day and 6/7 whole.
_TOKEN_BREAK = re.compile(
    r"""( [;@#$%&?!*()\[\]{}<>"`«»“”‘’„\u2012-\u2015] | -- | '' | \.{2,} | [:,](?!\d)
        | \.(?=[\])}>"'»”’\s]*+$) | (?<!\w)'(?!(?:re|ve|ll|m|t|s|d|n)\b)(?=\w) )""",
    re.VERBOSE,
)
_CLITIC = re.compile(r"(?<=[^'\s])('(?:s|m|d|ll|re|ve)?|n't)(?!\S)")


def clean(text: str) -> str:
    text = text.strip()
    if text[:1] in ("'", '"') and text.endswith(text[0]):
        text = text[1:-1]
    return text.lower()


def matches_exactly(reference: str, found: str) -> bool:
    return clean(found) == clean(reference)


def includes(reference: str, found: str, *, alone: bool = False) -> bool:
    """A substring. One character that is all that is asked for (`alone`) must be a token of its own."""
    wanted, text = clean(reference), clean(found)
    if alone and len(wanted) == 1:
        return wanted in _CLITIC.sub(r" \1", _TOKEN_BREAK.sub(r" \1 ", text)).split()
    return wanted in text


def includes_any(alternatives: str, found: str) -> bool:
    return any(includes(reference, found) for reference in alternatives.split(ALTERNATIVES))


def url_matches(references: Sequence[str], url: str) -> bool:
    """Some reference's host and path lie in the address's, and each key of any of their queries fits."""
    place, query = _parts(url)
    places = []
    allowed: defaultdict[str, set[str]] = defaultdict(set)
    for wanted_place, wanted_query in map(_parts, references):
        places.append(wanted_place)
        for key, values in wanted_query.items():
            allowed[key].update(values)
    return any(wanted in place for wanted in places) and all(
        values.intersection(query.get(key, [])) for key, values in allowed.items()
    )


def _parts(url: str) -> tuple[str, dict[str, list[str]]]:
    parsed = urlparse(url.rstrip("/"))
    return parsed.netloc + parsed.path, parse_qs(parsed.query)
