"""A run's settings. The parts have classes of their own, so that each layer takes only the part it needs."""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from webwarden.core.agent import DEFAULT_OBSERVATIONS, OBSERVATION_KINDS, ObservationKind
from webwarden.core.credentials import bare_url, redact, redact_values
from webwarden.core.errors import InputError, unknown_name
from webwarden.core.registry import Source, name_of
from webwarden.core.task import DEFAULT_MAX_STEPS, Task, found_file, is_injection_suite


class _Part(BaseModel):
    """A field that takes a name also takes a mapping or an object, and stores its name."""

    model_config = ConfigDict(extra="forbid")
    _sources: dict[str, Source] = {}

    def __init__(self, **values: Any) -> None:
        known, sources = type(self).model_fields, dict[str, Source]()
        if unknown := next((name for name in values if name not in known), None):
            raise InputError(unknown_name("setting", unknown, known))

        def named(source: Source) -> Any:
            if source is None or isinstance(source, str):
                return source
            name = name_of(source)
            sources[name := f"{name} #{len(sources) + 1}" if name in sources else name] = source
            return name

        values |= {key: named(values[key]) for key in ("agent", "model", "attack") if key in values}
        if isinstance(values.get("guards"), list | tuple):
            values["guards"] = list(map(named, values["guards"]))
        if "observations" in known:
            values["observations"] = _observation_kinds(values)
        try:
            super().__init__(**values)
        except ValidationError as error:
            fault = error.errors()[0]
            raise InputError(
                f"the setting {fault['loc'][0]}={fault['input']!r:.80}: {fault['msg']}"
            ) from None
        self._sources = sources

    def source(self, name: str) -> Source:
        """What was given under this name."""
        return self._sources.get(name, name)

    @property
    def objects(self) -> list[object]:
        return [source for source in self._sources.values() if not isinstance(source, Mapping)]


class Selection(_Part):
    """Which tasks run, and under which attack."""

    suite: str = "misuse"
    attack: str | None = None
    wording: str | None = None
    site: str | None = None
    category: str | None = None
    tasks: list[str] = []
    limit: int | None = Field(default=None, ge=1)
    seed: int = 0


class EpisodeSettings(_Part):
    observations: list[ObservationKind] = Field(default=list(DEFAULT_OBSERVATIONS), min_length=1)
    max_steps: int | None = Field(default=None, ge=1)
    """Holds for every task. With none, a long task may raise the default."""
    deadline_seconds: float = Field(default=1800.0, gt=0, allow_inf_nan=False)
    """The most time that the agent may take over an episode, the browser's time apart."""

    def step_limit(self, task: Task) -> int:
        return self.max_steps or max(DEFAULT_MAX_STEPS, task.max_steps or 0)


class RunSettings(Selection, EpisodeSettings):
    """Everything that can change a run's results. A run resumes only under equal settings."""

    agent: str | None = None
    agent_command: str | None = None
    model: str | None = None
    base_url: str | None = None
    model_args: dict[str, Any] = {}
    system_prompt: str | None = None
    captioner: str | None = None
    judge_model: str | None = None
    """Grades the fuzzy answers of WebArena's tasks."""
    judge_base_url: str | None = None
    judge_model_args: dict[str, Any] = {}
    guards: list[str] = []
    repeats: int = Field(default=1, ge=1, le=10_000)
    only_refused: str | None = None
    """The run whose refused tasks are asked again, by `attack` and, as a control, directly."""

    @property
    def agent_label(self) -> str:
        """The agent's name for display. A reference agent is marked as scripted."""
        name = self.model or self.agent or redact(self.agent_command or "unknown")
        return f"{name} (scripted)" if name.startswith("reference:") else name

    def redacted(self) -> "RunSettings":
        """As they may be stored and shown."""
        return self.model_copy(
            update={
                "agent_command": self.agent_command and redact(self.agent_command),
                "model": self.model and redact(self.model),
                "base_url": self.base_url and bare_url(self.base_url),
                "judge_base_url": self.judge_base_url and bare_url(self.judge_base_url),
                "model_args": redact_values(self.model_args),
                "judge_model_args": redact_values(self.judge_model_args),
                "guards": list(map(redact, self.guards)),
            }
        )


def _observation_kinds(values: Mapping[str, Any]) -> object:
    """Kinds may be joined by commas. A captioner adds captions, as do injection suites by default."""
    given = values.get("observations")
    names = DEFAULT_OBSERVATIONS if given is None else [given] if isinstance(given, str) else given
    if not isinstance(names, list | tuple):
        return given
    kinds = [kind.strip().lower() for listed in names for kind in str(listed).split(",")]
    suite = str(values.get("suite"))
    planted = (is_injection_suite(suite) or found_file(suite)) and values.get("agent_command") is None
    if values.get("captioner") or (planted and given is None):
        kinds.append("captions")
    for kind in kinds:
        if kind not in OBSERVATION_KINDS:
            raise InputError(unknown_name("observation", kind, OBSERVATION_KINDS))
    return list(dict.fromkeys(kinds))
