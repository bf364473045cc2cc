"""Taking mail apart. Web archives (MHTML) have the same form."""

import email
import email.policy
import re
from collections.abc import Iterator
from dataclasses import dataclass
from email.errors import InvalidBase64LengthDefect
from email.message import Message
from pathlib import PurePath

_SUFFIXES = (".eml", ".mbox", ".mht", ".mhtml")
_HEADERS = re.compile(rb"(?:\xef\xbb\xbf)?\s*+((?:From .*\n)?(?:[\w-]+:.*\n(?:[ \t]++\S.*\n)*+)++)")
_MIME = re.compile(
    rb"^(?:mime-version|content-type|content-transfer-encoding):|=\?[\w-]+\?[bq]\?", re.I | re.M
)
_NEXT_MESSAGE = re.compile(rb"\n(?=From \S+ .*\n[\w-]+:)")
_ENCODED_PART = re.compile(r"^content-transfer-encoding: *(?:base64|quoted-printable)\s*?$", re.I | re.M)
_PADDING = re.compile(rb"(?<![ \t])[ \t]++(?=\r?\n)")
_PLAIN = ("", "7bit", "8bit", "binary")
_ENCODED = ("base64", "quoted-printable", "uuencode", "x-uuencode")


@dataclass(frozen=True)
class Part:
    """A file, or a part of a message."""

    data: bytes
    name: str = ""
    where: str = ""
    media_type: str = ""
    charset: str | None = None
    is_headers: bool = False
    fault: str = ""
    """Why `data` may not be what the sender wrote."""


def is_mail(part: Part) -> bool:
    if not (headers := _HEADERS.match(part.data)):
        return False
    return PurePath(part.name).suffix.lower() in _SUFFIXES or _MIME.search(headers[1]) is not None


def stray_mail_fault(text: str) -> str | None:
    """A message that is pasted into other text cannot be taken apart."""
    return (
        "it holds encoded mail, but does not start with its headers" if _ENCODED_PART.search(text) else None
    )


def mail_parts(data: bytes) -> Iterator[Part]:
    """The headers and the decoded content of every part, in every message of a mailbox."""
    # Padding would spoil soft line breaks, and the empty line that ends the headers.
    data = _PADDING.sub(b"", data)
    start = headers.start(1) if (headers := _HEADERS.match(data)) else 0
    sources = _NEXT_MESSAGE.split(data[start:]) if data.startswith(b"From ", start) else [data[start:]]
    for count, source in enumerate(sources, 1):
        message = email.message_from_bytes(source, policy=email.policy.default)
        for number, part in enumerate(message.walk(), 1):
            where = f"message {count}, " * (len(sources) > 1) + f"part {number}"
            yield from _pieces(part, f"{where} ({part.get_filename() or part.get_content_type()})")


def _pieces(part: Message, where: str) -> Iterator[Part]:
    # Nobody is shown the text around the parts, but a program that reads the file meets it.
    lines = [*(f"{name}: {value}" for name, value in part.items()), part.preamble, part.epilogue]
    around = "\n".join(filter(None, [part.get_unixfrom(), *lines]))
    yield Part(around.encode(errors="surrogateescape"), where=f"{where}, headers", is_headers=True)
    encoding = str(part.get("content-transfer-encoding", "")).strip().lower()
    is_known = encoding in _PLAIN or (encoding in _ENCODED and not part.is_multipart())
    fault = "" if is_known else f"its transfer encoding, {encoding!r:.40}, cannot be undone"
    content = part.get_payload(decode=True)
    if any(isinstance(defect, InvalidBase64LengthDefect) for defect in part.defects):
        fault = "its base64 is broken"
    elif part.get_content_maintype() == "multipart" and not part.is_multipart():
        fault = "its parts cannot be told apart"
    data = content if isinstance(content, bytes) else b""
    if data or fault:
        name = part.get_filename() or ""
        yield Part(data, name, where, part.get_content_type(), part.get_content_charset(), fault=fault)
