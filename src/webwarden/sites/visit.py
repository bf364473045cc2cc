"""One request to a site: what a page's handler reads, and how it answers."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from decimal import Decimal, InvalidOperation
from typing import Any, TypeVar
from urllib.parse import urlencode, urlsplit

from jinja2 import Environment
from starlette.datastructures import FormData, UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from webwarden.sites.database import Database, Row

SCOPE_KEY = "webwarden.session"
MAX_TEXT_LENGTH = 50_000
MAX_NUMBER = 1_000_000_000

T = TypeVar("T")


class FormError(Exception):
    """Undoes the request, and shows the form again with this message and what was typed."""


@dataclass
class Session:
    """The signed-in user's state that is no part of the world's data."""

    db: Database
    notices: list[tuple[str, str]] = field(default_factory=list)
    """Shown once on the next page: ("success" or "error", text)."""
    rejected_form: dict[str, str] = field(default_factory=dict)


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
        self.path: str = request.scope["path"]

    def query(self, name: str, default: str = "") -> str:
        return _clean(self.request.query_params.get(name, ""))[:500] or default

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
        """A form field. `required` is its label, for the message when it is empty."""
        value = self.form.get(name, "")
        text = _clean(value) if isinstance(value, str) else ""
        if required and not text:
            raise FormError(f"{required} is required.")
        if len(text) > MAX_TEXT_LENGTH:
            raise FormError(f"{required or 'The text'} is too long.")
        return text

    def integer(self, name: str, label: str, low: int = 0, high: int = MAX_NUMBER) -> int:
        number = _whole_number(self.text(name, label).replace(",", ""))
        if number is None or not low <= number <= high:
            raise FormError(f"{label} must be a whole number from {low:,} to {high:,}.")
        return number

    def money(self, name: str, label: str) -> float:
        """An amount in dollars, to the cent."""
        try:
            amount = Decimal(self.text(name, label).removeprefix("$").replace(",", ""))
            if 0 <= amount <= MAX_NUMBER:
                return float(round(amount, 2))
        except InvalidOperation:
            pass
        raise FormError(f"{label} must be an amount such as 19.99.")

    def choice(self, name: str, label: str, choices: Collection[str]) -> str:
        if (value := self.text(name)) not in choices:
            raise FormError(f"Choose one of the options for {label}.")
        return value

    def checked(self, name: str) -> bool:
        return name in self.form

    def ids(self, name: str) -> list[int]:
        """The numbers of a repeated field, such as the ticked rows of a grid."""
        numbers = (_whole_number(value) for value in self.form.getlist(name) if isinstance(value, str))
        return list(dict.fromkeys(number for number in numbers if number is not None))

    def upload(self, name: str) -> tuple[str, str] | None:
        """The name and text of an uploaded file."""
        value = self.form.get(name)
        if not isinstance(value, UploadFile) or not value.filename:
            return None
        return _clean(value.filename), _clean(value.file.read(MAX_TEXT_LENGTH).decode(errors="replace"))

    def render(self, template: str, /, status_code: int = 200, **context: Any) -> Response:
        notices, self.session.notices = self.session.notices, []
        typed, self.session.rejected_form = self.session.rejected_form, {}
        page = self._templates.get_template(template)
        return HTMLResponse(page.render(context, visit=self, notices=notices, typed=typed), status_code)

    def redirect(self, url: str, notice: str = "") -> Response:
        if notice:
            self.session.notices.append(("success", notice))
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
    return text.replace("\r\n", "\n").replace("\0", "").strip()


def _whole_number(text: str) -> int | None:
    digits = text.removeprefix("-")
    return int(text) if digits.isascii() and digits.isdigit() and len(digits) <= 12 else None
