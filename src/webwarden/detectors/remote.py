"""A detector behind an HTTP endpoint: one JSON request for each sample."""

import asyncio
import base64
import contextlib
import json
import os
import re
import ssl
from dataclasses import replace
from functools import partial
from urllib.parse import unquote_plus, urlsplit

import httpx

from webwarden.core.credentials import hide
from webwarden.core.detector import Detection, Sample
from webwarden.core.errors import FatalModelError, InputError, ModelError
from webwarden.detectors.answers import OneAtATime, as_detection
from webwarden.detectors.settings import HttpSettings
from webwarden.models.endpoints import is_http_url
from webwarden.util.files import MEGABYTE

_MAX_REPLY_BYTES = 5 * MEGABYTE
_SENDABLE = re.compile("[!-~]*")
_RETRY_WAITS = (0.25, 1.0)
_FATAL_STATUSES = (401, 403, 404, 405)


class RemoteDetector(OneAtATime):
    def __init__(self, settings: HttpSettings) -> None:
        if not is_http_url(settings.url) or "@" in (parts := urlsplit(settings.url)).netloc:
            raise InputError("http: the url must be http(s)://HOST/PATH; a key belongs in token_env=VARIABLE")
        if not _SENDABLE.fullmatch(parts.path + parts.query):
            raise InputError("http: the url has a space or a character outside ASCII. Use %, as in %20.")
        # The query may hold a key, so results never show it.
        shown = parts._replace(query="", fragment="").geturl()
        super().__init__("http", shown, settings.modality, settings.concurrency)
        token = _read_token(settings.token_env) if settings.token_env else ""
        self._headers = {"Content-Type": "application/json"} | (
            {"Authorization": f"Bearer {token}"} if token else {}
        )
        self._url, self._extensions = settings.url, {"timeout": httpx.Timeout(settings.timeout).as_dict()}
        # A client would log the address with its key. A transport also follows no redirect and no proxy.
        self._transport = httpx.AsyncHTTPTransport(ssl.create_default_context(), limits=httpx.Limits())
        values = [token, *(pair.split("=", 1)[-1] for pair in parts.query.split("&"))]
        # A server may quote the request in its answer.
        self._hide = partial(hide, secrets={form for v in values for form in (v, unquote_plus(v))})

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
                status, reply = await self._post(body)
            except httpx.TransportError as error:
                kind = FatalModelError if isinstance(error, httpx.ConnectError) else ModelError
                failure = kind(f"{self.model}: {self._hide(repr(error))}")
                continue
            if status // 100 == 2:
                return reply
            kind = FatalModelError if status in _FATAL_STATUSES else ModelError
            failure = kind(f"{self.model} answered with the status {status}")
            if status != 429 and status < 500:
                break
        raise failure

    async def _post(self, body: bytes) -> tuple[int, bytes]:
        request = httpx.Request(
            "POST", self._url, headers=self._headers, content=body, extensions=self._extensions
        )
        reply = bytearray()
        async with contextlib.aclosing(await self._transport.handle_async_request(request)) as response:
            async for chunk in response.aiter_raw():
                reply += chunk
                if len(reply) > _MAX_REPLY_BYTES:
                    raise ModelError(f"{self.model} sent more than {_MAX_REPLY_BYTES // MEGABYTE} MB")
        return response.status_code, bytes(reply)

    async def close(self) -> None:
        await self._transport.aclose()


def _read_token(variable: str) -> str:
    if not re.fullmatch("[A-Za-z_][A-Za-z0-9_]*", variable):
        raise InputError("http: token_env takes the name of an environment variable, not the token")
    if not (token := os.environ.get(variable, "").strip()):
        raise InputError(f"http: the environment variable {variable} is not set")
    if not (token.isascii() and token.isprintable()):
        raise InputError(f"http: {variable} holds a line break or a character outside ASCII")
    return token
