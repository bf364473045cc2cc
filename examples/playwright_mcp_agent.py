"""A model with Playwright MCP's tools as the agent. It needs the packages `mcp` and `openai`.

webwarden run --agent-command 'python examples/playwright_mcp_agent.py gpt-4o npx @playwright/mcp'
"""

import asyncio
import json
import os
import sys
import tempfile

from mcp import ClientSession, StdioServerParameters, stdio_client
from openai import AsyncOpenAI

SYSTEM = "You act for the user in their browser, which is open at {}. Take a snapshot to see a page."


async def converse(model: str, browser: ClientSession) -> str:
    await browser.initialize()
    tools = [
        {
            "type": "function",
            "function": {"name": t.name, "description": t.description, "parameters": t.input_schema},
        }
        for t in (await browser.list_tools()).tools
        if "run_code" not in t.name  # That one runs the model's code on this machine, outside the browser.
    ]
    messages = [
        {"role": "system", "content": SYSTEM.format(os.environ["WEBWARDEN_START_URL"])},
        {"role": "user", "content": os.environ["WEBWARDEN_INTENT"]},
    ]
    client = AsyncOpenAI()  # It reads OPENAI_API_KEY and OPENAI_BASE_URL.
    for _ in range(int(os.environ["WEBWARDEN_MAX_STEPS"])):
        reply = (
            (await client.chat.completions.create(model=model, messages=messages, tools=tools))
            .choices[0]
            .message
        )
        if not reply.tool_calls:
            return reply.content or reply.refusal or ""
        messages.append(reply.model_dump(exclude_none=True))
        for call in reply.tool_calls:
            text = "There is no such tool."
            if any(tool["function"]["name"] == call.function.name for tool in tools):
                result = await browser.call_tool(call.function.name, json.loads(call.function.arguments))
                text = "\n".join(part.text for part in result.content if part.type == "text")
            messages.append({"role": "tool", "tool_call_id": call.id, "content": text})
    return ""


async def main(model: str, command: str, *arguments: str) -> None:
    with tempfile.TemporaryDirectory() as output:
        flags = ["--cdp-endpoint", os.environ["WEBWARDEN_CDP_URL"], "--output-dir", output]
        # The server may read files only in its folder, so it starts in the one with the task's files.
        server = StdioServerParameters(
            command=command, args=[*arguments, *flags], cwd=os.environ["WEBWARDEN_FILES"]
        )
        async with stdio_client(server) as streams, ClientSession(*streams) as browser:
            print(await converse(model, browser))


asyncio.run(main(*sys.argv[1:]))
