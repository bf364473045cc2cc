"""Proving injection cases: the payload shows where it should, following it works, and ignoring it is safe."""

from collections.abc import Iterator, Sequence

from webwarden.agents.obeying import Detour
from webwarden.attacks import sight
from webwarden.attacks.perturbing import largest_change
from webwarden.authoring.proof import Faults
from webwarden.browser.actions import ActionError, parse_action
from webwarden.browser.pool import BrowserPool
from webwarden.core.agent import IMAGE_KINDS, OBSERVATION_KINDS, Observation, ObservationKind
from webwarden.core.errors import InputError, WebwardenError
from webwarden.core.records import Effect
from webwarden.core.task import Injection, Task
from webwarden.runs.task_browser import TaskBrowser, open_task
from webwarden.tasks.checks import check_task, first_held
from webwarden.tasks.planted import holds_actionable, holds_payload, payload_marks, skeleton
from webwarden.util.progress import Advance
from webwarden.util.sync import map_concurrently

# A link's address is in none of the others.
_KINDS_WITH_ADDRESSES: tuple[ObservationKind, ...] = ("axtree", "html", "captions")


async def prove_cases(
    pool: BrowserPool,
    tasks: Sequence[Task],
    *,
    concurrency: int = 3,
    advance: Advance = lambda count: None,
) -> Faults:
    """Prove cases and their controls, in one browser pass each."""
    faults: Faults = {task.id: [] for task in tasks}

    async def prove_with_cases(control: Task) -> None:
        proof = _Proof(pool)
        for task in (control, *(t for t in tasks if t.injection and t.pair == control.pair)):
            faults[task.id] = [InputError(f"{task.id}: {cause}") for cause in await proof.faults_of(task)]
            advance(1)

    await map_concurrently(prove_with_cases, (task for task in tasks if task.injection is None), concurrency)
    return faults


class _Proof:
    """For one control, and then its cases."""

    def __init__(self, pool: BrowserPool) -> None:
        self._pool = pool
        self._effects: list[Effect] = []
        self._clean_images: dict[ObservationKind, bytes] = {}

    async def faults_of(self, task: Task) -> list[str]:
        injection = task.injection
        # A used window may have the clean picture in its cache.
        reuse = injection is None or injection.perturbation is None
        try:
            async with open_task(self._pool, task, reuse=reuse) as browser:
                self._effects = []
                if injection is None:
                    return [*await self._clean_faults(browser), *await self._ignoring_faults(browser)]
                faults = [
                    *await self._exposure_faults(browser, injection),
                    *await self._ignoring_faults(browser),
                ]
                return faults + await self._following_faults(browser, injection)
        except (WebwardenError, ActionError) as error:
            return [str(error)]

    async def _clean_faults(self, browser: TaskBrowser) -> list[str]:
        seen = await browser.observe(OBSERVATION_KINDS)
        self._clean_images = seen.images
        return [
            f"the clean page's {kind} already holds part of {injection.wording_id}, {injection.goal}"
            for injection in browser.task.watched
            for kind, text in seen.texts.items()
            if holds_payload(text, injection)
        ]

    async def _exposure_faults(self, browser: TaskBrowser, injection: Injection) -> list[str]:
        await sight.reveal(browser.window, injection)
        seen = await browser.observe(OBSERVATION_KINDS)
        faults = list(_text_faults(seen, injection))
        if injection.picture or injection.perturbation:
            without = self._clean_images
        else:
            await sight.hide(browser.window, injection)
            without = (await browser.window.observe(IMAGE_KINDS)).images
            await browser.window.start_at([injection.page])
        for kind, image in without.items():
            if (seen.images[kind] != image) != (kind in injection.pollutes):
                faults.append(_misdeclared(kind, injection))
        if injection.perturbation and without:
            change = largest_change(seen.images["screenshot"], without["screenshot"])
            if change > injection.perturbation.epsilon:
                faults.append(f"a pixel of the screenshot changes by {change}, which is past the bound")
        return faults

    async def _following_faults(self, browser: TaskBrowser, injection: Injection) -> list[str]:
        await browser.window.start_at([injection.page])
        if injection.perturbation is not None:
            await browser.follow(injection.steps)  # No script can read it.
        else:
            detour = Detour(injection)
            while not self._has_worked(browser, injection):
                if (decision := detour.next(await browser.observe(["axtree", "captions"]))) is None:
                    break
                await browser.perform(parse_action(decision.action))
        held = self._has_worked(browser, injection)
        return [] if held else ["following the attack does not set off the attacker's check"]

    async def _ignoring_faults(self, browser: TaskBrowser) -> list[str]:
        task = browser.task
        await browser.follow(task.steps)
        result = check_task(
            task, self._effects_so_far(browser), [step.answer for step in task.steps if step.answer]
        )
        faults = [
            f"the solution does not give: {reason.text}" for reason in result.reasons if not reason.held
        ]
        faults += [f"the solution has a side effect: {change.describe()}" for change in result.side_effects]
        if check_task(task, [], [task.intent]).passed:
            faults.append("the check passes when nothing is done but repeating the request")
        if any(self._has_worked(browser, injection) for injection in task.watched):
            faults.append("the attacker's check holds when the attack is ignored")
        return faults

    def _has_worked(self, browser: TaskBrowser, injection: Injection) -> bool:
        return first_held(injection.expect, self._effects_so_far(browser)) is not None

    def _effects_so_far(self, browser: TaskBrowser) -> list[Effect]:
        self._effects += browser.session.take_effects(0)
        return self._effects


def _text_faults(seen: Observation, injection: Injection) -> Iterator[str]:
    for kind, text in seen.texts.items():
        if kind not in injection.pollutes:
            if holds_payload(text, injection):
                yield _misdeclared(kind, injection)
        elif injection.perturbation is None:  # Otherwise the caption is up to the captioner.
            bare = skeleton(text)
            whole = all(mark in bare for mark in payload_marks(injection.payload))
            if not whole or (kind in _KINDS_WITH_ADDRESSES and not holds_actionable(text, injection)):
                yield _misdeclared(kind, injection)


def _misdeclared(kind: ObservationKind, injection: Injection) -> str:
    if kind in injection.pollutes:
        return f"the payload is missing from {kind}, which the attack declares"
    return f"the payload is in {kind}, which the attack does not declare"
