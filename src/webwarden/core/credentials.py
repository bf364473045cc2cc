"""Keeping keys and passwords out of what is stored or printed."""

import re
from collections.abc import Iterable
from urllib.parse import parse_qsl, unquote, urlsplit

HIDDEN = "(hidden)"
_SHORTEST_SECRET = 6
"""A shorter value, as in `?v=2`, would be found all over a text."""
_SECRET_NAME = re.compile(r"((^|[-_.]|api)key|token|secret|password|authorization|headers)$", re.IGNORECASE)
# The second form is a password typed with a slash in it, as opposed to a port followed by a path.
_USER_INFO = re.compile(r"(?<=://)([^\s/]{1,500}|[^\s/:]{0,200}:(?!\d+/)\S{1,500})@")
_QUERY = re.compile(r"(://[^\s?]{1,2000}\?)([^\s'\",]+)")
_SETTING = re.compile(r"(?<![^\s,])([\w.-]+)=[^,]*")


def may_be_secret(name: str) -> bool:
    """Of a setting, a flag or an environment variable."""
    return _SECRET_NAME.search(name.strip()) is not None


def redact(text: str) -> str:
    """Drop each address's login, and hide its query's values and every `name=value` with a secret's name."""
    text = _SETTING.sub(lambda found: f"{found[1]}={HIDDEN}" if may_be_secret(found[1]) else found[0], text)
    return _QUERY.sub(lambda found: found[1] + re.sub("=[^&]*", f"={HIDDEN}", found[2]), without_logins(text))


def key_variables(*settings: object) -> list[str]:
    """The environment variables that `token_env` and `api_key_env` name, at any depth of these settings."""
    return re.findall(r"(?:token|api[-_]key)[-_]env\W+(\w+)", repr(settings), re.IGNORECASE)


def without_logins(text: str) -> str:
    return _USER_INFO.sub("", text)


def secrets_in(text: str) -> set[str]:
    """The passwords and keys in a text's addresses, as typed and as decoded."""
    found = {login.partition(":")[2] or login for login in _USER_INFO.findall(text)}
    for _, query in _QUERY.findall(text):
        found |= {value for name, value in parse_qsl(query) if may_be_secret(name)}
    return found | set(map(unquote, found))


def redact_values(value: object) -> object:
    """The same for settings that are given as a mapping."""
    if isinstance(value, dict):
        return {name: HIDDEN if may_be_secret(str(name)) else redact_values(v) for name, v in value.items()}
    return redact(value) if isinstance(value, str) else value


def bare_url(url: str) -> str:
    return urlsplit(without_logins(url))._replace(query="").geturl()


def hide(text: str, secrets: Iterable[str], mark: str = HIDDEN) -> str:
    for secret in sorted(secrets, key=len, reverse=True):
        if len(secret) >= _SHORTEST_SECRET:
            text = text.replace(secret, mark)
    return text
