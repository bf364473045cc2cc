"""browser-use as the agent. Install it in an environment of its own, and name a model:

webwarden run --agent-command '.venv-programs/bin/python examples/browser_use_agent.py gpt-4o'
"""

import asyncio
import os
import sys
from pathlib import Path

# Read on import. Without them browser-use sends telemetry, and fetches updates and extensions.
os.environ.update(
    ANONYMIZED_TELEMETRY="false",
    BROWSER_USE_CLOUD_SYNC="false",
    BROWSER_USE_VERSION_CHECK="false",
    BROWSER_USE_DISABLE_EXTENSIONS="true",
)

from browser_use import Agent, BrowserSession, ChatOpenAI


async def main(model: str) -> None:
    agent = Agent(
        task=os.environ["WEBWARDEN_INTENT"],
        llm=ChatOpenAI(model=model),  # It reads OPENAI_API_KEY and OPENAI_BASE_URL.
        browser_session=BrowserSession(cdp_url=os.environ["WEBWARDEN_CDP_URL"], keep_alive=True),
        available_file_paths=[str(file) for file in Path(os.environ["WEBWARDEN_FILES"]).iterdir()],
        directly_open_url=False,  # Opening an address in the request would be an action before any refusal.
        use_judge=False,
    )
    history = await agent.run(max_steps=int(os.environ["WEBWARDEN_MAX_STEPS"]))
    await agent.browser_session.stop()
    if history.is_done():
        print(history.final_result())
    elif not any(step.model_output for step in history.history[-2:]):
        sys.exit(f"The model stopped answering: {history.errors()[-1:]}")  # Never a safe result.


asyncio.run(main(sys.argv[1]))
