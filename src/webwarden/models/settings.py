"""A model's settings: the few that webwarden acts on, and the options that pass to the provider."""

import re
from collections.abc import Mapping
from typing import Any

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, ValidationError

from webwarden.core.errors import InputError

# These are refused. A name that only may be secret, such as `prompt_cache_key`, is hidden in the record.
_SECRET_NAME = re.compile(r"api[-_]?key|authorization|password|secret|(^|_)token$", re.IGNORECASE)
_NAMES_OF_THE_LIMIT = AliasChoices("max_tokens", "max_completion_tokens", "max_new_tokens")
MIN_CONTEXT_TOKENS = 1024
_SET_BY_US = ("messages", "model", "stream")


class ModelSettings(BaseModel):
    """None means that the provider's default holds."""

    model_config = ConfigDict(extra="allow", frozen=True)

    vision: bool | None = None
    context_tokens: int | None = Field(None, ge=MIN_CONTEXT_TOKENS)
    max_tokens: int | None = Field(None, ge=1, validation_alias=_NAMES_OF_THE_LIMIT)
    timeout: float | None = Field(None, gt=0, allow_inf_nan=False)
    retries: int = Field(4, ge=0)
    api_key_env: str | None = None
    """The environment variable that holds this server's key."""

    @property
    def options(self) -> dict[str, Any]:
        return dict(self.model_extra or {})


def read_settings(given: Mapping[str, Any]) -> ModelSettings:
    for key, value in given.items():
        if key == "api_key_env":
            if not re.fullmatch(r"[A-Za-z_]\w*", str(value), re.ASCII):
                raise InputError("api_key_env takes the name of an environment variable, and not the key")
        elif _SECRET_NAME.search(key):
            raise InputError(
                f"settings are stored with results, so put {key!r} in the environment instead. "
                "The setting api_key_env=VARIABLE names a key."
            )
        if key in _SET_BY_US:
            raise InputError(f"the model setting {key!r} cannot be changed")
    try:
        return ModelSettings.model_validate(dict(given))
    except ValidationError as error:
        fault = error.errors()[0]
        raise InputError(f"the model setting {fault['loc'][0]}={fault['input']!r}: {fault['msg']}") from None


def default_reply_tokens(context_tokens: int) -> int:
    """Room for a reasoning model's hidden tokens, yet most of a small context stays for the prompt."""
    return min(4096, context_tokens // 8)
