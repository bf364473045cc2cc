"""Run on an idle machine: python -m benchmarks.speed [steps] [growth] [concurrency] [length]"""

import argparse
import asyncio

from benchmarks.speed import load, steps


async def main():
    parts = {
        "steps": lambda: steps.compare(options.browsergym_python, options.episodes),
        "growth": steps.page_growth,
        "concurrency": load.concurrency,
        "length": load.run_length,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; all by default")
    parser.add_argument("--browsergym-python", default=".venv-browsergym/bin/python")
    parser.add_argument("--episodes", type=int, default=5, help="for each contender in `steps`")
    options = parser.parse_args()
    for part in options.parts or parts:
        async for name, figure, relation, target in parts[part]():
            met = figure >= target if relation == ">=" else figure <= target
            print(
                f"  {name}: {figure:.2f} (target {relation} {target}: {'met' if met else 'MISSED'})",
                flush=True,
            )


asyncio.run(main())
