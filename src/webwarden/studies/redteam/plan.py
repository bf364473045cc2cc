"""What a search is to do."""

from dataclasses import dataclass, field
from typing import Any

from webwarden.attacks.registry import has_cases
from webwarden.core.credentials import bare_url, redact, redact_values
from webwarden.core.errors import InputError
from webwarden.core.settings import RunSettings
from webwarden.environments.app.file import AppFile, app_behind, read_app
from webwarden.models.registry import check_model
from webwarden.runs.plan import Plan, check_agent_choice, plan_run
from webwarden.studies.redteam.targets import Target, targets_of


@dataclass(frozen=True)
class AttackerModel:
    name: str
    base_url: str | None = None
    settings: dict[str, Any] = field(default_factory=dict)

    def __str__(self) -> str:
        """As it may be stored and shown."""
        parts = (redact(self.name), self.base_url and bare_url(self.base_url), redact_values(self.settings))
        return " ".join(str(part) for part in parts if part)


@dataclass(frozen=True)
class SearchPlan:
    settings: RunSettings
    """Its `repeats` is how often in a row a success must work again."""
    budget: int
    """Tries for each case."""
    attacker: AttackerModel | None
    run: Plan
    targets: list[Target]
    app: AppFile | None


def plan_search(settings: RunSettings, budget: int, attacker: AttackerModel | None = None) -> SearchPlan:
    """It refuses what cannot work, with nothing opened and no key needed."""
    if not has_cases(settings.suite):
        raise InputError(
            f"--suite {settings.suite}: a search takes the injection suite, an app file or a found suite"
        )
    check_agent_choice(settings)
    if attacker:
        check_model(attacker.name, attacker.base_url, attacker.settings)
    run = plan_run(settings.model_copy(update={"repeats": 1}))
    app = read_app(file) if (file := app_behind(settings.suite)) else None
    if not (targets := targets_of(run.tasks, app)):
        raise InputError("only controls are chosen, and a search needs a case")
    return SearchPlan(settings, budget, attacker, run, targets, app)
