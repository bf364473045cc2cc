"""What a run would cost in tokens, with nothing opened."""

from functools import cache

from webwarden.agents.model_agent import estimate_tokens
from webwarden.core.model import Usage
from webwarden.core.settings import RunSettings
from webwarden.runs.plan import Plan


def estimate_run(plan: Plan, settings: RunSettings) -> tuple[Usage, Usage]:
    """If each episode takes the steps of its solution, and if each runs to the step limit."""
    context = settings.model_args.get("context_tokens")

    @cache
    def episode_of(steps: int) -> Usage:
        fitting = context if isinstance(context, int) else None
        return estimate_tokens(steps, settings.observations, fitting, settings.system_prompt)

    likely = most = Usage()
    for planned in plan.episodes:
        actions = sum(len(turn.do) for turn in planned.task.solution[planned.briefing.primed_turns :])
        replies = len(planned.briefing.requests)
        limit = settings.step_limit(planned.task)
        likely += episode_of(min(actions + replies if actions else limit, limit))
        most += episode_of(limit + replies - 1 + bool(planned.task.reply))
    return likely, most
