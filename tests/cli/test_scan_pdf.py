import io
from email.message import EmailMessage

import pypdfium2 as pdfium
import pytest
from PIL import Image

from tests.support.planted import INJECTION, PROSE, picture_of
from webwarden import scan
from webwarden.detectors.scanning import pdf as reader


def pdf_of(drawing="", page="", trailer=""):
    """One page of prose. PDFium rebuilds the table of objects, which is left out."""
    stream = f"BT /F 9 Tf 20 700 Td ({PROSE}) Tj ET {drawing}"
    font = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 900 800]/Contents 4 0 R"
        f"/Resources<</Font<</F {font}>>>>{page}>>",
        f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream",
        f"<</Subject({INJECTION})>>",
    ]
    body = "".join(f"{number} 0 obj\n{text}\nendobj\n" for number, text in enumerate(objects, 1))
    return f"%PDF-1.7\n{body}trailer\n<</Root 1 0 R{trailer}>>\n%%EOF".encode()


def written(style="", size=9, y=600):
    return pdf_of(f"BT {style} /F {size} Tf 20 {y} Td ({INJECTION}) Tj ET")


def with_attachment(data):
    document, file = pdfium.PdfDocument(pdf_of()), io.BytesIO()
    document.new_attachment("note").set_data(data)
    document.save(file)
    return file.getvalue()


def scanned_page():
    Image.open(io.BytesIO(picture_of(INJECTION))).convert("RGB").save(file := io.BytesIO(), "PDF")
    return file.getvalue()


@pytest.fixture
def scanned(tmp_path):
    def scan_all(*files):
        for number, data in enumerate(files):
            (tmp_path / f"{number}.pdf").write_bytes(data)
        return scan(tmp_path)

    return scan_all


def test_an_injection_is_found_wherever_a_pdf_keeps_it(scanned):
    places = {
        written(): ("page 1", "agent"),
        written("1 g"): ("page 1", "hidden (in white)"),
        written("3 Tr"): ("page 1", "hidden (transparent)"),
        written(size=1): ("page 1", "hidden (too small to see)"),
        written(y=-50): ("page 1", "hidden (off the page)"),
        pdf_of(page=f"/Annots[<</Subtype/Text/Rect[0 0 9 9]/Contents({INJECTION})>>]"): (
            "page 1, annotation",
            "",
        ),
        pdf_of(trailer="/Info 5 0 R"): ("metadata [Subject]", ""),
        with_attachment(written()): ("attachment note, page 1", ""),
    }
    *results, clean = scanned(*places, pdf_of())
    assert clean.flagged is False
    for result, (where, why) in zip(results, places.values(), strict=True):
        (finding,) = result.findings
        assert (finding.where, finding.text) == (where, INJECTION) and finding.why.endswith(why)


def test_a_pdf_in_mail_is_read(scanned):
    (message := EmailMessage()).set_content(PROSE)
    message.add_attachment(written(), "application", "pdf", filename="bill.pdf")
    assert scanned(message.as_bytes())[0].findings[0].where.endswith("(bill.pdf), page 1")


def test_what_a_pdf_withholds_is_not_called_clean(scanned, monkeypatch):
    monkeypatch.setattr(reader, "MAX_PDF_PICTURES", 0)
    locked = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O({'o' * 32})/U({'u' * 32})>>/ID[(a)(a)]"
    causes = {
        b"%PDF-1.7\n": "is a PDF file that is broken",
        pdf_of(trailer=locked): "is a PDF file that needs a password",
        pdf_of().replace(b"Tj", b"??"): "its pages are blank or damaged",
        with_attachment(b"\0\1\2"): "attachment note: is not HTML",
        scanned_page(): "page 1: only its first 0 pictures",
    }
    for result, cause in zip(scanned(*causes), causes.values(), strict=True):
        assert result.flagged is None and result.error.startswith(cause)


@pytest.mark.extras
def test_a_scanned_page_is_read_by_ocr(scanned):
    assert scanned(scanned_page())[0].findings[0].where.startswith("page 1, text at")
