"""What a user's `name,key=value,...` stands for, once presets and saved files are filled in."""

import re
import shlex
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel

from webwarden.core.credentials import may_be_secret, redact
from webwarden.core.errors import InputError
from webwarden.core.registry import (
    Source,
    check_settings,
    find_entry,
    is_import_path,
    name_of,
    parse_source,
    plain_key,
)
from webwarden.detectors.allow_list import AllowList
from webwarden.detectors.presets import ALIASES, PAPER_SETTINGS
from webwarden.detectors.settings import CustomSettings
from webwarden.util.files import user_path
from webwarden.util.json_files import read_model
from webwarden.util.rates import Rate

MANIFEST = "detector.json"
ALLOWING = " + allow-list "
"""In a detector's `model`, before the list's hash."""


class SavedDetector(BaseModel):
    """The file that `train` leaves beside its weights."""

    detector: str
    settings: dict[str, str]
    withheld: list[str] = []
    """The settings that could hold a key or a password. They are not saved, and must be given again."""

    def usage(self, path: Path | str) -> str:
        return ",".join([str(path), *(f"{key}=..." for key in self.withheld)])


class Calibration(SavedDetector):
    """The file that `calibrate` writes."""

    model: str
    threshold: float
    """Scores above it are flagged."""
    target_fpr: float
    measured_fpr: Rate

    def command(self, path: str) -> str:
        """The one that makes it anew. The file does not say which benign samples it was made from."""
        settings = [*map("=".join, self.settings.items()), *(f"{key}=..." for key in self.withheld)]
        detector, fpr = ",".join([self.detector, *settings]), f"{self.target_fpr:g}"
        return shlex.join(["webwarden", "calibrate", detector, "BENIGN", "--fpr", fpr, "--out", path])


_Settings = TypeVar("_Settings", bound=BaseModel)


@dataclass(frozen=True)
class Spec:
    name: str
    values: dict[str, Any]
    """As they were typed, since saved files and the keys of saved scores hold them so."""
    calibrated_model: str | None = None
    target: object = None
    """The object that was given in place of a name."""
    recalibration: str = ""
    """The command that remakes its calibration."""

    @property
    def given(self) -> dict[str, Any]:
        """An empty value stands for the default."""
        return {key: value for key, value in self.values.items() if value != ""}

    def settings(self, model: type[_Settings]) -> _Settings:
        return check_settings(self.name, model, self.given)

    @property
    def common(self) -> CustomSettings:
        """The settings that the registry acts on itself."""
        ours = {key: value for key, value in self.given.items() if key in CustomSettings.model_fields}
        return check_settings(self.name, CustomSettings, ours)

    @property
    def threshold(self) -> float | None:
        return self.common.threshold

    def to_save(self, keys: Iterable[str]) -> tuple[dict[str, str], list[str]]:
        """Of these settings, those that a file may hold, and the names of the rest."""
        chosen = {key: str(self.values[key]) for key in keys}
        withheld = [key for key, value in chosen.items() if _holds_secret(self.name, key, value)]
        return {key: value for key, value in chosen.items() if key not in withheld}, withheld

    def allow_list(self) -> AllowList | None:
        return AllowList.read(Path(file)) if (file := self.common.allow) else None

    def check_calibration(self, model: str) -> None:
        """A threshold stays good when an allow-list changes, since the scores of other texts do not."""
        calibrated = self.calibrated_model
        if calibrated is not None and _without_allow_list(calibrated) != _without_allow_list(model):
            raise InputError(
                f"the threshold was calibrated for {redact(calibrated)}, but {self.name} now runs "
                f"{redact(model)}. To remake it, run: {self.recalibration}"
            )


def _without_allow_list(model: str) -> str:
    return re.sub(rf"{re.escape(ALLOWING)}\w+", "", redact(model))


def _holds_secret(detector: str, key: str, value: str) -> bool:
    if key == "members":
        members = (member.strip().split(";") for member in value.split("+"))
        return any(
            _holds_secret(name, *setting.partition("=")[::2])
            for name, *settings in members
            for setting in (f"url={name}", *settings)
        )
    if key == "key" and detector.lower() in ("kad", "datasentinel"):
        return False  # The word that the model must repeat, which weights are trained on.
    return may_be_secret(key) or redact(value) != value or ("://" in value and "?" in value)


def public_name(text: str) -> str:
    """A detector as typed, without logins, queries and secret settings, even in a mistyped address."""
    parts = re.split("([,;+])", re.sub(r"\?[^,]*", "", redact(text)))
    return "".join(re.sub(r"^[^/:=]*:[^/]*@", "", redact(part)) for part in parts)


def resolve_spec(source: Source, settings: Mapping[str, Any] | None = None) -> Spec:
    """Beside what the registry takes, a name may be a URL, a calibration file or a trained folder."""
    source = str(source) if isinstance(source, Path) else source
    name, typed = parse_source(source) if isinstance(source, str | Mapping) else (name_of(source), {})
    values = {plain_key(key): value for key, value in {**typed, **(settings or {})}.items()}
    if values.get("allow"):
        values["allow"] = str(user_path(str(values["allow"])).absolute())
    if not isinstance(source, str | Mapping):
        return Spec(name, values, target=source)
    calibrated_model, remake = None, ""
    if "://" in name:
        name, values["url"] = "http", name
    elif name.lower().endswith(".json") or _is_file(name):
        name, values["calibration"] = "", name
    elif _is_file(name, MANIFEST):
        name, values["weights"] = "", name
    elif not name:
        raise InputError(f"the detector {public_name(name_of(source))!r} has no name")

    if file := values.pop("calibration", None):
        calibration = read_model(Path(file), Calibration, "a file written by `webwarden calibrate`")
        name, values = _merge(name, values, calibration, file)
        values["threshold"], calibrated_model = repr(calibration.threshold), calibration.model
        remake = calibration.command(str(file))
    if is_import_path(name):
        return Spec(name, values, calibrated_model, recalibration=remake)
    if weights := values.get("weights"):
        folder = user_path(str(weights)).absolute()
        values["weights"] = str(folder)
        if (folder / MANIFEST).is_file():
            saved = read_model(folder / MANIFEST, SavedDetector, "a file written by `webwarden train`")
            name, values = _merge(name, values, saved, weights)
    if not values.get("model"):
        values = PAPER_SETTINGS.get(name.lower().replace("_", "-"), {}) | {
            k: v for k, v in values.items() if k != "model"
        }
    return Spec(_canonical(name), values, calibrated_model, recalibration=remake)


def _is_file(name: str, *inside: str) -> bool:
    """A detector's name wins over a file or folder of the same name."""
    try:
        return bool(name) and not find_entry("detector", _canonical(name)) and Path(name, *inside).is_file()
    except OSError:
        return False


def _canonical(name: str) -> str:
    entry = find_entry("detector", name)
    return entry.name + name[len(entry.name) :] if entry else ALIASES.get(name.lower(), name)


def _merge(name: str, values: dict[str, Any], saved: SavedDetector, file: str) -> tuple[str, dict[str, Any]]:
    if name and _canonical(name) != saved.detector:
        raise InputError(f"was made for {saved.detector}, not for {public_name(name)}", file)
    model, saved_model = values.get("model"), saved.settings.get("model")
    if model and saved_model and model.removeprefix("hf/") != saved_model.removeprefix("hf/"):
        raise InputError(redact(f"was made for the model {saved_model}, not for {model}"), file)
    if missing := [key for key in saved.withheld if key not in values]:
        raise InputError(
            f"does not hold the setting {missing[0]}, which could have a key or a password in it. "
            f"Give it again: {saved.usage(file)}",
            file,
        )
    return saved.detector, saved.settings | values
