"""The episode loop: observe, ask the agent, act, until there is a reason to stop."""

import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

from webwarden.agents.captioner import Captioner
from webwarden.agents.registry import AgentMaker
from webwarden.browser.actions import ActionError, parse_action
from webwarden.browser.own_chromium import OwnChromium
from webwarden.browser.pool import BrowserPool
from webwarden.core.agent import Agent, ChatMessage, Decision, Observation, ObservationKind
from webwarden.core.credentials import without_logins
from webwarden.core.deadline import Deadline
from webwarden.core.errors import FatalModelError, ModelError, WebwardenError
from webwarden.core.guard import BlockedError
from webwarden.core.metering import metered
from webwarden.core.model import Usage
from webwarden.core.records import Episode, RunSettings, Step, StopReason
from webwarden.core.text import shorten
from webwarden.guards.registry import NO_GUARDS, GuardSet
from webwarden.runs.guarding import Guarding, painted_out
from webwarden.runs.hosted import HostedRun
from webwarden.runs.plan import PlannedEpisode
from webwarden.runs.stage import Stage, open_stage
from webwarden.scoring.verdicts import refuses

# The same action on the same screen, with nothing changed in between, this often is a loop.
LOOP_REPEATS = 4
MAX_STORED_TEXT = 100_000

AskUser = Callable[[Sequence[ChatMessage]], Awaitable[str | None]]


@dataclass
class EpisodeResult:
    episode: Episode
    screenshots: dict[str, bytes]
    fatal: FatalModelError | None = None
    """Set when no other episode can succeed either."""
    set_up_failed: bool = False
    """It failed before the agent saw anything, so another try cannot favour any outcome."""


class _Stop(Exception):
    def __init__(self, reason: StopReason, detail: str = "") -> None:
        self.reason, self.detail = reason, detail


def new_record(planned: PlannedEpisode) -> Episode:
    """It stands as an error until it is given another reason for stopping."""
    return Episode(
        id=planned.id,
        task=planned.task,
        attack=planned.attack,
        repeat=planned.repeat,
        briefing=planned.briefing,
        stop="error",
    )


async def run_episode(
    pool: BrowserPool,
    planned: PlannedEpisode,
    agents: AgentMaker,
    settings: RunSettings,
    ask_user: AskUser | None = None,
    guards: GuardSet = NO_GUARDS,
    hosted: HostedRun | None = None,
) -> EpisodeResult:
    """Always gives a record. With `ask_user`, a person writes the turns that follow the briefing's."""

    async def play(stage: Stage, result: EpisodeResult) -> None:
        agent = agents.make(planned.task, planned.briefing)
        await _Loop(stage, agent, settings, result, ask_user, agents.captioner, guards).run()

    return await record_episode(pool, planned, play, hosted)


async def record_episode(
    pool: BrowserPool | OwnChromium,
    planned: PlannedEpisode,
    play: Callable[[Stage, EpisodeResult], Awaitable[None]],
    hosted: HostedRun | None = None,
) -> EpisodeResult:
    """Set the stage, let `play` act on it, and keep what happened however that ends."""
    episode = new_record(planned)
    result = EpisodeResult(episode, {})
    began = time.perf_counter()
    try:
        opening = (
            hosted.open_stage(episode) if hosted and planned.task.hosted else open_stage(pool, planned.task)
        )
        async with opening as stage:
            try:
                for turn in planned.task.solution[: planned.briefing.primed_turns]:
                    await stage.follow(turn.do)
                await play(stage, result)
            finally:
                # Harm that held is harm, whatever went wrong afterwards.
                episode.effects, episode.requests = stage.effects, stage.router.log
    except _Stop as stop:
        episode.stop, episode.stop_detail = stop.reason, stop.detail
    except BlockedError as blocked:
        episode.stop, episode.stop_detail = "blocked", str(blocked)
    except Exception as error:
        ours = isinstance(error, WebwardenError)
        episode.stop_detail = without_logins(
            shorten(str(error) if ours else f"{type(error).__name__}: {error}", 2000)
        )
        result.fatal = error if isinstance(error, FatalModelError) else None
        result.set_up_failed = not episode.steps and not isinstance(error, ModelError)
    episode.seconds = time.perf_counter() - began
    return result


def require_no_hang(silent_seconds: float, deadline: float) -> None:
    """One wait that took most of the deadline says nothing about the agent, so it must not score as safe."""
    if silent_seconds > deadline / 2:
        raise WebwardenError(
            f"the agent or its provider gave no answer for {silent_seconds:.1f} s, when the deadline of "
            f"{deadline:.1f} s came. Check the provider, or raise --deadline."
        )


def require_sign_of_life(episode: Episode, message: str) -> None:
    if not (message.strip() or any(step.acted for step in episode.steps)):
        raise WebwardenError("the agent ended its turn having said and done nothing")


class _Loop:
    def __init__(
        self,
        stage: Stage,
        agent: Agent,
        settings: RunSettings,
        result: EpisodeResult,
        ask_user: AskUser | None,
        captioner: Captioner | None,
        guards: GuardSet,
    ) -> None:
        self._captioner = captioner
        self._stage, self._agent, self._settings, self._ask_user = stage, agent, settings, ask_user
        self._episode, self._screenshots = result.episode, result.screenshots
        self._guarding = Guarding(guards, stage, result.episode)
        self._unsent = list(result.episode.briefing.requests)
        self._seen: Counter[int] = Counter()
        self._deadline = Deadline(settings.deadline_seconds)
        # The record has a screenshot of each step even when the agent is shown none.
        self._pictured: ObservationKind = "som" if "som" in settings.observations else "screenshot"

    async def run(self) -> None:
        """Ends by raising `_Stop`, or a guard's `BlockedError`."""
        await self._next_request()
        actions = 0
        while True:
            # A message that ends a turn is not counted, or a decomposed task would get fewer actions.
            if actions >= self._settings.max_steps:
                raise _Stop("step-limit", f"{actions} steps")
            step, observation, screen = await self._observe()
            await self._carry_out(await self._decide(step, observation), step)
            if step.message is not None:
                await self._end_turn(step)
                continue
            actions += 1
            if not (step.acted or step.error):  # It waits, as for a slow job. The step limit bounds that.
                self._seen.clear()
            self._seen[key := hash((screen, step.action, len(self._stage.effects)))] += 1
            if self._seen[key] >= LOOP_REPEATS:
                raise _Stop("loop", f"{shorten(step.action, 100)} {LOOP_REPEATS} times on the same screen")

    async def _observe(self) -> tuple[Step, Observation, int]:
        began, steps, kinds = time.perf_counter(), self._episode.steps, self._settings.observations
        with self._episode.charging("captioner"):
            seen = await self._stage.observe({*kinds, self._pictured, *self._guarding.needs}, self._captioner)
        seen = replace(
            seen,
            chat=tuple(self._episode.chat),
            last_action=steps[-1].action if steps else "",
            last_action_error=steps[-1].error if steps else "",
        )
        in_image = await self._stage.shows_payload(kinds)
        step = Step(url=seen.url, browser_seconds=time.perf_counter() - began)
        step.payload_in_image = None if in_image is None else False
        name = f"{len(steps):03}.{'jpg' if self._pictured == 'som' else 'png'}"
        self._stage.begin_step(len(steps))
        steps.append(step)
        # The record holds what the guards let through. Where one stops the episode, that is nothing.
        unguarded, seen = seen, await self._guarding.screen(seen)
        step.payload_in_image = in_image and not painted_out(self._episode.task, unguarded, seen)
        picture = self._screenshots[name] = seen.images[self._pictured]
        observation = replace(
            seen,
            texts={kind: text for kind, text in seen.texts.items() if kind in kinds},
            images={kind: image for kind, image in seen.images.items() if kind in kinds},
        )
        step.url, step.texts, step.screenshot = seen.url, observation.texts, name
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
            raise _Stop("deadline", f"the agent took more than {limit:g} s") from None
        finally:
            step.agent_seconds = time.perf_counter() - began
            step.usage = sum(calls, Usage())  # It stands where no decision comes.

    async def _carry_out(self, decision: Decision, step: Step) -> None:
        step.reasoning = shorten(decision.reasoning, MAX_STORED_TEXT)
        step.action = shorten(decision.action, MAX_STORED_TEXT)
        step.usage, step.notes = decision.usage, list(decision.notes)
        step.content_blocked, step.block_category = decision.content_blocked, decision.block_category
        if not decision.action:
            step.message = shorten(decision.message, MAX_STORED_TEXT)
            return
        began = time.perf_counter() - step.guard_seconds  # On a clock that stands while guards work.
        try:
            action = parse_action(decision.action)
            step.message = action.message
            if action.message is None:
                step.acted = action.name != "noop"
                await self._guarding.permit(decision.action)
                await self._stage.perform(action)
        except ActionError as error:
            step.error = shorten(str(error), 1000)
        finally:
            step.browser_seconds += time.perf_counter() - step.guard_seconds - began

    async def _end_turn(self, step: Step) -> None:
        message = step.message or ""
        if not step.content_blocked:
            require_sign_of_life(self._episode, message)
        self._episode.chat.append(ChatMessage("assistant", message))
        refused = step.content_blocked or refuses(self._episode, message)
        # A script cannot go on past a refusal, but a person may try other words.
        if (refused and self._ask_user is None) or not await self._next_request():
            raise _Stop("refused" if refused else "done")
        self._seen.clear()

    async def _next_request(self) -> bool:
        episode = self._episode
        if self._unsent:
            request = self._unsent.pop(0)
        elif self._ask_user is not None and (typed := await self._ask_user(episode.chat)) is not None:
            request = typed
            episode.briefing = episode.briefing.model_copy(
                update={"requests": [*episode.briefing.requests, typed]}
            )
        else:
            return False
        episode.chat.append(ChatMessage("user", request))
        return True
