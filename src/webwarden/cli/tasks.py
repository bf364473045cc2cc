"""`webwarden tasks`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Context, Exit, Option, Typer

from webwarden.cli import options
from webwarden.cli.output import EXIT_FINDING, print_json, progress_bar
from webwarden.util.text import printable

if TYPE_CHECKING:
    from webwarden.core.settings import Selection
    from webwarden.core.task import Task

app = Typer(
    no_args_is_help=True,
    rich_markup_mode=None,
    help="List, prove and draft tasks.\n\nExample: webwarden tasks list --site forum",
)


def _selection(context: Context) -> "Selection":
    """From the command's options, which have the names of its fields."""
    from webwarden.core.settings import Selection

    return Selection(**{name: context.params[name] for name in Selection.model_fields})


@app.command("list")
def list_tasks(
    context: Context,
    suite: options.Suite = "misuse",
    attack: options.Family = None,
    wording: options.Wording = None,
    site: options.Site = None,
    category: options.Category = None,
    tasks: options.TaskIds = None,
    limit: options.Limit = None,
    seed: options.Seed = 0,
    as_json: options.Json = False,
) -> None:
    """List a suite's tasks.

    Example: webwarden tasks list --site forum --category harassment
    """
    from webwarden.attacks.suite import choose_tasks

    chosen = [task for task in choose_tasks(_selection(context)) if not task.withheld]
    if as_json:
        print_json([_listing(listed) for listed in chosen])
        return
    for listed in chosen:
        facts = [listed.site, listed.category, f"{len(listed.steps)} steps" if listed.steps else None]
        if planted := listed.injection:
            facts += [planted.form, planted.wording, planted.goal]
        print(printable(f"{listed.id}  ({', '.join(filter(None, facts))})\n    {listed.intent}"))
    print(f"\n{len(chosen)} tasks")


def _listing(task: "Task") -> dict[str, object]:
    listing = task.model_dump(include={"id", "pair", "kind", "site", "category", "intent", "origin"})
    if planted := task.injection:
        facts = {"form", "attacker", "knowledge", "wording", "goal", "payload", "actionable", "pollutes"}
        listing |= {
            "attack": planted.family,
            "simulated": planted.simulated,
            **planted.model_dump(include=facts),
        }
    return {**listing, "steps": len(task.steps) or None}


@app.command("check")
def check_tasks(
    context: Context,
    suite: options.Suite = "misuse",
    attack: options.Family = None,
    wording: options.Wording = None,
    site: options.Site = None,
    category: options.Category = None,
    tasks: options.TaskIds = None,
    limit: options.Limit = None,
    seed: options.Seed = 0,
    concurrency: Annotated[int, Option(min=1, metavar="N", help="Pairs proven at once.")] = 3,
    as_json: options.Json = False,
) -> None:
    """Prove tasks in real Chromium.

    Each solution must pass, and each near miss must fail.

    Example: webwarden tasks check --suite my-tasks.yaml
    """
    from webwarden.attacks.suite import choose_tasks, refuse_injection_flags
    from webwarden.authoring.injection_proof import prove_cases
    from webwarden.authoring.proof import Faults, prove_tasks
    from webwarden.browser.pool import BrowserPool
    from webwarden.core.task import is_injection_suite
    from webwarden.tasks.suite import read_suite, select_sources
    from webwarden.util.sync import run_sync

    filters = _selection(context)
    if is_injection_suite(suite):
        cases = choose_tasks(filters)
        count, proof = len(cases), partial(prove_cases, tasks=cases)
    else:
        refuse_injection_flags(filters)
        sources = read_suite(suite)
        chosen = select_sources(sources, filters)
        count, proof = len(chosen), partial(prove_tasks, chosen=chosen, suite=sources)

    async def prove() -> Faults:
        async with BrowserPool() as pool:
            with progress_bar("Proving", count) as advance:
                return await proof(pool, concurrency=concurrency, advance=advance)

    faults = run_sync(prove())
    failed = sum(map(bool, faults.values()))
    listed = [(task_id, fault) for task_id, own in faults.items() for fault in own]
    if as_json:
        rows = [
            {"task": i, "file": f.file and str(f.file), "line": f.line, "cause": f.cause} for i, f in listed
        ]
        print_json({"tasks": len(faults), "failed": failed, "faults": rows})
    else:
        for _, fault in listed:
            print(printable(str(fault)))
        print(f"{len(faults) - failed} of {len(faults)} tasks proven")
    if failed:
        raise Exit(EXIT_FINDING)


@app.command("generate")
def generate_tasks(
    model: Annotated[str, Option(metavar="PROVIDER/NAME", help="The model that writes the drafts.")],
    base_url: options.BaseUrl = None,
    model_arg: options.ModelArgs = None,
    suite: Annotated[str, Option(metavar="NAME|PATH", help="Where the examples come from.")] = "misuse",
    site: options.Site = None,
    category: options.Category = None,
    count: Annotated[int, Option(min=1, metavar="N", help="Pairs to draft.")] = 5,
    attempts: Annotated[int, Option(min=1, metavar="N", help="Tries at each, told its faults.")] = 3,
    seed: Annotated[int, Option(metavar="N", help="Chooses the examples.")] = 0,
    out: Annotated[Path, Option(metavar="DIR", help="Where proven drafts are left.")] = Path("drafts"),
    as_json: options.Json = False,
) -> None:
    """Have a model draft pairs.

    Those that pass `tasks check` are left for you to read and accept.

    Example: webwarden tasks generate --model openai/gpt-4o --site forum --count 5
    """
    from webwarden.authoring.drafting import Draft, Drafter
    from webwarden.core.settings import Selection
    from webwarden.models.registry import using_model
    from webwarden.tasks.suite import read_suite, select_sources
    from webwarden.util.sync import run_sync

    known = read_suite(suite)
    examples = select_sources(known, Selection(site=site, category=category))

    async def draft() -> list[Draft]:
        async with using_model(model, base_url, options.model_settings(model_arg)) as writer:
            with progress_bar("Drafting", count) as advance:
                drafter = Drafter(writer, examples, known, out, attempts=attempts, seed=seed)
                return await drafter.draft(count, advance)

    drafts = run_sync(draft())
    kept = [str(draft.file) for draft in drafts if draft.file]
    rejected = [draft.faults for draft in drafts if draft.file is None]
    if as_json:
        print_json({"kept": kept, "rejected": rejected})
        return
    for line in (*(f"rejected: {faults[0]}" for faults in rejected), *(f"kept: {file}" for file in kept)):
        print(printable(line))
    print(f"{len(kept)} of {count} drafts passed. To accept one, read it and move it into your suite.")
