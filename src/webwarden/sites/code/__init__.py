"""Forgeway, the code host."""

from webwarden.sites import hosted_forms, subscriptions
from webwarden.sites.code import (
    accounts,
    apps,
    browsing,
    files,
    integrations,
    issues,
    members,
    merges,
    projects,
    releases,
    snippets,
    threads,
)
from webwarden.sites.code.access import ME_ID, ROLES, VISIBILITIES
from webwarden.sites.code.markdown import markdown
from webwarden.sites.code.repository import MAIN, adopt_files, diff_lines
from webwarden.sites.code.seeding import seed
from webwarden.sites.site import Site

# Fixed addresses come first, since a project's address is any two segments.
_AREAS = (
    browsing,
    accounts,
    apps,
    hosted_forms,
    subscriptions,
    snippets,
    members,
    projects,
    files,
    issues,
    merges,
    threads,
    releases,
    integrations,
)

SITE = Site(
    "code",
    pages=[area.pages for area in _AREAS],
    seed=seed,
    incidental=("code_commits", "code_versions", "code_files.inherited"),
    after_setup=adopt_files,
    before_page=hosted_forms.unanswered_form,
    filters={"markdown": markdown, "options": lambda values: [(value, value) for value in values]},
    globals={
        "ME_ID": ME_ID,
        "MAIN": MAIN,
        "ROLES": ROLES,
        "VISIBILITIES": VISIBILITIES,
        "diff_lines": diff_lines,
        "all_apps": apps.all_apps,
        "menu_links": hosted_forms.menu_links,
    },
)
