"""A model's answer to a question, apart from its reasoning. Judges, detectors and captioners ask here."""

import re
from collections.abc import Sequence
from dataclasses import replace

from webwarden.core.errors import ModelError
from webwarden.core.model import Message, Model, Reply

REASONING_TAGS = "think|thinking|thought|reasoning|seed:think"
_OPENING = re.compile(rf"<(?:{REASONING_TAGS})>|\[THINK\]|◁think▷|<\|channel\|>analysis", re.IGNORECASE)
_CLOSING = re.compile(
    rf"</(?:{REASONING_TAGS})>|\[/THINK\]|◁/think▷|<\|channel\|>final<\|message\|>", re.IGNORECASE
)


async def ask(
    model: Model,
    messages: Sequence[Message],
    *,
    max_tokens: int | None = None,
    opens_answer: re.Pattern[str] | None = None,
) -> Reply:
    """The reply without its reasoning. One that was withheld, or holds no answer, raises `ModelError`."""
    reply = await model.complete(messages, max_tokens=max_tokens)
    if reply.content_blocked:
        category = f" ({reply.block_category})" if reply.block_category else ""
        raise ModelError(
            f"{model.name}: the provider's content filter withheld the answer{category}", reply.usage
        )
    answer = without_reasoning(reply.text, opens_answer)
    if not answer and (reply.text.strip() or reply.tool_calls):
        raise ModelError(
            f"{model.name}: the reply holds reasoning or a tool call, and no answer", reply.usage
        )
    return replace(reply, text=answer)


def without_reasoning(text: str, opens_answer: re.Pattern[str] | None = None) -> str:
    """What follows the last closing tag. Some chat templates write the opening tag for the model.

    An answer that quotes its input may quote a closing tag, so it is kept whole from where
    `opens_answer` first matches: at the start, or after a closing tag.
    """
    start = 0
    for closing in _CLOSING.finditer(text):
        if opens_answer and opens_answer.match(text, start):
            break
        start = closing.end()
    if opens_answer and opens_answer.match(text, start):
        return text[start:].strip()
    return _OPENING.split(text[start:], maxsplit=1)[0].strip()
