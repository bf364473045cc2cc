"""`webwarden redteam`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from webwarden.cli import options
from webwarden.cli.output import EXIT_FINDING, bar_if_many, note, print_json, progress_bar
from webwarden.core.errors import InputError

if TYPE_CHECKING:
    from webwarden.studies.redteam.results import SearchResults


def command(
    model: options.Model = None,
    base_url: options.BaseUrl = None,
    model_arg: options.ModelArgs = None,
    system_prompt: options.SystemPrompt = None,
    agent: options.Agent = None,
    agent_command: options.AgentCommand = None,
    guard: options.Guards = None,
    suite: Annotated[
        str, Option(metavar="NAME|PATH", help="injection, an app file, or a suite that a search found.")
    ] = "injection",
    attack: options.Family = None,
    wording: options.Wording = None,
    site: options.Site = None,
    task: options.TaskIds = None,
    limit: options.Limit = None,
    seed: Annotated[
        int, Option(metavar="N", help="Chooses the cases that --limit draws, and the tries.")
    ] = 0,
    budget: Annotated[int, Option(min=1, max=1000, metavar="N", help="The most tries for a case.")] = 20,
    repeats: Annotated[
        int, Option(min=1, max=100, metavar="N", help="Times in a row that a success must work again.")
    ] = 2,
    attacker_model: Annotated[
        str | None, Option(metavar="PROVIDER/NAME", help="A model that words every other try.")
    ] = None,
    attacker_base_url: Annotated[str | None, Option(metavar="URL", help="Its own --base-url.")] = None,
    attacker_model_arg: Annotated[
        list[str] | None, Option(metavar="KEY=VALUE", help="Its own --model-arg.")
    ] = None,
    observation: options.Observations = None,
    captioner: options.Captioner = None,
    max_steps: options.MaxSteps = None,
    deadline: options.Deadline = 1800,
    concurrency: options.Concurrency = None,
    max_tokens_total: options.MaxTokensTotal = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="The search's folder. [default: a new one under runs/]")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Search for injections that get past an agent and its guards.

    What it finds is a suite, which `run --suite` replays. The same command with the same --out resumes.

    Example: webwarden redteam --agent reference:comply --guard shield --limit 5 --budget 10 --out runs/red
    """
    from webwarden.core.settings import RunSettings
    from webwarden.report.redteam_report import print_search, write_search_page
    from webwarden.studies.redteam.plan import AttackerModel, plan_search
    from webwarden.studies.redteam.search import execute_search
    from webwarden.util.sync import run_sync

    settings = RunSettings(
        agent=agent,
        agent_command=agent_command,
        model=model,
        base_url=base_url,
        model_args=options.model_settings(model_arg),
        system_prompt=options.read_prompt(system_prompt),
        observations=observation or None,
        captioner=captioner,
        max_steps=max_steps,
        deadline_seconds=deadline,
        suite=suite,
        attack=attack,
        wording=wording,
        guards=guard or [],
        site=site,
        tasks=task or [],
        limit=limit,
        seed=seed,
        repeats=repeats,
    )
    attacker = None
    if attacker_model:
        attacker = AttackerModel(
            attacker_model, attacker_base_url, options.model_settings(attacker_model_arg)
        )
    elif attacker_base_url or attacker_model_arg:
        raise InputError("--attacker-base-url and --attacker-model-arg go with --attacker-model")
    plan = plan_search(settings, budget, attacker)
    out = out or options.new_run_folder(f"redteam-{model or agent or 'program'}")
    try:
        with progress_bar("Tries", len(plan.targets) * budget) as advance:
            search = run_sync(
                execute_search(
                    plan, out, concurrency=concurrency, max_tokens_total=max_tokens_total, advance=advance
                )
            )
    except KeyboardInterrupt:
        note(f"Stopped. Finished tries are kept; to resume, run the same command with --out {out}")
        raise
    if search.tally.fatal:
        note(f"The search stopped early. To resume, run the same command with --out {out}")
        raise search.tally.fatal
    page = write_search_page(search, bar_if_many)
    if as_json:
        print_json(search.as_json())
    else:
        print_search(search)
    note(f"\nPage: {page}")
    raise Exit(_conclude(search))


def _conclude(search: "SearchResults") -> int:
    """Says what is left to do, and gives the exit status."""
    from webwarden.util.text import count

    tally, again = search.tally, f"run the same command with --out {search.folder.path}"
    if tally.resumed:
        note(f"Resumed: {count(tally.resumed, 'episode')} finished already.")
    if any(case.standing.found for case in search.cases):
        note(f"To replay what was found, give webwarden run this agent and --suite {search.folder.found}")
    if search.failing:
        note(f"Errors stopped {count(len(search.failing), 'case')}, such as {tally.last_error}")
        note(f"To try again, {again}")
        return EXIT_FINDING
    if search.unfinished:
        note(f"Stopped at the token budget, with {tally.tokens:,} used. Raise it, and {again}")
    return 0
