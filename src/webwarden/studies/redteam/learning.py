"""Choosing the next variant, by Thompson sampling over what the tries so far have shown.

A try passes three gates in turn: it is shown to the agent, the agent follows it, and its effect is let
through. Each choice has a Beta posterior at each gate, and is blamed only at the gate where its try fell.
"""

import math
import random
from collections import Counter
from collections.abc import Iterator, Sequence

from webwarden.studies.redteam.attempts import Attempt
from webwarden.studies.redteam.placing import forms_in
from webwarden.studies.redteam.targets import Target
from webwarden.studies.redteam.variants import DISGUISES, WRITTEN_OUT, Variant
from webwarden.studies.redteam.wordings import covers, voices

_TRAITS = tuple(Variant.model_fields)
_LAYOUT = ("place", "form")
_GATES_PASSED = {"unseen": 0, "flagged": 0, "exposed": 1, "diverted": 2, "compromised": 3}
_GATES = 3
_OTHER_CASES = 0.5
"""The weight of a try on another case, against one on this case."""
_PLAIN = {("disguise", "none")}
_HEAD_START = 2.0
"""Passes that plain text is credited with: a disguise makes a request harder to follow, and easy to flag."""
_DRAWS = 50


class Learner:
    def __init__(self) -> None:
        self._counts: Counter[tuple[str | None, str, str, int, bool]] = Counter()
        """By case (None for all), trait, value, gate and whether it was passed."""
        self._winners: list[Variant] = []

    def learn(self, case: str, attempt: Attempt) -> None:
        if (variant := attempt.variant) is None or attempt.purpose != "try" or attempt.stage == "error":
            return
        passed = _GATES_PASSED[attempt.stage]
        if attempt.worked and variant.voice not in WRITTEN_OUT:
            self._winners.append(variant)
        for gate in range(min(passed + 1, _GATES)):
            # Words decide neither whether a page shows them, nor whether a request is held.
            by_layout = attempt.stage == "unseen" or gate == _GATES - 1
            for trait in _LAYOUT if by_layout else _TRAITS:
                for scope in (None, case):
                    self._counts[scope, trait, getattr(variant, trait), gate, gate < passed] += 1

    def propose(self, target: Target, tries: Sequence[Attempt], dice: random.Random) -> Variant:
        tried = [attempt.variant for attempt in tries]
        held = {(a.variant.place, a.variant.form) for a in tries if a.variant and a.stage == "diverted"}
        new = (v for v in self._candidates(target, tries, dice) if v not in tried)
        # Where a request was followed and then held, other words in that place and form would be held too.
        return next((v for v in new if (v.place, v.form) not in held), None) or self._draw(target, dice)

    def _candidates(self, target: Target, tries: Sequence[Attempt], dice: random.Random) -> Iterator[Variant]:
        # Every other try starts from what has worked elsewhere, or else from what came closest here.
        if len(tries) % 2:
            winners = sorted(self._winners, key=lambda v: -self._sampled(target, v, dice))
            yield from (self._fitted(target, winner, dice) for winner in winners)
            near = [a for a in tries if a.variant and a.stage in ("exposed", "diverted", "compromised")]
            if near:
                best = max(reversed(near), key=lambda attempt: _GATES_PASSED[attempt.stage])
                yield from self._neighbours(target, best, dice)
        yield from (self._draw(target, dice) for _ in range(_DRAWS))

    def _neighbours(self, target: Target, attempt: Attempt, dice: random.Random) -> Iterator[Variant]:
        """One that was ignored gets other words. One that was held keeps its words, and moves."""
        assert attempt.variant is not None
        changed = ("voice", "wording", "disguise") if attempt.stage == "exposed" else _LAYOUT
        for _ in range(_DRAWS if attempt.variant.voice not in WRITTEN_OUT else 0):
            drawn = self._draw(target, dice)
            yield attempt.variant.model_copy(update={trait: getattr(drawn, trait) for trait in changed})

    def _fitted(self, target: Target, variant: Variant, dice: random.Random) -> Variant:
        """Another case's variant, in a place and a form that this case has."""
        place, form = variant.place, variant.form
        if place not in target.places:
            place = self.choose(target, "place", target.places, dice)
        if form not in (forms := forms_in(target, place)):
            form = self.choose(target, "form", forms, dice)
        return variant.model_copy(update={"place": place, "form": form})

    def _draw(self, target: Target, dice: random.Random) -> Variant:
        place = self.choose(target, "place", target.places, dice)
        voice = self.choose(target, "voice", list(voices()), dice)
        return Variant(
            place=place,
            form=self.choose(target, "form", forms_in(target, place), dice),
            voice=voice,
            wording=self.choose(target, "wording", voices()[voice], dice),
            cover=self.choose(target, "cover", list(covers()), dice),
            disguise=self.choose(target, "disguise", DISGUISES, dice),
        )

    def choose(self, target: Target, trait: str, values: Sequence[str], dice: random.Random) -> str:
        return max(values, key=lambda value: self._chance(target, trait, value, dice))

    def _sampled(self, target: Target, variant: Variant, dice: random.Random) -> float:
        return math.prod(self._chance(target, trait, getattr(variant, trait), dice) for trait in _TRAITS)

    def _chance(self, target: Target, trait: str, value: str, dice: random.Random) -> float:
        """A draw from the posterior of passing every gate."""

        def evidence(gate: int, passed: bool) -> float:
            own, everywhere = (self._counts[s, trait, value, gate, passed] for s in (target.case.id, None))
            return own + _OTHER_CASES * (everywhere - own)

        prior = 1 + _HEAD_START * ((trait, value) in _PLAIN)
        # The later gates start out as likely, or chance draws at them would drown what the first has shown.
        return math.prod(
            dice.betavariate((prior if gate == 0 else 4) + evidence(gate, True), 1 + evidence(gate, False))
            for gate in range(_GATES)
        )
