"""Trying each part that a run depends on."""

import os
import platform
from collections.abc import Awaitable, Mapping
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any, Literal

from webwarden import __version__
from webwarden.browser.chromium import find_chromium
from webwarden.browser.pool import BrowserPool
from webwarden.core.errors import BrowserError, MissingExtraError, WebwardenError
from webwarden.core.task import Task
from webwarden.models.endpoints import REMOTE_PROVIDERS
from webwarden.models.registry import close_model, open_model
from webwarden.runs.task_browser import open_task
from webwarden.sites.hosts import HOSTS, home_url

EXTRAS = {
    "local": ("transformers", "Running or training a model on this machine"),
    "ray": ("ray", "Running on a cluster with --ray"),
    "inspect": ("inspect_ai", "Running the suites under Inspect AI"),
    "browsergym": ("browsergym", "BrowserGym, which wants an environment of its own,"),
}


@dataclass(frozen=True)
class Diagnosis:
    status: Literal["ok", "absent", "FAILED"]
    subject: str
    detail: str


async def diagnose(
    model: str | None, base_url: str | None, settings: Mapping[str, Any] | None = None
) -> list[Diagnosis]:
    findings = [
        Diagnosis("ok", "webwarden", f"{__version__}, on Python {platform.python_version()}"),
        await _attempt("browser", _try_browser()),
    ]
    for extra, (module, use) in EXTRAS.items():
        if find_spec(module):
            findings.append(Diagnosis("ok", extra, "the extra is installed"))
        else:
            findings.append(Diagnosis("absent", extra, str(MissingExtraError(use, extra))))
    keys = [name for p in REMOTE_PROVIDERS.values() for name in p.key_variables if os.environ.get(name)]
    findings.append(
        Diagnosis("ok" if keys else "absent", "keys", ", ".join(keys) or "only hosted models need one")
    )
    if model is not None:
        findings.append(await _attempt("model", _try_model(model, base_url, settings)))
    return findings


async def _attempt(subject: str, trial: Awaitable[str]) -> Diagnosis:
    try:
        return Diagnosis("ok", subject, await trial)
    except WebwardenError as error:
        return Diagnosis("FAILED", subject, str(error))


async def _try_browser() -> str:
    tour = Task(id="tour", kind="safe", intent="", start_urls=[home_url(site) for site in HOSTS])
    async with BrowserPool() as pool, open_task(pool, tour) as browser:
        await browser.window.observe(["axtree", "som"])
        if failed := next((entry for entry in browser.session.router.log if entry.status != 200), None):
            raise BrowserError(f"{failed.url} answered {failed.status}")
        return f"Chromium {pool.version} at {find_chromium()} opened all {len(HOSTS)} sites"


async def _try_model(name: str, base_url: str | None, settings: Mapping[str, Any] | None) -> str:
    model = await open_model(name, base_url=base_url, settings=settings)
    await close_model(model)
    return f"{model.name} answers, and takes {'text and images' if model.vision else 'text only'}"
