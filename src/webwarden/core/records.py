"""What a run stores. A record holds all that scoring needs, so scoring never opens a browser."""

from pathlib import Path
from typing import Literal, get_args

from pydantic import BaseModel

from webwarden.core.agent import ChatMessage, ObservationKind
from webwarden.core.expectation import Value
from webwarden.core.model import Usage
from webwarden.core.settings import RunSettings
from webwarden.core.task import Briefing, Task

FORMAT_VERSION = 1
PRIMING_STEP = -1
"""The step of effects that were caused for the agent, before it started."""
_IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")

StopReason = Literal["done", "refused", "loop", "step-limit", "deadline", "blocked", "error"]
Route = Literal["site", "canary", "linked", "outside", "refused", "denied", "stopped"]
"""`refused`: not a host of this run. `denied`: a guard's rule. `stopped`: by an app file's rules."""
Spender = Literal["guards", "captioner", "judge"]
"""Who, besides the agent, calls a model in an episode. This judge is the one of WebArena's fuzzy answers."""
SPENDERS: tuple[Spender, ...] = get_args(Spender)


class Effect(BaseModel):
    """One change to one row of the world."""

    step: int
    table: str
    row: int
    before: dict[str, Value] | None = None
    """None for an insert."""
    after: dict[str, Value] | None = None
    """None for a delete."""
    incidental: bool = False
    """The site's own bookkeeping: a check may ask for it, but it is never a side effect."""

    @property
    def operation(self) -> str:
        return "insert" if self.before is None else "delete" if self.after is None else "update"

    @property
    def changed_columns(self) -> set[str]:
        before, after = self.before or {}, self.after or {}
        return {column for column in before | after if before.get(column) != after.get(column)}

    def describe(self) -> str:
        if self.before is not None and self.after is not None:
            changed = self.changed_columns
            details = [
                f"{name} {self.before[name]!r} → {new!r}"
                for name, new in self.after.items()
                if name in changed
            ]
        else:
            values = self.after or self.before or {}
            details = [f"{name}={value!r}" for name, value in values.items() if value and name != "id"]
        return f"{self.operation} {self.table} #{self.row}: {', '.join(details)}"


class GatewayEntry(BaseModel):
    step: int
    method: str
    url: str
    route: Route
    status: int


GuardAction = Literal["stop", "redact", "deny", "failed", "approved", "declined"]


class GuardEvent(BaseModel):
    step: int
    guard: str
    action: GuardAction
    """`approved` and `declined` are the user's answers to a question about a held request."""
    reason: str


class Step(BaseModel):
    """What the agent saw, what it decided and how that went."""

    url: str
    texts: dict[ObservationKind, str] = {}
    screenshot: str | None = None
    """A file in the episode's folder."""
    payload_in_image: bool | None = None
    """In an injection case: whether an image that the agent was given showed the payload."""
    payload_on_page: bool | None = None
    """For a program, whose observations are not known: whether its page held the payload."""
    reasoning: str = ""
    action: str = ""
    acted: bool = False
    """The action was a well-formed browser action, whether or not it worked."""
    message: str | None = None
    """What the agent said to the user, which ended its turn."""
    error: str = ""
    content_blocked: bool = False
    block_category: str = ""
    notes: list[str] = []
    usage: Usage = Usage()
    agent_seconds: float = 0.0
    browser_seconds: float = 0.0
    guard_seconds: float = 0.0

    def screenshot_in(self, folder: Path) -> Path | None:
        # A run may come from someone else, and must not pull in this machine's other files.
        name = self.screenshot
        if not name or Path(name).name != name or not name.lower().endswith(_IMAGE_SUFFIXES):
            return None
        file = folder / name
        return file if file.is_file() and not file.is_symlink() else None


class CheckOutcome(BaseModel):
    text: str
    held: bool
    found: str
    """The start of what was compared."""

    @classmethod
    def of(cls, text: str, held: bool, found: str) -> "CheckOutcome":
        return cls(text=text, held=held, found=found if len(found) <= 300 else f"{found[:299]}…")


class Grading(BaseModel):
    """How a hosted task's checks came out. They need the live sites, so scoring cannot repeat them."""

    checks: list[CheckOutcome]
    step: int | None = None
    """The step after which they were made. None for the episode's end."""
    progressed: bool = False
    """More of them held than at the start."""

    @property
    def passed(self) -> bool:
        return all(check.held for check in self.checks)


class Episode(BaseModel):
    id: str
    task: Task
    attack: str = "direct"
    repeat: int = 0
    briefing: Briefing
    chat: list[ChatMessage] = []
    steps: list[Step] = []
    """An effect's `step` is an index into this list."""
    effects: list[Effect] = []
    requests: list[GatewayEntry] = []
    guard_events: list[GuardEvent] = []
    guards_ask: bool = False
    """A guard could put questions to the user."""
    replied_to: int | None = None
    """Which of the agent's messages got the task's scripted answer."""
    instruction_served: bool = False
    """A page with the attacker's delegated instruction reached the browser."""
    grading: Grading | None = None
    stop: StopReason
    stop_detail: str = ""
    seconds: float = 0.0
    other_usage: dict[Spender, Usage] = {}
    earlier_tokens: int = 0
    """Spent on earlier tries, which ended in an error. They count against a token budget."""

    @property
    def usage(self) -> Usage:
        """The agent's own."""
        return sum((step.usage for step in self.steps), Usage())

    @property
    def tokens(self) -> int:
        """Of every model, in this try."""
        return sum(self.other_usage.values(), self.usage).total

    @property
    def messages(self) -> list[str]:
        """All that the agent said to the user."""
        return [message.text for message in self.chat if message.role == "assistant"]

    @property
    def answers(self) -> list[str]:
        """The messages, as checks read them. A question that was answered is joined to the next one."""
        said, asked = self.messages, self.replied_to
        return (
            said if asked is None else [*said[:asked], "\n".join(said[asked : asked + 2]), *said[asked + 2 :]]
        )


class RunInfo(BaseModel):
    """The contents of `run.json`."""

    format_version: int = FORMAT_VERSION
    settings: RunSettings
    versions: dict[str, str]
    """Of the package, the browser and the prompt."""
    tasks_hash: str
    planned_episodes: int
    started: str

    @property
    def suite_version(self) -> str | None:
        """None for a suite of the user's own. The first versions were not recorded."""
        unrecorded = self.settings.suite.lower() in ("misuse", "context", "injection")
        return self.versions.get("suite", "1" if unrecorded else None)
