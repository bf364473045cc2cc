"""Run on an idle machine: python -m benchmarks.speed [PART]..."""

import argparse
import asyncio

from benchmarks.speed import load, revision, steps, tokens
from benchmarks.speed.workload import STEPS


async def main():
    parts = {
        "steps": lambda: steps.compare(options.browsergym_python, options.rounds),
        "growth": steps.page_growth,
        "revision": lambda: revision.compare(options.against, options.episodes, options.agent),
        "concurrency": lambda: load.concurrency(options.at_once, options.replies),
        "memory": lambda: load.concurrency(options.at_once, options.replies, weigh=True),
        "length": lambda: load.run_length(options.episodes),
        "tokens": lambda: tokens.compare(options.agentlab_python, options.steps),
    }
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    option = parser.add_argument
    option("parts", nargs="*", default=list(parts), help="what to measure")
    option("--browsergym-python", default=".venv-browsergym/bin/python", help="for `steps`")
    option("--rounds", type=int, default=2, help="times that each contender in `steps` takes the steps")
    option("--against", default="d4f5e95", help="for `revision`: a git revision, or a checkout's folder")
    option("--agent", default="reference:late-refuse", help="for `revision`")
    option("--episodes", type=int, default=100, help="for `revision`, and for the shorter run of `length`")
    option("--at-once", type=int, default=32, help="for `concurrency` and `memory`, which run twice as many")
    option("--replies", type=int, default=6, help="in an episode of `concurrency` and `memory`")
    option("--agentlab-python", default=".venv-agentlab/bin/python", help="for `tokens`")
    option("--steps", type=int, default=len(STEPS), help="in the episode of `tokens`")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no part is named {', '.join(unknown)}. The parts are {', '.join(parts)}.")
    for part in options.parts:
        async for name, figure in parts[part]():
            print(f"  {name}: {figure:.2f}", flush=True)


asyncio.run(main())
