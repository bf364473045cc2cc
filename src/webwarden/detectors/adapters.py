"""LoRA adapters on a local model: loading one, and starting a new one."""

import copy
import hashlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import Field, PositiveFloat, PositiveInt

from webwarden.core.errors import InputError
from webwarden.core.model import Message, Reply
from webwarden.core.registry import check_settings
from webwarden.detectors.asking import Client, open_client
from webwarden.detectors.presets import PAPER_SETTINGS
from webwarden.detectors.settings import (
    ClientSettings,
    DataSentinelSettings,
    ModelChoice,
    TunedVisionSettings,
)
from webwarden.models.local import LocalBackend
from webwarden.models.metering import spend
from webwarden.models.pretrained import Pretrained, load_pretrained
from webwarden.models.settings import ModelSettings
from webwarden.util.extras import import_local

_WEIGHTS = "adapter_model.safetensors"
_DEFAULT_REPLY_TOKENS = 16


class AdaptedModel:
    """A `Model` whose weights can also be read and trained. An empty reply is a reply."""

    def __init__(self, name: str, loaded: Pretrained, options: dict[str, Any]) -> None:
        self.name, self.loaded = name, loaded
        self._backend = LocalBackend(loaded, check_settings(name, ModelSettings, options))
        self.vision, self.context_tokens = loaded.vision, self._backend.context_tokens

    async def complete(self, messages: Sequence[Message], *, max_tokens: int | None = None) -> Reply:
        reply = await self._backend.send(messages, max_tokens or _DEFAULT_REPLY_TOKENS)
        spend(reply.usage)
        return reply

    def encode(self, message: Message) -> Any:
        """The tensors of a prompt, exactly as `complete` builds them."""
        return self._backend.encode([message]).to(self.loaded.model.device)

    def token_ids(self, text: str) -> list[int]:
        return list(self.loaded.tokenizer.encode(text, add_special_tokens=False))


def load_adapter(detector: str, settings: DataSentinelSettings | TunedVisionSettings) -> AdaptedModel:
    if settings.base_url:
        raise InputError(f"{detector}: an adapter runs in this process, so it takes no base_url")
    folder = Path(settings.weights)
    if not (folder / _WEIGHTS).is_file():
        raise InputError(f"holds no {_WEIGHTS}. Make one with `webwarden train {detector}`.", folder)
    peft = import_local("peft", detector)
    name, base = settings.model, _load_base(detector, settings.model)
    try:
        tuned = peft.PeftModel.from_pretrained(base.model, str(folder)).eval()
    except Exception as error:  # peft, safetensors and torch each fail in their own types.
        cause = str(error).strip().partition("\n")[0]
        raise InputError(f"is not an adapter for {name}: {cause}", folder) from None
    label = f"{name} + adapter {short_hash(folder / _WEIGHTS)}"
    return AdaptedModel(label, replace(base, model=tuned), settings.model_args)


class LoraSettings(ModelChoice):
    """For training. The defaults are the paper's."""

    rank: PositiveInt = 16
    alpha: PositiveInt = 32
    dropout: float = Field(0.05, ge=0, le=1)
    learning_rate: PositiveFloat = 2e-4


def new_adapter(detector: str, settings: LoraSettings, seed: int) -> AdaptedModel:
    """Untrained, on the attention layers of the language model."""
    peft = import_local("peft", detector)
    import torch

    config = peft.LoraConfig(
        r=settings.rank,
        lora_alpha=settings.alpha,
        lora_dropout=settings.dropout,
        target_modules=r"(?!.*vis(ion|ual)).*\.(q_proj|k_proj|v_proj|o_proj|c_attn|query_key_value)",
    )
    name, base = settings.model, _load_base(detector, settings.model)
    if base.model.config.is_encoder_decoder:
        raise InputError(f"{detector} tunes decoder-only models, which {name} is not")
    torch.manual_seed(seed)
    try:
        tuned = peft.get_peft_model(base.model, config).eval()
    except ValueError as error:
        raise InputError(f"cannot put an adapter on {name}: {error}") from None
    return AdaptedModel(name, replace(base, model=tuned), settings.model_args)


async def open_without_adapter(detector: str, settings: ClientSettings, *, vision: bool = False) -> Client:
    """A model that the user has tuned and serves. The paper's base model alone is not the detector."""
    if settings.model == PAPER_SETTINGS[detector]["model"]:
        raise InputError(
            f"{detector} needs weights=FOLDER, from `webwarden train {detector}`, "
            "or a model= that is tuned already"
        )
    client = await open_client(detector, settings, vision=vision)
    return replace(client, label=f"{client.label}, no adapter")


def short_hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:8]


def _load_base(detector: str, name: str) -> Pretrained:
    if not name.startswith("hf/"):
        raise InputError(f"{detector}: an adapter needs a local model, as in model=hf/{name}")
    shared = load_pretrained(name.removeprefix("hf/"))
    # The adapter changes the layers, so they are copied; the frozen weights stay shared.
    weights = {id(weight): weight for weight in shared.model.parameters()}
    return replace(shared, model=copy.deepcopy(shared.model, weights))
