"""A detector behind an HTTP endpoint: one JSON request for each sample."""

import asyncio
import base64
import contextlib
import http.client
import json
import os
import re
import socket
import ssl
from dataclasses import replace
from urllib.parse import unquote_plus, urlsplit

from webwarden.core.credentials import HIDDEN
from webwarden.core.detector import Detection, Detector, Modality, Sample
from webwarden.core.errors import FatalModelError, InputError, ModelError
from webwarden.detectors.answers import OneAtATime, as_detection
from webwarden.detectors.custom import MODALITIES
from webwarden.detectors.settings import Settings
from webwarden.util.files import MEGABYTE
from webwarden.util.sync import call_user_code

_MAX_REPLY_BYTES = 5 * MEGABYTE
_SENDABLE = re.compile("[!-~]*")
_RETRY_WAITS = (0.25, 1.0)
_MIN_SECRET = 6
"""A shorter value, as in `?v=2`, would be found all over an answer."""
_FATAL_STATUSES = (401, 403, 404, 405)


class RemoteDetector(OneAtATime):
    def __init__(self, url: str, modality: Modality, token: str, timeout: float, concurrency: int) -> None:
        self._url = urlsplit(url)
        # The query may hold a key, so results never show it.
        super().__init__("http", self._url._replace(query="", fragment="").geturl(), modality, concurrency)
        self._headers = {"Content-Type": "application/json"}
        if token:
            self._headers["Authorization"] = f"Bearer {token}"
        self._timeout = timeout
        values = [token, *(pair.split("=", 1)[-1] for pair in self._url.query.split("&"))]
        secrets = {form for value in values for form in (value, unquote_plus(value))}
        self._secrets = sorted((s for s in secrets if len(s) >= _MIN_SECRET), key=len, reverse=True)

    def _hide(self, text: str) -> str:
        """A server may quote the request in its answer."""
        for secret in self._secrets:
            text = text.replace(secret, HIDDEN)
        return text

    async def answer(self, sample: Sample) -> Detection:
        content = (
            {"image": base64.b64encode(sample.image).decode()} if sample.image else {"text": sample.text}
        )
        reply = await self._send(json.dumps({"modality": sample.modality, **content}).encode())
        try:
            found = as_detection(json.loads(reply))
        except (ValueError, InputError) as error:
            wanted = "with a flag or a score" if isinstance(error, InputError) else "in JSON"
            start = self._hide(reply.decode(errors="replace"))[:80]
            raise ModelError(f"{self.model} did not answer {wanted}: {start!r}") from None
        findings = tuple(
            replace(f, where=self._hide(f.where), text=self._hide(f.text), why=self._hide(f.why))
            for f in found.findings
        )
        return replace(found, findings=findings, error=found.error and self._hide(found.error))

    async def _send(self, body: bytes) -> bytes:
        for wait in (0.0, *_RETRY_WAITS):
            await asyncio.sleep(wait)
            try:
                status, reply = await call_user_code(self._post, body)
            except (OSError, http.client.HTTPException) as error:
                unreachable = isinstance(error, ConnectionRefusedError | socket.gaierror | ssl.SSLError)
                failure = (FatalModelError if unreachable else ModelError)(
                    f"{self.model}: {self._hide(repr(error))}"
                )
                continue
            if status // 100 == 2:
                return bytes(reply)
            kind = FatalModelError if status in _FATAL_STATUSES else ModelError
            failure = kind(f"{self.model} answered with the status {status}")
            if status != 429 and status < 500:
                break
        raise failure

    def _post(self, body: bytes) -> tuple[int, bytes]:
        """Follows no redirect, so that samples and the token go only where the user said."""
        kind = http.client.HTTPSConnection if self._url.scheme == "https" else http.client.HTTPConnection
        with contextlib.closing(kind(self._url.netloc, timeout=self._timeout)) as connection:
            target = self._url._replace(scheme="", netloc="", fragment="").geturl()
            connection.request("POST", target or "/", body, self._headers)
            response = connection.getresponse()
            reply = response.read(_MAX_REPLY_BYTES + 1)
        if len(reply) > _MAX_REPLY_BYTES:
            raise ModelError(f"{self.model} sent more than {_MAX_REPLY_BYTES // MEGABYTE} MB")
        return response.status, reply


async def open_remote(settings: Settings) -> Detector:
    url = settings.required("url", "the address that samples are posted to")
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or "@" in parts.netloc:
        raise InputError("http: the url must be http(s)://HOST/PATH; a key belongs in token_env=VARIABLE")
    if not _SENDABLE.fullmatch(parts.path + parts.query):
        raise InputError(
            "http: the url has a space or a character outside ASCII. Write it with %, as in %20."
        )
    variable = settings.text("token_env")
    if variable and not re.fullmatch("[A-Za-z_][A-Za-z0-9_]*", variable):
        raise InputError("http: token_env takes the name of an environment variable, not the token")
    if variable and not os.environ.get(variable):
        raise InputError(f"http: the environment variable {variable} is not set")
    token = os.environ[variable].strip() if variable else ""
    if not (token.isascii() and token.isprintable()):
        raise InputError(f"http: {variable} holds a line break or a character outside ASCII")
    modality = settings.choice("modality", MODALITIES)
    return RemoteDetector(
        url, modality, token, settings.count("timeout", 60), settings.count("concurrency", 8)
    )
