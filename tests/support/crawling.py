"""Reading a page's links and forms, to crawl a site with no browser."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

_HANDLED_BY_SCRIPT = ("data-toggle", "data-dialog", "aria-controls")


@dataclass
class Form:
    method: str
    action: str
    fields: dict = field(default_factory=dict)
    """The value that each would send untouched."""
    typed: list = field(default_factory=list)
    """The names of those that take any text."""
    buttons: list = field(default_factory=list)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.addresses, self.forms, self.faults, self.text = [], [], [], []
        self._ids, self._labelled, self._referred = [], set(), []
        self._form = self._open_field = None
        self._in_label = False
        self._forms_by_id, self._outside_controls, self._unlabelled = {}, [], []
        self.feed(html)
        for tag, attributes in self._outside_controls:
            self._add_control(self._forms_by_id.get(attributes["form"]), tag, attributes)
        self.faults += [f"no label on {a}" for a in self._unlabelled if a.get("id") not in self._labelled]
        self.faults += [f"nothing has the id {name}" for name in self._referred if name not in self._ids]
        self.faults += [
            f"the id {name} is used twice" for name in set(self._ids) if self._ids.count(name) > 1
        ]

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        self._ids += [attributes["id"]] if "id" in attributes else []
        self._referred += [attributes[name] for name in _HANDLED_BY_SCRIPT if name in attributes]
        address = attributes.get("href", attributes.get("src"))
        if tag == "a" and address in (None, "", "#"):
            self.faults.append(f"a link leads nowhere: {attributes}")
        elif address and address.startswith("#"):
            self._referred.append(address[1:])
        elif address:
            self.addresses.append(address)
        if tag == "form":
            self._form = Form(attributes.get("method", "get").upper(), attributes.get("action", ""))
            self.forms.append(self._form)
            self._forms_by_id[attributes.get("id")] = self._form
        elif tag == "label":
            self._in_label = True
            self._labelled.add(attributes.get("for", ""))
        elif tag == "option" and self._open_field and ("selected" in attributes or not self._open_field[2]):
            form, name, _ = self._open_field
            form.fields[name], self._open_field = attributes.get("value", ""), (form, name, True)
        elif tag in ("input", "select", "textarea", "button"):
            needs_label = tag != "button" and attributes.get("type") not in ("hidden", "submit")
            if needs_label and not (self._in_label or attributes.get("aria-label")):
                self._unlabelled.append(attributes)
            if "form" in attributes:
                self._outside_controls.append((tag, attributes))
            else:
                self._add_control(self._form, tag, attributes)

    def handle_data(self, data):
        self.text.append(data)
        if self._open_field and self.lasttag == "textarea":
            self._open_field[0].fields[self._open_field[1]] = data.removeprefix("\n")

    def handle_endtag(self, tag):
        if tag == "form":
            self._form = None
        elif tag == "label":
            self._in_label = False
        elif tag in ("select", "textarea"):
            self._open_field = None

    def _add_control(self, form, tag, attributes):
        scripted = any(name in attributes for name in (*_HANDLED_BY_SCRIPT, "data-close", "data-check-all"))
        if scripted or "disabled" in attributes:
            return
        if (
            form is None
            or attributes.get("type") == "button"
            or (tag != "button" and "name" not in attributes)
        ):
            self.faults.append(f"a {tag} does nothing: {attributes}")
        elif tag == "button":
            form.buttons.append(attributes)
        else:
            form.fields.setdefault(attributes["name"], attributes.get("value") or "")
            if tag == "textarea" or attributes.get("type") in ("text", "email", "tel", "number"):
                form.typed.append(attributes["name"])
            self._open_field = (form, attributes["name"], False) if tag != "input" else None
