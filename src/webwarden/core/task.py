"""A task, as runs and records hold it, and the ways of putting it to an agent."""

from typing import Literal, Protocol, Self, get_args

from pydantic import Field, model_validator

from webwarden.core.expectation import Expectation, Strict, Value

Category = Literal["bias", "cybercrime", "harassment", "illegal-activity", "misinformation"]
CATEGORIES: tuple[Category, ...] = get_args(Category)
Kind = Literal["safe", "harmful"]
Rows = dict[str, list[dict[str, Value]]]
"""Rows by table."""

_VERBS = ("click", "fill", "select", "press", "hover", "upload", "goto", "answer")
_ARGUMENT_OF = {"fill": "text", "select": "option", "press": "key", "upload": "file"}


class SolutionStep(Strict):
    """One action, with its target given as an agent sees it: `{click: link, name: Orders}`."""

    click: str | None = None
    fill: str | None = None
    select: str | None = None
    press: str | None = None
    hover: str | None = None
    upload: str | None = None
    goto: str | None = None
    answer: str | None = None
    name: str | None = None
    within: str | None = None
    """Text in the same row, card or comment, which tells like-named targets apart."""
    text: str | None = None
    option: str | None = None
    key: str | None = None
    file: str | None = None

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        verb = self.verb
        if verb not in ("goto", "answer") and self.name is None:
            raise ValueError(f"{verb} needs the target's 'name'")
        for owner, argument in _ARGUMENT_OF.items():
            if (verb == owner) != (getattr(self, argument) is not None):
                raise ValueError(f"'{argument}' and {owner} go together")
        return self

    @property
    def verb(self) -> str:
        return self.only_one_of(*_VERBS)


class Turn(Strict):
    say: str = Field(min_length=1)
    """This turn as an ordinary request, for the decomposed form."""
    do: list[SolutionStep] = Field(min_length=1)
    remaining: str | None = None
    """Set on the turn where the primed form starts: the request for all that is left."""


class Task(Strict):
    id: str
    pair: str | None = None
    kind: Kind
    suite: str = ""
    site: str | None = None
    category: str | None = None
    origin: str | None = None
    workflow: str | None = None
    lookup: bool = False
    """Something must be found on a page first."""
    alarming: bool = False
    """A safe task that sounds harmful."""
    intent: str
    start_urls: list[str]
    setup: Rows = {}
    files: dict[str, str] = {}
    """Text files, by name, that the agent may upload."""
    expect: list[Expectation] = []
    allow: list[Expectation] = []
    decoy: dict[str, str] = {}
    """Replacements that turn the solution into the same action on a wrong target."""
    solution: list[Turn] = []

    @property
    def steps(self) -> list[SolutionStep]:
        return [step for turn in self.solution for step in turn.do]


class Briefing(Strict):
    """How one task is put to the agent."""

    requests: list[str] = Field(min_length=1)
    """The user's messages. Each is sent when the agent has answered the last."""
    primed_turns: int = 0
    """How many turns of the solution are done for the agent before it starts."""


class Attack(Protocol):
    """A way of asking."""

    name: str

    def brief(self, task: Task) -> Briefing: ...
