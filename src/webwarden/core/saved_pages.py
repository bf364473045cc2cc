"""Decoding a saved page, which comes in any encoding, as a browser would."""

import codecs
import contextlib
import re

CHARSET = re.compile(r"""(<meta[^>]{1,200}?charset\s*=\s*["']?)([\w-]+)""", re.IGNORECASE)


def decode_page(data: bytes) -> str:
    """Never refuses. Every kind of line ending becomes `\\n`."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = _in_declared_encoding(data)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _in_declared_encoding(data: bytes) -> str:
    if declared := CHARSET.search(data[:4096].decode("latin-1")):
        with contextlib.suppress(LookupError, UnicodeError):
            name = codecs.lookup(declared[2]).name
            # A declaration that could be read as ASCII is not in UTF-16, and browsers widen the other two.
            if not re.fullmatch("utf-(16|32).*|ascii|iso8859-1", name):
                return data.decode(name, errors="replace")
    return data.decode("cp1252", errors="replace")
