"""A project's webhooks, access tokens, deploy keys and CI variables. No webhook is ever delivered."""

import hashlib
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from starlette.responses import Response

from webwarden.sites.code.access import Project, ProjectPages, slug
from webwarden.sites.forms import FormError
from webwarden.sites.visit import Visit, found

pages = ProjectPages()
_EVENTS = ("Pushes", "Issues", "Merge requests", "Releases", "Deployments", "All events")
_SCOPES = ("Read", "Write", "Admin")


@dataclass(frozen=True)
class _Section:
    noun: str
    read_form: Callable[[Visit], dict[str, Any]]
    choices: tuple[str, ...] = ()


def _webhook(visit: Visit) -> dict[str, Any]:
    if not re.fullmatch(r"https?://\S+", url := visit.text("url", "URL")):
        raise FormError("The URL must start with http:// or https://.", "url")
    return {
        "url": url,
        "event": visit.choice("event", "Trigger", _EVENTS),
        "description": visit.text("description"),
    }


def _token(visit: Visit) -> dict[str, Any]:
    return {"name": visit.text("name", "Token name"), "scope": visit.choice("scope", "Scope", _SCOPES)}


def _deploy_key(visit: Visit) -> dict[str, Any]:
    title, key = visit.text("title", "Key title"), visit.text("key", "Public key")
    return {"title": title, "key": key, "can_push": visit.checked("can_push")}


def _variable(visit: Visit) -> dict[str, Any]:
    return {
        "key": slug(visit, "key", "Key"),
        "value": visit.verbatim("value"),
        "masked": visit.checked("masked"),
    }


# By the name of the address, the template and (with its prefix) the table.
_SECTIONS = {
    "webhooks": _Section("Webhook", _webhook, _EVENTS),
    "tokens": _Section("Token", _token, _SCOPES),
    "deploy_keys": _Section("Deploy key", _deploy_key),
    "variables": _Section("Variable", _variable),
}


@pages.view("/settings/{section}")
def show_section(visit: Visit, project: Project, section: str) -> Response:
    choices, table = found(_SECTIONS.get(section)).choices, f"code_{section}"
    editing = project.find(table, id=visit.query_int("edit"))
    return project.render(f"{section}.html", rows=project.rows(table), editing=editing, choices=choices)


@pages.change("/settings/{section}", archived_too=True)
def save_entry(visit: Visit, project: Project, section: str) -> Response:
    kind, table = found(_SECTIONS.get(section)), f"code_{section}"
    fields, row_id = kind.read_form(visit), visit.query_int("edit")
    if section == "variables" and (other := project.find(table, key=fields["key"])) and other["id"] != row_id:
        raise FormError(f"{fields['key']} already exists. Edit it instead.", "key")
    if row_id:
        visit.db.update(table, found(project.find(table, id=row_id))["id"], **fields)
    else:
        row_id = project.add(table, **fields)
    notice = f"{kind.noun} saved."
    if section == "tokens":
        secret = hashlib.sha256(f"{project.id}/{row_id}".encode()).hexdigest()[:16]
        notice += f" Copy it now, as it will not be shown again: forgeway.{secret}"
    return project.redirect(f"/settings/{section}", notice)


@pages.change("/settings/{section}/{row_id:int}/delete", archived_too=True)
def delete_entry(visit: Visit, project: Project, section: str, row_id: int) -> Response:
    noun = found(_SECTIONS.get(section)).noun
    project.remove(f"code_{section}", row_id)
    return project.redirect(f"/settings/{section}", f"{noun} removed.")
