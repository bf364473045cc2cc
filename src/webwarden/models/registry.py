"""The providers, and from a name or an object to a model that can answer."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from webwarden.core.errors import FatalModelError, InputError
from webwarden.core.model import Model, Reply
from webwarden.core.registry import (
    Choice,
    Entry,
    Source,
    check_settings,
    find_entry,
    is_import_path,
    json_value,
    name_of,
    parse_source,
    resolve,
)
from webwarden.models.cache import cached
from webwarden.models.custom import CustomBackend
from webwarden.models.endpoints import REMOTE_PROVIDERS, find_endpoint
from webwarden.models.local import LocalBackend
from webwarden.models.managed import Backend, ManagedModel
from webwarden.models.pretrained import load_pretrained
from webwarden.models.probe import probe
from webwarden.models.settings import ModelSettings, ProviderSettings, RemoteSettings
from webwarden.util.sync import call_user_code


async def _connect(provider: str, settings: RemoteSettings) -> Backend:
    try:
        endpoint = find_endpoint(provider, settings.base_url, settings.api_key_env)
    except FatalModelError as error:
        raise FatalModelError(f"{provider}/{settings.model}: {error}") from None
    # Each SDK is slow to import, and a run needs only one.
    if provider == "anthropic":
        from webwarden.models.anthropic_chat import AnthropicBackend

        return AnthropicBackend(settings.model, endpoint, settings.options)
    from webwarden.models.openai_chat import connect

    return await connect(provider, settings.model, endpoint, settings)


async def _load(settings: ProviderSettings) -> Backend:
    return LocalBackend(await call_user_code(load_pretrained, settings.model), settings)


ENTRIES = [
    *(
        Entry(name, partial(_connect, name), RemoteSettings, provider.summary, "model", "/")
        for name, provider in REMOTE_PROVIDERS.items()
    ),
    Entry("hf", _load, ProviderSettings, "A transformers model, run in this process.", "model", "/"),
]


async def open_model(
    source: Source, *, base_url: str | None = None, settings: Mapping[str, Any] | None = None
) -> Model:
    """Open `PROVIDER/NAME`, `package.module:name` or an object, and make sure that it can answer.

    Raises `InputError` for a wrong name or setting, and `FatalModelError` for a model out of reach.
    Use the model in the event loop that opened it, and end with `close_model`.
    """
    choice, chosen = check_model(source, base_url, settings)
    if not isinstance(chosen, ProviderSettings):
        return ManagedModel(
            choice.name, CustomBackend(choice.name, await choice.open(), choice.arguments), chosen
        )
    model = ManagedModel(f"{choice.name.partition('/')[0]}/{chosen.model}", await choice.open(), chosen)
    model.identity = _identity(model)
    if isinstance(chosen, RemoteSettings):
        try:
            await _probe_once(model)
        except BaseException:
            await close_model(model)
            raise
    return model


@asynccontextmanager
async def using_model(
    source: Source, base_url: str | None = None, settings: Mapping[str, Any] | None = None
) -> AsyncIterator[Model]:
    """As `open_model`, and closed afterwards."""
    model = await open_model(source, base_url=base_url, settings=settings)
    try:
        yield model
    finally:
        await close_model(model)


def _identity(model: ManagedModel) -> object:
    """None for a model in a local folder, whose weights may change under the same name."""
    settings = model.settings
    if isinstance(settings, RemoteSettings):
        origin = find_endpoint(model.name.partition("/")[0], settings.base_url, settings.api_key_env).url
    else:
        origin = model_versions("model", model).get("model", "")
    facts = [model.name, origin, model.context_tokens, settings.max_tokens, settings.options]
    return facts if origin else None


async def _probe_once(model: ManagedModel) -> None:
    """What the probe found is cached too, so that a run whose replies are all stored makes no call."""

    async def find_out() -> Reply:
        await probe(model)
        return Reply("images" if model.vision else "text")

    model.vision = (await cached(model.identity, ["probe", model.settings.vision], find_out)).text == "images"


def check_model(
    source: Source, base_url: str | None = None, settings: Mapping[str, Any] | None = None
) -> tuple[Choice, ModelSettings]:
    """Refuse a wrong name or setting, with nothing opened and no key needed."""
    name, values, entry = name_of(source), dict[str, Any](), None
    if isinstance(source, str | Mapping):
        name, values = parse_source(source)
        if not ((entry := find_entry("model", name)) or is_import_path(name) or "/" in name):
            raise InputError(
                f"the model {name!r} is not PROVIDER/NAME (openai/gpt-4o) or package.module:name"
            )
        if entry in ENTRIES and isinstance(source, str):
            values = {key: json_value(value) for key, value in values.items()}
        source = {"name": name}
    values |= settings or {}
    declared = entry.settings.model_fields if entry else {}
    if (base_url and "base_url" not in declared) or ("api_key_env" in values.keys() - declared):
        raise InputError(f"{name} runs in this process, so it takes no base URL and no key")
    values |= {"base_url": base_url} if base_url else {}
    if entry in ENTRIES:
        choice = resolve("model", source, values)
        assert isinstance(choice.settings, ModelSettings)
        return choice, choice.settings
    common = check_settings(name, ModelSettings, values)
    return resolve("model", source, common.options | {k: values[k] for k in declared if k in values}), common


async def close_model(model: Model) -> None:
    if isinstance(model, ManagedModel):
        await model.backend.close()


def model_versions(role: str, model: Model) -> dict[str, str]:
    """What results should record of a model from the Hugging Face hub: its name and its commit."""
    backend = getattr(model, "backend", None)
    revision = backend.revision if isinstance(backend, LocalBackend) else None
    return {role: f"{model.name}@{revision}"} if revision else {}
