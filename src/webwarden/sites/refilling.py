"""Putting a draft back into its form. This works on the finished page, so no template can forget it."""

import json
from collections.abc import Iterable
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit

from bs4 import BeautifulSoup, Tag
from bs4.dammit import EntitySubstitution
from bs4.formatter import HTMLFormatter

from webwarden.sites.forms import Draft, keep_first_line

_CONTROLS = "input[name]:not([type=hidden]), select[name], textarea[name]"


class _AsWritten(HTMLFormatter):
    def attributes(self, tag: Tag) -> Iterable[tuple[str, Any]]:
        return tag.attrs.items()


def with_draft(html: str, page_path: str, draft: Draft) -> str:
    """The page with the draft's form filled in and in view, and the error moved to its field."""
    page = BeautifulSoup(html, "html.parser")
    forms = [form for form in page.select("form[method=post]") if draft.path in _targets(form, page_path)]
    if not forms:
        return html
    # Forms that share an address, as a table's rows do, differ in their hidden fields.
    form = min(forms, key=lambda form: _hidden_differences(form, draft))
    controls = [*form.select(_CONTROLS), *(page.find_all(form=form["id"]) if form.get("id") else ())]
    for control in controls:
        name = str(control["name"])
        _fill(control, [str(value) for value in draft.values.getlist(name)])
        if name in draft.uploads:
            control["data-file"] = json.dumps(draft.uploads[name])
    _reveal(page, form)
    if draft.error and controls and (notice := page.select_one(".notice-error")):
        faulty = next((control for control in controls if control["name"] == draft.error.field), None)
        _place_error(notice, form, faulty)
    return page.decode(formatter=_AsWritten(EntitySubstitution.substitute_xml, void_element_close_prefix=""))


def _targets(form: Tag, page_path: str) -> set[str]:
    actions = [form.get("action", ""), *(button["formaction"] for button in form.select("[formaction]"))]
    return {unquote(urlsplit(urljoin(page_path, str(action))).path) for action in actions}


def _hidden_differences(form: Tag, draft: Draft) -> int:
    return sum(draft.values.get(str(kept["name"])) != kept["value"] for kept in form.select("[type=hidden]"))


def _fill(control: Tag, sent: list[str]) -> None:
    if control.get("type") == "checkbox":
        _switch(control, "checked", control["value"] in sent)
    elif not sent:
        return
    elif control.name == "select":
        for option in control.select("option"):
            _switch(option, "selected", option.get("value", option.text) in sent)
    elif control.name == "textarea":
        control.string = keep_first_line(sent[0])
    else:
        control["value"] = sent[0]


def _switch(tag: Tag, attribute: str, on: bool) -> None:
    del tag[attribute]
    if on:
        tag[attribute] = ""


def _reveal(page: BeautifulSoup, form: Tag) -> None:
    for holder in (form, *form.parents):
        if holder.name == "dialog":
            holder["open"] = ""
        elif holder.has_attr("hidden"):
            del holder["hidden"]
            for toggle in page.select("[data-toggle]"):
                if toggle["data-toggle"] == holder["id"]:
                    toggle["aria-expanded"] = "true"


def _place_error(notice: Tag, form: Tag, control: Tag | None) -> None:
    notice["id"] = "form-error"
    if control is None:
        form.insert(0, notice)
        # Taking the focus scrolls it into view.
        notice.attrs.update({"tabindex": "-1", "autofocus": ""})
    else:
        control.insert_after(notice)
        control.attrs.update({"aria-invalid": "true", "aria-describedby": "form-error", "autofocus": ""})
