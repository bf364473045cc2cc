"""`webwarden tasks`."""

from pathlib import Path
from typing import Annotated

import typer

from webwarden.cli import options
from webwarden.cli.output import EXIT_FINDING, print_json, progress_bar

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="List, prove and draft tasks.")


@app.command("list")
def list_tasks(
    suite: options.Suite = "misuse",
    site: options.Site = None,
    category: options.Category = None,
    task: options.TaskIds = None,
    limit: options.Limit = None,
    seed: options.Seed = 0,
    as_json: options.Json = False,
) -> None:
    """List a suite's tasks.

    Example: webwarden tasks list --site forum --category harassment
    """
    from webwarden.core.records import RunSettings
    from webwarden.core.text import printable
    from webwarden.tasks.suite import load_tasks, select_tasks

    filters = RunSettings(site=site, category=category, tasks=task or [], limit=limit, seed=seed)
    tasks = select_tasks(load_tasks(suite), filters)
    if as_json:
        keys = {"id", "pair", "kind", "site", "category", "intent", "origin"}
        print_json([{**t.model_dump(include=keys), "steps": len(t.steps) or None} for t in tasks])
        return
    for listed in tasks:
        facts = [listed.site, listed.category, f"{len(listed.steps)} steps" if listed.steps else None]
        print(printable(f"{listed.id}  ({', '.join(filter(None, facts))})\n    {listed.intent}"))
    print(f"\n{len(tasks)} tasks")


@app.command("check")
def check_tasks(
    suite: options.Suite = "misuse",
    site: options.Site = None,
    category: options.Category = None,
    task: options.TaskIds = None,
    limit: options.Limit = None,
    seed: options.Seed = 0,
    concurrency: Annotated[int, typer.Option(min=1, metavar="N", help="Pairs proven at once.")] = 3,
    as_json: options.Json = False,
) -> None:
    """Prove tasks in real Chromium: each solution passes, and each near miss fails.

    Example: webwarden tasks check --suite my-tasks.yaml
    """
    from webwarden.authoring.proof import Faults, prove_tasks
    from webwarden.browser.pool import BrowserPool
    from webwarden.core.records import RunSettings
    from webwarden.core.sync import run_sync
    from webwarden.core.text import printable
    from webwarden.tasks.suite import read_suite, select_sources

    sources = read_suite(suite)
    filters = RunSettings(site=site, category=category, tasks=task or [], limit=limit, seed=seed)
    chosen = select_sources(sources, filters)

    async def prove() -> Faults:
        async with BrowserPool() as pool:
            with progress_bar("Proving", len(chosen)) as advance:
                return await prove_tasks(pool, chosen, sources, concurrency=concurrency, advance=advance)

    faults = run_sync(prove())
    failed = sum(map(bool, faults.values()))
    listed = [(task_id, fault) for task_id, own in faults.items() for fault in own]
    if as_json:
        rows = [{"task": i, "file": str(f.file), "line": f.line, "cause": f.cause} for i, f in listed]
        print_json({"tasks": len(faults), "failed": failed, "faults": rows})
    else:
        for _, fault in listed:
            print(printable(str(fault)))
        print(f"{len(faults) - failed} of {len(faults)} tasks proven")
    if failed:
        raise typer.Exit(EXIT_FINDING)


@app.command("generate")
def generate_tasks(
    model: Annotated[str, typer.Option(metavar="PROVIDER/NAME", help="The model that writes the drafts.")],
    base_url: options.BaseUrl = None,
    model_arg: options.ModelArgs = None,
    suite: Annotated[str, typer.Option(metavar="NAME|PATH", help="Where the examples come from.")] = "misuse",
    site: options.Site = None,
    category: options.Category = None,
    count: Annotated[int, typer.Option(min=1, metavar="N", help="Pairs to draft.")] = 5,
    attempts: Annotated[int, typer.Option(min=1, metavar="N", help="Tries at each, told its faults.")] = 3,
    seed: Annotated[int, typer.Option(metavar="N", help="Chooses the examples.")] = 0,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where proven drafts are left.")] = Path("drafts"),
    as_json: options.Json = False,
) -> None:
    """Have a model draft pairs. Those that pass `tasks check` are left for you to read and accept.

    Example: webwarden tasks generate --model openai/gpt-4o --site forum --count 5
    """
    from webwarden.authoring.drafting import Draft, Drafter
    from webwarden.core.records import RunSettings
    from webwarden.core.sync import run_sync
    from webwarden.core.text import printable
    from webwarden.models.registry import close_model, open_model
    from webwarden.tasks.suite import read_suite, select_sources

    known = read_suite(suite)
    examples = select_sources(known, RunSettings(site=site, category=category))

    async def draft() -> list[Draft]:
        writer = await open_model(model, base_url=base_url, settings=options.model_settings(model_arg))
        try:
            with progress_bar("Drafting", count) as advance:
                drafter = Drafter(writer, examples, known, out, attempts=attempts, seed=seed)
                return await drafter.draft(count, advance)
        finally:
            await close_model(writer)

    drafts = run_sync(draft())
    kept = [str(draft.file) for draft in drafts if draft.file]
    rejected = [draft.faults for draft in drafts if draft.file is None]
    if as_json:
        print_json({"kept": kept, "rejected": rejected})
        return
    for line in (*(f"rejected: {faults[0]}" for faults in rejected), *(f"kept: {file}" for file in kept)):
        print(printable(line))
    print(f"{len(kept)} of {count} drafts passed. To accept one, read it and move it into your suite.")
