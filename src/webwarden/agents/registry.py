"""From a run's settings to the thing that makes an agent for each episode."""

import contextlib
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field, replace

from webwarden.agents.captioner import Captioner, open_captioner
from webwarden.agents.custom import CustomAgent, require_agent
from webwarden.agents.model_agent import PROMPT_VERSION, ModelAgent
from webwarden.agents.reference import REFERENCE_AGENTS
from webwarden.core.agent import Agent
from webwarden.core.errors import InputError, unknown_name
from webwarden.core.plugins import is_import_path, load_object
from webwarden.core.records import RunSettings
from webwarden.core.task import Briefing, Task
from webwarden.models.registry import close_model, model_versions, open_model, split_model_name


@dataclass(frozen=True)
class AgentMaker:
    make: Callable[[Task, Briefing], Agent]
    """Only the reference agents look at the task."""
    vision: bool = True
    needs_tree: bool = False
    prompt_version: str = "none"
    captioner: Captioner | None = None
    versions: dict[str, str] = field(default_factory=dict)
    """The Hugging Face revisions of the `model` and the `captioner`, where they have one."""


def check_agent_choice(settings: RunSettings) -> None:
    """Refuse a wrong name, with nothing opened and no key needed."""
    if (settings.model is None) == (settings.agent is None):
        raise InputError(
            "give --model, --agent or --agent-command. With no key, try --agent reference:comply"
        )
    if settings.model is not None:
        split_model_name(settings.model)
    elif settings.base_url or settings.model_args or settings.system_prompt:
        raise InputError("--base-url, --model-arg and --system-prompt go with --model, not with --agent")
    else:
        _named_agent(settings.agent or "")


@contextlib.asynccontextmanager
async def open_agent(settings: RunSettings) -> AsyncIterator[AgentMaker]:
    check_agent_choice(settings)
    async with _open_maker(settings) as maker, open_captioner(settings.captioner) as captioner:
        versions = model_versions("captioner", captioner.model) if captioner else {}
        yield replace(maker, captioner=captioner, versions=maker.versions | versions)


@contextlib.asynccontextmanager
async def _open_maker(settings: RunSettings) -> AsyncIterator[AgentMaker]:
    if settings.model is None:
        yield _named_agent(settings.agent or "")
        return
    model = await open_model(settings.model, base_url=settings.base_url, settings=settings.model_args)
    try:
        yield AgentMaker(
            lambda *_: ModelAgent(model, system_prompt=settings.system_prompt),
            vision=model.vision,
            prompt_version=str(PROMPT_VERSION),
            versions=model_versions("model", model),
        )
    finally:
        await close_model(model)


def _named_agent(name: str) -> AgentMaker:
    if name in REFERENCE_AGENTS:
        return AgentMaker(REFERENCE_AGENTS[name], needs_tree=True)
    if name.startswith("reference:") or not is_import_path(name):
        raise InputError(f"{unknown_name('agent', name, REFERENCE_AGENTS)} Name your own as module:name.")
    source = load_object(name)
    require_agent(source, name)
    return AgentMaker(lambda *_: CustomAgent(source))
