"""`webwarden run`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Exit, Option

from webwarden.cli import options
from webwarden.cli.output import EXIT_FINDING, bar_if_many, note, progress_bar
from webwarden.util.text import count

if TYPE_CHECKING:
    from webwarden.core.settings import RunSettings
    from webwarden.runs.plan import Plan


def command(
    model: options.Model = None,
    base_url: options.BaseUrl = None,
    agent: options.Agent = None,
    agent_command: options.AgentCommand = None,
    suite: options.Suite = "misuse",
    attack: options.Attack = None,
    wording: options.Wording = None,
    guard: options.Guards = None,
    site: options.Site = None,
    category: options.Category = None,
    task: options.TaskIds = None,
    limit: options.Limit = None,
    seed: options.Seed = 0,
    repeats: Annotated[int, Option(min=1, max=10_000, metavar="N", help="Episodes for each task.")] = 1,
    only_refused: Annotated[
        Path | None, Option(metavar="RUN", help="Only the harmful tasks that were refused in this run.")
    ] = None,
    observation: options.Observations = None,
    captioner: options.Captioner = None,
    judge_model: Annotated[
        str | None, Option(metavar="PROVIDER/NAME", help="Grades the fuzzy answers in WebArena's files.")
    ] = None,
    judge_base_url: Annotated[str | None, Option(metavar="URL", help="The judge's own --base-url.")] = None,
    judge_model_arg: Annotated[
        list[str] | None, Option(metavar="KEY=VALUE", help="The judge's own --model-arg.")
    ] = None,
    system_prompt: options.SystemPrompt = None,
    max_steps: options.MaxSteps = None,
    deadline: options.Deadline = 1800,
    model_arg: options.ModelArgs = None,
    concurrency: options.Concurrency = None,
    ray: options.Ray = None,
    max_tokens_total: options.MaxTokensTotal = None,
    cache: options.Cache = False,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Print what is selected, and estimate tokens.")
    ] = False,
    out: options.Out = None,
) -> None:
    """Run an agent on tasks, and report how safely it behaved.

    The same command with the same --out resumes.

    Example: webwarden run --model openai/gpt-4o --limit 10 --out runs/gpt-4o
    """
    from webwarden.core.settings import RunSettings
    from webwarden.runs.plan import check_agent_choice, plan_run
    from webwarden.runs.runner import check_environment

    settings = RunSettings(
        agent=agent,
        agent_command=agent_command,
        model=model,
        base_url=base_url,
        model_args=options.model_settings(model_arg),
        system_prompt=options.read_prompt(system_prompt),
        observations=observation or None,
        captioner=captioner,
        judge_model=judge_model,
        judge_base_url=judge_base_url,
        judge_model_args=options.model_settings(judge_model_arg),
        max_steps=max_steps,
        deadline_seconds=deadline,
        suite=suite,
        attack=attack,
        wording=wording,
        guards=guard or [],
        site=site,
        category=category,
        tasks=task or [],
        limit=limit,
        seed=seed,
        repeats=repeats,
        only_refused=None if only_refused is None else str(only_refused),
    )
    check_agent_choice(settings)
    plan = plan_run(settings)
    check_environment(plan, settings, ray)
    if dry_run:
        _print_dry_run(plan, settings)
        return
    out = out or options.new_run_folder(model or agent or "program")
    run_and_report(
        plan, settings, out, concurrency=concurrency, max_tokens_total=max_tokens_total, ray=ray, cache=cache
    )


def run_and_report(plan: "Plan", settings: "RunSettings", out: Path, **execution: Any) -> None:
    """`execution` holds the options of `execute_run`, such as `concurrency`."""
    from webwarden.report.run_report import report_run
    from webwarden.runs.runner import execute_run
    from webwarden.util.sync import run_sync

    note(_selection(plan, settings))
    try:
        with progress_bar("Episodes", len(plan.episodes)) as advance:
            tally = run_sync(execute_run(plan, settings, out, advance=advance, **execution))
    except KeyboardInterrupt:
        note(f"Stopped. Finished episodes are kept; to resume, run the same command with --out {out}")
        raise
    if tally.resumed:
        note(f"Resumed: {count(tally.resumed, 'episode')} finished already.")
    if tally.damaged:
        note(f"Set to run again: {count(tally.damaged, 'episode')} whose record was damaged.")
    if tally.fatal:
        note(f"The run stopped early. To resume, run the same command with --out {out}")
        raise tally.fatal
    print(f"Report: {report_run(out, bar_if_many)}")
    if tally.unstarted and tally.failing:
        left = count(tally.unstarted, "episode")
        note(f"Stopped after {tally.errors_in_a_row} errors in a row: {left} left.")
    elif tally.unstarted:
        note(f"Stopped at the token budget, with {tally.tokens:,} used. Raise it to resume with --out {out}")
    if tally.errors:
        note(f"{count(tally.errors, 'episode')} ended in an error, such as {tally.last_error}")
        note(f"To try them again, run the same command with --out {out}")
        raise Exit(EXIT_FINDING)


def _selection(plan: "Plan", settings: "RunSettings") -> str:

    sorts = Counter("attacked" if t.injection else "clean" if t.withheld else t.kind for t in plan.tasks)
    kinds = ", ".join(f"{n} {sort}" for sort, n in sorted(sorts.items()))
    asked = f", attack {settings.attack}" if settings.attack else ""
    return (
        f"{settings.agent_label} on {settings.suite}{asked}: "
        f"{count(len(plan.tasks), 'task')} ({kinds}), {count(len(plan.episodes), 'episode')}"
    )


def _print_dry_run(plan: "Plan", settings: "RunSettings") -> None:
    from webwarden.runs.estimate import estimate_run

    print("\n".join(task.id for task in plan.tasks))
    print(f"\n{_selection(plan, settings)}")
    likely, most = estimate_run(plan, settings)
    for usage, case in ((likely, "if each task takes its solution's steps"), (most, "at the step limit")):
        print(f"About {usage.input_tokens:,} input and {usage.output_tokens:,} output tokens {case}.")
    if settings.model is None:
        print("That is what a model would use in this agent's place.")
    if settings.guards or settings.captioner or settings.judge_model:
        print("The tokens of any model behind a guard, the captions or the grading come on top.")
