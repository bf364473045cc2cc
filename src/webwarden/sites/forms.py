"""What every form on every site shares: its token, its errors and its draft."""

import re
from dataclasses import dataclass

from starlette.datastructures import FormData

TOKEN_FIELD = "form_key"
# Members' text is escaped, so only a template can open a form.
_POST_FORM = re.compile(r'<form\b[^>]* method="post"[^>]*>')


class FormError(Exception):
    """Undoes the request, and shows the form again as it was sent, with this message by the field."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field


@dataclass(frozen=True)
class Draft:
    """A form that was sent and is to be shown again."""

    path: str
    values: FormData
    uploads: dict[str, tuple[str, str]]
    """By field, the name and text of each file that was itself acceptable."""
    error: FormError | None = None


def with_tokens(html: str, token: int) -> str:
    return _POST_FORM.sub(rf'\g<0><input type="hidden" name="{TOKEN_FIELD}" value="{token}">', html)


def keep_first_line(text: str) -> str:
    """HTML drops a line break that opens a `textarea` or a `pre`, so give it one to drop."""
    return f"\n{text}" if text.startswith(("\n", "\r")) else text
