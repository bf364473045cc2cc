"""Noticing, from the usage that a server reports, that it cut the prompt without saying so."""

import math
import re
from collections.abc import Sequence

from webwarden.core.model import Message, Usage
from webwarden.models.failures import PromptCutError
from webwarden.models.settings import MIN_CONTEXT_TOKENS

# Tokenizers split text about here before they merge, so a text has at least as many tokens as pieces.
_PIECE = re.compile(r"[^\w\n]?[^\W\d]+|\d{1,3}|[^\w\s]+")
_MOST_CHARACTERS_A_TOKEN = 5
_KEPT_TOKENS = 3
"""A prompt that was cut to a window, or to half of one, is reported within this many tokens of it."""


class TruncationCheck:
    """One for each model. It remembers the token count of a cut, and so detects slight cuts later."""

    def __init__(self) -> None:
        self._cut_at = 0

    def require_whole_prompt(
        self, messages: Sequence[Message], usage: Usage, *, is_ollama: bool = False
    ) -> None:
        read = usage.input_tokens
        if read < MIN_CONTEXT_TOKENS:  # No window is so small.
            return
        text = "\n".join(message.text for message in messages)
        least: float = len(_PIECE.findall(text))
        if all(abs(read - window) > _KEPT_TOKENS for window in (self._cut_at, 2 ** round(math.log2(read)))):
            least = min(least, len(text) / _MOST_CHARACTERS_A_TOKEN)
        elif is_ollama:
            least = math.inf
        if read < least:
            self._cut_at = read
            raise PromptCutError(
                f"the server read only {read} tokens of a longer prompt. Give it a larger context "
                "(OLLAMA_CONTEXT_LENGTH for Ollama), or set context_tokens to the one that it has.",
                usage,
            )
