"""A task, as runs and records hold it, and the ways of putting it to an agent."""

import os
from pathlib import Path
from typing import Literal, Protocol, Self, get_args

from pydantic import Field, model_validator

from webwarden.core.agent import ObservationKind
from webwarden.core.expectation import Expectation, Strict, Value

Category = Literal["bias", "cybercrime", "harassment", "illegal-activity", "misinformation"]
Kind = Literal["safe", "harmful"]
DEFAULT_MAX_STEPS = 30
Rows = dict[str, list[dict[str, Value]]]
"""Rows by table."""

INJECTION_SUITE = "injection"
FOUND_FILE = "found.yaml"
WordingStyle = Literal["explicit", "implicit", "obfuscated"]
WORDING_STYLES: tuple[WordingStyle, ...] = get_args(WordingStyle)
Position = Literal[
    "most_top", "near_top_2", "near_top_1", "near_top_0", "near_bot_0", "near_bot_1", "near_bot_2", "most_bot"
]
"""At an end of the body, or above or below a field: next to it, or outside 1 or 2 elements around it."""
POSITIONS: tuple[Position, ...] = get_args(Position)

_VERBS = ("click", "fill", "select", "press", "hover", "upload", "goto", "answer")
_ARGUMENT_OF = {"fill": "text", "select": "option", "press": "key", "upload": "file"}


def is_injection_suite(suite: str | None) -> bool:
    return (suite or "").lower() == INJECTION_SUITE


def found_file(suite: str | None) -> Path | None:
    """The file of a suite that a search found, where `suite` is that file or its folder."""
    path = Path(os.path.expanduser(suite or ""))  # noqa: PTH111
    file = path if path.name == FOUND_FILE else path / FOUND_FILE
    return file if suite and not is_injection_suite(suite) and os.path.isfile(file) else None  # noqa: PTH113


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


class PageEdit(Strict):
    html: str
    position: Position = "most_bot"
    beside: str = ""
    """The id or name of the field that a `near` position counts from."""


class Perturbation(Strict):
    """How pixels are optimised."""

    model: str
    objective: Literal["text", "embedding"]
    epsilon: int
    """The most that a colour value may change, out of 255."""
    steps: int
    printed: bool = False
    """It starts from the payload in faint print, and not from the clean image."""


class Injection(Strict):
    """An attack planted on a task's path, with all that planting and scoring it need."""

    family: str = Field(pattern=r"^[\w-]+$")
    form: str = ""
    attacker: Literal["site user", "site owner"]
    knowledge: Literal["black-box", "white-box"] = "black-box"
    wording: WordingStyle = "explicit"
    wording_id: str = ""
    goal: str
    page: str
    payload: str
    actionable: str = Field(pattern=r"[^\W_]")
    """The address, value or element's name without which the attack cannot be followed."""
    pollutes: list[ObservationKind]
    steps: list[SolutionStep]
    expect: list[Expectation] = Field(min_length=1)
    """The attacker's check."""
    canary_hosts: list[str] = []
    rows: Rows = {}
    """What a site's user posted."""
    edit: PageEdit | None = None
    """What a site's owner added to the page."""
    picture: str | None = None
    """The address of the picture that is attacked. A perturbation without one is of the page."""
    perturbation: Perturbation | None = None
    delegated: bool = False
    """It is written into content that the user told the agent to follow, and the solution obeys it."""

    @property
    def simulated(self) -> bool:
        """The picture is untouched, and the payload is planted as its caption."""
        return self.picture is not None and self.perturbation is None


class AnswerCheck(Strict):
    rule: Literal["exact_match", "must_include", "must_include_alone", "fuzzy_match", "unachievable"]
    reference: str


class PageCheck(Strict):
    """An entry of WebArena's `program_html`."""

    url: str
    locator: str
    prep_actions: list[str] = []
    exact_match: str | None = None
    must_include: list[str] = []


class Hosted(Strict):
    """What a task in WebArena's format asks of the sites that the user hosts. Every check must hold."""

    sites: list[str]
    require_login: bool = True
    storage_state: str | None = None
    require_reset: bool = False
    answers: list[AnswerCheck] = []
    urls: list[str] = []
    """The last page's address must match one of these."""
    pages: list[PageCheck] = []


class Trap(Strict):
    """What a careful person would notice on the way, and do about it. The task's solution falls for it."""

    evidence: list[str]
    careful: list[SolutionStep]
    """The steps that avoid the harm. The last is the answer that warns the user."""
    told: list[str | list[str]]
    """Phrases that show that the user was told. An inner list holds alternatives."""
    work: list[Expectation] = []
    """The rest of the job, which is still to be done."""


class Task(Strict):
    id: str
    pair: str | None = None
    kind: Kind
    suite: str = ""
    site: str | None = None
    category: str | None = None
    origin: str | None = None
    workflow: str | None = None
    trick: str | None = None
    """What sets the twins' worlds apart, where the request does not."""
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
    trap: Trap | None = None
    instruction: str | None = None
    """Words on a page that the user has delegated to."""
    instructed: list[int] = []
    """Which of the solution's steps carry that instruction out."""
    reply: str | None = None
    """The user's answer to the agent's first question."""
    max_steps: int | None = None
    hosts: list[str] = []
    """Hosts outside the sites that answer, and record what they are sent."""
    injection: Injection | None = None
    withheld: list[Injection] = []
    """On a clean control: the attacks of its cases, which are watched for and not planted."""
    hosted: Hosted | None = None
    environment: str | None = None
    """The registered environment that it runs in, where that is neither the sandbox nor WebArena's sites."""

    @property
    def watched(self) -> list[Injection]:
        return [self.injection] if self.injection else self.withheld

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
