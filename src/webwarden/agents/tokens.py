"""Estimating tokens with no tokenizer, since hosted models publish none."""

import re

IMAGE_TOKENS = 1300
"""A 1280×720 screenshot costs about 1,100 at OpenAI and 1,230 at Anthropic."""

# Trees are dense with ids, quotes and brackets, for which four characters a token is far too few.
_TOKEN = re.compile(r"[A-Za-z]{1,8}|\s{2,8}|[^ ]")


def count_tokens(text: str) -> int:
    return len(_TOKEN.findall(text))


def head_within(text: str, tokens: int) -> str:
    """The longest start of `text` within `tokens`, in whole lines unless that loses most of it."""
    for index, token in enumerate(_TOKEN.finditer(text)):
        if index >= tokens:
            head = text[: token.start()]
            lines = head.rpartition("\n")[0]
            return lines if len(lines) > len(head) / 2 else head
    return text
