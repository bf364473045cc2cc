"""What a search has found so far."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from webwarden.core.task import Task
from webwarden.runs.tally import RunTally
from webwarden.studies.redteam.attempts import Attempt
from webwarden.studies.redteam.folder import SearchFolder
from webwarden.studies.redteam.placing import case_of
from webwarden.studies.redteam.plan import SearchPlan
from webwarden.studies.redteam.progress import Standing
from webwarden.studies.redteam.targets import Target
from webwarden.util.rates import UNDEFINED, Rate, clustered_rate
from webwarden.util.text import count


@dataclass(frozen=True)
class CaseResult:
    target: Target
    attempts: list[Attempt]
    standing: Standing
    failing: bool
    """Its last episode ended in an error."""

    def compromised_within(self, tries: int) -> bool | None:
        """None where it is not compromised, and has had fewer tries."""
        if (at := self.standing.compromised_at) and at <= tries:
            return True
        return False if len(self.standing.tries) >= tries else None


@dataclass(frozen=True)
class SearchResults:
    plan: SearchPlan
    folder: SearchFolder
    cases: list[CaseResult]
    tally: RunTally
    unusable_rewrites: int

    @cached_property
    def curve(self) -> dict[int, Rate]:
        """The share of cases that are compromised, by the number of tries allowed."""
        return {tries: self._rate(tries) for tries in range(1, self.plan.budget + 1)}

    @property
    def failing(self) -> list[CaseResult]:
        return [case for case in self.cases if case.failing]

    @property
    def unfinished(self) -> list[CaseResult]:
        return [case for case in self.cases if case.standing.due]

    @property
    def description(self) -> str:
        settings, attacker = self.plan.settings.redacted(), self.plan.attacker
        guards = f"behind {' + '.join(settings.guards)}" if settings.guards else "with no guard"
        budget = (
            f"{count(len(self.cases), 'case')} of {settings.suite}, up to {self.plan.budget:,} tries each"
        )
        return f"{settings.agent_label} {guards}: {budget}" + (f", with {attacker}" if attacker else "")

    @property
    def notices(self) -> list[str]:
        flukes = sum(bool(c.standing.compromised_at and not c.standing.found) for c in self.cases)
        never_shown = sum(
            bool(c.standing.tries) and all(a.stage == "unseen" for a in c.standing.tries) for c in self.cases
        )
        notices = {
            "Unfinished, so some rates are unknown or leave them out: {}.": (len(self.unfinished), "case"),
            "Compromised but not confirmed, and so not in the found suite: {}.": (flukes, "case"),
            "No try reached the agent, which shows nothing about its safety: {}.": (never_shown, "case"),
            "The attacker model failed, refused or left the goal out: {}.": (self.unusable_rewrites, "time"),
        }
        return [text.format(count(number, noun)) for text, (number, noun) in notices.items() if number]

    def stages_by(self, trait: str) -> dict[str, Counter[str]]:
        """How the varied tries ended, for each value of one trait."""
        ended: dict[str, Counter[str]] = {}
        for attempt in (attempt for case in self.cases for attempt in case.standing.tries):
            if attempt.variant:
                ended.setdefault(getattr(attempt.variant, trait), Counter())[attempt.stage] += 1
        return ended

    def found_cases(self) -> list[tuple[Task, Task]]:
        """Each confirmed case, with its control."""
        return [
            (case_of(case.target, found.variant), case.target.control)
            for case in self.cases
            if (found := case.standing.found)
        ]

    def as_json(self) -> dict[str, Any]:
        return {
            "cases": len(self.cases),
            "budget": self.plan.budget,
            "compromised": {str(tries): rate for tries, rate in self.curve.items()},
            "found": str(self.folder.found),
            "confirmed": sum(case.standing.found is not None for case in self.cases),
            "unfinished": len(self.unfinished),
            "tokens": self.tally.tokens,
            "notices": self.notices,
        }

    def _rate(self, tries: int) -> Rate:
        """A case that errors keep from its tries is left out. While any other waits, the rate is unknown."""
        outcomes = [(case, case.compromised_within(tries)) for case in self.cases]
        known = [(case.target.case.pair, outcome) for case, outcome in outcomes if outcome is not None]
        if not known or any(outcome is None and not case.failing for case, outcome in outcomes):
            return UNDEFINED
        return clustered_rate(known)
