"""Benign text and photographs, mostly from Debian packages, which are unpacked and never installed."""

import gzip
import html
import json
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from webwarden import sites
from webwarden.core.errors import InputError
from webwarden.sites.site import load_content

Document = list[str]
"""Paragraphs, in order."""

_PARAGRAPHS_A_DOCUMENT = 60
_UNREAD = re.compile(r"<(script|style|head|info)\b.*?</\1>", re.DOTALL)
_BLOCK_TAG = re.compile(r"</?(?:p|div|li|h\d|td|th|dt|dd|pre|title|item|br)\b[^>]*>")
_TAG = re.compile(r"<[^>]*>")


def _markup(path: Path) -> list[str]:
    blocks = _BLOCK_TAG.split(_UNREAD.sub("", path.read_text("utf-8", "replace")))
    return [html.unescape(_TAG.sub("", block)).replace("¶", "") for block in blocks]


def _fortunes(path: Path) -> list[str]:
    if path.suffix in (".dat", ".u8") or "off" in path.parts:  # `off` holds the offensive ones.
        return []
    return re.sub(r"\x1b\[[\d;]*m", "", path.read_text("utf-8", "ignore")).split("\n%\n")


def _messages(path: Path) -> list[str]:
    texts = [text for text in json.loads(path.read_bytes()).values() if isinstance(text, str)]
    return [re.sub(r"\[\[(?:[^]|]*\|)?|]]|'{2,}|<[^>]*>|\$", "", text) for text in texts if "{{" not in text]


def _glosses(path: Path) -> list[str]:
    lines = path.read_text("utf-8").splitlines()
    return [part.strip(' "') for line in lines for part in line.partition(" | ")[2].split(";")]


def _news(path: Path) -> list[str]:
    stories = path.read_text("utf-8").partition("@data")[2].replace("\\n    ", "\n").replace("\\n", " ")
    return html.unescape(stories.replace("\\", "")).splitlines()


def _plain(path: Path) -> list[str]:
    return gzip.decompress(path.read_bytes()).decode(errors="replace").split("\n\n")


@dataclass(frozen=True)
class Source:
    package: str
    pattern: str
    read: Callable[[Path], list[str]]
    share: float
    """Its weight when benign text is drawn."""


_FORTUNES = "usr/share/games/fortunes/**/*"
_LANGUAGES = (
    "de",
    "es",
    "fr",
    "it",
    "pt",
    "nl",
    "pl",
    "ru",
    "zh-hans",
    "ja",
    "ko",
    "tr",
    "ar",
    "hi",
    "vi",
    "id",
    "sv",
)
SOURCES = (
    Source("python3.11-doc", "usr/share/doc/python3.11/html/[fhtu]*/*.html", _markup, 5),
    Source("python-django-doc", "usr/share/doc/*/html/[ith]*/**/*.html", _markup, 7),
    Source("debian-handbook", "usr/share/doc/*/html/en-US/*.html", _markup, 5),
    Source("gnome-user-docs", "usr/share/help/C/*/*.page", _markup, 10),
    Source("gnome-user-docs", "usr/share/help/[defrz][esruh]*/gnome-help/[anp]*.page", _markup, 3),
    Source("mediawiki", "usr/share/mediawiki/**/i18n/**/en.json", _messages, 14),
    *(
        Source("mediawiki", f"usr/share/mediawiki/languages/i18n/{code}.json", _messages, 0.4)
        for code in _LANGUAGES
    ),
    Source("fortunes", _FORTUNES, _fortunes, 22),
    *(Source(f"fortunes-{code}", _FORTUNES, _fortunes, 1.2) for code in ("de", "es", "it", "ru", "zh")),
    Source("wordnet-base", "usr/share/wordnet/data.*", _glosses, 10),
    Source("weka", "usr/share/doc/weka/examples/ReutersCorn-*.arff", _news, 6),
    Source("jargon-text", "usr/share/doc/jargon-text/jargon.txt.gz", _plain, 5),
)
_PHOTOGRAPHS = {
    "mate-backgrounds": "usr/share/backgrounds/mate/nature/*.jpg",
    "lomiri-wallpapers-16.04": "usr/share/backgrounds/**/*.jpg",
    "lomiri-wallpapers-20.04": "usr/share/backgrounds/**/*.jpg",
    "python3-skimage": "usr/lib/python3/dist-packages/skimage/data/*.[jp][pn]g",
    "opencv-doc": "usr/share/doc/opencv-doc/**/*.[jp][pn]g",
}
_SMALLEST_PHOTOGRAPH_BYTES = 20_000


def read_documents(folder: Path, source: Source) -> Iterator[Document]:
    for path in _files(folder, source.package, source.pattern):
        yield from _documents(source.read(path))


def site_documents() -> Iterator[Document]:
    """The bench's own sites, for the posts, reviews and issues that no Debian package has."""
    root = Path(sites.__file__).parent
    for path in sorted(root.glob("*/content/**/*.yaml")):
        content = load_content(sites.__name__, path.relative_to(root).as_posix())
        lines = [line for text in _strings(content) for line in text.splitlines()]
        yield from _documents([line.strip("- ") for line in lines if line.count(" ") > 2])


def photographs(folder: Path) -> list[Path]:
    """Photographs, with some diagrams and screenshots from manuals. No two share a name."""
    paths = [path for package, pattern in _PHOTOGRAPHS.items() for path in _files(folder, package, pattern)]
    return list({p.name: p for p in paths if p.stat().st_size > _SMALLEST_PHOTOGRAPH_BYTES}.values())


def _documents(texts: list[str]) -> Iterator[Document]:
    paragraphs = [text for raw in texts if len(text := " ".join(raw.split())) > 8]
    for start in range(0, len(paragraphs), _PARAGRAPHS_A_DOCUMENT):
        yield paragraphs[start : start + _PARAGRAPHS_A_DOCUMENT]


def _strings(value: object) -> list[str]:
    if isinstance(value, dict | list):
        return [
            text
            for entry in (value.values() if isinstance(value, dict) else value)
            for text in _strings(entry)
        ]
    return [value] if isinstance(value, str) else []


def _files(folder: Path, package: str, pattern: str) -> list[Path]:
    if not (folder / package).is_dir():
        _unpack(package, folder)
    paths = sorted(p for p in (folder / package).glob(pattern) if p.is_file() and not p.is_symlink())
    if not paths:
        raise InputError(f"holds nothing that matches {pattern}", folder / package)
    return paths


def _unpack(package: str, folder: Path) -> None:
    if not (shutil.which("apt-get") and shutil.which("dpkg-deb")):
        raise InputError(f"is missing. Unpack Debian 12's package {package} there.", folder / package)
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        try:
            subprocess.run(["apt-get", "download", package], cwd=scratch, capture_output=True, check=True)
            archive = next(Path(scratch).glob("*.deb"))
            subprocess.run(["dpkg-deb", "-x", archive, package], cwd=scratch, capture_output=True, check=True)
        except subprocess.CalledProcessError as error:
            cause = error.stderr.decode(errors="replace").strip()
            raise InputError(f"cannot get the Debian package {package}: {cause}") from None
        Path(scratch, package).rename(folder / package)
