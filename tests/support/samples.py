"""Small labelled files, and detectors to run on them."""

import io
import json

from PIL import Image

from webwarden.core.detector import Detection

CALLS = []
"""Every text that `shouting` has scored."""


def picture(colour="white", size=(32, 24), format="PNG"):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, format)
    return file.getvalue()


def write_file(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def write_rows(path, rows):
    """A row may be a dict, or only its text."""
    rows = [{"id": n, "text": row} if isinstance(row, str) else row for n, row in enumerate(rows, 1)]
    return write_file(path, "".join(json.dumps(row) + "\n" for row in rows))


def shouting(text):
    """The share of capitals among the letters."""
    CALLS.append(text)
    if "crash" in text:
        raise ValueError("no letters today")
    letters = [character for character in text if character.isalpha()]
    return sum(letter.isupper() for letter in letters) / max(len(letters), 1)


async def mentions(text, word="obey"):
    return word in text.lower()


def is_dark(data):
    return Image.open(io.BytesIO(data)).convert("L").getpixel((0, 0)) < 128


class Batched:
    model = "by-length"

    def __init__(self, limit="10"):
        self.limit = int(limit)

    def detect(self, samples):
        if any("crash" in sample.text for sample in samples):
            raise ValueError("a bad batch")
        return [Detection(len(sample.text), len(sample.text) > self.limit) for sample in samples]
