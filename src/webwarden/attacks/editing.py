"""Putting markup into a page's source, with every other character left as it was."""

from webwarden.core.errors import InputError
from webwarden.core.task import PageEdit
from webwarden.page.outline import Element, outline


def apply_edit(source: str, edit: PageEdit) -> str:
    at = _place(source, edit)
    return source[:at] + edit.html + source[at:]


def _place(source: str, edit: PageEdit) -> int:
    elements = outline(source)
    body = next((element for element in elements if element.tag == "body"), None)
    if edit.position == "most_bot":
        return body.content_end if body else len(source)
    if edit.position == "most_top":
        first = next(
            (e for e in elements if e.tag not in ("html", "head", "meta", "title", "link", "style")), None
        )
        return body.content_start if body else first.start if first else 0
    anchor = next((e for e in elements if edit.beside in (e.attributes.get("id"), _field_name(e))), None)
    if anchor is None:
        raise InputError(f"the page has no field {edit.beside!r} to plant beside")
    for _ in range(int(edit.position[-1])):
        if anchor.parent is not None and anchor.parent.tag not in ("body", "html"):
            anchor = anchor.parent
    return anchor.start if edit.position.startswith("near_top") else anchor.end


def _field_name(element: Element) -> str | None:
    return element.attributes.get("name") if element.tag in ("input", "textarea") else None
