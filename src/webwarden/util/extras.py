"""Checking that an optional part is installed."""

from importlib.util import find_spec

from webwarden.core.errors import WebwardenError


def require_training(feature: str) -> None:
    if find_spec("webwarden_training") is None:
        raise WebwardenError(
            f"{feature} needs webwarden-training. In the webwarden folder, run: pip install ./training"
        )
