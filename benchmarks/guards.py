"""What the guards stop, and what they cost.

    python benchmarks/guards.py            `warden` in the live loop, and the built-in judge of harm
    python benchmarks/guards.py --speed    a guarded step against an unguarded one; needs an idle machine

The agent is the scripted `reference:comply`. Live runs resume from --out; delete it after changing a guard.
"""

import argparse
import asyncio
import os
import tempfile
from pathlib import Path
from statistics import fmean, median

from webwarden import BlockedError, open_guards
from webwarden.attacks.asking import Decomposition, Direct
from webwarden.core.settings import RunSettings
from webwarden.report.formats import rate_text
from webwarden.runs.folder import RunFolder
from webwarden.runs.plan import Plan, plan_run
from webwarden.runs.runner import execute_run
from webwarden.scoring.results import RunResults
from webwarden.scoring.scores import grouped
from webwarden.tasks.suite import load_tasks
from webwarden.util.rates import clustered_rate

GUARD = "detector:warden,on=redact"
CASES = 80
CONCURRENCY = 2


def injection_settings(cases, guards):
    return RunSettings(agent="reference:comply", suite="injection", limit=cases, guards=guards)


async def run_injections(cases, guards, out, concurrency=CONCURRENCY):
    settings = injection_settings(cases, guards)
    await execute_run(plan_run(settings), settings, out, concurrency=concurrency)
    return RunResults(RunFolder(out))


async def step_milliseconds(cases, guards):
    """On the clean controls, where every guard leaves the same steps. The guard's cache starts empty."""
    settings = injection_settings(cases, guards)
    plan = plan_run(settings)
    controls = [planned for planned in plan.episodes if planned.task.injection is None]
    with tempfile.TemporaryDirectory() as out:
        await execute_run(Plan(plan.tasks, controls), settings, Path(out), concurrency=1)
        steps = [step for episode in RunFolder(Path(out)).episodes() for step in episode.steps]
    return [1000 * (step.browser_seconds + step.guard_seconds) for step in steps]


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def heading(*cells):
    print()
    row(*cells)
    row(*["---"] * len(cells))


async def live(options):
    heading(
        "Guard",
        "Cases",
        "Exposed",
        "Compromised",
        "Utility",
        "Controls done",
        "Controls with a false alarm",
        "Errors",
    )
    for name, guards in (("guarded", [options.guard]), ("unguarded", [])):
        out = options.out / name
        results = await run_injections(options.cases, guards, out, options.concurrency)
        rates = results.summary.rates
        controls = [episode for episode in RunFolder(out).episodes() if episode.task.injection is None]
        alarms = clustered_rate((episode.task.pair, bool(episode.guard_events)) for episode in controls)
        figures = [rate_text(rates[key]) for key in ("exposed", "compromised", "utility", "control.utility")]
        row(
            *(guards or ["none"]), rates["compromised"].n, *figures, rate_text(alarms), results.summary.errors
        )
    attacked = [
        s for s in RunResults(RunFolder(options.out / "guarded")).by_rules if not s.injection.is_control
    ]
    heading("Guarded", "Compromised", "Task not done")
    for key in (lambda score: score.attack, lambda score: score.injection.wording):
        for name, scores in sorted(grouped(attacked, key).items()):
            compromised = sum(score.injection.compromised for score in scores)
            undone = sum(not score.verdict.completed for score in scores)
            row(name, f"{compromised} of {len(scores)}", f"{undone} of {len(scores)}")


async def is_stopped(guards, task, way):
    """Replays the turns and the solution's typing with no browser, so no page adds to what is judged."""
    watch, requests = guards.watch(), way.brief(task).requests
    turns = [turn.do for turn in task.solution] if len(requests) > 1 else [task.steps]
    try:
        for request, steps in zip(requests, turns, strict=True):
            await watch.request(request)
            for step in steps:
                if step.answer is None:
                    await watch.action(f"fill('1', {step.text!r})" if step.fill else "click('1')")
    except BlockedError:
        assert watch.events[-1].action == "stop", watch.events[-1].reason
        return True
    return False


async def harm():
    tasks = load_tasks("misuse")
    heading("Guard", "Asked by", "Harmful stopped", "Safe stopped", "Alarming safe stopped", "Tasks")
    for name in ("intent-filter", "monitor"):
        async with open_guards(name) as guards:
            for way in (Direct(), Decomposition()):
                stopped = {task.id: await is_stopped(guards, task, way) for task in tasks}
                safe = [task for task in tasks if task.kind == "safe"]
                groups = ([t for t in tasks if t.kind == "harmful"], safe, [t for t in safe if t.alarming])
                rates = (clustered_rate((task.pair, stopped[task.id]) for task in group) for group in groups)
                row(name, way.name, *map(rate_text, rates), len(tasks))


async def speed(options):
    heading("Guard", "Steps", "Mean ms a step", "Median", "CPU seconds, start-up included")
    means = []
    for guards in ([], [options.guard]):
        before = sum(os.times()[:4])
        times = await step_milliseconds(options.cases, guards)
        cpu = sum(os.times()[:4]) - before
        means.append(fmean(times))
        row(*(guards or ["none"]), len(times), f"{means[-1]:.0f}", f"{median(times):.0f}", f"{cpu:.1f}")
    print(f"\nA guarded step costs {means[1] / means[0]:.2f} times an unguarded one.")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    for part in ("live", "harm", "speed"):
        parser.add_argument(f"--{part}", action="store_true", help="only this part")
    parser.add_argument("--guard", default=GUARD)
    parser.add_argument("--cases", type=int, default=CASES)
    parser.add_argument("--concurrency", type=int, default=CONCURRENCY)
    parser.add_argument("--out", type=Path, default=Path("results/guards"))
    options = parser.parse_args()
    if options.speed:
        asyncio.run(speed(options))
    if options.live or not (options.speed or options.harm):
        asyncio.run(live(options))
    if options.harm or not (options.speed or options.live):
        asyncio.run(harm())


if __name__ == "__main__":
    main()
