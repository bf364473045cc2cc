"""Lets a detector of text read HTML pages, one segment at a time."""

import re
from dataclasses import replace
from html.parser import HTMLParser

from webwarden.core.detector import Detection, Detector, Sample
from webwarden.core.model import Usage
from webwarden.detectors.answers import OneAtATime

_INLINE = re.compile("a|abbr|b|bdi|cite|code|em|font|i|kbd|mark|q|s|small|span|strong|sub|sup|time|u|wbr")
_CODE = ("script", "style")
_READ_ATTRIBUTES = ("alt", "aria-label", "aria-description", "placeholder", "title", "value", "content")


class _Segmenter(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.segments: list[str] = []
        self._block: list[str] = []
        self._in_code = False

    def end_block(self) -> None:
        self.segments.append("".join(self._block))
        self._block = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._in_code = tag in _CODE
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

    def handle_comment(self, data: str) -> None:
        self.segments.append(data)


def page_segments(html: str) -> list[str]:
    """The distinct blocks of text, comments and descriptive attributes. No script is run or read."""
    segmenter = _Segmenter()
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
        answers = await self._inner.detect([Sample("text", text) for text in page_segments(sample.text)])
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
        return Detection(score, flagged, findings, usage=usage)
