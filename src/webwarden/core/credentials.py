"""Keeping keys and passwords out of what a run stores."""

import re
from urllib.parse import urlsplit

from webwarden.core.records import RunSettings

_SECRET_NAME = re.compile(r"((^|[-_.]|api)key|token|secret|password|authorization|headers)$", re.IGNORECASE)
_HIDDEN = "(hidden)"


def may_be_secret(name: str) -> bool:
    """Of a setting, a flag or an environment variable."""
    return _SECRET_NAME.search(name.strip()) is not None


def without_secrets(settings: RunSettings) -> RunSettings:
    return settings.model_copy(
        update={
            "base_url": settings.base_url and _bare_url(settings.base_url),
            "judge_base_url": settings.judge_base_url and _bare_url(settings.judge_base_url),
            "model_args": _hidden_values(settings.model_args),
            "guards": [",".join(map(_hidden_setting, guard.split(","))) for guard in settings.guards],
        }
    )


def _hidden_values(value: object) -> object:
    if not isinstance(value, dict):
        return value
    return {name: _HIDDEN if may_be_secret(str(name)) else _hidden_values(v) for name, v in value.items()}


def _hidden_setting(setting: str) -> str:
    name, equals, _ = setting.partition("=")
    if equals and may_be_secret(name) and "://" not in name:
        return f"{name}={_HIDDEN}"
    return re.sub(r"(?i)https?://.*", lambda url: _bare_url(url[0]), setting)


def _bare_url(url: str) -> str:
    parts = urlsplit(url)
    return parts._replace(netloc=parts.netloc.rpartition("@")[2], query="").geturl()
