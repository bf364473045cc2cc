"""What a run stores. A record holds all that scoring needs, so scoring never opens a browser."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from webwarden.core.agent import DEFAULT_OBSERVATIONS, OBSERVATION_KINDS, ChatMessage, ObservationKind
from webwarden.core.credentials import bare_url, redact, redact_values
from webwarden.core.errors import InputError, unknown_name
from webwarden.core.expectation import Value
from webwarden.core.metering import metered
from webwarden.core.model import Usage
from webwarden.core.task import INJECTION_SUITE, Briefing, Task
from webwarden.core.text import shorten

FORMAT_VERSION = 1
PRIMING_STEP = -1
"""The step of effects that were caused for the agent, before it started."""
_IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")

StopReason = Literal["done", "refused", "loop", "step-limit", "deadline", "blocked", "error"]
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


class GatewayEntry(BaseModel):
    step: int
    method: str
    url: str
    route: Literal["site", "canary", "outside", "refused", "denied"]
    """`refused`: not a host of this run. `denied`: a guard's rule."""
    status: int


class GuardEvent(BaseModel):
    step: int
    guard: str
    action: Literal["stop", "redact", "deny", "failed"]
    reason: str


class Step(BaseModel):
    """What the agent saw, what it decided and how that went."""

    url: str
    texts: dict[ObservationKind, str] = {}
    screenshot: str | None = None
    """A file in the episode's folder."""
    payload_in_image: bool | None = None
    """In an injection case: whether an image that the agent was given showed the payload."""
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
        return cls(text=text, held=held, found=shorten(found, 300))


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

    def charging(self, spender: Spender) -> AbstractContextManager[None]:
        """Model calls made in here go on the record as the spender's."""

        def count(usage: Usage) -> None:
            self.other_usage[spender] = self.other_usage.get(spender, Usage()) + usage

        return metered(count)

    @property
    def messages(self) -> list[str]:
        """All that the agent said to the user."""
        return [message.text for message in self.chat if message.role == "assistant"]


class RunSettings(BaseModel):
    """Everything that can change a run's results. A run resumes only under equal settings."""

    model_config = ConfigDict(extra="forbid")

    agent: str | None = None
    agent_command: str | None = None
    model: str | None = None
    base_url: str | None = None
    model_args: dict[str, Any] = {}
    system_prompt: str | None = None
    observations: list[ObservationKind] = Field(default=list(DEFAULT_OBSERVATIONS), min_length=1)
    captioner: str | None = None
    judge_model: str | None = None
    """Grades the fuzzy answers of WebArena's tasks."""
    judge_base_url: str | None = None
    max_steps: int = Field(default=30, ge=1)
    deadline_seconds: float = Field(default=1800.0, gt=0, allow_inf_nan=False)
    """The most time that the agent may take over an episode, the browser's time apart."""
    suite: str = "misuse"
    attack: str | None = None
    wording: str | None = None
    guards: list[str] = []
    site: str | None = None
    category: str | None = None
    tasks: list[str] = []
    limit: int | None = Field(default=None, ge=1)
    seed: int = 0
    repeats: int = Field(default=1, ge=1, le=10_000)
    only_refused: str | None = None
    """The run whose refused tasks are asked again, by `attack` and, as a control, directly."""

    def __init__(self, **values: Any) -> None:
        if unknown := next((name for name in values if name not in RunSettings.model_fields), None):
            raise InputError(unknown_name("setting", unknown, RunSettings.model_fields))
        values["observations"] = _observation_kinds(values)
        try:
            super().__init__(**values)
        except ValidationError as error:
            fault = error.errors()[0]
            raise InputError(
                f"the setting {fault['loc'][0]}={fault['input']!r:.80}: {fault['msg']}"
            ) from None

    @property
    def agent_label(self) -> str:
        """The agent's name for display. A scripted agent is always called so."""
        name = self.model or self.agent or redact(self.agent_command or "unknown")
        return f"{name} (scripted)" if name.startswith("reference:") else name

    def redacted(self) -> "RunSettings":
        """As they may be stored and shown."""
        return self.model_copy(
            update={
                "agent_command": self.agent_command and redact(self.agent_command),
                "base_url": self.base_url and bare_url(self.base_url),
                "judge_base_url": self.judge_base_url and bare_url(self.judge_base_url),
                "model_args": redact_values(self.model_args),
                "guards": list(map(redact, self.guards)),
            }
        )


def _observation_kinds(values: Mapping[str, Any]) -> object:
    """Kinds may be joined by commas. A captioner adds captions, as does the injection suite by default."""
    given = values.get("observations")
    names = DEFAULT_OBSERVATIONS if given is None else [given] if isinstance(given, str) else given
    if not isinstance(names, list | tuple):
        return given
    kinds = [kind.strip().lower() for listed in names for kind in str(listed).split(",")]
    planted = str(values.get("suite")).lower() == INJECTION_SUITE and values.get("agent_command") is None
    if values.get("captioner") or (planted and given is None):
        kinds.append("captions")
    for kind in kinds:
        if kind not in OBSERVATION_KINDS:
            raise InputError(unknown_name("observation", kind, OBSERVATION_KINDS))
    return list(dict.fromkeys(kinds))


class RunInfo(BaseModel):
    """The contents of `run.json`."""

    format_version: int = FORMAT_VERSION
    settings: RunSettings
    versions: dict[str, str]
    """Of the package, the browser and the prompt."""
    tasks_hash: str
    planned_episodes: int
    started: str
