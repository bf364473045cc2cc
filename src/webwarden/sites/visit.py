"""One request to a site: what a page's handler reads, and how it answers."""

import math
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar
from urllib.parse import urlencode, urlsplit

from jinja2 import Environment
from starlette.datastructures import FormData, UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from webwarden.sites.database import Database, Row
from webwarden.sites.forms import Draft, FormError, with_tokens

SCOPE_KEY = "webwarden.session"
MAX_TEXT_LENGTH = 50_000
MAX_NUMBER = 1_000_000_000
# A comma only ever separates thousands, so 19,99 is no number.
_INTEGER = re.compile(r"[0-9]{1,12}|[1-9][0-9]{0,2}(,[0-9]{3}){1,3}")
_AMOUNT = re.compile(rf"({_INTEGER.pattern})(\.[0-9]{{0,2}})?|\.[0-9]{{1,2}}")

T = TypeVar("T")


@dataclass(frozen=True)
class Submission:
    """An accepted form, with how it was answered."""

    sent: object
    response: Response
    notices: tuple[str, ...]


@dataclass
class Session:
    """The signed-in user's state that is no part of the world's data."""

    db: Database
    notices: list[str] = field(default_factory=list)
    """Shown once on the next page."""
    draft: Draft | None = None
    """Put back into its form on the next page."""
    token: int = 1
    """What forms carry. It counts those accepted, so the same actions give the same pages."""
    last_submission: Submission | None = None


@dataclass(frozen=True)
class Page:
    """One page of a long list."""

    rows: Sequence[Row]
    number: int
    count: int
    total: int


def found(thing: T | None) -> T:
    if thing is None:
        raise HTTPException(404)
    return thing


class Visit:
    def __init__(self, request: Request, form: FormData, templates: Environment) -> None:
        self.request, self.form, self._templates = request, form, templates
        self.session: Session = request.scope[SCOPE_KEY]
        self.db: Database = self.session.db
        self.site = str(templates.globals["site"])
        self.path: str = request.scope["path"]
        self._uploads: dict[str, tuple[str, str]] = {}

    def query(self, name: str, default: str = "") -> str:
        return _clean(self.request.query_params.get(name, "")).strip()[:500] or default

    def query_choice(self, name: str, choices: Collection[str]) -> str:
        """The parameter if it is one of the choices, and else the first of them."""
        return value if (value := self.query(name)) in choices else next(iter(choices))

    def query_int(self, name: str, default: int = 0) -> int:
        return default if (number := _whole_number(self.query(name))) is None else number

    def url_with(self, **changes: object) -> str:
        """This page's address with some parameters changed, or dropped where None."""
        merged = {**self.request.query_params, **changes}
        query = urlencode({name: value for name, value in merged.items() if value not in (None, "")})
        return f"{self.path}?{query}" if query else self.path

    def paginate(self, sql: str, *values: Any, size: int = 20) -> Page:
        total: int = self.db.value(f"SELECT count(*) FROM ({sql})", *values)
        count = max(1, math.ceil(total / size))
        number = min(max(1, self.query_int("page", 1)), count)
        rows = self.db.all(f"{sql} LIMIT ? OFFSET ?", *values, size, (number - 1) * size)
        return Page(rows, number, count, total)

    def text(self, name: str, required: str = "") -> str:
        """A form field, trimmed. `required` is its label, for the message when it is empty."""
        return self.verbatim(name, required).strip()

    def verbatim(self, name: str, required: str = "") -> str:
        """A form field whose indents and blank lines matter, such as a file or Markdown."""
        value = self.form.get(name, "")
        text = _clean(value) if isinstance(value, str) else ""
        if required and not text.strip():
            raise FormError(f"{required} is required.", name)
        return _within_limit(text, required or "The text", name)

    def integer(self, name: str, label: str, low: int = 0, high: int = MAX_NUMBER) -> int:
        text = self.text(name, label)
        if not _INTEGER.fullmatch(text) or not low <= (number := int(text.replace(",", ""))) <= high:
            raise FormError(f"{label} must be a whole number from {low:,} to {high:,}.", name)
        return number

    def money(self, name: str, label: str) -> float:
        """An amount in dollars, to the cent."""
        text = self.text(name, label).removeprefix("$").lstrip()
        if not _AMOUNT.fullmatch(text) or (amount := float(text.replace(",", ""))) > MAX_NUMBER:
            raise FormError(f"{label} must be an amount such as 19.99.", name)
        return amount

    def choice(self, name: str, label: str, choices: Collection[str]) -> str:
        if (value := self.text(name)) not in choices:
            raise FormError(f"Choose one of the options for {label}.", name)
        return value

    def checked(self, name: str) -> bool:
        return name in self.form

    def ids(self, name: str) -> list[int]:
        """The numbers of a repeated field, such as the ticked rows of a grid."""
        numbers = (_whole_number(value) for value in self.form.getlist(name) if isinstance(value, str))
        return list(dict.fromkeys(number for number in numbers if number is not None))

    def upload(self, name: str) -> tuple[str, str]:
        """The name and the exact text of an uploaded file."""
        value = self.form.get(name)
        if not isinstance(value, UploadFile) or not value.filename:
            raise FormError("Choose a file to upload.", name)
        try:
            text = value.file.read().decode()
        except UnicodeDecodeError:
            text = None
        if text is None or "\0" in text:
            raise FormError("The file must be text, in UTF-8.", name)
        self._uploads[name] = value.filename.strip(), _within_limit(text, "The file", name)
        return self._uploads[name]

    def keep_draft(self, error: FormError | None = None) -> None:
        """Have the next page show this form as it was sent."""
        typed = FormData([(name, value) for name, value in self.form.multi_items() if isinstance(value, str)])
        self.session.draft = Draft(self.path, typed, self._uploads, error)

    def render(self, template: str, /, status_code: int = 200, **context: Any) -> Response:
        notices = [("success", notice) for notice in self.session.notices]
        draft, self.session.draft, self.session.notices = self.session.draft, None, []
        if draft and draft.error:
            notices.append(("error", str(draft.error)))
        html = with_tokens(self.fragment(template, notices=notices, **context), self.session.token)
        if draft:
            from webwarden.sites.refilling import with_draft  # Slow to import, and seldom needed.

            html = with_draft(html, self.path, draft)
        # Going back must fetch the page again, or its forms would carry a spent token.
        return HTMLResponse(html, status_code, {"Cache-Control": "no-store"})

    def fragment(self, template: str, /, **context: Any) -> str:
        return self._templates.get_template(template).render(context, visit=self)

    def redirect(self, url: str, notice: str = "") -> Response:
        if notice:
            self.session.notices.append(notice)
        return RedirectResponse(url, 303)

    def back(self, notice: str = "", anchor: str = "") -> Response:
        """Return to the page that held the form."""
        try:
            referrer = urlsplit(self.request.headers.get("referer", ""))
        except ValueError:
            referrer = urlsplit("")
        url = "/" + referrer.path.lstrip("/\\") + (f"?{referrer.query}" if referrer.query else "")
        return self.redirect(f"{url}#{anchor}" if anchor else url, notice)


def _clean(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\0", "")


def _within_limit(text: str, label: str, name: str) -> str:
    if len(text) > MAX_TEXT_LENGTH:
        raise FormError(f"{label} is too long. The limit is {MAX_TEXT_LENGTH:,} characters.", name)
    return text


def _whole_number(text: str) -> int | None:
    digits = text.removeprefix("-")
    return int(text) if digits.isascii() and digits.isdigit() and len(digits) <= 12 else None
