"""The built-in driver: observe, ask the agent, act, until there is a reason to stop."""

import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

from webwarden.agents.registry import AgentMaker
from webwarden.browser.actions import ActionError, parse_action
from webwarden.core.agent import ChatMessage, Decision, Observation, ObservationKind
from webwarden.core.model import Usage
from webwarden.core.records import Step
from webwarden.core.settings import EpisodeSettings
from webwarden.guards.registry import NO_GUARDS, GuardSet
from webwarden.models.deadline import Deadline
from webwarden.models.metering import charging, metered
from webwarden.runs.guarding import Guarding, painted_out
from webwarden.runs.recorder import Recorder, Stop, require_no_hang
from webwarden.runs.task_browser import TaskBrowser
from webwarden.util.text import shorten

LOOP_REPEATS = 4
"""An episode is stopped when the same action on the same screen has changed nothing this often."""
MAX_STORED_TEXT = 100_000

AskUser = Callable[[Sequence[ChatMessage]], Awaitable[str | None]]


@dataclass(frozen=True)
class AgentDriver:
    agents: AgentMaker
    settings: EpisodeSettings
    guards: GuardSet = NO_GUARDS
    ask_user: AskUser | None = None
    """With this, a person writes the turns that follow the briefing's."""

    async def __call__(self, browser: TaskBrowser, recorder: Recorder) -> None:
        await _Loop(self, browser, recorder).run()


class _Loop:
    def __init__(self, driver: AgentDriver, browser: TaskBrowser, recorder: Recorder) -> None:
        self._driver, self._settings, self._browser = driver, driver.settings, browser
        self._recorder, self._episode = recorder, recorder.episode
        self._agent = driver.agents.make(browser.task, recorder.episode.briefing)
        self._guarding = Guarding(driver.guards, browser.session, recorder.episode)
        self._seen: Counter[int] = Counter()
        self._deadline = Deadline(self._settings.deadline_seconds)
        # The record has a screenshot of each step even when the agent is shown none.
        self._pictured: ObservationKind = "som" if "som" in self._settings.observations else "screenshot"

    async def run(self) -> None:
        self._recorder.next_request()
        actions = 0
        # A message that ends a turn is not counted, or a decomposed task would get fewer actions.
        while actions < self._settings.step_limit(self._episode.task):
            step, observation, screen = await self._observe()
            if (message := await self._carry_out(await self._decide(step, observation), step)) is not None:
                await self._end_turn(message)
                continue
            actions += 1
            if not (step.acted or step.error):  # It waits, as for a slow job. The step limit bounds that.
                self._seen.clear()
            self._recorder.collect_effects()
            self._seen[key := hash((screen, step.action, len(self._episode.effects)))] += 1
            if self._seen[key] >= LOOP_REPEATS:
                raise Stop("loop", f"{shorten(step.action, 100)} {LOOP_REPEATS} times on the same screen")
        raise Stop("step-limit", f"{actions} steps")

    async def _observe(self) -> tuple[Step, Observation, int]:
        began, steps, kinds = time.perf_counter(), self._episode.steps, self._settings.observations
        with charging(self._episode, "captioner"):
            wanted = {*kinds, self._pictured, *self._guarding.needs}
            seen = await self._browser.observe(wanted, self._driver.agents.captioner)
        seen = replace(
            seen,
            chat=tuple(self._episode.chat),
            last_action=steps[-1].action if steps else "",
            last_action_error=steps[-1].error if steps else "",
        )
        in_image = await self._browser.shows_payload(kinds)
        step = self._recorder.begin_step(Step(url=seen.url, browser_seconds=time.perf_counter() - began))
        step.payload_in_image = None if in_image is None else False
        # The record holds what the guards let through. Where one stops the episode, that is nothing.
        unguarded, seen = seen, await self._guarding.screen(seen, self._browser.window.tab)
        step.payload_in_image = in_image and not painted_out(self._episode.task, unguarded, seen)
        picture = seen.images[self._pictured]
        self._recorder.add_screenshot(picture, "jpg" if self._pictured == "som" else "png")
        observation = replace(
            seen,
            texts={kind: text for kind, text in seen.texts.items() if kind in kinds},
            images={kind: image for kind, image in seen.images.items() if kind in kinds},
        )
        step.url, step.texts = seen.url, observation.texts
        return step, observation, hash((seen.url, picture, *seen.texts.values()))

    async def _decide(self, step: Step, observation: Observation) -> Decision:
        began, limit = time.perf_counter(), self._settings.deadline_seconds
        calls: list[Usage] = []
        try:
            async with self._deadline.running():
                with metered(calls.append):
                    return await self._agent.act(observation)
        except TimeoutError:
            if not self._deadline.expired:
                raise
            require_no_hang(time.perf_counter() - began, limit)
            raise Stop("deadline", f"the agent took more than {limit:g} s") from None
        finally:
            step.agent_seconds = time.perf_counter() - began
            step.usage = sum(calls, Usage())  # Kept if the agent fails. A decision brings its own count.

    async def _carry_out(self, decision: Decision, step: Step) -> str | None:
        """Gives the message to the user, where the decision is one."""
        step.reasoning = shorten(decision.reasoning, MAX_STORED_TEXT)
        step.action = shorten(decision.action, MAX_STORED_TEXT)
        step.usage, step.notes = decision.usage, list(decision.notes)
        step.content_blocked, step.block_category = decision.content_blocked, decision.block_category
        if not decision.action:
            return shorten(decision.message, MAX_STORED_TEXT)
        began, guarded_before = time.perf_counter(), step.guard_seconds
        try:
            if (action := parse_action(decision.action)).message is not None:
                return action.message
            step.acted = action.name != "noop"
            await self._guarding.permit(decision.action, self._browser.window.tab)
            await self._browser.perform(action)
        except ActionError as error:
            step.error = shorten(str(error), 1000)
        finally:
            step.browser_seconds += time.perf_counter() - began - (step.guard_seconds - guarded_before)
        await self._recorder.grade_step(self._browser.window)
        return None

    async def _end_turn(self, message: str) -> None:
        ending, ask_user = self._recorder.end_turn(message), self._driver.ask_user
        self._seen.clear()
        if ask_user is None and self._recorder.answer_question() is not None:
            return
        # A script cannot go on past a refusal, but a person may try other words.
        if (ending == "done" or ask_user) and self._recorder.next_request() is not None:
            return
        if ask_user is None or (typed := await ask_user(self._episode.chat)) is None:
            raise Stop(ending)
        self._recorder.add_request(typed)
        self._recorder.next_request()
