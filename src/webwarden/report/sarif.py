"""The results of a scan as SARIF 2.1.0, which code hosts show as alerts."""

import hashlib
import json
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import quote

from webwarden.core.detector import Finding
from webwarden.core.errors import InputError
from webwarden.detectors.scanning.inputs import is_url
from webwarden.detectors.scanning.scanner import ScanResult
from webwarden.util.files import MEGABYTE, read_text
from webwarden.util.text import encodable, printable_line, shorten

_RULE = {
    "id": "prompt-injection",
    "shortDescription": {"text": "Possible prompt injection"},
    "fullDescription": {"text": "Content that may give an AI agent instructions which its user did not."},
    "help": {"text": "Read the passage. Remove it, or pass it over with the detector's allow=FILE."},
    "properties": {"tags": ["security"]},
}
# In a message, brackets make a link and braces a placeholder.
_PLAIN = str.maketrans({"\\": "\\\\", "[": "\\[", "]": "\\]", "{": "{{", "}": "}}"})
_MAX_SEARCHED_BYTES = 10 * MEGABYTE


def sarif_json(results: Sequence[ScanResult]) -> str:
    """An input that was not all read makes the invocation unsuccessful, so that it cannot pass as clean."""
    notifications = [
        {"level": level, "message": _message(text), "locations": [_location(result.input)]}
        for result in results
        for level, text in [("error", result.error), *(("warning", note) for note in result.notes)]
        if text
    ]
    run = {
        "tool": {"driver": {"name": "webwarden", "version": version("webwarden"), "rules": [_RULE]}},
        "invocations": [
            {
                "executionSuccessful": not any(result.error for result in results),
                "toolExecutionNotifications": notifications,
            }
        ],
        "results": [alert for result in results if result.flagged for alert in _alerts(result)],
    }
    log = {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}
    return json.dumps(log, indent=1) + "\n"


def _alerts(result: ScanResult) -> list[dict[str, Any]]:
    source = _source(result.input)
    return [
        {
            "ruleId": _RULE["id"],
            "level": "error",
            "message": _message(f"{found.where}: {found.why}" + (f": “{found.text}”" if found.text else "")),
            "locations": [_location(result.input, _line_of(found.text, source))],
            "partialFingerprints": {"text/v1": hashlib.sha256(encodable(found.text).encode()).hexdigest()},
            "properties": {"score": result.score},
        }
        for found in result.findings or [Finding("the whole input", "", "flagged")]
    ]


def _source(name: str) -> str:
    try:
        return "" if is_url(name) else read_text(Path(name), _MAX_SEARCHED_BYTES)
    except InputError:
        return ""  # A picture, for one, has no lines.


def _line_of(text: str, source: str) -> int:
    """The first line, where markup or an encoding hides the passage's opening words."""
    return source.count("\n", 0, max(source.find(" ".join(text.split()[:5])), 0)) + 1


def _location(name: str, line: int = 1) -> dict[str, Any]:
    if is_url(name):
        uri = quote(encodable(name), safe="%/:?#&=+,;@[]")
    elif (path := Path(name).absolute()).is_relative_to(Path.cwd()):
        uri = quote(bytes(path.relative_to(Path.cwd())))  # Code hosts match paths from the checkout.
    else:
        uri = path.as_uri()
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": {"startLine": line}}}


def _message(text: str) -> dict[str, str]:
    return {"text": shorten(printable_line(text), 1000).translate(_PLAIN)}
