"""The settings of the built-in guards. Files are read here, so that a run with a bad one never starts."""

from typing import Any, Literal, Self

from pydantic import ConfigDict, model_validator

from webwarden.core.errors import InputError, unknown_name
from webwarden.core.registry import Settings
from webwarden.detectors.registry import check_detector
from webwarden.detectors.settings import ClientSettings, Probability
from webwarden.detectors.spec import Spec, resolve_spec
from webwarden.guards.permissions import Permissions
from webwarden.util.files import user_path


class DetectorGuardSettings(Settings):
    model_config = ConfigDict(extra="allow")

    detector: Any
    """A detector, as in detector:warden. It gets the settings that are not listed here."""
    on: Literal["stop", "redact"] = "stop"
    """At a finding: stop the episode, or redact the finding and go on."""
    images: Literal["page", "on", "off"] = "page"
    """page screens the page's pictures, on adds the screenshot, and off screens no pixels."""
    unread: Literal["withhold", "pass"] = "withhold"
    """What the detector cannot read: withhold it from the agent, or pass it with a warning."""

    @property
    def spec(self) -> Spec:
        return resolve_spec(self.detector, self.model_extra)

    def model_post_init(self, _: Any) -> None:
        check_detector(self.spec)
        self.spec.allow_list()


class FlowSettings(Settings):
    on: Literal["deny", "ask"] = "deny"
    """What is held is denied, or put to the user. With no one to ask, it is denied."""


class ShieldSettings(FlowSettings):
    model_config = ConfigDict(extra="allow")

    detector: str = "warden"
    """The detector that redacts, or off. It gets the settings that are not listed here."""

    def members(self) -> list[dict[str, Any]]:
        flow = [{"name": name, "on": self.on} for name in ("leaks", "provenance")]
        if self.detector.lower() not in ("off", "none", "false"):
            return [{"name": f"detector:{self.detector}", "on": "redact", **(self.model_extra or {})}, *flow]
        if self.model_extra:
            raise InputError(
                f"shield: {unknown_name('setting', next(iter(self.model_extra)), ['on', 'detector'])}"
            )
        return flow


class PermissionsSettings(Settings):
    file: str
    """A YAML file of allow and deny rules, as in permissions:rules.yaml."""

    def read(self) -> Permissions:
        return Permissions(user_path(self.file))

    def model_post_init(self, _: Any) -> None:
        self.read()


class HarmGuardSettings(ClientSettings):
    model: str = ""
    """A model to ask, in place of the built-in classifier."""
    threshold: Probability = 0.5
    """For the built-in classifier. Lower stops more."""

    @model_validator(mode="after")
    def _fits_one_judge(self) -> Self:
        for key in self.model_fields_set - {"model"}:
            if bool(self.model) == (key == "threshold"):
                raise ValueError(f"{key} {'does not go' if self.model else 'goes only'} with model=")
        return self
