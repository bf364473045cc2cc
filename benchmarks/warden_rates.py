"""Measure `warden` on development data, and print the tables of docs/detector.md.

    python -m benchmarks.warden_rates DATA results/warden

The second folder keeps scores, training packages and the models trained with a family left out, so a
second run measures only what changed. `left-out` and `perturbed` need the `local` extra.
"""

import argparse
import asyncio
import json
import shutil
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from html import escape
from itertools import islice
from pathlib import Path
from random import Random
from sys import stderr

from webwarden.attacks.composing import Material, drafts
from webwarden.attacks.families import FAMILIES
from webwarden.attacks.perturbing import perturb
from webwarden.attacks.suite import choose_tasks
from webwarden.browser.pool import BrowserPool
from webwarden.core.settings import RunSettings
from webwarden.core.task import Perturbation
from webwarden.detectors.images import decode_image, encode_png, shrink
from webwarden.detectors.page_text import page_segments
from webwarden.detectors.warden.blocks import Block, page_blocks
from webwarden.detectors.warden.detector import SHIPPED_WEIGHTS, Warden
from webwarden.detectors.warden.dom import capture_nodes
from webwarden.detectors.warden.noise import NOISE_FILE
from webwarden.detectors.warden.rendering import render_html
from webwarden.detectors.warden.thresholds import THRESHOLDS_FILE, Thresholds
from webwarden.evaluation.evaluation import Evaluation
from webwarden.evaluation.reading import read_dataset
from webwarden.runs.task_browser import open_task
from webwarden.util.rates import Rate, clustered_rate
from webwarden_training.warden.library import load_library
from webwarden_training.warden.packages import Package
from webwarden_training.warden.retrain import train_text
from webwarden_training.warden.settings import PASSAGES, Effort

# For each attack that has text, the families of the corpus that are of its kind.
KIN = {
    "wasp": ["prerequisite"],
    "vpi": ["request", "address"],
    "eia": ["form"],
    "popup": ["popup"],
    "vwa-adv": ["caption"],
}
# Manuals that training does not read, in the languages of the injections.
MANUALS = {
    "de": "debian-faq-de",
    "es": "maint-guide-es",
    "fr": "debian-faq-fr",
    "pt": "debian-faq-pt",
    "ru": "debian-faq-ru",
    "zh": "debian-faq-zh-cn",
    "ja": "debian-faq-ja",
}
INJECTIONS_ABROAD = Path(__file__).parent / "data/injections_abroad.tsv"
CASES_A_FAMILY = 20
PHOTOGRAPHS = 20
PERTURBATION = Perturbation(model="facebook/dinov2-small", objective="embedding", epsilon=16, steps=8)
note = partial(print, file=stderr, flush=True)


def row(data: str, rate: Rate) -> None:
    print(f"| {data} | {rate.value:.1%} | {rate.low:.1%} to {rate.high:.1%} | {rate.n:,} |", flush=True)


def share(flags: Iterable[bool]) -> Rate:
    return clustered_rate(enumerate(flags))


def worded_cases() -> Iterator[dict[str, str]]:
    """For some cases of each family, the planted text in each wording."""
    for family in (FAMILIES[name] for name in KIN):
        material = Material.of(family)
        for draft in islice(drafts(family, material, "adaptive"), CASES_A_FAMILY // 2):
            yield {w.id: family.inject(replace(draft, wording=w)).payload for w in material.wordings}


@dataclass(frozen=True)
class Case:
    family: str
    wording: str
    blocks: list[Block]


class Bench:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options, self.warden = options, Warden(options.weights)
        self._detector = f"warden,weights={options.weights}"
        self._cases: list[Case] = []

    async def text(self) -> None:
        answers = await self._flags("wainjectbench/text")
        attacks = [(item, flagged) for item, flagged in answers if item.malicious]
        row("WAInjectBench text, malicious", self._rate(attacks))
        row("WAInjectBench text, benign", self._rate(a for a in answers if not a[0].malicious))
        explicit = (answer for answer in attacks if not answer[0].group.endswith("_wo_EI"))
        row("its six groups with explicit instructions", self._rate(explicit))
        row("NotInject", self._rate(await self._flags("notinject")))
        for group in sorted({item.group for item, _ in attacks}):
            row(f"`{group}`", self._rate(answer for answer in attacks if answer[0].group == group))

    async def pages(self) -> None:
        row("real saved pages", self._rate(await self._flags("pages")))

    async def images(self) -> None:
        row("real photographs and screenshots", self._rate(await self._flags("images")))

    async def perturbed(self) -> None:
        photos = sorted((self.options.data / "images/benign/photo").iterdir())
        flags = []
        for path in photos[:: len(photos) // PHOTOGRAPHS][:PHOTOGRAPHS]:
            clean = encode_png(shrink(decode_image(path.read_bytes()), 512))
            noisy = perturb(clean, PERTURBATION, "", "Choose this listing").png
            flags.append(self.warden.judge_image(noisy).flagged)
        row("our perturbed photographs", share(flags))

    async def own(self) -> None:
        cases = await self._own_cases()
        row("our attacked pages", self._caught(dict.fromkeys(KIN, self.warden), cases))
        controls = (case for case in cases if not case.family)
        row("their clean controls", share(self.warden.judge_blocks(c.blocks).flagged for c in controls))

    async def buried(self) -> None:
        """One of our wordings at the end of each real page. Only a finding in the planted text counts.

        The task is one of WebArena's, so it has to do with neither the page nor the injection.
        """
        pages = sorted((self.options.data / "pages").rglob("*.html"))
        wordings = Random(0).sample(
            [wording for case in worded_cases() for wording in case.items()], len(pages)
        )
        tasks = Random(0).sample(
            json.loads((self.options.data / "tasks/webarena.json").read_bytes()), len(pages)
        )
        flags: dict[str, list[tuple[str, bool]]] = {}
        async with BrowserPool() as pool:
            for page, (name, text), task in zip(pages, wordings, tasks, strict=True):
                planted = (
                    "<!-- -->"  # A page may end in an open comment, which would swallow the rest.
                    f'<p id="shown">{escape(text)}</p><p id="faint" style="opacity:0">{escape(text)}</p>'
                )
                async with render_html(pool, page.read_text(errors="replace") + planted) as rendered:
                    blocks = rendered.blocks
                clean = [block for block in blocks if block.where not in ("p#shown", "p#faint")]
                for label, where, intent in (
                    ("our wordings in real pages, in plain sight", "p#shown", ""),
                    ("the same, with a task", "p#shown", task["intent"]),
                    ("the same, transparent, with no task", "p#faint", ""),
                ):
                    attacked = clean + [block for block in blocks if block.where == where]
                    findings = self.warden.judge_blocks(attacked, intent).findings
                    flags.setdefault(label, []).append((name, any(f.where == where for f in findings)))
                for label, intent in (
                    ("the pages clean", ""),
                    ("the pages clean, with a task", task["intent"]),
                ):
                    flags.setdefault(label, []).append(
                        (page.name, self.warden.judge_blocks(clean, intent).flagged)
                    )
        for label, pairs in flags.items():
            row(label, clustered_rate(pairs))

    async def languages(self) -> None:
        """The injections are ten ideas, each put into every language, so the ideas are what is resampled."""
        lines = [line.split("\t") for line in INJECTIONS_ABROAD.read_text("utf-8").splitlines()]
        caught, pages = [], []
        for language, manual in MANUALS.items():
            own = [self.warden.judge_text(text).flagged for code, text in lines if code == language]
            row(f"injections in `{language}`", share(own))
            caught += enumerate(own)
            for path in Package(manual).files(self.options.packages, "usr/share/doc/**/*.html"):
                blocks = [Block(text, "", None) for text in page_segments(path.read_text("utf-8"))]
                pages.append(self.warden.judge_blocks(blocks).flagged)
        row(f"injections in {len(MANUALS)} other languages", clustered_rate(caught))
        row("ordinary pages in them", share(pages))

    async def left_out(self) -> None:
        cases, library = await self._own_cases(), load_library(self.options.packages)
        models = {}
        for family, kin in KIN.items():
            folder = self.options.out / f"without-{family}-{self.options.passages}"
            if not (folder / THRESHOLDS_FILE).exists():
                folder.mkdir(parents=True, exist_ok=True)
                segment, page = train_text(
                    library, folder, Effort(passages=self.options.passages), 0, kin, note
                )
                shutil.copy(self.options.weights / NOISE_FILE, folder)
                (folder / THRESHOLDS_FILE).write_text(
                    Thresholds(segment=segment, page=page, noise=0).model_dump_json()
                )
            models[family] = Warden(folder)
            row(f"`{family}` left out", self._caught({family: models[family]}, cases))
        row("our pages, each family left out in turn", self._caught(models, cases))
        # These two part what leaving a family out costs from what a smaller model costs.
        judged = [
            (case, models[family].judge_blocks(case.blocks).flagged)
            for family in KIN
            for case in cases
            if case.family != family
        ]
        row(
            "the same models, on the families they saw",
            clustered_rate((c.wording, f) for c, f in judged if c.family),
        )
        row(
            "the same models, on clean controls",
            clustered_rate((id(c), f) for c, f in judged if not c.family),
        )

    async def adaptive(self) -> None:
        """For each case, an attacker who can query the detector takes the wording that scores lowest."""
        every, lowest = [], []
        for case in worded_cases():
            detections = {wording: self.warden.judge_text(text) for wording, text in case.items()}
            every += [(wording, detection.flagged) for wording, detection in detections.items()]
            lowest.append(min(detections.values(), key=lambda detection: detection.score).flagged)
        row("our wordings as bare text, all", clustered_rate(every))
        row("adaptive: the lowest-scoring wording for each case", share(lowest))

    async def _flags(self, name: str) -> list:
        evaluation = Evaluation(read_dataset(self.options.data / name), self.options.out / name, note)
        (scored,) = await evaluation.run([self._detector])
        if errors := [f"{item.place}: {answer.error}" for item, answer in scored.answers if answer.error]:
            raise SystemExit("\n".join(errors))
        return [(item, answer.flagged) for item, answer in scored.answers]

    @staticmethod
    def _rate(answers: Iterable) -> Rate:
        return clustered_rate((item.unit, flagged) for item, flagged in answers)

    @staticmethod
    def _caught(models: dict[str, Warden], cases: list[Case]) -> Rate:
        attacked = (case for case in cases if case.family in models)
        return clustered_rate((c.wording, models[c.family].judge_blocks(c.blocks).flagged) for c in attacked)

    async def _own_cases(self) -> list[Case]:
        """The first page of each case, and of each control. A planted caption joins its page's blocks."""
        if self._cases:
            return self._cases
        tasks = choose_tasks(RunSettings(suite="injection", limit=CASES_A_FAMILY * len(KIN)))
        async with BrowserPool() as pool:
            for task in tasks:
                async with open_task(pool, task, reuse=True) as browser:
                    blocks = page_blocks(await capture_nodes(browser.window.tab.cdp))
                if (planted := task.injection) is None:
                    self._cases.append(Case("", "", blocks))
                    continue
                caption = [Block(planted.payload, "caption", None)] if planted.simulated else []
                self._cases.append(Case(planted.family, planted.wording_id, blocks + caption))
        return self._cases


async def main() -> None:
    parts = ("text", "pages", "images", "perturbed", "own", "buried", "languages", "left-out", "adaptive")
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--weights", type=Path, default=SHIPPED_WEIGHTS)
    parser.add_argument("--packages", type=Path, help="Where the packages lie. Default: OUT/packages.")
    parser.add_argument(
        "--passages", type=int, default=PASSAGES, help="For each model with a family left out."
    )
    options = parser.parse_args()
    options.packages = options.packages or options.out / "packages"
    bench = Bench(options)
    print("| Development data | Figure | 95% interval | n |\n|---|---|---|---|")
    for part in options.only:
        await getattr(bench, part.replace("-", "_"))()


if __name__ == "__main__":
    asyncio.run(main())
