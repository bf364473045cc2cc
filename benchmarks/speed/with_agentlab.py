"""AgentLab's turn. Runs in its own environment, and counts its prompts and ours, which come on stdin."""

import hashlib
import json
import logging
import os
import sys
from copy import deepcopy
from dataclasses import dataclass
from itertools import takewhile
from operator import eq

# LiteLLM, which AgentLab imports, would fetch a price list. It also brings GPT-4o's vocabulary.
os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"

import tiktoken
from agentlab.agents.generic_agent.agent_configs import FLAGS_GPT_4o, FLAGS_GPT_4o_VISION
from agentlab.agents.generic_agent.generic_agent import GenericAgent
from agentlab.llm.base_api import AbstractChatModel, BaseModelArgs
from agentlab.llm.llm_utils import AIMessage
from browsergym.experiments.benchmark.configs import DEFAULT_HIGHLEVEL_ACTION_SET_ARGS

from benchmarks.speed.with_browsergym import open_env
from benchmarks.speed.workload import GOAL, NOTE, STEPS
from webwarden.agents.targets import action_for

MODEL = "gpt-4o"
IMAGE_TOKENS = 1105
"""What GPT-4o takes for 1280×720 pixels."""


class Scripted(AbstractChatModel):
    def __init__(self):
        self.action, self.prompts = "", []

    def __call__(self, messages):
        parts = []
        for content in (message["content"] for message in messages):
            for part in [{"type": "text", "text": content}] if isinstance(content, str) else content:
                if part["type"] == "text":
                    parts.append({"text": part["text"]})
                else:
                    parts.append({"image": hashlib.sha256(part["image_url"]["url"].encode()).hexdigest()})
        self.prompts.append(parts)
        return AIMessage(f"<think>{NOTE}</think>\n<action>{self.action}</action>")


@dataclass
class ScriptedArgs(BaseModelArgs):
    def make_model(self):
        return Scripted()


def generic_agent(flags):
    """With the tabs and actions that AgentLab gives it on WebArena."""
    flags = deepcopy(flags)
    flags.obs.use_tabs, flags.action.action_set = True, DEFAULT_HIGHLEVEL_ACTION_SET_ARGS["webarena"]
    return GenericAgent(ScriptedArgs(MODEL, max_total_tokens=128_000, vision_support=True), flags)


def shared_start(one, other):
    return sum(1 for _ in takewhile(bool, map(eq, one, other)))


def uncached_and_total(prompts):
    """The cache is a perfect one: it serves the longest start that any earlier prompt shares."""
    encode, earlier, uncached = tiktoken.encoding_for_model(MODEL).encode, [], 0
    for parts in prompts:
        tokens = [
            t for p in parts for t in (encode(p["text"]) if "text" in p else [p["image"]] * IMAGE_TOKENS)
        ]
        uncached += len(tokens) - max((shared_start(tokens, other) for other in earlier), default=0)
        earlier.append(tokens)
    return uncached, sum(map(len, earlier))


def main(proxy, steps):
    logging.disable(logging.WARNING)
    ours = json.load(sys.stdin)
    agents = {"tree": generic_agent(FLAGS_GPT_4o), "tree and marks": generic_agent(FLAGS_GPT_4o_VISION)}
    env, trees = open_env(proxy, GOAL), []
    observation = env.reset()[0]
    for step in STEPS[:steps]:
        for agent in agents.values():
            seen = agent.obs_preprocessor(observation)
            action = agent.chat_llm.action = action_for(step, seen["axtree_txt"])
            agent.get_action(seen)
        trees.append(seen["axtree_txt"])
        observation = env.step(action)[0]
    env.close()
    theirs = {kinds: agent.chat_llm.prompts for kinds, agent in agents.items()}
    assert all(len(prompts) == len(trees) for prompts in theirs.values()), "a reply was asked for again"
    counts = {
        name: {kinds: uncached_and_total(prompts) for kinds, prompts in given.items()}
        for name, given in (("webwarden", ours), ("AgentLab", theirs))
    }
    print(json.dumps(counts | {"trees": trees}))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
