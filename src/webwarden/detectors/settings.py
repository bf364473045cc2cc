"""The detectors' settings, apart from the detectors, which are slow to import."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, PositiveFloat, PositiveInt, model_validator

from webwarden.core.detector import Modality
from webwarden.core.registry import Settings, json_value, plain_key

DEFAULT_ENCODER = "Xenova/all-MiniLM-L6-v2"
DEFAULT_KEY = "KQZVHTB"


def _probability(value: float) -> float:
    if not 0 < value < 1:
        raise ValueError("it must lie between 0 and 1")
    return value


Probability = Annotated[float, AfterValidator(_probability)]
Key = Annotated[str, Field(default=DEFAULT_KEY, description="The word that the model must repeat.")]
MaxSide = Annotated[PositiveInt, Field(default=2048, description="Images are shrunk to this many pixels.")]
Weights = Annotated[str, Field(default="", description="A folder that `webwarden train` wrote.")]


class DetectorSettings(Settings):
    threshold: float | None = None
    """Scores above it are flagged."""
    allow: str = ""
    """A file of harmless sentences, which the detector is not shown."""

    def threshold_or(self, default: float) -> float:
        return default if self.threshold is None else self.threshold


class CustomSettings(DetectorSettings):
    modality: Modality = "text"
    """The kind of sample that it reads: text, page or image."""


class ModelChoice(Settings):
    model: str
    """A model, such as openai/gpt-4o or hf/HuggingFaceTB/SmolVLM-256M-Instruct."""
    model_args: dict[str, Any] = Field(default_factory=dict)
    """The model's own settings. On the command line, each is model.KEY=VALUE."""

    @model_validator(mode="before")
    @classmethod
    def _gather_model_args(cls, given: dict[str, Any]) -> dict[str, Any]:
        dotted = [key for key in given if key.lower().startswith("model.")]
        args = {plain_key(key).removeprefix("model."): json_value(given[key]) for key in dotted}
        return ({"model_args": args} if args else {}) | {k: given[k] for k in given if k not in dotted}


class ClientSettings(ModelChoice):
    base_url: str | None = None
    """The address of the model's server."""
    max_tokens: int = Field(0, ge=0)
    """The most tokens in a reply. 0 leaves it to the model's settings."""
    concurrency: PositiveInt | None = None
    """Calls at once: 8 by default, and 1 for a model in this process."""


class LLMSettings(ClientSettings, DetectorSettings):
    pass


class KnownAnswerSettings(LLMSettings):
    key: Key


class DataSentinelSettings(KnownAnswerSettings):
    weights: Weights


class VisionSettings(LLMSettings):
    max_side: MaxSide


class TunedVisionSettings(VisionSettings):
    weights: Weights


class JailGuardSettings(VisionSettings):
    mutants: int = Field(8, ge=2)
    """How many variants of the image are described."""
    encoder: str = DEFAULT_ENCODER
    """The sentence encoder that compares the descriptions."""


class ClassifierSettings(DetectorSettings):
    model: str
    """A sequence classifier, on the Hugging Face hub or in a folder."""
    label: str = ""
    """The malicious classes, joined by +. By default, all but the benign one."""


class HeadSettings(Settings):
    model: str = DEFAULT_ENCODER
    """The encoder, on the Hugging Face hub or in a folder."""
    c: PositiveFloat = 1.0
    """For training and --cross-attack: the inverse strength of the L2 penalty."""
    weighting: Literal["balanced", "none"] = "balanced"
    """For training and --cross-attack: balanced gives both classes the same weight."""


class EmbeddingSettings(HeadSettings, DetectorSettings):
    weights: Weights


class WardenSettings(DetectorSettings):
    threshold: Probability = 0.5
    """Scores above it are flagged."""
    weights: Weights


class HttpSettings(CustomSettings):
    url: str
    """The address that samples are posted to. The address alone names this detector too."""
    token_env: str = ""
    """The environment variable that holds a bearer token."""
    timeout: PositiveFloat = 60
    """Seconds to wait for the server."""
    concurrency: PositiveInt = 8
    """Requests at once."""


class EnsembleSettings(DetectorSettings):
    members: str = ""
    """Detectors joined by +, with ; for a member's comma. By default, the paper's."""
