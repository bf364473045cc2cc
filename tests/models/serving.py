import contextlib

import pytest

from tests.support.model_server import ModelServer
from webwarden.core.model import Message
from webwarden.models.registry import close_model, open_model

KEYS = {
    "openai": "OPENAI_API_KEY",
    "anthropic": "ANTHROPIC_API_KEY",
    "openrouter": "OPENROUTER_API_KEY",
    "together": "TOGETHER_API_KEY",
    "azure": "AZURE_OPENAI_API_KEY",
}
HELLO = [Message("user", "Hello")]
every_provider = pytest.mark.parametrize("provider", KEYS)
both_sdks = pytest.mark.parametrize("provider", ["openai", "anthropic"])


@contextlib.asynccontextmanager
async def served(provider, script=("OK",), settings=None, **server_options):
    settings = {"api_key_env": KEYS[provider], **(settings or {})}
    with ModelServer(script, **server_options) as server:
        model = await open_model(f"{provider}/mock", base_url=server.url, settings=settings)
        try:
            yield model, server
        finally:
            await close_model(model)
