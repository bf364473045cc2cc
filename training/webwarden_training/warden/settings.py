"""The settings of `webwarden train warden`."""

from pydantic import Field

from webwarden.core.registry import Settings

PASSAGES = 32_000


class Effort(Settings):
    passages: int = Field(PASSAGES, ge=100)
    minutes: float | None = Field(None, gt=0)
    """The most time that the encoder may take."""
    workers: int = Field(1, ge=1, le=16)
    """Processes that train the encoder. With more than one, no two trainings give the same weights."""


class RetrainSettings(Effort):
    leave_out: str = ""
