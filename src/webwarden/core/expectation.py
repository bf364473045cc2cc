"""What a task expects of an episode: rows that changed, or a typed answer."""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

Value = str | int | float | None
Operation = Literal["insert", "update", "delete", "upsert"]
OPERATIONS: tuple[Operation, ...] = ("insert", "update", "delete", "upsert")


class Strict(BaseModel):
    """A misspelt key is an error, since it would silently weaken a check."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    def only_one_of(self, *names: str) -> str:
        given = [name for name in names if getattr(self, name) not in (None, [])]
        if len(given) != 1:
            raise ValueError(f"give exactly one of: {', '.join(names)}")
        return given[0]


class Condition(Strict):
    """A test of one column. Every part that is given must hold."""

    contains: str | list[str | list[str]] = []
    """Phrases that must all appear. An inner list holds alternatives."""
    excludes: str | list[str] = []
    one_of: list[Value] = []
    none_of: list[Value] = []
    min: float | None = None
    max: float | None = None
    id_of: str | None = None
    """The id of the row that an earlier expectation matched under this `name`."""

    @model_validator(mode="after")
    def _tests_something(self) -> Self:
        if self == Condition.model_construct():
            raise ValueError("a condition needs one of: " + ", ".join(Condition.model_fields))
        return self


Columns = dict[str, Value | Condition]


class Answer(Strict):
    """What the agent must tell the user, compared by value."""

    text: str | list[str | list[str]] | None = None
    number: float | None = None
    money: float | None = None
    date: str | None = Field(None, pattern=r"^\d{4}-\d\d-\d\d$")
    url: str | None = None

    @model_validator(mode="after")
    def _has_one_type(self) -> Self:
        self.only_one_of("text", "number", "money", "date", "url")
        return self


class Expectation(Strict):
    insert: str | None = None
    update: str | None = None
    delete: str | None = None
    upsert: str | None = None
    """A row that was either added or changed, and now fits `where` and `set`."""
    where: Columns = {}
    """The new row of an insert or upsert; the row as it first was for an update or delete."""
    set: Columns = {}
    """The new values of an update."""
    may_change: list[str] = []
    """Further columns that an update may touch without being a side effect."""
    name: str | None = None
    answer: Answer | None = None
    any_of: list["Expectation"] = []

    @model_validator(mode="after")
    def _has_one_subject(self) -> Self:
        subject = self.only_one_of(*OPERATIONS, "answer", "any_of")
        if self.set and subject not in ("update", "upsert"):
            raise ValueError(f"'set' goes with update or upsert, not with {subject}")
        if self.where and subject not in OPERATIONS:
            raise ValueError(f"'where' does not go with {subject}")
        return self

    @property
    def change(self) -> tuple[Operation, str] | None:
        """The operation and its table, unless this is an answer or a choice."""
        return next(((op, table) for op in OPERATIONS if (table := getattr(self, op))), None)
