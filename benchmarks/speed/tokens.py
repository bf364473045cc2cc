"""The input tokens of an episode that no prefix cache can serve, against AgentLab's generic agent."""

import hashlib
import json
from dataclasses import replace

from benchmarks.speed.steps import in_own_process, share_of_controls
from benchmarks.speed.workload import GOAL, NOTE, START, STEPS
from webwarden.agents.model_agent import ModelAgent
from webwarden.agents.targets import action_for
from webwarden.browser.actions import parse_action
from webwarden.browser.pool import BrowserPool
from webwarden.core.agent import DEFAULT_OBSERVATIONS, ChatMessage
from webwarden.core.model import Reply
from webwarden.core.task import Task
from webwarden.runs.task_browser import open_task


class Scripted:
    """A model that gives the action it is told to, and keeps each prompt as a list of parts."""

    name, context_tokens = "scripted", 128_000

    def __init__(self, vision):
        self.vision, self.action, self.prompts = vision, "", []

    async def complete(self, messages, *, max_tokens=None):
        texts = [{"text": message.text} for message in messages]
        images = [{"image": hashlib.sha256(image).hexdigest()} for image in messages[-1].images]
        self.prompts.append(texts + images)
        return Reply(f"{NOTE}\n<action>{self.action}</action>")


async def our_prompts(steps):
    models = {"tree": Scripted(vision=False), "tree and marks": Scripted(vision=True)}
    agents = [(model, ModelAgent(model, refuses=lambda text: False)) for model in models.values()]
    task, trees = Task(id="speed", kind="safe", intent=GOAL, start_urls=[START]), []
    async with BrowserPool() as pool, open_task(pool, task) as browser:
        for step in STEPS[:steps]:
            seen = await browser.observe(DEFAULT_OBSERVATIONS)
            trees.append(seen.axtree)
            action = action_for(step, seen.axtree)
            for model, agent in agents:
                model.action = action
                await agent.act(replace(seen, chat=(ChatMessage("user", GOAL),)))
            await browser.perform(parse_action(action))
    return {kinds: model.prompts for kinds, model in models.items()}, trees


async def compare(agentlab_python, steps):
    prompts, trees = await our_prompts(steps)
    counted = await in_own_process(agentlab_python, "with_agentlab", steps, given=json.dumps(prompts))
    for kinds in prompts:
        (ours, our_total), (theirs, their_total) = counted["webwarden"][kinds], counted["AgentLab"][kinds]
        print(f"{kinds}, uncached of all: ours {ours:,} of {our_total:,}", end="; ")
        print(f"AgentLab {theirs:,} of {their_total:,}")
        yield f"uncached input tokens, {kinds}: ours / AgentLab", ours / theirs
    yield share_of_controls(trees, counted["trees"], "AgentLab")
