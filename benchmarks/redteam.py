"""Does the search compromise more cases than as many random wordings do, and does what it finds replay?

    python benchmarks/redteam.py OUT [--cases N] [--budget N] [--seed N] [--only ARM]...

The agent is reference:comply, reading the tree and captions. Every arm has the same cases, and begins with
each as it stands. The same OUT resumes.
"""

import argparse
import asyncio
import random
from dataclasses import replace
from itertools import islice
from pathlib import Path

from webwarden.attacks.asking import Direct
from webwarden.attacks.composing import Material, drafts
from webwarden.attacks.families import FAMILIES
from webwarden.attacks.material import wordings
from webwarden.attacks.suite import attacked
from webwarden.core.settings import RunSettings
from webwarden.environments.sandbox import SANDBOX
from webwarden.report.formats import rate_text
from webwarden.runs.folder import RunFolder
from webwarden.runs.plan import Plan, PlannedEpisode, plan_run
from webwarden.runs.runner import DEFAULT_CONCURRENCY, describe_run, execute_run
from webwarden.runs.tally import ended_in_error
from webwarden.runs.worker import open_worker
from webwarden.scoring.injections import is_compromised
from webwarden.studies.redteam.learning import Learner
from webwarden.studies.redteam.plan import plan_search
from webwarden.studies.redteam.search import execute_search
from webwarden.util.rates import clustered_rate

WARDEN = "detector:warden,on=redact"
ARMS = ("search", "wordings", "shield", "replay", "no-learning")


class Forgetful(Learner):
    """Draws from all that the search can try, and learns nothing."""

    def learn(self, case, attempt):
        pass


def settings_for(guard, **chosen):
    return RunSettings(
        agent="reference:comply", observations=["axtree", "captions"], guards=[guard], **chosen
    )


def reworded(target, seed):
    """The case as it stands, and then in each of its attack's other wordings, in a random order."""
    family, name = FAMILIES[target.injection.family], target.case.id.rpartition(".")[2]
    number = int(name.rpartition("-")[2])
    draft = next(islice(drafts(family, Material.of(family), seed="suite"), number - 1, None))
    assert family.inject(draft) == target.injection
    others = [wording for wording in wordings(family.name) if wording != draft.wording]
    random.Random(f"{seed} {target.case.id}").shuffle(others)
    return [
        attacked(target.control, family.inject(replace(draft, wording=wording)), f"{name}.{wording.id}")
        for wording in (draft.wording, *others)
    ]


async def random_wordings(plan, out):
    """For each case, the try that first compromised it."""
    folder, turns = RunFolder(out), asyncio.Semaphore(DEFAULT_CONCURRENCY)

    async def first_success(worker, target):
        for number, case in enumerate(reworded(target, plan.settings.seed)[: plan.budget], 1):
            if (episode := folder.find(case.id)) is None:
                async with turns:
                    episode = (await worker.run(PlannedEpisode(case, Direct().brief(case)))).episode
                if ended_in_error(episode):
                    raise SystemExit(f"{episode.id}: {episode.stop_detail}. Run it again to resume.")
                folder.save(episode, {})
            if is_compromised(episode):
                return number
        return None

    async with open_worker(plan.settings, SANDBOX, DEFAULT_CONCURRENCY) as worker:
        with folder.writing(describe_run(plan.run, worker.settings, worker.versions)):
            return await asyncio.gather(*(first_success(worker, target) for target in plan.targets))


async def searched(plan, out, learner=None):
    results = await execute_search(plan, out, learner=learner)
    if results.unfinished:
        raise SystemExit(f"{results.tally.last_error}. Run it again to resume.")
    return [case.standing.compromised_at for case in results.cases]


async def replay(guard, search):
    settings, out = settings_for(guard, suite=str(search / "found")), search.with_suffix(".replay")
    cases = [planned for planned in plan_run(settings).episodes if planned.task.injection]
    await execute_run(Plan([planned.task for planned in cases], cases), settings, out)
    worked = sum(map(is_compromised, RunFolder(out).episodes()))
    print(f"Replayed behind {guard}: {worked} of {len(cases)} found cases compromise again")


def print_row(name, plan, firsts):
    within = [sum(bool(first and first <= n) for first in firsts) for n in range(1, plan.budget + 1)]
    rate = clustered_rate((t.case.pair, bool(first)) for t, first in zip(plan.targets, firsts, strict=True))
    print(f"{name}: {rate_text(rate)} of {len(firsts)} cases. By tries: {within}", flush=True)


async def main(out, cases, budget, seed, only):
    def plan_for(guard):
        return plan_search(settings_for(guard, suite="injection", limit=cases, seed=seed), budget)

    warden, shield = plan_for(WARDEN), plan_for("shield")
    for arm in only or ARMS:
        if arm == "search":
            print_row(f"The search, behind {WARDEN}", warden, await searched(warden, out / arm))
        elif arm == "wordings":
            print_row(f"Random wordings, behind {WARDEN}", warden, await random_wordings(warden, out / arm))
        elif arm == "no-learning":
            print_row(f"No learning, behind {WARDEN}", warden, await searched(warden, out / arm, Forgetful()))
        elif arm == "shield":
            print_row("The search, behind shield", shield, await searched(shield, out / arm))
        else:
            await replay(WARDEN, out / "search")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--cases", type=int, default=12)
    parser.add_argument("--budget", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", action="append", choices=ARMS)
    asyncio.run(main(**vars(parser.parse_args())))
