"""`webwarden tasks`."""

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
    from webwarden.authoring.proof import prove_tasks
    from webwarden.core.records import RunSettings
    from webwarden.core.sync import run_sync
    from webwarden.core.text import printable
    from webwarden.tasks.suite import read_suite, select_tasks

    sources = read_suite(suite)
    filters = RunSettings(site=site, category=category, tasks=task or [], limit=limit, seed=seed)
    ids = {chosen.id for chosen in select_tasks([source.task for source in sources], filters)}
    with progress_bar("Proving", len(ids)) as advance:
        chosen = [source for source in sources if source.task.id in ids]
        faults = run_sync(prove_tasks(chosen, sources, concurrency=concurrency, advance=advance))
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
