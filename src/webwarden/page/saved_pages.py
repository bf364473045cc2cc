"""Decoding a saved page, which comes in any encoding, as a browser would."""

import re

from w3lib.encoding import html_body_declared_encoding, html_to_unicode, read_bom, resolve_encoding

CHARSET = re.compile(r"""(<meta[^>]{1,200}?charset\s*=\s*["']?)([\w-]+)""", re.IGNORECASE)
_ISO_2022 = re.compile(rb"\x1b\$[@AB()]")
_STRAY_BYTES = 8
"""Fewer broken characters than this hide no instruction."""


def decode_page(data: bytes, charset: str | None = None) -> str:
    """Never refuses. `charset` is a header's. Every kind of line ending becomes `\\n`."""
    # A page that was saved again as UTF-8 often still declares its old encoding.
    charset = "utf-8" if not data.isascii() and _is_utf8(data) else charset
    _, text = html_to_unicode(charset and f"text/html; charset={charset}", data)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decoding_fault(data: bytes, charset: str | None = None) -> str | None:
    """Why `decode_page` may not give the text that was written, if it may not."""
    if charset and not resolve_encoding(charset):
        return f"its encoding, {charset!r:.40}, is not known"
    is_declared = charset or read_bom(data)[0] or html_body_declared_encoding(data)
    if not is_declared and (not _is_utf8(data) or _ISO_2022.search(data)):
        return "it is not UTF-8 text, and declares no encoding. Save it again as UTF-8"
    text = decode_page(data, charset)
    if text.count("\ufffd") - data.count("\ufffd".encode()) >= min(_STRAY_BYTES, len(text) or 1):
        return "it cannot be read in the encoding that it declares"
    return None


def _is_utf8(data: bytes) -> bool:
    return data.decode(errors="ignore").encode() == data
