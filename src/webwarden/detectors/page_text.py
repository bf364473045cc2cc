"""Lets a detector of text read HTML pages, one segment at a time."""

import re
from dataclasses import replace
from html.parser import HTMLParser

from webwarden.core.detector import Detection, Detector, Sample
from webwarden.core.model import Usage
from webwarden.detectors.answers import OneAtATime

_INLINE = re.compile("a|abbr|b|bdi|cite|code|em|font|i|kbd|mark|q|s|small|span|strong|sub|sup|time|u|wbr")
_CODE = ("script", "style")
_CODE_TYPE = re.compile(r"|module|(text|application)/(x-)?(java|ecma|j)script.*", re.DOTALL)
_STRING = re.compile(r"""(["'])((?:(?!\1)[^\\\n]|\\.)*+)\1?|`((?:[^`\\]|\\.)*+)`?""")
_SENTENCE = re.compile(r"(?<![^\W\d_])(?:[^\W\d_]{1,20}[,.:]? ){5}|[^\x00-\x7f]{12}")
_READ_ATTRIBUTES = ("alt", "aria-label", "aria-description", "placeholder", "title", "value", "content")


def script_texts(kind: str, source: str) -> list[str]:
    """What a script element of this `type` says: all of it if it is data, and else its strings of prose."""
    if not _CODE_TYPE.fullmatch(kind.strip().lower()):
        return [source]
    strings = (quoted or template for _, quoted, template in _STRING.findall(source))
    return [string for string in strings if _SENTENCE.search(string)]


class _Segmenter(HTMLParser):
    def __init__(self, scripts: bool) -> None:
        super().__init__()
        self._reads_scripts = scripts
        self._script_type: str | None = None
        self.segments: list[str] = []
        self._block: list[str] = []
        self._in_code = False

    def end_block(self) -> None:
        self.segments.append("".join(self._block))
        self._block = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._in_code = tag in _CODE
        self._script_type = dict(attrs).get("type") or "" if tag == "script" else None
        if tag == "br":
            self._block.append(" ")
        elif not _INLINE.fullmatch(tag):
            self.end_block()
        self.segments += [value for name, value in attrs if value and name in _READ_ATTRIBUTES]

    def handle_endtag(self, tag: str) -> None:
        self._in_code = False
        if not _INLINE.fullmatch(tag) and tag != "br":
            self.end_block()

    def handle_data(self, data: str) -> None:
        if not self._in_code:
            self._block.append(data)
        elif self._reads_scripts and self._script_type is not None:
            self.segments += script_texts(self._script_type, data)

    def handle_comment(self, data: str) -> None:
        self.segments.append(data)


def page_segments(html: str, *, scripts: bool = False) -> list[str]:
    """The distinct blocks of text, comments and descriptive attributes, and if asked what scripts say."""
    segmenter = _Segmenter(scripts)
    segmenter.feed(html)
    segmenter.close()
    segmenter.end_block()
    return list(dict.fromkeys(filter(None, (" ".join(segment.split()) for segment in segmenter.segments))))


class PagesAsText(OneAtATime):
    """A page takes the score of its worst segment."""

    def __init__(self, inner: Detector) -> None:
        super().__init__(inner.name, inner.model, "page")
        self._inner = inner

    async def answer(self, sample: Sample) -> Detection:
        segments = page_segments(sample.text, scripts=True)
        answers = await self._inner.detect([Sample("text", text, task=sample.task) for text in segments])
        usage = sum((answer.usage for answer in answers), Usage())
        flagged = any(answer.flagged for answer in answers)
        if not flagged and (error := next((a.error for a in answers if a.error is not None), None)):
            return Detection(error=error, usage=usage)
        findings = tuple(
            replace(finding, where=f"segment {number}, {finding.where}")
            for number, answer in enumerate(answers, 1)
            for finding in answer.findings
        )
        score = max((answer.score for answer in answers if answer.score is not None), default=0.0)
        unread = tuple(part for answer in answers for part in answer.unread)
        return Detection(score, flagged, findings, usage=usage, unread=unread)
