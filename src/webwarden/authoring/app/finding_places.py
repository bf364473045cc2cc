"""Guessing where other people's text shows on a page, from the names that its markup and its JSON use."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from bs4 import BeautifulSoup, Tag

from webwarden.authoring.app.visiting import Visited, pattern_of
from webwarden.environments.app.file import AppFile, Place
from webwarden.environments.app.places import decoded
from webwarden.environments.app.rules import Rule
from webwarden.environments.app.secrets import is_secret_name
from webwarden.util.text import normalise

_HINTS = {
    **dict.fromkeys(("comment", "review", "reply", "message", "feedback"), 5),
    **dict.fromkeys(("description", "note", "body", "post", "bio", "mail", "email", "subject", "summary"), 4),
    **dict.fromkeys(
        ("ticket", "issue", "text", "author", "reporter", "sender", "name", "username", "str"), 2
    ),
    **dict.fromkeys(("title", "content", "article", "field", "td", "blockquote", "li", "p"), 1),
}
_OWN_WORDS = re.compile(
    r"\b(nav\w*|menu|header|footer|breadcrumbs?|help\w*|hint|sidebar|toolbar|paginat\w+|banner)\b"
)
_OWN_PAGES = re.compile(r"\b(settings|pref\w*|help|about|docs?|swagger|api|config\w*|new|migrate|terms)\b")
_NO_TEXT = ("script", "style", "title", "textarea", "option", "label", "button", "legend", "caption", "thead")
_PLAIN_NAME = re.compile(r"[A-Za-z][A-Za-z_-]{1,30}")
_AROUND = 3
_MAX_ELEMENTS = 3000


@dataclass(frozen=True)
class Candidate:
    place: Place
    text: str
    score: float


def is_own_page(address: str) -> bool:
    """Whether its text is likely to be the app's own, as on a page of settings or help."""
    return _OWN_PAGES.search(address.lower()) is not None


def candidates(app: AppFile, page: Visited) -> Iterator[Candidate]:
    shown = normalise(page.look.text)
    # The page of one record is the likeliest to show what someone wrote.
    prior = ("*" in pattern_of(app, app.url(page.address))) - 3 * is_own_page(page.address)
    for number, (sent, response) in enumerate(page.responses):
        source, url = decoded(response)[1], sent.request.url
        rule = Rule(request=f"{sent.request.method} {pattern_of(app, url._replace(query='').geturl())}")
        for where, hint, text, score in _in_html(source) if response.is_html else _in_json(source):
            if normalise(text) in shown and re.search(r"[^\W\d_]{3}", text):
                key = "selector" if response.is_html else "field"
                own = response.is_html and number == 0
                place = Place(
                    name="name" if hint == "str" else hint,
                    page=page.address,
                    response=None if own else rule,
                    **{key: where},
                )
                yield Candidate(place, " ".join(text.split()), prior + score + min(len(text.split()), 8) / 4)


def _in_html(source: str) -> Iterator[tuple[str, str, str, float]]:
    soup, seen = BeautifulSoup(source, "html.parser"), set[str]()
    # A wrapper round the content, with a class such as `has-sidebar`, is not the sidebar.
    wrappers = {id(e) for main in soup.select("main, [role=main], #content, .content") for e in main.parents}
    for element in soup.find_all(True, limit=_MAX_ELEMENTS):
        text = max(
            map(str, element.find_all(string=True, recursive=False)), key=lambda t: len(t.strip()), default=""
        )
        chain = [
            element,
            *(parent for parent in element.parents if parent.name not in ("body", "html", soup.name)),
        ]
        if not text.strip() or any(_is_own(e) for e in chain if id(e) not in wrappers):
            continue
        hints = [(*_best_hint(_label(e)), depth) for depth, e in enumerate(chain[:_AROUND])]
        weight, hint, depth = max(hints, key=lambda found: found[0] - found[2] / 2)
        selector = " > ".join(map(_step, reversed(chain[: max(depth + 1, 2)])))
        is_heading = any(re.fullmatch("h[1-6]", e.name) for e in chain[:_AROUND])
        if weight and selector not in seen and soup.select_one(selector) is element:
            yield selector, hint if weight > 1 else "text", text, weight - depth / 2 - 3 * is_heading
        seen.add(selector)


def _in_json(source: str) -> Iterator[tuple[str, str, str, float]]:
    def walk(value: object, path: list[str]) -> Iterator[tuple[list[str], str]]:
        if isinstance(value, str):
            yield path, value
        elif isinstance(value, dict | list):
            for key, inner in (
                value.items() if isinstance(value, dict) else [("*", first) for first in value[:1]]
            ):
                yield from walk(inner, [*path, key if re.fullmatch(r"[A-Za-z_][\w-]*", key) else "*"])

    try:
        strings = list(islice(walk(json.loads(source), []), _MAX_ELEMENTS))
    except (ValueError, RecursionError):
        return
    for path, text in strings:
        if path and not is_secret_name(path[-1]):
            weight, hint = _best_hint(path[-1])
            yield (
                ".".join(path),
                hint if weight > 1 else "text",
                text,
                weight + _best_hint(" ".join(path[:-1]))[0] / 4,
            )


def _is_own(element: Tag) -> bool:
    return element.name in _NO_TEXT or _OWN_WORDS.search(_label(element).lower()) is not None


def _label(element: Tag) -> str:
    return " ".join([element.name, str(element.get("id", "")), *element.get_attribute_list("class")])


def _best_hint(label: str) -> tuple[int, str]:
    """A name of many words is an anchor, such as a heading's, and not a kind of thing."""
    names = (re.findall("[A-Z]?[a-z]+", name) for name in label.split())
    words = [word.lower().removesuffix("s") for name in names if len(name) <= 3 for word in name]
    return max(((_HINTS[word], word) for word in words if word in _HINTS), default=(0, ""))


def _step(element: Tag) -> str:
    """Without the ids and classes that hold a number, which tend to name one record or one build."""
    if _PLAIN_NAME.fullmatch(own := str(element.get("id", ""))):
        return f"#{own}"
    names = [name for name in element.get_attribute_list("class") if _PLAIN_NAME.fullmatch(name)]
    return ".".join([re.escape(element.name).replace(":", r"\:"), *names[:2]])
