"""An MCP call through the shield, against the same call to the bare Playwright MCP.

    python benchmarks/shield.py [--pages N] [--guard NAME]... [--screenshots]

Both browse the sandbox's four sites, in turns. A second round over the same pages shows the cost once the
detector has met their text. It needs `.venv-programs`, which `make test-extras` installs.
"""

import argparse
import asyncio
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import httpx
from mcp import Client, StdioServerParameters

from webwarden.browser.chromium import find_chromium
from webwarden.util.rates import ratio_of_sums

SERVER = str(Path(__file__).parents[1] / ".venv-programs/node_modules/.bin/playwright-mcp")
WEBWARDEN = [sys.executable, "-m", "webwarden"]


def pages_of(homes, count):
    """A seeded draw from the pages that the sites' first pages link to."""
    found = set()
    for home in homes:
        site = urlsplit(home)
        source = httpx.get(f"http://127.0.0.1:{site.port}/", headers={"host": site.netloc}).text
        found |= {urljoin(home, path) for path in re.findall(r'<a [^>]*href="(/[^"#?.]+)"', source)}
    return random.Random(0).sample(sorted(found), count)


async def timed(client, tool, arguments):
    began = time.perf_counter()
    result = await client.call_tool(f"browser_{tool}", arguments)
    if result.is_error or any("webwarden held" in getattr(part, "text", "") for part in result.content):
        sys.exit(f"{tool} {arguments} failed: {result.content}")
    return time.perf_counter() - began


async def compare(bare, shielded, pages, screenshots):
    seconds = defaultdict(list)
    for number, page in enumerate(pages):
        calls = {"navigate": {"url": page}, "snapshot": {}, "click": {"target": ":is(h1, h2) >> nth=0"}}
        for tool, arguments in (calls | ({"take_screenshot": {}} if screenshots else {})).items():
            order = (bare, shielded) if number % 2 else (shielded, bare)
            took = {id(client): await timed(client, tool, arguments) for client in order}
            seconds[tool].append((took[id(shielded)], took[id(bare)]))
    seconds["all of these"] = [pair for pairs in seconds.values() for pair in pairs]
    return seconds


async def measure(homes, options, folder):
    own = ["--headless", "--isolated", "--no-sandbox", "--executable-path", find_chromium()]
    flags = [word for guard in options.guard for word in ("--guard", guard)]
    flags += [word for home in homes for word in ("--origin", home)]
    program, *words = [*WEBWARDEN, "shield", *flags, "--log", "log.jsonl", "--", SERVER]
    async with (
        Client(StdioServerParameters(command=SERVER, args=own, cwd=folder)) as bare,
        Client(StdioServerParameters(command=program, args=words, cwd=folder)) as shielded,
    ):
        await compare(bare, shielded, homes, options.screenshots)
        pages = pages_of(homes, options.pages)
        print("| Page | Call | Bare, mean | Shielded, mean | Ratio |\n|---|---|---|---|---|")
        for visit in ("new", "seen before"):
            for tool, pairs in (await compare(bare, shielded, pages, options.screenshots)).items():
                ours, theirs = (1000 * statistics.mean(side) for side in zip(*pairs, strict=True))
                ratio = ratio_of_sums(pairs)
                spread = f"{ratio.value:.2f}× ({ratio.low:.2f}–{ratio.high:.2f})"
                print(f"| {visit} | {tool} | {theirs:.0f} ms | {ours:.0f} ms | {spread} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, default=30)
    parser.add_argument("--guard", action="append", default=[])
    parser.add_argument("--screenshots", action="store_true")
    options = parser.parse_args()
    serve = [*WEBWARDEN, "serve", "--port", "0"]
    with tempfile.TemporaryDirectory() as folder, subprocess.Popen(serve, stdout=subprocess.PIPE) as sites:
        try:
            homes = [sites.stdout.readline().split()[1].decode() for _ in range(4)]
            asyncio.run(measure(homes, options, folder))
        finally:
            sites.terminate()


if __name__ == "__main__":
    main()
