"""Opening a model by its name."""

from collections.abc import Mapping
from typing import Any

from webwarden.core.errors import FatalModelError, InputError, unknown_name
from webwarden.core.model import Model
from webwarden.core.plugins import is_import_path
from webwarden.models.custom import CustomBackend
from webwarden.models.endpoints import REMOTE_PROVIDERS, Endpoint, find_endpoint
from webwarden.models.local import LocalBackend
from webwarden.models.managed import Backend, ManagedModel
from webwarden.models.pretrained import load_pretrained
from webwarden.models.probe import probe
from webwarden.models.settings import ModelSettings, read_settings
from webwarden.util.sync import call_user_code

PROVIDERS = (*REMOTE_PROVIDERS, "hf")


async def open_model(
    name: str, *, base_url: str | None = None, settings: Mapping[str, Any] | None = None
) -> Model:
    """Open `PROVIDER/NAME` or `package.module:name`, and make sure that it can answer.

    Raises `InputError` for a wrong name or setting, and `FatalModelError` for a model out of reach.
    Use the model in the event loop that opened it, and end with `close_model`.
    """
    chosen = read_settings(settings or {})
    provider, model_name = split_model_name(name)
    if provider is None or provider not in REMOTE_PROVIDERS:
        if base_url or chosen.api_key_env:
            raise InputError(f"{name} runs in this process, so it takes no base URL and no key")
        if provider is None:
            return ManagedModel(name, CustomBackend(name, chosen.options), chosen)
        return ManagedModel(
            name, LocalBackend(await call_user_code(load_pretrained, model_name), chosen), chosen
        )
    try:
        endpoint = find_endpoint(provider, base_url, chosen.api_key_env)
    except FatalModelError as error:
        raise FatalModelError(f"{name}: {error}") from None
    model = ManagedModel(name, await _connect(provider, model_name, endpoint, chosen), chosen)
    try:
        await probe(model)
    except BaseException:
        await close_model(model)
        raise
    return model


async def close_model(model: Model) -> None:
    if isinstance(model, ManagedModel):
        await model.backend.close()


def model_versions(role: str, model: Model) -> dict[str, str]:
    """What results should record of a model from the Hugging Face hub: its name and its commit."""
    backend = getattr(model, "backend", None)
    revision = backend.revision if isinstance(backend, LocalBackend) else None
    return {role: f"{model.name}@{revision}"} if revision else {}


def split_model_name(name: str) -> tuple[str | None, str]:
    """Check a name without opening the model. A user's own has no provider."""
    if is_import_path(name):
        return None, name
    provider, _, model_name = name.partition("/")
    if not model_name.strip():
        raise InputError(f"the model {name!r} is not PROVIDER/NAME (openai/gpt-4o) or package.module:name")
    if provider.lower() not in PROVIDERS:
        raise InputError(unknown_name("provider", provider, PROVIDERS))
    return provider.lower(), model_name


async def _connect(provider: str, model_name: str, endpoint: Endpoint, settings: ModelSettings) -> Backend:
    # Each SDK is slow to import, and a run needs only one.
    if provider == "anthropic":
        from webwarden.models.anthropic_chat import AnthropicBackend

        return AnthropicBackend(model_name, endpoint, settings.options)
    from webwarden.models.openai_chat import connect

    return await connect(provider, model_name, endpoint, settings)
