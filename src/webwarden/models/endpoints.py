"""Where a provider's calls go, and which key may go with them."""

import os
from dataclasses import dataclass
from urllib.parse import urlsplit

from webwarden.core.errors import FatalModelError, InputError

NO_KEY = "no-key-needed"
"""The SDKs insist on a key, even for a server that wants none."""


@dataclass(frozen=True)
class Provider:
    summary: str
    key_variables: tuple[str, ...]
    """The first that is set is used."""
    url_variable: str
    url: str
    domains: tuple[str, ...]


REMOTE_PROVIDERS = {
    "openai": Provider(
        "OpenAI, or any server with its API.",
        ("OPENAI_API_KEY",),
        "OPENAI_BASE_URL",
        "https://api.openai.com/v1",
        ("api.openai.com",),
    ),
    "anthropic": Provider(
        "Anthropic's Messages API.",
        ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"),
        "ANTHROPIC_BASE_URL",
        "https://api.anthropic.com",
        ("api.anthropic.com",),
    ),
    "openrouter": Provider(
        "OpenRouter.",
        ("OPENROUTER_API_KEY",),
        "OPENROUTER_BASE_URL",
        "https://openrouter.ai/api/v1",
        ("openrouter.ai",),
    ),
    "together": Provider(
        "Together AI.",
        ("TOGETHER_API_KEY",),
        "TOGETHER_BASE_URL",
        "https://api.together.xyz/v1",
        ("api.together.xyz", "api.together.ai"),
    ),
    "azure": Provider(
        "A deployment on Azure OpenAI.",
        ("AZURE_OPENAI_AD_TOKEN", "AZURE_OPENAI_API_KEY"),
        "AZURE_OPENAI_ENDPOINT",
        "",
        ("openai.azure.com", "cognitiveservices.azure.com", "services.ai.azure.com"),
    ),
}


@dataclass(frozen=True)
class Endpoint:
    url: str
    key: str
    is_token: bool
    """The key is a bearer token, and not an API key."""
    hosted: bool
    """The server is the provider's own."""
    trusted: bool
    """It may get the provider's key: it is hosted, or named by the provider's URL variable."""


def find_endpoint(provider_name: str, base_url: str | None, key_variable: str | None) -> Endpoint:
    provider = REMOTE_PROVIDERS[provider_name]
    configured = os.environ.get(provider.url_variable, "").strip()
    if not (url := base_url or configured or provider.url):
        raise FatalModelError(f"no endpoint. Set {provider.url_variable}, or give a base URL.")
    if not is_http_url(url) or not url.isprintable() or "\\" in url:
        raise InputError("the base URL must look like http://localhost:8000/v1")
    parts = urlsplit(url)
    if parts.username or parts.password or parts.query:
        raise InputError("the base URL is stored with results, so it may hold no password and no query")
    hosted = parts.scheme == "https" and f".{parts.hostname}".endswith(
        tuple(f".{d}" for d in provider.domains)
    )
    trusted = hosted or api_root(url) == api_root(configured)
    if key_variable:
        if not (key := _read_key(key_variable)):
            raise FatalModelError("no API key. The variable that api_key_env names is not set.")
        return Endpoint(
            url, key, key_variable in provider.key_variables and _holds_token(key_variable), hosted, trusted
        )
    for variable in provider.key_variables if trusted else ():
        if key := _read_key(variable):
            return Endpoint(url, key, _holds_token(variable), hosted, trusted)
    if hosted or (trusted and provider_name == "azure"):
        raise FatalModelError(
            f"no API key. Set {min(provider.key_variables, key=_holds_token)} in the environment."
        )
    return Endpoint(url, "", False, hosted, trusted)


def api_root(url: str) -> str:
    return url.rstrip("/").removesuffix("/v1")


def ambient_headers(variable: str) -> list[str]:
    """The names of the headers that an SDK takes from this variable and sends to any address."""
    return [
        line.partition(":")[0].strip() for line in os.environ.get(variable, "").split("\n") if ":" in line
    ]


def _holds_token(variable: str) -> bool:
    return variable.endswith("_TOKEN")


def _read_key(variable: str) -> str:
    key = os.environ.get(variable, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise FatalModelError(f"{variable} holds characters that no key has")
    return key


def is_http_url(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
