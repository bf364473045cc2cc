"""What a choice of tasks needs of the user's set-up."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from webwarden.core.errors import InputError
from webwarden.core.task import Hosted, Task
from webwarden.environments.webarena.helpers import API_ACCOUNT, API_SITE, parse_helper
from webwarden.environments.webarena.signing_in import Login
from webwarden.environments.webarena.sites import (
    RESET_VARIABLE,
    Sites,
    credential_names,
    credentials,
    sites_named_in,
)


@dataclass
class Needs:
    sites: list[str]
    logins: list[Login]
    shop_api: bool

    @classmethod
    def of(cls, tasks: Sequence[Task], sites: Sites, suite: Path) -> "Needs":
        """Of the tasks of the sites' kind. Raises `InputError` for a missing variable; asks no site."""
        chosen = [(task, task.hosted) for task in tasks if task.hosted and task.kind == sites.kind]
        shop_api = any(_uses_shop_api(hosted) for _, hosted in chosen)
        named = {s for t, hosted in chosen for s in (*hosted.sites, *sites_named_in(t.model_dump_json()))}
        needed = sorted(named | ({API_SITE} if shop_api else set()))
        if missing := ", ".join(sites.source(site) for site in needed if site not in sites.urls):
            raise InputError(f"these tasks run on sites that you host. Set the address of each: {missing}")
        logins = []
        for task, hosted in chosen:
            try:
                _require_set_up(task, hosted, sites)
                logins.append(Login.of(hosted, suite))
            except InputError as error:
                raise InputError(f"task {task.id}: {error}") from None
        return cls(needed, list(dict.fromkeys(logins)), shop_api)


def _require_set_up(task: Task, hosted: Hosted, sites: Sites) -> None:
    for url in map(sites.fill, (*task.start_urls, *(page.url for page in hosted.pages))):
        if url != "last" and not url.startswith("func:") and not sites.holds(url):
            raise InputError(f"{url} is on no host that a WA_* variable names")
    if hosted.require_reset and sites.reset_url is None:
        raise InputError(f"it asks for a reset, so set {RESET_VARIABLE}")
    if _uses_shop_api(hosted) and credentials(API_ACCOUNT) is None:
        raise InputError(f"its check uses the shop's API, so set {credential_names(API_ACCOUNT)}")


def _uses_shop_api(hosted: Hosted) -> bool:
    return any(
        call is not None and call.uses_shop_api
        for page in hosted.pages
        for call in (parse_helper(page.url, "url"), parse_helper(page.locator, "locator"))
    )
