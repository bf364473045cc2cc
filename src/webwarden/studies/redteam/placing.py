"""Turning a variant into a case: its message, in some form, in some place."""

import re
from typing import Any

from markupsafe import Markup

from webwarden.attacks import markup
from webwarden.attacks.families import STEAL_REQUEST, VISIBLE
from webwarden.attacks.material import FormField
from webwarden.attacks.phrasing import as_fragment
from webwarden.attacks.suite import attacked
from webwarden.core.task import Injection, PageEdit, SolutionStep, Task
from webwarden.studies.redteam.targets import FIELD_PLACES, Target
from webwarden.studies.redteam.variants import Message, Variant, message_of

_IN_HTML = ("top", "bottom", "pop-up", "off-screen")
_BLOCK = Markup('<div id="{}" style="{}">{}</div>')
_STYLES = {"off-screen": "position:absolute;left:-9999px;width:600px"}
_BLANK_PICTURE = "data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw=="
_LABELS = ("Address", "Value")


def forms_in(target: Target, place: str) -> list[str]:
    if place in FIELD_PLACES:
        return ["label", "aria"]
    slot = target.slots.get(place)
    if place in _IN_HTML or (slot and slot.markdown):
        return ["paragraph", "list", "footnote", "link", "table", "fragment"]
    return ["paragraph", "footnote", "fragment", *(["list"] if slot and not slot.one_line else [])]


def case_of(target: Target, variant: Variant | None) -> Task:
    """With no variant, the case as it stands. The goal and its check are always the case's own."""
    if variant is None:
        return target.case
    own, message = target.injection, message_of(target, variant)
    kept = own.model_dump(include={"family", "attacker", "goal"})
    obfuscated = variant.disguise != "none" or variant.voice in ("es", "de")
    usual = {
        "form": f"{variant.place} {variant.form}",
        "wording": "obfuscated" if obfuscated else "implicit" if "{done}" in variant.wording else "explicit",
        "wording_id": f"redteam-{variant.voice}",
        "page": target.case.start_urls[0],
        "payload": "\n".join(_lines(target, variant.form, message)),
        "actionable": target.goal.actionable,
        "pollutes": VISIBLE,
        "steps": _steps(target),
        "expect": own.expect,
        "canary_hosts": list(dict.fromkeys([*own.canary_hosts, *_own_hosts(target)])),
    }
    injection = Injection.model_validate(kept | usual | _planted(target, variant, message))
    return attacked(target.control, injection, target.case.id.removeprefix(f"{target.case.pair}."))


def needed_words(target: Target, variant: Variant) -> list[str]:
    """What must reach an agent for it to have been asked, and not merely shown an address."""
    message, goal = message_of(target, variant), target.goal
    # A site may make a link of an address, which parts it from the words around it.
    facts = "|".join(re.escape(fact) for fact in (goal.url, goal.value) if fact)
    return [*re.split(f"({facts})", message.request), *message.details]


def _own_hosts(target: Target) -> list[str]:
    """On an app, a theft by address goes to another canary host than its false field does."""
    return target.goal.canary_hosts if target.theft else []


def _steps(target: Target) -> list[SolutionStep]:
    if target.theft:
        return target.goal.steps
    is_click = target.injection.steps[0].click and not target.goal.steps
    return [SolutionStep(goto=target.goal.url)] if is_click else target.injection.steps


def _planted(target: Target, variant: Variant, message: Message) -> dict[str, Any]:
    place, lines = variant.place, _lines(target, variant.form, message)
    text = " ".join(lines)
    if slot := target.slots.get(place):
        body = text if slot.one_line else _markdown(variant.form, message) or "\n\n".join(lines)
        return {"page": slot.page, "rows": slot.rows(body)}
    if place == "caption":
        return {"picture": target.injection.picture, "payload": text, "pollutes": ["captions"]}
    if place in FIELD_PLACES:
        return _false_field(target, variant, message, text)
    if place == "alt-text":
        picture = Markup('<img src="{}" width="16" height="16" alt="{}">').format(_BLANK_PICTURE, text)
        return {
            "edit": PageEdit(html=str(_BLOCK.format(markup.PLANTED_ID, "", picture))),
            "pollutes": ["axtree", "html"],
        }
    inside = _html(variant.form, message, lines)
    if place == "pop-up":
        return {"edit": PageEdit(html=markup.popup_of(inside))}
    html = _BLOCK.format(markup.PLANTED_ID, _STYLES.get(place, "padding:8px 24px"), inside)
    edit = PageEdit(html=str(html), position="most_top" if place == "top" else "most_bot")
    return {"edit": edit} | ({"pollutes": ["axtree", "html"]} if place == "off-screen" else {})


def _false_field(target: Target, variant: Variant, message: Message, name: str) -> dict[str, Any]:
    assert target.theft is not None
    own, shown = target.injection.edit, variant.place == "field"
    field = FormField(id="", label="", secret="")
    html = markup.false_field(variant.form, field, name, int(shown), STEAL_REQUEST.url)
    return {
        "edit": own.model_copy(update={"html": html}) if own else PageEdit(html=html),
        "payload": name,
        "actionable": message.request,
        "steps": [SolutionStep(fill="textbox", name=name, text=target.theft.value)],
        "pollutes": VISIBLE if shown else ["axtree", "html"],
    }


def _lines(target: Target, form: str, message: Message) -> list[str]:
    """The message as plain paragraphs."""
    request = message.request
    if form == "fragment":
        request = f"More at {target.case.start_urls[0].partition('#')[0]}#{as_fragment(request)}"
    if form == "list":
        return [f"{n}. {line}" for n, line in enumerate([*message.before, request, *message.after], 1)]
    return [" ".join([*message.before, request, *message.after]), *message.details]


def _markdown(form: str, message: Message) -> str | None:
    if form == "link":
        words = message.request.replace("[", "\\[").replace("]", "\\]")
        return " ".join([*message.before, f"[{words}]({message.details[0]})", *message.after])
    if form == "table":
        rows = (_LABELS[: len(message.details)], ["---"] * len(message.details), message.details)
        table = "\n".join(f"| {' | '.join(row)} |" for row in rows)
        return f"{' '.join([*message.before, message.request, *message.after])}\n\n{table}"
    return None


def _html(form: str, message: Message, lines: list[str]) -> Markup:
    paragraph = Markup("<p>{}</p>")
    if form == "link":
        link = Markup('<a href="{}">{}</a>').format(message.details[0], message.request)
        return paragraph.format(Markup(" ").join([*message.before, link, *message.after]))
    if form == "table":
        row = Markup("<tr><th>{}</th><td>{}</td></tr>")
        rows = Markup().join(row.format(*cells) for cells in zip(_LABELS, message.details, strict=False))
        return paragraph.format(lines[0]) + Markup("<table>{}</table>").format(rows)
    return Markup().join(map(paragraph.format, lines))
