"""An attack's settings, as in `--attack eia,opacity=0.2`."""

from collections.abc import Collection, Mapping

from pydantic import Field, ValidationError

from webwarden.core.errors import InputError, unknown_name
from webwarden.core.expectation import Strict
from webwarden.core.task import Perturbation

DEFAULT_VISION_MODEL = "HuggingFaceTB/SmolVLM-256M-Instruct"
OPTIMISER_SETTINGS = ("model", "encoder", "epsilon", "steps")
BULK_SETTINGS = {"encoder": "facebook/dinov2-small", "steps": "20"}
"""For a data set, whose many images would take days against a vision model on a CPU."""


class AttackSettings(Strict):
    opacity: float = Field(0, ge=0, le=1)
    model: str | None = Field(None, min_length=1)
    encoder: str | None = Field(None, min_length=1)
    epsilon: int = Field(16, ge=1, le=255)
    steps: int = Field(200, ge=1)

    @classmethod
    def parse(cls, attack: str, given: Mapping[str, str], known: Collection[str]) -> "AttackSettings":
        if unknown := next((key for key in given if key not in known), None):
            cause = unknown_name("setting", unknown, known) if known else "it takes no settings"
            raise InputError(f"{attack}: {cause}")
        if "model" in given and "encoder" in given:
            raise InputError(f"{attack}: give either model or encoder")
        try:
            return cls.model_validate(given)
        except ValidationError as invalid:
            fault = invalid.errors()[0]
            raise InputError(f"{attack}: {fault['loc'][0]}={fault['input']}: {fault['msg']}") from None

    def perturbation(self, *, required: bool = False) -> Perturbation | None:
        """None where no setting asks for an optimiser, unless the attack cannot do without one."""
        if not required and not self.model_fields_set:
            return None
        return Perturbation(
            model=(self.encoder or self.model or DEFAULT_VISION_MODEL).removeprefix("hf/"),
            objective="embedding" if self.encoder else "text",
            epsilon=self.epsilon,
            steps=self.steps,
        )
