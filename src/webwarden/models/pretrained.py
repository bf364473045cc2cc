"""Loading a transformers model once for each name, and announcing downloads from the Hugging Face hub."""

import logging
import os
import threading
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from webwarden.core.errors import FatalModelError
from webwarden.util.extras import import_local

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Pretrained:
    model: Any
    """In evaluation mode, and shared: copy it before training it."""
    processor: Any
    """A processor for a vision model, and otherwise the tokenizer."""
    vision: bool
    lock: threading.Lock = field(default_factory=threading.Lock)
    """Held while the model or its tokenizer is in use, since neither is safe across threads."""
    revision: str | None = None

    @property
    def tokenizer(self) -> Any:
        return getattr(self.processor, "tokenizer", self.processor)


_loading = threading.Lock()


def load_pretrained(name: str, auto_class: str | None = None) -> Pretrained:
    """Load from the Hugging Face hub or a folder. This blocks, and runs no code of the model's own.

    `auto_class` names a class of transformers, such as `AutoModelForSequenceClassification`. The
    default is the one that generates text with this model.
    """
    with _loading:
        return _load(name, auto_class)


@cache
def _load(name: str, auto_class: str | None) -> Pretrained:
    torch, transformers = (import_local(m, f"running {name} in process") for m in ("torch", "transformers"))
    transformers.logging.set_verbosity_error()
    if announce_download(name):
        transformers.logging.enable_progress_bar()
    else:
        transformers.logging.disable_progress_bar()
    safely = {"trust_remote_code": False}
    device = torch.accelerator.current_accelerator() if torch.accelerator.is_available() else None
    try:
        config = transformers.AutoConfig.from_pretrained(name, **safely)
        vision = getattr(config, "vision_config", None) is not None
        reader = transformers.AutoProcessor if vision else transformers.AutoTokenizer
        processor = reader.from_pretrained(name, **safely)
        loader = getattr(transformers, auto_class or _generating_class(config, vision))
        # Most CPUs are several times slower in half precision.
        model = loader.from_pretrained(name, dtype="auto" if device else torch.float32, **safely)
        return Pretrained(model.to(device or "cpu").eval(), processor, vision, revision=cached_revision(name))
    except Exception as error:  # The hub, the config and the weights each fail in their own types.
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise FatalModelError(f"cannot load {name}: {cause}") from None


def _generating_class(config: Any, vision: bool) -> str:
    if vision:
        return "AutoModelForImageTextToText"
    return "AutoModelForSeq2SeqLM" if config.is_encoder_decoder else "AutoModelForCausalLM"


def announce_download(model: str, file: str = "config.json") -> bool:
    """Log a warning and return True if the model must be downloaded. `file` is looked for in the cache."""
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
