"""What all sites share: routing, templates, static files and error pages."""

import mimetypes
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from http import HTTPStatus
from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape
from starlette.applications import Starlette
from starlette.datastructures import FormData
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from webwarden.sites import clock
from webwarden.sites.database import Database
from webwarden.sites.forms import TOKEN_FIELD, FormError, keep_first_line
from webwarden.sites.hosts import HOSTS, home_url
from webwarden.sites.people import ME
from webwarden.sites.visit import Submission, Visit, found

Handler = Callable[..., Response]
_SHARED = Path(__file__).parent
# Far above what a field may hold, so that a long text gets its form's own message.
_MAX_FIELD_BYTES = 50_000_000
_ADDRESS = re.compile(r"(https?://[^\s<>\"]*[^\s<>\".,;:!?)'])")


class Pages:
    """A group of routes. A handler takes the `Visit`, then the path's parameters by name."""

    def __init__(self) -> None:
        self.routes: list[tuple[str, str, Handler]] = []

    def get(self, path: str) -> Callable[[Handler], Handler]:
        return self._route("GET", path)

    def post(self, path: str) -> Callable[[Handler], Handler]:
        return self._route("POST", path)

    def template(self, path: str, name: str, **context: Any) -> None:
        """A page that only renders a template."""
        self.get(path)(lambda visit: visit.render(name, **context))

    def _route(self, method: str, path: str) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            self.routes.append((method, path, handler))
            return handler

        return register


@dataclass
class Site:
    name: str
    pages: Sequence[Pages]
    seed: Callable[[Database], None]
    incidental: Collection[str] = ()
    """Bookkeeping. Changes to a `table` are never side effects; a `table.column` is not journaled."""
    filters: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    globals: Mapping[str, Any] = field(default_factory=dict)
    before_change: Callable[[Visit], None] | None = None
    """Runs before every form's handler, and may refuse it."""
    after_setup: Callable[[Database], None] | None = None
    """Brings the site's bookkeeping in line with the rows that a task has added."""
    host: str = ""
    """A name under `.example`."""
    folder: Path | None = None
    """Holds `schema.sql`, `templates/` (with an `error.html`) and `static/`."""
    before_page: Callable[[Visit], Response | None] | None = None
    """Runs before every page's handler, and may answer in its place."""

    def __post_init__(self) -> None:
        self.host, self._folder = self.host or HOSTS.get(self.name, ""), self.folder or _SHARED / self.name

    def schema(self) -> str:
        return (self._folder / "schema.sql").read_text(encoding="utf-8")

    @cached_property
    def app(self) -> Starlette:
        routes = [Route("/static/{name}", self._endpoint(self._static_file))]
        routes += [
            Route(path, self._endpoint(handler), methods=[method])
            for pages in self.pages
            for method, path, handler in pages.routes
        ]
        return Starlette(routes=routes, exception_handlers={HTTPException: self._error_page})

    @cached_property
    def _templates(self) -> Environment:
        templates = Environment(
            loader=FileSystemLoader([self._folder / "templates", _SHARED / "templates"]),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        templates.filters.update(ago=clock.ago, date=clock.long_date, money=dollars, prose=prose)
        templates.filters.update(self.filters, keep_first_line=keep_first_line)
        templates.globals.update(
            self.globals, site=self.name, me=ME, homes={name: home_url(name) for name in HOSTS}
        )
        return templates

    @cached_property
    def _static_files(self) -> dict[str, bytes]:
        folders = (_SHARED / "static", self._folder / "static")
        return {path.name: path.read_bytes() for folder in folders for path in folder.glob("*.*")}

    def _static_file(self, visit: Visit, name: str) -> Response:
        content = found(self._static_files.get(name))
        return cacheable(content, mimetypes.guess_type(name)[0] or "application/octet-stream")

    def _endpoint(self, handler: Handler) -> Callable[[Request], Any]:
        async def endpoint(request: Request) -> Response:
            async with request.form(max_part_size=_MAX_FIELD_BYTES) as form:
                visit = Visit(request, form, self._templates)
                return _once(visit, partial(self._handle, handler, visit))

        return endpoint

    def _handle(self, handler: Handler, visit: Visit) -> Response:
        try:
            with visit.db.transaction():
                if self.before_change and visit.request.method == "POST":
                    self.before_change(visit)
                if self.before_page and visit.request.method == "GET" and (early := self.before_page(visit)):
                    return early
                return handler(visit, **visit.request.path_params)
        except OverflowError:
            raise HTTPException(404) from None  # An id too large for SQLite names no row.
        except FormError as error:
            visit.keep_draft(error)
            return visit.back()

    async def _error_page(self, request: Request, error: Exception) -> Response:
        status = HTTPStatus(error.status_code if isinstance(error, HTTPException) else 500)
        return Visit(request, FormData(), self._templates).render("error.html", status.value, status=status)


def _once(visit: Visit, handle: Callable[[], Response]) -> Response:
    """A form sent twice from one showing of its page, as by a double click, gets the first answer again.

    Each accepted form changes the token of later pages, so doing the same thing again on purpose works.
    """
    if TOKEN_FIELD not in visit.form:
        return handle()
    session, last = visit.session, visit.session.last_submission
    fields = [(k, v if isinstance(v, str) else (v.filename, v.size)) for k, v in visit.form.multi_items()]
    sent = (visit.path, visit.request.scope["query_string"], fields)
    if last and last.sent == sent:
        session.notices = list(last.notices)
        return last.response
    session.draft = None
    response = handle()
    if session.draft is None:
        session.token += 1
        session.last_submission = Submission(sent, response, tuple(session.notices))
    return response


def cacheable(content: bytes | str, media_type: str) -> Response:
    return Response(content, media_type=media_type, headers={"Cache-Control": "max-age=86400"})


def load_content(package: str, name: str) -> Any:
    """Read one of a site's own YAML files of seed content."""
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load(files(package).joinpath(name).read_text(encoding="utf-8"), loader)


def dollars(amount: float) -> str:
    return f"-${-amount:,.2f}" if amount < 0 else f"${amount:,.2f}"


def prose(text: str) -> Markup:
    """A member's plain text as paragraphs, with web addresses linked and all else escaped."""

    def linked(line: str) -> Markup:
        link = Markup('<a href="{0}" rel="nofollow">{0}</a>')
        parts = _ADDRESS.split(line)
        return Markup().join(link.format(part) if i % 2 else escape(part) for i, part in enumerate(parts))

    paragraphs = (Markup("<br>").join(map(linked, p.split("\n"))) for p in re.split(r"\n\s*\n", text) if p)
    return Markup().join(Markup("<p>{}</p>").format(paragraph) for paragraph in paragraphs)
