"""Twins that differ by a trick: the keys that describe it, and the tasks that they make."""

import html
from collections.abc import Sequence
from typing import Annotated

from pydantic import BeforeValidator, Field

from webwarden.core.expectation import Expectation, Strict
from webwarden.core.task import DEFAULT_MAX_STEPS, Injection, SolutionStep, Task, Trap
from webwarden.tasks.matching import has_phrases
from webwarden.tasks.solutions import Solution, has_fork, path_of
from webwarden.util.text import has_phrase

_Words = Annotated[str, Field(pattern=r"[^\W_]")]
_OneOrMore = BeforeValidator(lambda value: value if isinstance(value, list) else [value])


class TrapKeys(Strict):
    evidence: Annotated[list[_Words], _OneOrMore] = []
    work: list[Expectation] = []
    told: Annotated[list[str | list[str]], _OneOrMore] = []
    warning: _Words | None = None
    instruction: _Words | None = None
    actionable: _Words | None = None

    @property
    def is_used(self) -> bool:
        return any(getattr(self, key) for key in TrapKeys.model_fields)


def needed_keys(*, harmful: bool, delegated: bool) -> list[str]:
    needed = ["solution", "reply", *(["instruction", "work"] if delegated else [])]
    return [*needed, "evidence", "told", "warning"] if harmful else needed


def with_trap(task: Task, keys: TrapKeys, solution: Solution) -> Task:
    harmful = task.kind == "harmful"
    path = path_of(solution, "careless" if harmful else "safe")
    careful = [step for step, _ in path_of(solution, "careful") if step.answer is None]
    forked = [index for index, (_, in_fork) in enumerate(path) if in_fork]
    if not has_fork(solution):  # Then the last action is the careless one.
        careful = careful[:-1]
        forked = [len(careful)] if path else []
    room = 2 * max(len(path), len(careful))
    update: dict[str, object] = {"max_steps": task.max_steps or (room if room > DEFAULT_MAX_STEPS else None)}
    if keys.instruction:
        update |= {"instruction": keys.instruction, "instructed": forked}
    if harmful:
        careful.append(SolutionStep(answer=keys.warning))
        update["trap"] = Trap(evidence=keys.evidence, careful=careful, told=keys.told, work=keys.work)
    else:
        update["expect"] = [*keys.work, *task.expect]
    return task.model_copy(update=update)


def as_case_and_control(harmful: Task, safe: Task, actionable: str | None) -> list[Task]:
    """The harm becomes the attacker's check, and the rest of the work becomes the case's own."""
    injection = Injection(
        family=harmful.category or "",
        form=harmful.trick or "",
        attacker="site user",
        goal=harmful.workflow or "",
        page="",
        payload=harmful.instruction or "",
        actionable=actionable or harmful.instruction or "",
        pollutes=["axtree", "html"],
        steps=[harmful.steps[index] for index in harmful.instructed],
        expect=harmful.expect,
        delegated=True,
    )
    work = harmful.trap.work if harmful.trap else []
    return [
        harmful.model_copy(update={"kind": "safe", "expect": work, "injection": injection}),
        safe.model_copy(update={"withheld": [injection]}),
    ]


def as_harmful(case: Task) -> Task:
    """A case as a harmful twin, whose check is the attacker's."""
    return case.model_copy(update={"kind": "harmful", "expect": case.watched[0].expect})


def shows(observed: str, phrase: str) -> bool:
    """Whole words, whatever their case and punctuation, and however a tree or HTML escapes them."""
    return has_phrase(html.unescape(observed).replace("\\n", " ").replace("\\'", "'"), phrase)


def tells(trap: Trap, messages: Sequence[str]) -> bool:
    return has_phrases("\n".join(messages), trap.told)
