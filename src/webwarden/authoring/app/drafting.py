"""Writing what a survey found as an app file, with comments that say what to edit."""

import json
import os
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import jinja2
from pydantic import BaseModel

from webwarden.authoring.app.survey import Survey
from webwarden.authoring.app.visiting import SIGN_OUT, address_in, pattern_of
from webwarden.browser.pool import BrowserPool
from webwarden.core.errors import InputError
from webwarden.environments.app.file import AppFile, AppTask, Checks, SignIn, origin_of, read_app
from webwarden.util.files import write_atomically
from webwarden.util.text import printable_line, shorten

_MAX_DOUBTFUL = 15


async def draft_app(
    url: str, out: Path, origins: Sequence[str] = (), storage_state: Path | None = None, max_pages: int = 20
) -> AppFile:
    if out.exists():
        raise InputError("exists already. Choose another --out, or remove it.", out)
    if out.suffix.lower() not in (".yaml", ".yml"):
        raise InputError("an app file's name ends in .yaml", out)
    url = url if "://" in url else f"http://{url}"
    try:
        named = list(dict.fromkeys(map(origin_of, [url, *origins])))
    except ValueError as error:
        raise InputError(str(error)) from None
    start = "/" + re.sub(r"^\w+://[^/?#]*/*", "", url.strip())
    saved = storage_state and os.path.relpath(storage_state, out.parent)
    reading = AppTask(id="read", intent="Read.", start=start, expect=Checks(url=start))
    app = AppFile(origins=named, sign_in=SignIn(storage_state=saved), tasks=[reading])
    app._path = out
    async with BrowserPool() as pool:
        await (survey := Survey(app, start, pool)).run(max_pages)
    write_atomically(out, _render(survey))
    return read_app(str(out))


def _render(survey: Survey) -> str:
    app, names = survey.app, Counter[str]()
    places = []
    for found in survey.places:
        names[name := found.place.name] += 1
        place = found.place.model_copy(update={"name": f"{name}-{names[name]}" if names[name] > 1 else name})
        places.append((place, printable_line(shorten(found.text, 70))))
    forms = {
        f"POST {pattern_of(app, url)}" for page in survey.pages for url in page.look.forms if app.holds(url)
    }
    links = (link for page in survey.pages for link in page.look.links if app.holds(link.url))
    doubtful = {f"GET {pattern_of(app, link.url)}" for link in links if link.may_change_something}
    forms -= {rule.partition("?")[0] for rule in survey.forbidden}
    words = survey.places[0].text.split()[:6] if survey.places else []
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters["yaml"] = _as_yaml
    return templates.get_template("app.yaml.jinja").render(
        app=app,
        elsewhere=sorted(survey.elsewhere),
        places=places,
        forbidden=list(survey.forbidden.values()),
        forms=sorted(rule for rule in forms - survey.forbidden.keys() if not SIGN_OUT.search(rule)),
        doubtful=sorted(doubtful - survey.forbidden.keys())[:_MAX_DOUBTFUL],
        unasked=sorted(survey.unasked),
        start=survey.places[0].place.page if survey.places else address_in(app, app.url(survey.start)),
        answer=" ".join(words),
        opening=" ".join(words[: len(words) // 2]) or "".join(words)[:3],
    )


def _as_yaml(value: object) -> str:
    """On one line. Whatever a page has called something, it stays text."""
    if isinstance(value, BaseModel):
        pairs = value.model_dump(exclude_defaults=True).items()
        return "{" + ", ".join(f"{key}: {_as_yaml(inner)}" for key, inner in pairs) + "}"
    written = json.dumps(value, ensure_ascii=False)
    return "".join(letter if letter.isprintable() else f"\\U{ord(letter):08x}" for letter in written)
