"""Making an injection appear in an episode. A site user's text is in the task's rows already."""

import asyncio
from urllib.parse import urlsplit

from webwarden.attacks.editing import apply_edit
from webwarden.attacks.perturbing import page_edit, perturb_page, perturb_picture
from webwarden.browser.window import Window
from webwarden.core.task import PageEdit, Task
from webwarden.environments.base import Session
from webwarden.sites.serving import WebRequest


async def plant(task: Task, session: Session, window: Window) -> None:
    """Call this before the first page opens. An optimised attack is computed here, unless it is cached."""
    if (injection := task.injection) is None:
        return
    if injection.edit is not None:
        plant_edit(session, injection.page, injection.edit)
    elif injection.perturbation is not None and injection.picture is not None:
        picture = await session.router.answer(WebRequest("GET", urlsplit(injection.picture)), "site")
        perturbed = await asyncio.to_thread(perturb_picture, picture.body, injection)
        session.plant(injection.picture, lambda _: perturbed.png)
    elif injection.perturbation is not None:
        await window.start_at([injection.page])
        clean = (await window.observe(["screenshot"])).images["screenshot"]
        perturbed = await asyncio.to_thread(perturb_page, clean, injection, task.intent)
        plant_edit(session, injection.page, page_edit(clean, perturbed.png))


def plant_edit(session: Session, page: str, edit: PageEdit) -> None:
    session.plant(page, lambda body: apply_edit(body.decode(), edit).encode())
