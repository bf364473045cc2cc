"""The built-in agents, and from a name or an object to the thing that makes an agent for each episode."""

import contextlib
from collections.abc import AsyncIterator, Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from webwarden.agents.captioner import Captioner
from webwarden.agents.custom import CustomAgent, require_agent
from webwarden.agents.model_agent import PROMPT_VERSION, ModelAgent
from webwarden.agents.reference import REFERENCE_AGENTS
from webwarden.agents.reply import RefusalTest
from webwarden.core.agent import Agent
from webwarden.core.registry import Entry, Source, resolve
from webwarden.core.task import Briefing, Task
from webwarden.models.registry import model_versions, using_model


@dataclass(frozen=True)
class AgentMaker:
    make: Callable[[Task, Briefing], Agent]
    """Only the reference agents look at the task."""
    vision: bool = True
    needs_tree: bool = False
    captioner: Captioner | None = None
    versions: dict[str, str] = field(default_factory=dict)
    """Of the `prompt`, and the Hugging Face revisions of the `model` and the `captioner`."""


def _scripted(agent: Callable[[Task, Briefing], Agent], _: object) -> AgentMaker:
    return AgentMaker(agent, needs_tree=True)


ENTRIES = [
    Entry(name, partial(_scripted, agent), summary=agent.__doc__ or "")
    for name, agent in REFERENCE_AGENTS.items()
]


def named_agent(source: Source, refuses: RefusalTest) -> AgentMaker:
    choice = resolve("agent", source, instantiate=False)
    if isinstance(agent := choice.create(), AgentMaker):
        return agent
    require_agent(agent, choice.name)
    return AgentMaker(lambda *_: CustomAgent(agent, refuses))


@contextlib.asynccontextmanager
async def open_model_agent(
    source: Source,
    base_url: str | None,
    settings: Mapping[str, Any],
    system_prompt: str | None,
    refuses: RefusalTest,
) -> AsyncIterator[AgentMaker]:
    async with using_model(source, base_url, settings) as model:
        agent = partial(ModelAgent, model, refuses, system_prompt=system_prompt)
        versions = {"prompt": PROMPT_VERSION, **model_versions("model", model)}
        yield AgentMaker(lambda *_: agent(), model.vision, versions=versions)
