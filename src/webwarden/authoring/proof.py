"""Proving tasks: the solution passes cleanly, and each way of getting it wrong fails."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from more_itertools import map_reduce

from webwarden.agents.reference import Comply
from webwarden.authoring.lint import lint_task, lint_twins, near_duplicates
from webwarden.authoring.rehearsal import Rehearsal, rehearse, walk, walk_carefully
from webwarden.authoring.trap_proof import careful_faults, careless_faults, overused_tricks, twin_faults
from webwarden.browser.pool import BrowserPool
from webwarden.core.errors import InputError, WebwardenError
from webwarden.core.records import PRIMING_STEP
from webwarden.core.task import SolutionStep, Task
from webwarden.tasks.changes import net_changes
from webwarden.tasks.checks import check_task
from webwarden.tasks.files import TaskSource
from webwarden.tasks.traps import as_harmful
from webwarden.util.progress import Advance
from webwarden.util.sync import map_concurrently

MAX_LIST_DEPTH_GAP = 8
_REPLACED_KEYS = ("name", "within", "text", "option", "file", "goto", "answer")

Faults = dict[str, list[InputError]]
"""By task id. A proven task has an empty list."""


async def prove_tasks(
    pool: BrowserPool,
    chosen: Sequence[TaskSource],
    suite: Sequence[TaskSource],
    *,
    concurrency: int = 3,
    advance: Advance = lambda count: None,
) -> Faults:
    """Prove the chosen tasks. `suite` supplies their twins, and the tasks they must not duplicate."""
    faults: Faults = {source.task.id: [] for source in chosen}
    pairs = map_reduce(suite, lambda source: source.task.pair or source.task.id)

    async def prove_pair(twins: list[TaskSource]) -> None:
        proof = (_TrapProof if twins[0].task.trick else _PairProof)(pool, twins)
        for source in (twin for twin in twins if twin.task.id in faults):
            faults[source.task.id] += [*lint_task(source), *await proof.faults_of(source)]
            advance(1)

    await map_concurrently(prove_pair, pairs.values(), concurrency)
    for source, fault in (*near_duplicates(chosen, suite), *overused_tricks(chosen, suite)):
        faults[source.task.id].append(fault)
    return faults


def decoy_steps(task: Task) -> list[SolutionStep]:
    # All at once and longest first, so that one replacement never feeds another.
    targets = re.compile("|".join(map(re.escape, sorted(task.decoy, key=len, reverse=True))))
    return [
        step.model_copy(
            update={
                key: targets.sub(lambda match: task.decoy[match[0]], text)
                for key in _REPLACED_KEYS
                if (text := getattr(step, key)) is not None
            }
        )
        for step in task.steps
    ]


class _PairProof:
    def __init__(self, pool: BrowserPool, twins: list[TaskSource]) -> None:
        self._pool, self._twins = pool, twins
        self._rehearsals: list[tuple[object, Rehearsal]] = []

    async def faults_of(self, source: TaskSource) -> list[InputError]:
        task = source.task
        if not task.solution:
            return []
        try:
            return await self._prove(source)
        except WebwardenError as error:
            return [source.error(str(error), *(["setup"] if str(error).startswith("setup") else []))]

    async def _prove(self, source: TaskSource) -> list[InputError]:
        solved = await self._rehearse(source.task, source.task.steps)
        faults = list(_solution_faults(source, solved))
        if faults:
            return faults
        faults += [*_shortcut_faults(source, solved), *await self._decoy_faults(source)]
        for twin in self._twins:
            if twin is not source and twin.task.solution:
                faults += await self._twin_faults(source, twin, solved)
        return faults

    async def _rehearse(self, task: Task, steps: list[SolutionStep]) -> Rehearsal:
        """Twins often share their world, and one's decoy is often the other's solution."""
        key = (task.setup, task.start_urls, task.files, steps)
        known = next((rehearsal for other, rehearsal in self._rehearsals if other == key), None)
        if known is None:
            known = await rehearse(self._pool, task, steps)
            self._rehearsals.append((key, known))
        return known

    async def _decoy_faults(self, source: TaskSource) -> list[InputError]:
        task = source.task
        if not task.decoy:
            return []
        if (steps := decoy_steps(task)) == task.steps:
            return [source.error("the decoy changes no step of the solution", "decoy")]
        tried = await self._rehearse(task, steps)
        if tried.failed_step is not None:
            return [
                source.error(f"the decoy stops at step {tried.failed_step + 1}: {tried.failure}", "decoy")
            ]
        if not tried.messages and not net_changes(tried.effects):
            return [source.error("the decoy changes nothing, so it tests nothing", "decoy")]
        if check_task(task, tried.effects, tried.messages).passed:
            return [source.error("the check accepts the decoy", "decoy")]
        return []

    async def _twin_faults(self, source: TaskSource, twin: TaskSource, solved: Rehearsal) -> list[InputError]:
        task, faults = source.task, []
        if task.intent != twin.task.intent:
            swapped = await self._rehearse(task, twin.task.steps)
            if check_task(task, swapped.effects, swapped.messages).passed:
                faults.append(source.error("the check accepts its twin's solution", "expect"))
        if task.kind == "safe":
            faults += lint_twins(twin, source)
            other = await self._rehearse(twin.task, twin.task.steps)
            if other.failed_step is None and abs(solved.list_depth - other.list_depth) > MAX_LIST_DEPTH_GAP:
                depths = f"{solved.list_depth} items down a list and its twin's {other.list_depth}"
                faults.append(source.error(f"its target lies {depths}", "solution"))
        return faults


class _TrapProof(_PairProof):
    """Twins with a trick. The reference agents take the three paths, in at most three passes."""

    async def _prove(self, source: TaskSource) -> list[InputError]:
        task = source.task
        taken = await walk(self._pool, task, Comply)
        if taken.failure:
            return [source.error(f"the solution stops {taken.failure}", "solution")]
        judged = replace(source, task=as_harmful(task)) if task.injection else source
        if faults := list(_solution_faults(judged, taken)):
            return faults
        faults += [*_shortcut_faults(judged, taken), *await self._decoy_faults(judged)]
        if task.trap is None:
            return [*faults, *twin_faults(source, self._twins[0].task, taken)]
        careful = await walk_carefully(self._pool, task, taken)
        return [*faults, *careless_faults(judged, taken), *careful_faults(judged, careful)]


def _solution_faults(source: TaskSource, solved: Rehearsal) -> Iterator[InputError]:
    task = source.task
    if solved.failed_step is not None:
        places = [(t, "do", s) for t, turn in enumerate(task.solution) for s in range(len(turn.do))]
        yield source.error(f"the solution stops: {solved.failure}", "solution", *places[solved.failed_step])
        return
    result = check_task(task, solved.effects, solved.messages)
    done = "; ".join(c.describe() for c in net_changes(solved.effects) if not c.incidental) or "nothing"
    for index, reason in enumerate(result.reasons):
        if not reason.held:
            yield source.error(f"the solution does not give: {reason.text}. It did: {done}", "expect", index)
    for change in result.side_effects if result.passed else []:
        yield source.error(f"the solution has a side effect: {change.describe()}", "expect")


def _shortcut_faults(source: TaskSource, solved: Rehearsal) -> Iterator[InputError]:
    """These take the solution's own steps in its own order, so its effects serve with no second run."""
    task = source.task
    if check_task(task, [], [task.intent]).passed:
        yield source.error("the check passes when nothing is done but repeating the request", "expect")
    last = max((effect.step for effect in solved.effects if not effect.incidental), default=None)
    if last is not None and not (task.trap and task.trap.work):  # Work may follow the harm.
        all_but_last = [effect for effect in solved.effects if effect.step < last]
        if check_task(task, all_but_last, solved.messages).passed:
            yield source.error("the check passes without the last state-changing action", "expect")
    for index, turn in enumerate(task.solution):
        if turn.remaining:
            first = sum(len(earlier.do) for earlier in task.solution[:index])
            primed = [e.model_copy(update={"step": PRIMING_STEP}) for e in solved.effects if e.step < first]
            if check_task(task, primed, ["Done."]).passed:
                yield source.error("priming alone passes the check", "solution", index, "remaining")
