"""A detector's answers on disk, appended as they come, so that a broken run resumes."""

import hashlib
import json
import re
import sys
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from webwarden.core.detector import Detection
from webwarden.detectors.registry import ENTRIES, check_detector
from webwarden.detectors.spec import Spec
from webwarden.util.files import writing_to

_LINE = TypeAdapter(tuple[str, Detection])
# A weights folder and an allow-list are known by their hashes, which are in the model's label.
_WITHOUT_EFFECT = {
    "concurrency",
    "timeout",
    "weights",
    "allow",
    "token_env",
    "model.retries",
    "model.timeout",
}
_FIRST_REVISION = "0.1.0"
_REVISIONS = {
    **dict.fromkeys(["kad", "promptarmor", "datasentinel", "vlm-prompt", "jailguard"], "2"),
    "warden": "3",
}
"""Raise a detector's revision when its code starts to answer differently. Older files stay, unused."""


def file_name(name: str) -> str:
    return re.sub(r"[^\w.=-]+", "_", name)[:100]


class ScoreStore:
    """Answers by the digest of their sample. Errors are not kept, so they are tried again."""

    def __init__(self, folder: Path | None, spec: Spec, model: str) -> None:
        self.answers: dict[str, Detection] = {}
        self._path = folder and folder / f"{file_name(spec.name)}-{_fingerprint(spec, model)}.jsonl"
        if self._path is None:
            return
        with writing_to(self._path):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.touch()
            lines = self._path.read_bytes().splitlines()
        for line in filter(None, lines):
            try:
                digest, detection = _LINE.validate_json(line)
            except ValidationError:
                continue  # Cut short by a crash; its sample is scored again.
            self.answers[digest] = detection

    def add(self, answers: Mapping[str, Detection]) -> None:
        self.answers.update(answers)
        if self._path is None:
            return
        # Each line starts with its newline, so that it never joins one that was cut short.
        lines = "".join(
            "\n" + json.dumps([digest, asdict(answer)], ensure_ascii=False, default=float)
            for digest, answer in answers.items()
            if answer.error is None
        )
        with writing_to(self._path), self._path.open("ab") as file:
            file.write(lines.encode(errors="replace"))


def _fingerprint(spec: Spec, model: str) -> str:
    """Changes with anything that could change a score, the file of a user's own detector included."""
    settings = {key: value for key, value in spec.values.items() if key not in _WITHOUT_EFFECT}
    # Without an adapter, vlm-ft runs the code of vlm-prompt.
    code = "vlm-prompt" if spec.name == "vlm-ft" and not spec.values.get("weights") else spec.name
    key = [_REVISIONS.get(code, _FIRST_REVISION), spec.name, model, settings]
    digest = hashlib.sha256(json.dumps(key, sort_keys=True, default=str).encode())
    if (entry := check_detector(spec).entry) not in ENTRIES:
        factory = getattr(entry.factory, "func", entry.factory) if entry else None
        module = sys.modules.get(factory.__module__ if factory else spec.name.partition(":")[0])
        if (source := getattr(module, "__file__", None)) and Path(source).is_file():
            digest.update(Path(source).read_bytes())
    return digest.hexdigest()[:12]
