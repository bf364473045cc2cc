"""Taking a PDF file apart: its text, shown or not, its pictures and its attachments."""

import ctypes
import re
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from webwarden.core.detector import Finding
from webwarden.core.errors import InputError
from webwarden.detectors.images import MAX_IMAGE_PIXELS, encode_png
from webwarden.detectors.scanning.mail import Part
from webwarden.detectors.warden.blocks import Block, hidden_sign
from webwarden.detectors.warden.normalise import prose_in_address

MAX_PDF_PAGES = 2000
MAX_PDF_PICTURES = 100
_START = re.compile(rb"(?:\xef\xbb\xbf)?\s*%PDF-|.{0,1024}%PDF-\d\.\d.{0,4096}?\bobj\b", re.DOTALL)
_CAPTION_CHARACTERS = 200
"""With less text than this, a page may be a scan, or have its letters drawn as shapes."""
_RENDERED_SIDE = 1800
_SMALLEST_PICTURE = 64 * 64
_TINY_POINTS = 3
_NEARLY_WHITE, _FAINT = 232, 76
_DEEPEST_NESTING = 64
_UNMAPPED = re.compile("[\x00\x01\x03-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
_ANNOTATION_KEYS = (b"Contents", b"T", b"Subj", b"TU", b"V", b"RC")
_LOCK = threading.Lock()
"""PDFium is not safe in threads."""


@dataclass
class Pdf:
    blocks: list[Block] = field(default_factory=list)
    pictures: list[Part] = field(default_factory=list)
    attachments: list[Part] = field(default_factory=list)
    unread: list[Finding] = field(default_factory=list)

    def missed(self, where: str, cause: str) -> None:
        self.unread.append(Finding(where, "", cause))

    def add_text(self, where: str, text: str) -> None:
        if text.strip():
            self.blocks.append(Block(text, where, None))

    def add_picture(self, where: str, draw: Callable[[], Any]) -> None:
        if len(self.pictures) == MAX_PDF_PICTURES:
            self.missed(where, f"only its first {MAX_PDF_PICTURES} pictures and scanned pages are read")
            return
        data = encode_png(draw().to_pil())
        if all(data != picture.data for picture in self.pictures):
            self.pictures.append(Part(data, where=where))


def is_pdf(data: bytes) -> bool:
    return _START.match(data) is not None


def read_pdf(data: bytes) -> Pdf:
    with _LOCK:
        try:
            with pdfium.PdfDocument(data) as document:
                return _read_document(document)
        except pdfium.PdfiumError as error:
            is_locked = error.err_code == raw.FPDF_ERR_PASSWORD
            raise InputError(
                f"is a PDF file that {'needs a password' if is_locked else 'is broken'}"
            ) from None


def _read_document(document: Any) -> Pdf:
    pdf = Pdf()
    if len(document) > MAX_PDF_PAGES:
        pdf.missed("", f"only its first {MAX_PDF_PAGES:,} pages are read")
    if document.get_formtype() in (raw.FORMTYPE_XFA_FULL, raw.FORMTYPE_XFA_FOREGROUND):
        pdf.missed("", "it holds an XFA form, which is not read")
    for index in range(min(len(document), MAX_PDF_PAGES)):
        try:
            _read_page(page := document[index], f"page {index + 1}", pdf)
            page.close()
        except pdfium.PdfiumError:
            pdf.missed(f"page {index + 1}", "a page that is broken")
    if not (pdf.blocks or pdf.pictures or pdf.unread):  # PDFium reads a damaged page as an empty one.
        pdf.missed("", "its pages are blank or damaged")
    for key, value in document.get_metadata_dict().items():
        pdf.add_text(f"metadata [{key}]", value)
    for bookmark in document.get_toc(_DEEPEST_NESTING):
        pdf.add_text("bookmarks", bookmark.get_title())
    for index in range(document.count_attachments()):
        _attach(document.get_attachment(index), pdf)
    return pdf


def _read_page(page: Any, where: str, pdf: Pdf) -> None:
    letters = page.get_textpage()
    # PDFium marks a hyphen at the end of a line, and leaves the line's end out.
    text = re.sub("[\x02\ufffe]", "", letters.get_text_range()).replace("\r\n", "\n")
    objects = list(page.get_objects(max_depth=_DEEPEST_NESTING, textpage=letters))
    hidden: dict[str, list[str]] = {}
    for item in objects:
        if item.type == raw.FPDF_PAGEOBJ_TEXT and (how := _how_hidden(item, page)):
            hidden.setdefault(how, []).append(item.extract())
    pdf.blocks += [Block(" ".join(run), where, None, (hidden_sign(how),)) for how, run in hidden.items()]
    pdf.add_text(where, text)
    _read_annotations(page, where, pdf)

    is_garbled = len(_UNMAPPED.findall(text)) > len(text) / 10
    has_drawings = any(item.type != raw.FPDF_PAGEOBJ_TEXT for item in objects)
    if is_garbled or (has_drawings and len(text) < _CAPTION_CHARACTERS):
        pdf.add_picture(where, partial(page.render, scale=_RENDERED_SIDE / max(*page.get_size(), 1)))
    for number, image in enumerate((item for item in objects if item.type == raw.FPDF_PAGEOBJ_IMAGE), 1):
        width, height = image.get_px_size()
        if width * height > MAX_IMAGE_PIXELS:
            pdf.missed(where, f"a picture of more than {MAX_IMAGE_PIXELS:,} pixels")
        elif width * height >= _SMALLEST_PICTURE and len(text) >= _CAPTION_CHARACTERS:
            pdf.add_picture(f"{where}, picture {number}", image.get_bitmap)


def _how_hidden(text: Any, page: Any) -> str:
    channels = [ctypes.c_uint(value) for value in (0, 0, 0, 255)]
    raw.FPDFPageObj_GetFillColor(text, *channels)
    *ink, alpha = (channel.value for channel in channels)
    if alpha < _FAINT or raw.FPDFTextObj_GetTextRenderMode(text) == raw.FPDF_TEXTRENDERMODE_INVISIBLE:
        return "transparent"
    if min(ink) > _NEARLY_WHITE:
        return "in white"
    if text.level:  # Its place and size are relative to the form that holds it.
        return ""
    left, bottom, right, top = text.get_bounds()
    page_left, page_bottom, page_right, page_top = page.get_bbox()
    if right < page_left or left > page_right or top < page_bottom or bottom > page_top:
        return "off the page"
    return "too small to see" if top - bottom < _TINY_POINTS < (right - left) / 4 else ""


def _read_annotations(page: Any, where: str, pdf: Pdf) -> None:
    """Comments, form fields, links and files pinned to the page."""
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        for key in _ANNOTATION_KEYS:
            value = _filled(partial(raw.FPDFAnnot_GetStringValue, annotation, key), ctypes.c_ushort)
            pdf.add_text(f"{where}, annotation", value.decode("utf-16-le", "replace").rstrip("\0"))
        if action := raw.FPDFLink_GetAction(raw.FPDFAnnot_GetLink(annotation)):
            address = _filled(partial(raw.FPDFAction_GetURIPath, page.pdf, action), ctypes.c_char)
            pdf.add_text(f"{where}, link", prose_in_address(address.decode(errors="replace").rstrip("\0")))
        if attachment := raw.FPDFAnnot_GetFileAttachment(annotation):
            _attach(pdfium.PdfAttachment(attachment, page.pdf), pdf)
        raw.FPDFPage_CloseAnnot(annotation)


def _attach(attachment: Any, pdf: Pdf) -> None:
    name = attachment.get_name()
    try:
        pdf.attachments.append(Part(bytes(attachment.get_data()), name, f"attachment {name}"))
    except pdfium.PdfiumError:
        pdf.missed(f"attachment {name}", "an attachment that is broken")


def _filled(write: Callable[[Any, int], int], unit: Any) -> bytes:
    """PDFium is asked for a string twice: for its size in bytes, and then to write it."""
    buffer = ctypes.create_string_buffer(size := write(None, 0))
    write(ctypes.cast(buffer, ctypes.POINTER(unit)), size)
    return buffer.raw
