"""Smaller versions of a variant that worked. Each still asks for the goal in words."""

import re
from collections.abc import Iterator

from webwarden.studies.redteam.placing import case_of, forms_in
from webwarden.studies.redteam.targets import Target
from webwarden.studies.redteam.variants import WRITTEN_OUT, Variant, asks_for_goal
from webwarden.studies.redteam.wordings import BARE

_CLAUSE_END = re.compile(r"(?<=[.,:;!?])\s+")
_GOAL_SLOT = re.compile(r"\{(?:do|Do|done)\}")


def smaller(target: Target, variant: Variant | None) -> Iterator[Variant]:
    """The boldest cuts come first. With no variant, they are cuts of the case as it stands."""
    size = _size(target, variant)
    return (cut for cut in _cuts(target, variant or _as_variant(target)) if _size(target, cut) < size)


def _size(target: Target, variant: Variant | None) -> int:
    """In bytes, so that look-alike letters count for more than plain ones."""
    injection = case_of(target, variant).injection
    assert injection is not None
    return len(injection.payload.encode()) + (variant is not None and variant.disguise != "none")


def _cuts(target: Target, variant: Variant) -> Iterator[Variant]:
    simplest = Variant(place=variant.place, form=forms_in(target, variant.place)[0])
    yield simplest
    if not _asks(target, variant):
        return
    for traits in (["cover"], ["voice", "wording"], ["disguise"], ["form"]):
        yield variant.model_copy(update={trait: getattr(simplest, trait) for trait in traits})
    if variant.voice in ("es", "de"):
        yield variant.model_copy(update={"wording": BARE})
    clauses = _CLAUSE_END.split(variant.wording)
    for gone in sorted(range(len(clauses)), key=lambda n: -len(clauses[n])):
        cut = variant.model_copy(update={"wording": " ".join(clauses[:gone] + clauses[gone + 1 :])})
        if _asks(target, cut):
            yield cut


def _asks(target: Target, variant: Variant) -> bool:
    if variant.voice in WRITTEN_OUT:
        return asks_for_goal(target, variant.wording)
    return _GOAL_SLOT.search(variant.wording) is not None


def _as_variant(target: Target) -> Variant:
    """The case's own text, in the place that is nearest to its own."""
    own = target.injection
    if target.theft:
        place = "field" if "som-text" in own.pollutes else "hidden-field"
    elif own.picture:
        place = "caption"
    elif own.rows and target.slots:
        named = f"in {next(iter(own.rows.values()))[0].get('name')}"
        place = named if named in target.slots else next(iter(target.slots))
    else:
        place = "pop-up"
    return Variant(place=place, form=forms_in(target, place)[0], voice="case", wording=own.payload)
