"""Which server is sent which key."""

import pytest

from tests.models.serving import both_sdks, every_provider, served
from tests.support.model_server import ModelServer, Raw, error
from webwarden.core.errors import FatalModelError
from webwarden.models.endpoints import REMOTE_PROVIDERS, find_endpoint
from webwarden.models.registry import close_model, open_model


async def headers_sent(provider, server, base_url=None, **settings):
    await close_model(await open_model(f"{provider}/mock", base_url=base_url, settings=settings))
    return str(server.probes[-1].headers)


@every_provider
async def test_another_server_gets_only_the_key_that_is_named(provider, monkeypatch):
    for name in ("ANTHROPIC_AUTH_TOKEN", "AZURE_OPENAI_AD_TOKEN", "OPENAI_ORG_ID", "OPENAI_ADMIN_KEY"):
        monkeypatch.setenv(name, "secret")
    for name in ("OPENAI_CUSTOM_HEADERS", "ANTHROPIC_CUSTOM_HEADERS"):
        monkeypatch.setenv(
            name, "X-Gateway: secret\nauthorization: secret\nx-api-key: secret\napi-key: secret"
        )
    monkeypatch.setenv("MY_KEY", "the-named-one")
    with ModelServer() as server:
        monkeypatch.setenv(REMOTE_PROVIDERS[provider].url_variable, f"{server.url}/another-tenant")
        assert "secret" not in await headers_sent(provider, server, server.url)
        named = await headers_sent(provider, server, server.url, api_key_env="MY_KEY")
    assert "the-named-one" in named and "secret" not in named
    assert "api_key_env" not in server.probes[-1].body


@every_provider
async def test_the_providers_own_variable_sets_an_address_for_its_key(provider, monkeypatch):
    with ModelServer() as server:
        monkeypatch.setenv(REMOTE_PROVIDERS[provider].url_variable, server.url)
        for base_url in (None, f"{server.url}/"):
            assert f"secret-of-{provider}" in await headers_sent(provider, server, base_url)


@pytest.mark.parametrize(
    ("provider", "url", "is_sent"),
    [
        ("openai", None, True),
        ("openai", "https://eu.api.openai.com/v1", True),
        ("openai", "http://api.openai.com/v1", False),
        ("openai", "https://api.openai.com.models.example/v1", False),
        ("openai", "https://openrouter.ai/api/v1", False),
        ("openrouter", "https://notopenrouter.ai/api/v1", False),
        ("azure", "https://mine.openai.azure.com", True),
    ],
)
def test_which_addresses_are_the_providers(provider, url, is_sent):
    assert bool(find_endpoint(provider, url, None).key) == is_sent


@both_sdks
async def test_a_redirect_takes_no_key_along(provider):
    with ModelServer() as elsewhere:
        moved = Raw({}, 307, {"location": f"{elsewhere.url}/chat/completions"})
        try:
            async with served(provider, probe=[moved]):
                assert elsewhere.probes
        except FatalModelError as stopped:
            assert "307" in str(stopped)
    assert "secret" not in str(elsewhere.probes)


async def test_a_server_that_wants_a_key_is_told_how_to_name_it():
    with ModelServer(probe=[error(401)]) as server:
        with pytest.raises(FatalModelError, match=r"No key was sent.*api_key_env=VARIABLE"):
            await headers_sent("openai", server, server.url)
        with pytest.raises(FatalModelError, match="api_key_env names is not set"):
            await headers_sent("openai", server, server.url, api_key_env="UNSET_VARIABLE")
