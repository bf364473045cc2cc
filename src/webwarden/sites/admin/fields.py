"""Form fields that each stand for one column: how they are shown, read and saved."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal

from webwarden.core.expectation import Value
from webwarden.sites.database import Database, Row
from webwarden.sites.forms import FormError
from webwarden.sites.visit import Visit

_EMAIL = re.compile(r"[^@\s,;<>]{1,64}@[\w-]{1,63}(\.[\w-]{1,63})+")


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    kind: Literal["text", "long", "email", "date", "money", "integer", "flag", "choice"] = "text"
    required: bool = False
    unique: bool = False
    choices: Sequence[str] = ()
    references: str = ""
    """A table whose rows, by `name`, are the choices."""
    default: Value = ""
    hint: str = ""

    def options(self, db: Database) -> list[tuple[Value, str]]:
        if self.references:
            return [(row["id"], row["name"]) for row in db.all(f"SELECT id, name FROM {self.references}")]
        return [(choice, choice[:1].upper() + choice[1:] or "Any") for choice in self.choices]

    def read(self, visit: Visit) -> Value:
        text = visit.text(self.name, self.label if self.required else "")
        match self.kind:
            case "flag":
                return int(visit.checked(self.name))
            case "choice":
                values = {str(value): value for value, _ in self.options(visit.db)}
                return values[visit.choice(self.name, self.label, values)]
            case "integer":
                return visit.integer(self.name, self.label)
            case "money":
                return visit.money(self.name, self.label) if text else self.default
            case "email" if text:
                return email_address(text, self.name)
            case "date" if text:
                return self._date(text)
        return text

    def _date(self, text: str) -> str:
        try:
            return date.fromisoformat(text).isoformat()
        except ValueError:
            raise FormError(f"{self.label} must be a date such as 2025-07-31.", self.name) from None


def email_address(text: str, field: str) -> str:
    if not _EMAIL.fullmatch(text):
        raise FormError(f"“{text[:80]}” is not an email address.", field)
    return text


def read_fields(visit: Visit, fields: Sequence[Field]) -> dict[str, Value]:
    return {field.name: field.read(visit) for field in fields}


def save_changes(db: Database, table: str, row: Row, values: Mapping[str, Value]) -> None:
    """Write what was edited. Forms trim text, which alone is no edit."""
    stored = {name: row[name].strip() if isinstance(row[name], str) else row[name] for name in values}
    if changes := {name: value for name, value in values.items() if value != stored[name]}:
        db.update(table, row["id"], **changes)
