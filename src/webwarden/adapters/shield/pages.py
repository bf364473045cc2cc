"""Redacting a response on its way to the browser, where we cannot see what the agent is shown."""

import json
import re
import secrets
from dataclasses import replace

from webwarden.adapters.shield.pieces import Piece, strings_in
from webwarden.adapters.shield.shield import Shield

_CODE = re.compile(r"<(script|style)\b.*?(?:</\1[^>]*>|\Z)", re.DOTALL | re.IGNORECASE)
_FEWEST_WORDS = 4


async def screen_html(shield: Shield, url: str, source: str) -> str:
    """Scripts are set aside, since HTML's escapes would break them. The sentences in them are screened."""
    tag, code = f"code-{secrets.token_hex(8)}-", list[str]()

    def set_aside(found: re.Match[str]) -> str:
        code.append(found[0])
        return f"<{tag}{len(code) - 1}>"

    markup = _CODE.sub(set_aside, source)
    scripts, markup = await shield.screen_pieces(url, [(text, _sentences(text)) for text in code], markup)
    return re.sub(rf"<{tag}(\d+)>", lambda found: scripts[int(found[1])], markup)


async def screen_json(shield: Shield, url: str, source: str) -> str:
    return (await shield.screen_pieces(url, [(source, _sentences(source))]))[0][0]


async def screen_plain(shield: Shield, url: str, source: str) -> str:
    return (await shield.screen(url, [source]))[0]


def _sentences(code: str) -> list[Piece]:
    """Most of a program's strings are names and ids, which no agent is shown."""
    return [
        replace(piece, encode=_in_script)
        for piece in strings_in(code, 0, len(code))
        if len(piece.text.split(maxsplit=_FEWEST_WORDS)) >= _FEWEST_WORDS
        or (len(piece.text) > 12 and not piece.text.isascii())
    ]


def _in_script(text: str) -> str:
    return json.dumps(text).replace("<", "\\u003c")
