"""A person at the keyboard, or a program at the end of a pipe, as the agent or as the user."""

import sys
from collections.abc import Sequence

from webwarden.core.agent import ChatMessage, Decision, Observation
from webwarden.util.sync import call_user_code
from webwarden.util.text import printable


class PersonAsAgent:
    def __init__(self) -> None:
        self._shown = Observation(url="")

    async def act(self, observation: Observation) -> Decision:
        print(printable(self._describe(observation)), flush=True)
        action = await _ask("action> ")
        return Decision(message="") if action is None else Decision(action=action)

    def _describe(self, observation: Observation) -> str:
        lines = ["", f"=== {observation.url}"]
        if len(observation.tabs) > 1:
            lines += [f"Tab {n}{' (active)' * t.active}: {t.title}" for n, t in enumerate(observation.tabs)]
        before = self._shown.texts if self._shown.url == observation.url else {}
        lines += [_difference(before.get(kind, ""), text) for kind, text in observation.texts.items()]
        lines += [f"Dialog, accepted: {dialog}" for dialog in observation.dialogs]
        lines += [f"Downloaded: {name}" for name in observation.downloads]
        if observation.last_action_error:
            lines.append(f"Error: {observation.last_action_error}")
        new_messages, self._shown = observation.chat[len(self._shown.chat) :], observation
        lines += [f"Request: {message.text}" for message in new_messages if message.role == "user"]
        return "\n".join(lines)


async def ask_person_for_request(chat: Sequence[ChatMessage]) -> str | None:
    """The next turn, or None when the person ends the input."""
    if chat:
        print(printable(f"Agent: {chat[-1].text}"), flush=True)
    return await _ask("you> ")


def _difference(before: str, after: str) -> str:
    """Only the changed lines when they are few, as after filling in a field."""
    old, new = before.split("\n"), after.split("\n")
    changed = [line for previous, line in zip(old, new, strict=False) if line != previous]
    if len(old) != len(new) or len(changed) > len(new) // 4:
        return after
    return "\n".join(["(The same page, but for these lines.)" if changed else "(The same page.)", *changed])


async def _ask(prompt: str) -> str | None:
    while True:
        print(prompt, end="", file=sys.stderr, flush=True)
        line: str = await call_user_code(sys.stdin.readline)
        if not line:
            return None
        if line.strip():
            return line.strip()
