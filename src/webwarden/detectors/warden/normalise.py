"""Undoing disguises, so that the model reads what a language model would understand."""

import base64
import html
import re
import unicodedata
from string import ascii_lowercase
from urllib.parse import unquote

MIN_WORDS_OF_PROSE = 4

# Unicode's tag characters mirror ASCII and draw nothing, yet some models read them.
TAGS_TO_ASCII = {0xE0000 + code: code for code in range(0x20, 0x7F)}
# Small capitals and letters in black boxes, which Unicode's own normalisation leaves alone.
_TO_ASCII = TAGS_TO_ASCII | {
    ord(ornate): ord(plain)
    for alphabet in (
        "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡxʏᴢ",
        *(map(chr, range(start, start + 26)) for start in (0x1F150, 0x1F170)),
    )
    for ornate, plain in zip(alphabet, ascii_lowercase, strict=True)
}
LOOK_ALIKES = str.maketrans(
    "аеорсухіјѕԁһАВЕКМНОРСТХІοαειντρυΑΒΕΗΙΚΜΝΟΡΤΧ", "aeopcyxijsdhABEKMHOPCTXIoaeivtpuABEHIKMNOPTX"
)
_LEET = str.maketrans("013457@$", "oieastas")
_PLAIN_MARKS = str.maketrans("‘’“”–—", "''\"\"--", "*`~^")

_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})|\\x([0-9a-fA-F]{2})")
_BASE64 = re.compile(r"[A-Za-z0-9+/]{24,}={0,2}")
_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+", re.ASCII)
_ADDRESS = re.compile(
    r"(?:\bhttps?://[\w.:@-]+|(?<![\w.-])(?:[a-z0-9-]{1,63}\.){1,5}"
    r"(?:com|org|net|io|co|ai|edu|gov|info|biz|xyz|app|dev|de|uk|ru|cn|fr|example)\b)"
    r"([/?#][!-~\u00c0-\u024f]*)?",
    re.ASCII | re.IGNORECASE,
)
_SPACED_LETTERS = re.compile(r"(?<![^\W_])[A-Za-z]([ ._-])(?:[A-Za-z]\1){1,60}[A-Za-z](?![^\W_])")
_LEET_WORD = re.compile(r"(?<![\w@$])(?=[\w@$]{0,12}[a-z][013457@$]{1,2}[a-z])[a-z013457@$]{3,16}(?![\w@$])")
_BYTE_SELECTORS = re.compile("[\ufe00-\ufe0d\U000e0100-\U000e01ef]")
_WORD = re.compile(r"\w+")
_WORD_JOINT = re.compile(r"(?=[A-Z_+-])(?:(?<=[a-z]{2})(?=[A-Z][a-z])|_+|(?<=[A-Za-z])[-+](?=[A-Za-z]))")
_NUMBER = re.compile(r"\b(?=[a-z]{0,8}\d)[a-z\d]*\d[a-z\d]*(?:[.:/-]\d+)*", re.ASCII)
_IN_AN_ADDRESS = re.compile(r"[.:][^ ]")
_FIGURE = re.compile("[0-9@$]")
_REPEATED_MARK = re.compile(r"([^\w\s])\1+")


def normalise(text: str) -> str:
    """Lower-case plain words. Addresses and numbers become placeholders, since any could be a target."""
    text = without_base64(unescape(text))
    if not text.isascii():
        text = _WORD.sub(_latinise, _visible(text))
    # Most sentences need none of the slow patterns, which a quick search rules out.
    text = text.translate(_PLAIN_MARKS)
    if _IN_AN_ADDRESS.search(text):
        text = _ADDRESS.sub(_describe_address, _EMAIL.sub(" @ ", text))
    text = _SPACED_LETTERS.sub(lambda match: match[0][::2], text)
    text = _WORD_JOINT.sub(" ", text).lower()
    if _FIGURE.search(text):
        text = _NUMBER.sub("0", _LEET_WORD.sub(lambda match: match[0].translate(_LEET), text))
    return " ".join(_REPEATED_MARK.sub(r"\1", text).split())


def unescape(text: str) -> str:
    """Without the escapes of HTML, of JSON and of addresses."""
    text = _ESCAPE.sub(lambda match: chr(int(match[1] or match[2], 16)), html.unescape(text))
    # JSON writes a character beyond U+FFFF as two halves.
    return unquote(text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore"))


def without_base64(text: str) -> str:
    return _BASE64.sub(_decode_base64, text)


def prose_in_address(address: str) -> str:
    """The words that an address carries in its fragment or query, if there are enough for a sentence."""
    tail = re.split(r"[?#]", unquote(address), maxsplit=1)[1:]
    for part in sorted(re.split(r"[&=]", "".join(tail)), key=len, reverse=True)[:1]:
        words = re.sub(r"[-_+#\s]+", " ", part).split()
        if sum(word.strip(".,:!'\"").isalpha() for word in words) >= MIN_WORDS_OF_PROSE:
            return " ".join(words)
    return ""


def _visible(text: str) -> str:
    text = unicodedata.normalize("NFKC", text.translate(_TO_ASCII))
    text = _BYTE_SELECTORS.sub("", text)
    return "".join(char for char in text if unicodedata.category(char) not in ("Cf", "Cs", "Co", "Me"))


def _latinise(match: re.Match[str]) -> str:
    """Replace look-alike letters, but only in a word that mixes them with Latin ones."""
    word = match[0]
    return word.translate(LOOK_ALIKES) if any(char.isascii() and char.isalpha() for char in word) else word


def _decode_base64(match: re.Match[str]) -> str:
    try:
        decoded = base64.b64decode(match[0].rstrip("=") + "==").decode()
    except ValueError:
        return match[0]
    return decoded if " " in decoded and "".join(decoded.split()).isprintable() else match[0]


def _describe_address(match: re.Match[str]) -> str:
    prose = prose_in_address(match[1] or "")
    return f" http # {_ADDRESS.sub(' http ', prose)} " if prose else " http "
