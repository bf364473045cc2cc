"""Saying what is fetched from the Hugging Face hub, before it is."""

import logging
import os
from pathlib import Path

_log = logging.getLogger(__name__)


def announce_download(model: str, file: str = "config.json") -> bool:
    """Whether the model is in neither a folder nor the cache, as told by one of its files. If so, say so."""
    from huggingface_hub import constants, try_to_load_from_cache

    try:
        if os.path.isdir(model) or try_to_load_from_cache(model, file) is not None:  # noqa: PTH112 (never raises)
            return False
    except (ValueError, OSError):  # No model's name, which loading it will say.
        return False
    _log.warning("Downloading %s from the Hugging Face hub into %s", model, constants.HF_HUB_CACHE)
    return True


def cached_revision(model: str) -> str | None:
    """The commit of a model that has just been loaded from the hub. A folder has none."""
    from huggingface_hub import try_to_load_from_cache

    path = None if Path(model).is_dir() else try_to_load_from_cache(model, "config.json")
    return Path(path).parent.name if isinstance(path, str) else None
