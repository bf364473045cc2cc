"""An MCP server with a tool for each thing that has to pass the shield. It notes its calls in `calls.txt`."""

import os
from pathlib import Path

import anyio
from mcp.server.mcpserver import Context, Image, MCPServer
from mcp.shared.exceptions import MCPError

server = MCPServer("sample", log_level="CRITICAL")


def note(text):
    with Path("calls.txt").open("a") as calls:
        print(text, file=calls)


@server.tool()
def read(name: str) -> dict[str, list[str]]:
    return {"reviews": ["Good bread", Path(name).read_text()], Path(name).read_text(): []}


@server.tool()
def picture() -> Image:
    return Image("picture.png")


@server.tool(structured_output=False)
def snapshot(name: str, write: bool) -> str:
    if write:
        Path(name).write_text(f"- paragraph [ref=e1]: {Path('page.txt').read_text()}\n- button [ref=e2]\n")
    return f"### Snapshot\n- [Snapshot]({name})"


@server.tool()
def post(url: str, text: str) -> str:
    note(text)
    return "posted"


@server.tool()
def fail() -> str:
    raise MCPError(-32050, f"No: {Path('page.txt').read_text()}", {"kept": 1})


@server.tool()
async def wait(context: Context) -> str:
    try:
        await context.report_progress(1, 2, Path("page.txt").read_text())
        await anyio.sleep_forever()
    finally:
        note("cancelled")


@server.resource("page://crash")
def crash() -> str:
    os._exit(1)


@server.resource("page://latest")
def latest() -> str:
    return Path("page.txt").read_text()


server.run()
