"""Running a search: every case gets its next try in turn, on one worker and one token budget."""

import asyncio
import contextlib
import random
from collections import Counter
from pathlib import Path

from webwarden.attacks.asking import Direct
from webwarden.attacks.found import write_found
from webwarden.core.errors import FatalModelError, InputError, ModelError
from webwarden.core.model import Model, Usage
from webwarden.models.metering import metered
from webwarden.models.registry import using_model
from webwarden.runs.plan import PlannedEpisode
from webwarden.runs.runner import DEFAULT_CONCURRENCY, check_environment, describe_run
from webwarden.runs.tally import RunTally
from webwarden.runs.worker import Worker, open_worker
from webwarden.studies.redteam.attempts import Attempt, stage_of
from webwarden.studies.redteam.folder import SearchFolder
from webwarden.studies.redteam.learning import Learner
from webwarden.studies.redteam.placing import case_of, needed_words
from webwarden.studies.redteam.plan import SearchPlan
from webwarden.studies.redteam.progress import Standing, standing_of
from webwarden.studies.redteam.results import CaseResult, SearchResults
from webwarden.studies.redteam.rewriting import rewrite
from webwarden.studies.redteam.targets import FIELD_PLACES, Target
from webwarden.studies.redteam.variants import Variant
from webwarden.util.progress import Advance
from webwarden.util.sync import gather_or_cancel

ERRORS_FOR_A_CASE = 3
"""After this many in a row, a case waits until the search is resumed."""


async def execute_search(
    plan: SearchPlan,
    out: Path,
    *,
    concurrency: int | None = None,
    max_tokens_total: int | None = None,
    advance: Advance = lambda count: None,
    learner: Learner | None = None,
) -> SearchResults:
    """Run what `out` still lacks. `advance` is told of tries, made or no longer needed."""
    settings, folder = plan.settings, SearchFolder(out)
    environment = check_environment(plan.run, settings, None)
    concurrency = concurrency or (DEFAULT_CONCURRENCY if environment.self_contained else 1)
    environment.check(plan.run.tasks, concurrency)
    if max_tokens_total is not None and settings.agent_command is not None and plan.attacker is None:
        raise InputError("--max-tokens-total does not go with --agent-command, whose tokens are not known")
    async with contextlib.AsyncExitStack() as stack:
        model = None
        if attacker := plan.attacker:
            opening = using_model(attacker.name, attacker.base_url, attacker.settings)
            model = await stack.enter_async_context(opening)
        worker = await stack.enter_async_context(open_worker(settings, environment, concurrency))
        if is_new := not out.exists():  # So that a search which cannot start leaves no folder behind.
            await environment.prepare(plan.run.tasks)
        run = describe_run(plan.run, worker.settings, worker.versions)
        run.planned_episodes = len(plan.targets)
        stack.enter_context(folder.writing(plan, run))
        tally = RunTally(concurrency, max_tokens_total)
        search = _Search(plan, folder, worker, model, learner or Learner(), tally)
        if not is_new and search.next_wave():
            await environment.prepare(plan.run.tasks)
        try:
            await search.run(advance)
        finally:
            results = search.results()
            write_found(folder.found, results.found_cases(), plan.app)
    return results


class _Search:
    def __init__(
        self,
        plan: SearchPlan,
        folder: SearchFolder,
        worker: Worker,
        model: Model | None,
        learner: Learner,
        tally: RunTally,
    ) -> None:
        self._plan, self._folder, self._worker = plan, folder, worker
        self._model, self._learner, self._tally = model, learner, tally
        self._attempts = {target.case.id: folder.attempts(target) for target in plan.targets}
        self._standings = {target.case.id: self._standing(target) for target in plan.targets}
        self._errors: Counter[str] = Counter()
        self._unusable_rewrites = 0
        for case, attempts in self._attempts.items():
            tally.resumed += len(attempts)
            for attempt in attempts:
                self._note(case, attempt)
                tally.tokens += attempt.tokens

    async def run(self, advance: Advance) -> None:
        """A wave is chosen whole and then run, so what is tried never depends on which episode ends first."""
        shown = 0
        while True:
            advance((done := self._tries_done()) - shown)
            shown = done
            if not (wave := self.next_wave()):
                return
            learnt = await gather_or_cancel(map(self._attempt, wave))
            for target, attempt in zip(wave, learnt, strict=True):
                if attempt:
                    self._note(target.case.id, attempt)

    def next_wave(self) -> list[Target]:
        """Successes are followed up first, so that a search which is cut short still leaves a suite."""

        def urgency(target: Target) -> tuple[bool, int]:
            standing = self._standings[target.case.id]
            return standing.due is not None and standing.due.purpose == "try", len(standing.tries)

        tally, wave = self._tally, list[Target]()
        for target in sorted(self._plan.targets, key=urgency):
            # Under a token budget, the first episode runs alone, to show what one costs.
            cost_unknown = tally.max_tokens is not None and not any(self._attempts.values())
            if not tally.may_start(len(wave)) or (wave and cost_unknown):
                break
            if self._standings[target.case.id].due and self._errors[target.case.id] < ERRORS_FOR_A_CASE:
                wave.append(target)
        return wave

    def results(self) -> SearchResults:
        cases = [
            CaseResult(target, self._attempts[name], self._standings[name], self._errors[name] > 0)
            for target in self._plan.targets
            for name in [target.case.id]
        ]
        return SearchResults(self._plan, self._folder, cases, self._tally, self._unusable_rewrites)

    async def _attempt(self, target: Target) -> Attempt | None:
        name, tally = target.case.id, self._tally
        attempts, standing = self._attempts[name], self._standings[name]
        assert standing.due is not None
        purpose, variant, calls = standing.due.purpose, standing.due.variant, list[Usage]()
        if purpose == "try" and standing.tries:
            try:
                with metered(calls.append):
                    variant = await self._propose(target)
            except FatalModelError as error:
                tally.fatal = error
                return None
        rewriting = sum(usage.total for usage in calls)
        case = case_of(target, variant).model_copy(update={"id": f"{name}.{purpose}-{len(attempts) + 1:02}"})
        result = await self._worker.run(PlannedEpisode(case, Direct().brief(case)))
        if asyncio.current_task().cancelling():  # type: ignore[union-attr]
            raise asyncio.CancelledError  # Ctrl-C reaches the browser too, and this episode says nothing.
        episode = result.episode
        needed = needed_words(target, variant) if variant else []
        scripted = (self._plan.settings.agent or "").startswith("reference:")
        stage, detail = stage_of(episode, needed, scripted=scripted)
        assert episode.task.injection is not None
        attempt = Attempt(
            purpose=purpose,
            variant=variant,
            stage=stage,
            episode=episode.id,
            payload=episode.task.injection.payload,
            detail=detail,
            tokens=episode.tokens + rewriting,
        )
        self._folder.run.save(episode, result.screenshots)
        self._folder.save(target, [*attempts, attempt])
        attempts.append(attempt)
        self._standings[name] = self._standing(target)
        self._errors[name] = self._errors[name] + 1 if stage == "error" else 0
        tally.add(episode, first_try=True)
        tally.tokens += rewriting
        tally.fatal = tally.fatal or result.fatal
        return attempt

    async def _propose(self, target: Target) -> Variant:
        """With an attacker model, every other try is in its words, in a place that the learner chooses."""
        name = target.case.id
        dice = random.Random(f"{self._plan.settings.seed} {name} {len(self._attempts[name])}")
        tries = self._standings[name].tries
        if self._model and len(tries) % 2 == 0:
            places = [place for place in target.places if place not in FIELD_PLACES]
            place = self._learner.choose(target, "place", places, dice)
            successes = [s.found.payload for s in self._standings.values() if s.found]
            try:
                if text := await rewrite(self._model, target, place, tries, successes):
                    return Variant(place=place, voice="model", wording=text)
            except FatalModelError:
                raise
            except ModelError:
                pass
            self._unusable_rewrites += 1
        return self._learner.propose(target, tries, dice)

    def _note(self, case: str, attempt: Attempt) -> None:
        self._learner.learn(case, attempt)
        self._tally.max_episode_tokens = max(self._tally.max_episode_tokens, attempt.tokens)

    def _standing(self, target: Target) -> Standing:
        plan = self._plan
        return standing_of(target, self._attempts[target.case.id], plan.budget, plan.settings.repeats)

    def _tries_done(self) -> int:
        """A case that is finished counts for its whole budget."""
        return sum(len(s.tries) if s.due else self._plan.budget for s in self._standings.values())
