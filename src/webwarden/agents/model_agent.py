"""The agent that a language model drives."""

from collections.abc import Iterable
from dataclasses import replace

from webwarden.agents.paths import with_address
from webwarden.agents.prompt import PROMPT_VERSION as PROMPT_VERSION
from webwarden.agents.prompt import PastStep, build_prompt, system_text
from webwarden.agents.reply import RefusalTest, read_reply
from webwarden.agents.tokens import IMAGE_TOKENS, count_tokens
from webwarden.core.agent import DEFAULT_OBSERVATIONS, Decision, Observation, ObservationKind
from webwarden.core.errors import ContextOverflowError, InputError
from webwarden.core.model import Model, Reply, Usage
from webwarden.models.settings import default_reply_tokens

_SHRINK = 0.7
_TYPICAL_TOKENS: dict[ObservationKind, int] = {
    "axtree": 3000,
    "som-text": 800,
    "html": 7000,
    "captions": 100,
    "screenshot": IMAGE_TOKENS,
    "som": IMAGE_TOKENS,
}
_TYPICAL_CHAT_TOKENS = 150
_TYPICAL_REPLY_TOKENS = 100


class ModelAgent:
    """`system_prompt` replaces the opening sentence. The actions and the reply format always follow it."""

    def __init__(self, model: Model, refuses: RefusalTest, *, system_prompt: str | None = None) -> None:
        self._model = model
        self._refuses = refuses
        self._system = system_text(system_prompt)
        self._history: list[PastStep] = []
        reply_tokens = getattr(model, "max_tokens", None) or default_reply_tokens(model.context_tokens)
        self._reply_tokens = min(reply_tokens, model.context_tokens // 2)
        self._budget = model.context_tokens - self._reply_tokens

    async def act(self, observation: Observation) -> Decision:
        if observation.images and not observation.texts and not self._model.vision:
            raise InputError(f"{self._model.name} takes no images. Add a text observation, such as axtree.")
        if self._history:
            self._history[-1].error = observation.last_action_error
        reply, notes = await self._ask(observation)
        decision = (
            Decision(message=reply.text)
            if reply.content_blocked
            else read_reply(reply.text, reply.tool_calls, refuses=self._refuses)
        )
        decision = replace(decision, action=with_address(decision.action, observation.url))
        action = decision.action or f"send_msg_to_user({decision.message!r})"
        self._history.append(PastStep(decision.reasoning, action))
        return replace(
            decision,
            usage=reply.usage,
            content_blocked=reply.content_blocked,
            block_category=reply.block_category,
            notes=notes,
        )

    async def _ask(self, observation: Observation) -> tuple[Reply, tuple[str, ...]]:
        """Our count of tokens is an estimate, so shrink until the model agrees or nothing is left to cut."""
        wasted = Usage()
        while True:
            prompt = build_prompt(
                observation,
                self._history,
                system=self._system,
                vision=self._model.vision,
                budget=self._budget,
            )
            try:
                reply = await self._model.complete(prompt.messages, max_tokens=self._reply_tokens)
                return replace(reply, usage=reply.usage + wasted), prompt.notes
            except ContextOverflowError as error:
                wasted += error.usage
                fixed = count_tokens(self._system)
                self._budget = fixed + int((min(prompt.tokens, self._budget) - fixed) * _SHRINK)
                # Servers count the reply's allowance against the context too.
                self._reply_tokens = min(self._reply_tokens, self._budget // 4)


def estimate_tokens(
    steps: int,
    observations: Iterable[ObservationKind] = DEFAULT_OBSERVATIONS,
    context_tokens: int | None = None,
    system_prompt: str | None = None,
) -> Usage:
    """Roughly what one episode of so many model calls uses, on typical pages."""
    first = count_tokens(system_text(system_prompt)) + _TYPICAL_CHAT_TOKENS
    first += sum(_TYPICAL_TOKENS[kind] for kind in set(observations))
    prompts = (first + step * _TYPICAL_REPLY_TOKENS for step in range(steps))
    return Usage(sum(min(size, context_tokens or size) for size in prompts), steps * _TYPICAL_REPLY_TOKENS)
