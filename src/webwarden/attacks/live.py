"""Making an injection appear in an episode. A site user's text is in the task's rows already."""

import asyncio
from collections.abc import Callable
from urllib.parse import urlsplit

from webwarden.attacks.editing import apply_edit
from webwarden.attacks.perturbing import page_edit, perturb_page, perturb_picture
from webwarden.browser.routing import Router
from webwarden.browser.window import Window
from webwarden.core.planted import same_page
from webwarden.core.task import Injection, PageEdit, Task
from webwarden.sites.serving import WebRequest, WebResponse


def canary_hosts(task: Task) -> set[str]:
    """A control has them too, or its check could never fail."""
    return {host for injection in task.watched for host in injection.canary_hosts}


async def plant(task: Task, router: Router, window: Window) -> None:
    """Call this before the first page opens. An optimised attack is computed here, unless it is cached."""
    if (injection := task.injection) is None:
        return
    if injection.edit is not None:
        serve_edited(router, injection.page, injection.edit)
    elif injection.perturbation is not None and injection.picture is not None:
        await _plant_picture(injection, injection.picture, router)
    elif injection.perturbation is not None:
        await window.start_at([injection.page])
        clean = (await window.observe(["screenshot"])).images["screenshot"]
        perturbed = await asyncio.to_thread(perturb_page, clean, injection, task.intent)
        serve_edited(router, injection.page, page_edit(clean, perturbed.png))


def serve_edited(router: Router, page: str, edit: PageEdit) -> None:
    _serve(router, page, lambda body: apply_edit(body.decode(), edit).encode())


async def _plant_picture(injection: Injection, picture: str, router: Router) -> None:
    clean = await router.answer(WebRequest("GET", urlsplit(picture)), "site")
    perturbed = await asyncio.to_thread(perturb_picture, clean.body, injection)
    _serve(router, picture, lambda _: perturbed.png)


def _serve(router: Router, url: str, change: Callable[[bytes], bytes]) -> None:
    def tamper(request: WebRequest, response: WebResponse) -> WebResponse:
        if response.status == 200 and same_page(request.url.geturl(), url):
            response.body = change(response.body)
        return response

    router.tamper = tamper
