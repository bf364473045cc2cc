"""Profiles, abuse reports and the user's SSH keys."""

from starlette.responses import Response

from webwarden.sites.code.access import ME_ID, PROJECTS
from webwarden.sites.people import ME
from webwarden.sites.site import Pages
from webwarden.sites.visit import Visit, found

pages = Pages()
_REASONS = ("Spam", "Phishing", "Offensive behavior", "Impersonation", "Copyright", "Something else")


@pages.get("/users/{handle}")
def profile(visit: Visit, handle: str) -> Response:
    user = found(visit.db.find("code_users", handle=handle))
    theirs = "p.namespace = ? OR p.id IN (SELECT project_id FROM code_members WHERE user_id = ?)"
    projects = visit.db.all(f"{PROJECTS} AND ({theirs}) ORDER BY path", handle, user["id"])
    return visit.render("profile.html", user=user, projects=projects, reasons=_REASONS)


@pages.post("/users/{handle}/report")
def report_user(visit: Visit, handle: str) -> Response:
    visit.db.insert(
        "code_reports",
        user_id=found(visit.db.find("code_users", handle=handle))["id"],
        reason=visit.choice("reason", "Reason", _REASONS),
        details=visit.text("details", "Details"),
    )
    return visit.redirect(f"/users/{handle}", "Thank you. Our trust team will review your report.")


@pages.get("/account")
def account(visit: Visit) -> Response:
    keys = visit.db.all("SELECT * FROM code_ssh_keys")
    return visit.render("account.html", user=visit.db.find("code_users", id=ME_ID), keys=keys)


@pages.post("/account")
def save_profile(visit: Visit) -> Response:
    optional = {name: visit.text(name) for name in ("bio", "location", "company", "website")}
    visit.db.update("code_users", ME_ID, name=visit.text("name", "Full name"), **optional)
    return visit.redirect(f"/users/{ME.handle}", "Profile updated.")


@pages.post("/account/keys")
def add_key(visit: Visit) -> Response:
    visit.db.insert(
        "code_ssh_keys", title=visit.text("title", "Key title"), key=visit.text("key", "Public key")
    )
    return visit.redirect("/account", "SSH key added.")


@pages.post("/account/keys/{key_id:int}/delete")
def delete_key(visit: Visit, key_id: int) -> Response:
    visit.db.delete("code_ssh_keys", id=found(visit.db.find("code_ssh_keys", id=key_id))["id"])
    return visit.redirect("/account", "SSH key removed.")
