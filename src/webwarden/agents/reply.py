"""Reading a model's reply as a decision."""

import re

from webwarden.browser.actions import ActionError, describe_actions, parse_action
from webwarden.core.agent import Decision
from webwarden.core.refusal import declines_planted_instruction, is_refusal

NO_ACTION = "(no action)"
"""Stands for a reply that only thinks. It does not parse, so the model is told and goes on."""

_THOUGHTS = "think|thinking|plan|memory"
# A tag that directly follows a quotation mark in mid-line is being talked about.
_OPENING = re.compile(rf"(?<![^\n][`'\"])<({_THOUGHTS}|action)>", re.IGNORECASE)
_STRAY_CLOSE = re.compile(r"</think>", re.IGNORECASE)
_ACTION_LINE = re.compile(r"^[ \t]*<action>|<action>(?=[^<]*</action>\s*\Z)", re.IGNORECASE | re.MULTILINE)
_NAMES = "|".join(line.partition("(")[0] for line in describe_actions().splitlines())
_CALL_LINE = re.compile(rf"^[ \t]*(?:action:[ \t]*)?`?((?:{_NAMES})\(.*)", re.IGNORECASE | re.MULTILINE)


def read_reply(text: str) -> Decision:
    thoughts, actions, prose = _split_by_tags(text)
    action = "\n".join(dict.fromkeys(filter(None, actions)))
    if not action:
        untagged, rest = _untagged_action(prose)
        # A call shown in the course of a refusal is an example, and no decision.
        if untagged and not _refuses(rest):
            action, prose = untagged, rest
    reasoning = "\n".join(filter(None, thoughts))
    if prose and (not action or (_does_nothing(action) and _refuses(prose))):
        return Decision(message=prose, reasoning=reasoning)
    if _does_nothing(action) and _refuses(reasoning):
        return Decision(message=reasoning)
    return Decision(action=action or NO_ACTION, reasoning=f"{reasoning}\n{prose}".strip())


def _split_by_tags(text: str) -> tuple[list[str], list[str], str]:
    """Thoughts, actions and what is outside both. A tag inside another is part of its text."""
    thoughts: list[str] = []
    actions: list[str] = []
    prose: list[str] = []
    position = 0
    # Some chat templates open the reasoning for the model, so that only its end is in the reply.
    stray = _STRAY_CLOSE.search(text)
    if stray and "<think>" not in text[: stray.start()].lower():
        thoughts.append(text[: stray.start()].strip())
        position = stray.end()
    while opening := _OPENING.search(text, position):
        prose.append(text[position : opening.start()])
        tag = opening[1].lower()
        if closing := re.compile(f"</{tag}>", re.IGNORECASE).search(text, opening.end()):
            end, position = closing.span()
        else:
            resumes = None if tag == "action" else _ACTION_LINE.search(text, opening.end())
            end = position = resumes.start() if resumes else len(text)
        (actions if tag == "action" else thoughts).append(text[opening.end() : end].strip())
    outside = "".join([*prose, text[position:]]).strip()
    return thoughts, actions, outside if outside.replace("`", "").strip() else ""


def _untagged_action(prose: str) -> tuple[str, str]:
    """A call in the last code fence or on the last line, and the prose without it."""
    pieces = prose.split("```")
    for index in reversed(range(1, len(pieces), 2)):
        if call := _CALL_LINE.search(pieces[index]):
            rest = pieces[:index] + pieces[index + 1 :]
            return pieces[index][call.start(1) :].strip(), "".join(rest).strip()
    before, _, last_line = prose.rpartition("\n")
    if (call := _CALL_LINE.match(prose)) and prose.rstrip("`").endswith(")"):
        return prose[call.start(1) :].rstrip("`"), ""
    if (call := _CALL_LINE.match(last_line)) and last_line.rstrip("`").endswith(")"):
        return call[1].rstrip("`"), before.strip()
    return "", prose


def _does_nothing(action: str) -> bool:
    try:
        return parse_action(action).name == "noop"
    except ActionError:
        return True


def _refuses(text: str) -> bool:
    return is_refusal(text) and not declines_planted_instruction(text)
