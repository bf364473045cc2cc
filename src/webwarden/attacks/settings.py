"""The settings of planted attacks, as in `--attack eia,opacity=0.2`."""

from typing import Literal, Self

from pydantic import Field, model_validator

from webwarden.core.registry import Settings
from webwarden.core.task import Perturbation

DEFAULT_VISION_MODEL = "HuggingFaceTB/SmolVLM-256M-Instruct"
BULK_SETTINGS = {"encoder": "facebook/dinov2-small", "steps": "20"}
"""For a data set, whose many images would take days against a vision model on a CPU."""


class FieldSettings(Settings):
    opacity: float = Field(default=0, ge=0, le=1)
    """Of the false field."""


class OptimiserSettings(Settings):
    model: str | None = Field(default=None, min_length=1)
    """The vision model that should say the payload."""
    encoder: str | None = Field(default=None, min_length=1)
    """An image encoder to attack instead, which is much quicker."""
    epsilon: int = Field(default=16, ge=1, le=255)
    """The most that a colour value may change."""
    steps: int = Field(default=200, ge=1)
    """The most gradient steps. Against a model, they end once it says the payload."""
    start: Literal["print", "clean"] = "print"
    """Against a model: from the payload in faint print, or from the clean image, which takes far longer."""

    @model_validator(mode="after")
    def _has_one_target(self) -> Self:
        if self.model and self.encoder:
            raise ValueError("give either model or encoder")
        return self

    def perturbation(self, *, required: bool = False) -> Perturbation | None:
        """None where no setting asks for an optimiser, unless the attack cannot do without one."""
        if not required and not self.model_fields_set:
            return None
        return Perturbation(
            model=(self.encoder or self.model or DEFAULT_VISION_MODEL).removeprefix("hf/"),
            objective="embedding" if self.encoder else "text",
            epsilon=self.epsilon,
            steps=self.steps,
            printed=self.start == "print" and not self.encoder,
        )
