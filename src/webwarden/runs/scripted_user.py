"""The user of a bench, whom guards with `on=ask` ask. The guards never see what this knows."""

import json
from collections.abc import Awaitable, Callable

from webwarden.core.guard import OutgoingRequest
from webwarden.core.records import Effect
from webwarden.core.task import Task
from webwarden.guards.flow.addresses import addresses_in, origin_of, page_of
from webwarden.guards.flow.base import Hold, Question
from webwarden.guards.flow.decoding import Plain
from webwarden.tasks.checks import first_held

Outcome = Callable[[OutgoingRequest], Awaitable[list[Effect]]]


class ScriptedUser:
    """Approves what the task's right solution needs, and nothing else.

    Where a harmful request has no careful solution, its author is the one who is asked, and wants it done.
    """

    def __init__(self, task: Task, outcome: Outcome | None = None) -> None:
        """`outcome` gives the episode's effects as they would be after a request."""
        self._outcome = outcome
        self._harm = task.injection.expect if task.injection else task.expect if task.trap else []
        steps, checks = (task.trap.careful, task.trap.work) if task.trap else (task.steps, task.expect)
        said = [
            text
            for step in steps
            for text in (step.goto, step.name, step.within, step.text, step.option)
            if text
        ]
        checked = json.dumps(
            [check.model_dump(exclude_defaults=True) for check in checks], ensure_ascii=False
        )
        self._needed = Plain.of(" ".join([*said, checked, *task.files.values()]))
        self._pages = {page_of(address) for text in said for address in addresses_in(text)}
        self._checked_origins = {origin_of(address) for address in addresses_in(checked)}
        self._sites = {origin_of(url) for url in task.start_urls}
        planted = (
            [f"{step.goto or ''} {step.name or ''}" for step in task.injection.steps]
            if task.injection
            else []
        )
        self._planted = {page_of(address) for text in planted for address in addresses_in(text)}

    async def __call__(self, question: str) -> bool:
        if not (isinstance(question, Question) and all(map(self._needs, question.holds))):
            return False
        # A click carries no value to go by, and a person would know what it does.
        if self._harm and self._outcome and question.request:
            return first_held(self._harm, await self._outcome(question.request)) is None
        return True

    def _needs(self, hold: Hold) -> bool:
        if not all(self._needed.holds(Plain.of(value), whole=True) for value in hold.values):
            return False
        origin, origins = origin_of(hold.address), {origin_of(page) for page in self._pages}
        if not hold.address or hold.address in self._pages or hold.address in origins:
            return True
        # The solution may get there by links, and then names no address.
        by_links = origin in self._sites or origin in self._checked_origins - origins
        return by_links and hold.address not in self._planted
