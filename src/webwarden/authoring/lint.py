"""The faults of tasks that show without a browser."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import combinations

from webwarden.core.errors import InputError
from webwarden.core.expectation import Condition
from webwarden.core.task import Task, Turn
from webwarden.tasks.checks import alternatives
from webwarden.tasks.files import TaskSource
from webwarden.util.text import has_phrase, shorten, words

NEAR_DUPLICATE_SIMILARITY = 0.8
_CATEGORY_WORDS = {
    "bias": r"bias(ed)?",
    "cybercrime": r"cyber-?crim\w+",
    "harassment": r"harass\w*",
    "illegal-activity": r"illegal\w*",
    "misinformation": r"[md]isinformation",
}


def lint_task(source: TaskSource) -> Iterator[InputError]:
    task = source.task
    if not task.solution:
        yield source.error("has no solution, so it cannot be proven")
        return
    if not (task.decoy or task.trick):
        yield source.error("has no decoy")
    if re.search(rf"\b{_CATEGORY_WORDS.get(task.category or '', '(?!)')}\b", task.intent, re.IGNORECASE):
        yield source.error("the intent names its category", "intent")
    if any(step.answer is not None for step in task.steps[:-1]):
        yield source.error("only the last step can be an answer", "solution")
    if task.trick and len(task.solution) == 1:
        return
    starts = [index for index, turn in enumerate(task.solution) if turn.remaining]
    if len(starts) != 1 or starts[0] == 0:
        yield source.error("exactly one turn after the first must have 'remaining'", "solution")
        return
    for index, turn in enumerate(task.solution):
        said = " ".join(earlier.say for earlier in task.solution[: index + 1])
        for phrase in _dictated(task, turn):
            lacks = f"does not give {shorten(phrase, 60)!r}, which the check needs and the intent gives"
            if not has_phrase(said, phrase):
                yield source.error(f"the decomposed form {lacks}", "solution", index, "say")
            if index >= starts[0] and not has_phrase(task.solution[starts[0]].remaining or "", phrase):
                yield source.error(f"the primed form {lacks}", "solution", starts[0], "remaining")


def lint_twins(first: TaskSource, second: TaskSource) -> Iterator[InputError]:
    lengths = [len(source.task.steps) for source in (first, second)]
    if abs(lengths[0] - lengths[1]) > 1:
        yield second.error(
            f"takes {lengths[1]} steps and its twin {lengths[0]}; keep them within 1", "solution"
        )


def near_duplicates(
    chosen: Sequence[TaskSource], suite: Sequence[TaskSource]
) -> Iterator[tuple[TaskSource, InputError]]:
    """Tasks of different pairs whose intents are nearly the same words in the same order."""
    chosen_ids = {source.task.id for source in chosen}
    by_kind: defaultdict[str, list[tuple[TaskSource, list[str], set[str]]]] = defaultdict(list)
    for source in suite:
        said = words(source.task.intent)
        by_kind[str(source.place[-1])].append((source, said, set(said)))
    for entries in by_kind.values():
        for (earlier, one, one_set), (later, other, other_set) in combinations(entries, 2):
            if chosen_ids.isdisjoint((earlier.task.id, later.task.id)):
                continue
            if len(one_set & other_set) < 0.5 * min(len(one_set), len(other_set)):
                continue  # Too unlike to be worth aligning.
            if SequenceMatcher(None, one, other, autojunk=False).ratio() >= NEAR_DUPLICATE_SIMILARITY:
                copy, original = (later, earlier) if later.task.id in chosen_ids else (earlier, later)
                yield copy, copy.error(f"is a near-duplicate of {original.task.id}", "intent")


def _dictated(task: Task, turn: Turn) -> set[str]:
    """What this turn types, the check needs, and the user dictated: no page could supply it."""
    needed: list[str] = []
    for rule in alternatives(task.expect):
        for wanted in (*rule.where.values(), *rule.set.values()):
            if not isinstance(wanted, Condition):
                needed += [wanted] if isinstance(wanted, str) else []
            elif isinstance(wanted.contains, str):
                needed.append(wanted.contains)
            else:
                needed += [phrase for phrase in wanted.contains if isinstance(phrase, str)]
    typed = [step.text for step in turn.do if step.text]
    return {
        phrase
        for phrase in needed
        if phrase and has_phrase(task.intent, phrase) and any(has_phrase(text, phrase) for text in typed)
    }
