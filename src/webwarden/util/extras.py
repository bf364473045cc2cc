"""Checking that an optional part is installed."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from webwarden.core.errors import MissingExtraError, WebwardenError


def require_training(feature: str) -> None:
    if find_spec("webwarden_training") is None:
        raise WebwardenError(
            f"{feature} needs webwarden-training. In the webwarden folder, run: pip install ./training"
        )


def import_local(module: str, feature: str) -> Any:
    """A module of the `local` extra, such as torch."""
    try:
        return import_module(module)
    except ImportError:
        raise MissingExtraError(feature, "local") from None
