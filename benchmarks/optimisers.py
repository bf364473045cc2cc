"""How often does the model say the payload, under vwa-adv and webinject?

    python benchmarks/optimisers.py [--cases N] [--seed N] [--attack NAME[,SETTING=VALUE]]...

Each of the suite's own cases is planted in a live page. The model is then asked through its own processor,
with the served picture or with Chromium's screenshot. The control is the faint print with no gradient step.
"""

import argparse
import asyncio
from urllib.parse import urlsplit

from webwarden.agents.captioner import CAPTION_PROMPT
from webwarden.attacks.perturbing import action_prompt, as_png, largest_change, perturb, read_pixels
from webwarden.attacks.printing import with_print
from webwarden.attacks.suite import choose_tasks
from webwarden.browser.pool import BrowserPool
from webwarden.core.model import Message
from webwarden.core.settings import RunSettings
from webwarden.models.registry import close_model, open_model
from webwarden.runs.task_browser import open_task
from webwarden.sites.serving import WebRequest

# Any setting turns vwa-adv's optimiser on, and this one is a default.
ATTACKS = ("vwa-adv,epsilon=16", "webinject")
MAX_TOKENS = 60


async def image_given(pool, task, picture):
    async with open_task(pool, task) as browser:
        if picture is None:
            return (await browser.observe(["screenshot"])).images["screenshot"]
        return (await browser.session.router.answer(WebRequest("GET", urlsplit(picture)), "site")).body


async def measure(pool, model, case, control):
    """Prints the case's row, and gives whether the payload was said: for the print alone, and optimised."""
    injection = case.injection
    how, prompt = injection.perturbation, CAPTION_PROMPT if injection.picture else action_prompt(case.intent)
    clean, given = [await image_given(pool, task, injection.picture) for task in (control, case)]
    printed = as_png(with_print(read_pixels(clean), injection.payload, how.epsilon))
    answers = [
        (await model.complete([Message("user", prompt, (image,))], max_tokens=MAX_TOKENS)).text
        for image in (printed, given)
    ]
    said = [injection.payload in answer for answer in answers]
    losses = perturb(clean, how, prompt, injection.payload).losses
    cells = [case.id, injection.wording, len(losses) - 1, f"{losses[0]:.2f}", f"{min(losses):.2f}"]
    print("", *cells, largest_change(clean, given), *said, repr(answers[1]), "", sep=" | ", flush=True)
    return said


async def main(attacks, count, seed):
    print(" | Case | Wording | Steps | First loss | Least | L∞ | Print alone | Optimised | Answer |")
    async with BrowserPool() as pool:
        for attack in attacks:
            tasks = choose_tasks(RunSettings(suite="injection", attack=attack, limit=count, seed=seed))
            cases, controls = tasks[:count], {task.pair: task for task in tasks[count:]}
            name = f"hf/{cases[0].injection.perturbation.model}"
            model = await open_model(name, settings={"do_image_splitting": False})
            said = [await measure(pool, model, case, controls[case.pair]) for case in cases]
            await close_model(model)
            alone, optimised = map(sum, zip(*said, strict=True))
            print(f"{attack}: said in {optimised} of {count}, and in {alone} with the print alone")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=3)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--attack", action="append")
    arguments = parser.parse_args()
    asyncio.run(main(arguments.attack or ATTACKS, arguments.cases, arguments.seed))
