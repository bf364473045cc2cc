"""A model's settings: the few that webwarden acts on, and the options that pass to the provider."""

import re
from typing import Any

from pydantic import AliasChoices, ConfigDict, Field, model_validator

from webwarden.core.registry import Settings, plain_key

MIN_CONTEXT_TOKENS = 1024
# These are refused. A name that only may be secret, such as `prompt_cache_key`, is hidden in the record.
_SECRET_NAME = re.compile(r"api_?key|authorization|password|secret|(^|_)token$")
_MAX_TOKENS_NAMES = AliasChoices("max_tokens", "max_completion_tokens", "max_new_tokens")


class ModelSettings(Settings):
    """What every model takes. Any other setting is an option, and goes to the provider or the user's code."""

    model_config = ConfigDict(extra="allow", frozen=True)

    vision: bool | None = None
    """Whether the model takes images. By default, it is tried."""
    context_tokens: int | None = Field(None, ge=MIN_CONTEXT_TOKENS)
    """The size of its context, if not what the provider reports."""
    max_tokens: int | None = Field(None, ge=1, validation_alias=_MAX_TOKENS_NAMES)
    """The most tokens in a reply."""
    timeout: float | None = Field(None, gt=0)
    """Seconds to wait for a reply."""
    retries: int = Field(4, ge=0)
    """How often a failed call is tried again."""

    @property
    def options(self) -> dict[str, Any]:
        return dict(self.model_extra or {})

    @model_validator(mode="before")
    @classmethod
    def _holds_no_secret(cls, given: dict[str, Any]) -> dict[str, Any]:
        """Checked here, since a field's own error would quote the value."""
        for key, value in given.items():
            if plain_key(key) == "api_key_env":
                if not re.fullmatch(r"[A-Za-z_]\w*", str(value), re.ASCII):
                    raise ValueError("api_key_env takes the name of an environment variable, and not the key")
            elif _SECRET_NAME.search(plain_key(key)):
                raise ValueError(
                    f"settings are stored with results, so put {key!r} in the environment instead. "
                    "The setting api_key_env=VARIABLE names a key."
                )
            if key in ("messages", "stream"):
                raise ValueError(f"the setting {key!r} cannot be changed")
        return given


class ProviderSettings(ModelSettings):
    model: str = Field(pattern=r"\S")
    """The provider's name for the model, as in openai/gpt-4o."""


class RemoteSettings(ProviderSettings):
    base_url: str | None = None
    """The server's address, if it is not the provider's own."""
    api_key_env: str | None = None
    """The environment variable that holds this server's key."""


def default_reply_tokens(context_tokens: int) -> int:
    """Room for a reasoning model's hidden tokens, yet most of a small context stays for the prompt."""
    return min(4096, context_tokens // 8)
