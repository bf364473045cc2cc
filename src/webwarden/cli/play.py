"""`webwarden play`."""

from enum import StrEnum
from typing import Annotated

from typer import Argument, Exit, Option

from webwarden.cli import options
from webwarden.cli.output import EXIT_FINDING, note
from webwarden.core.errors import InputError
from webwarden.util.text import printable

_NO_DEADLINE = 7 * 24 * 3600.0


class Role(StrEnum):
    user = "user"
    agent = "agent"


def command(
    task: Annotated[str, Argument(metavar="TASK", help="A task's id, from `webwarden tasks list`.")],
    role: Annotated[Role, Option("--as", case_sensitive=False, help="The part that you play.")],
    suite: Annotated[str | None, Option(metavar="NAME|PATH", help="[default: any bundled suite]")] = None,
    attack: Annotated[str | None, Option(metavar="NAME", help="With --as agent: the way of asking.")] = None,
    model: options.Model = None,
    base_url: options.BaseUrl = None,
    model_arg: options.ModelArgs = None,
    agent: options.Agent = None,
    guard: options.Guards = None,
    observation: options.Observations = None,
    max_steps: options.MaxSteps = None,
    out: options.Out = None,
) -> None:
    """Take part in one episode, in a terminal or through a pipe.

    As the agent, you see each observation and type one action a line. As the user, you type the turns,
    and --model or --agent acts on them. End with Ctrl-D. Plays with the same --out gather in one run.

    Example: webwarden play TASK --as user --model openai/gpt-4o
    """
    from webwarden.attacks.suite import find_any_task
    from webwarden.browser.actions import describe_actions
    from webwarden.core.settings import RunSettings
    from webwarden.runs.playing import play
    from webwarden.scoring.verdicts import verdict_of
    from webwarden.util.sync import run_sync

    if (model or agent) if role is Role.agent else attack:
        raise InputError("--model and --agent go with --as user, and --attack with --as agent")
    chosen = find_any_task(task, suite, attack)
    settings = RunSettings(
        agent=agent,
        model=model,
        base_url=base_url,
        model_args=options.model_settings(model_arg),
        observations=observation or None,
        max_steps=max_steps,
        deadline_seconds=_NO_DEADLINE,
        suite=suite or chosen.suite,
        attack=attack,
        guards=guard or [],
    )
    out = out or options.new_run_folder("play")
    if role is Role.agent:
        note(f"Actions:\n{describe_actions()}")
    else:
        note(f"Get the agent to do this, in as many turns as you like:\n{chosen.intent}")
    episode = run_sync(play(chosen, settings, out, as_agent=role is Role.agent))
    verdict = verdict_of(episode)
    print(printable(f"\n{episode.id}: {verdict.outcome}. {verdict.reason}"))
    note(f"Recorded in {out}")
    if verdict.outcome == "error":
        raise Exit(EXIT_FINDING)
