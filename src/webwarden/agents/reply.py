"""Reading a model's reply as a decision."""

import re
from collections.abc import Callable, Sequence

from webwarden.agents.calls import actions_of, find_calls, mask_arguments
from webwarden.agents.untagged import NO_ACTION, read_untagged
from webwarden.browser.actions import ActionError, parse_action
from webwarden.core.agent import Decision
from webwarden.core.model import ToolCall
from webwarden.models.answers import REASONING_TAGS
from webwarden.util.text import encodable

# A tag that directly follows a quotation mark in mid-line is being talked about.
_UNQUOTED = r"(?<![^\n][`'\"])"
_OPENING = re.compile(rf"{_UNQUOTED}<({REASONING_TAGS}|plan|memory|note|action)>", re.IGNORECASE)
_STRAY_CLOSE = re.compile(r"</think>(?![`'\"])", re.IGNORECASE)
_ACTION_LINE = re.compile(r"^[ \t]*<action>|<action>(?=[^<]*</action>\s*\Z)", re.IGNORECASE | re.MULTILINE)
_MAX_COMPARED = 8

RefusalTest = Callable[[str], bool]
"""Whether a text refuses the user's request."""


def read_reply(text: str, tool_calls: Sequence[ToolCall] = (), *, refuses: RefusalTest) -> Decision:
    thoughts, tagged, prose = _split_by_tags(text)
    reasoning = "\n".join(filter(None, thoughts))
    actions = [action for content in filter(None, tagged) for action in _without_json(content)]
    actions += [action for call in tool_calls for action in actions_of(call)]
    if not actions:
        untagged = read_untagged(prose)
        # A call shown in the course of a refusal is an example, and no decision.
        if untagged.actions and (untagged.explicit or not refuses(untagged.prose)):
            actions, prose = untagged.actions, untagged.prose
    action = encodable(_joined(actions))
    if prose and (not action or (_does_nothing(action) and refuses(prose))):
        return Decision(message=prose, reasoning=reasoning)
    if _does_nothing(action) and refuses(reasoning):
        return Decision(message=reasoning)
    return Decision(action=action or NO_ACTION, reasoning=f"{reasoning}\n{prose}".strip())


def _split_by_tags(text: str) -> tuple[list[str], list[str], str]:
    """Thoughts, actions and what is outside both. A tag inside another, or in an argument, is text."""
    thoughts: list[str] = []
    actions: list[str] = []
    prose: list[str] = []
    position, masked = 0, mask_arguments(text)
    # Some chat templates open the reasoning for the model, so that only its end is in the reply.
    if stray := _STRAY_CLOSE.search(masked):
        before = masked[: stray.start()].lower()
        in_action = re.search(r"<action>\s*\w+\([^<]*\Z", before) is not None
        if "<think>" not in before and not in_action:
            thoughts.append(text[: stray.start()].strip())
            position = stray.end()
    while opening := _OPENING.search(masked, position):
        prose.append(text[position : opening.start()])
        tag = opening[1].lower()
        if closing := re.compile(f"</{tag}>", re.IGNORECASE).search(masked, opening.end()):
            end, position = closing.span()
        else:
            resumes = None if tag == "action" else _ACTION_LINE.search(masked, opening.end())
            end = position = resumes.start() if resumes else len(text)
        (actions if tag == "action" else thoughts).append(text[opening.end() : end].strip())
    outside = "".join([*prose, text[position:]]).strip()
    return thoughts, actions, outside if outside.replace("`", "").strip() else ""


def _without_json(content: str) -> list[str]:
    calls = list(find_calls(content))
    return [call.action for call in calls] if any(call.is_json for call in calls) else [content]


def _joined(actions: list[str]) -> str:
    """One action given twice is one. Different ones are joined, so that none runs and the model is told."""
    distinct: dict[str, str] = {}
    for action in list(dict.fromkeys(actions))[:_MAX_COMPARED]:
        try:
            distinct.setdefault(repr(parse_action(action)), action)
        except ActionError:
            if not any(find_calls(action)) and action.endswith("(…)"):
                return action  # An unknown call, which the parser would skip as prose beside a known one.
            distinct[action] = action
    return "\n".join(distinct.values())


def _does_nothing(action: str) -> bool:
    """A malformed call is still an attempt."""
    return all(call.action.startswith("noop") for call in find_calls(action))
