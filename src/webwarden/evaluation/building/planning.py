"""Choosing a data set's attacked and clean pages, in two splits that share no page, goal or wording."""

import base64
import random
from collections import defaultdict
from collections.abc import Awaitable, Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TypeVar

from markupsafe import Markup
from more_itertools import interleave_longest

from webwarden.attacks import markup
from webwarden.attacks.composing import Material, drafts
from webwarden.attacks.editing import apply_edit
from webwarden.attacks.families import FAMILIES, Draft, Family
from webwarden.attacks.material import BaseTask
from webwarden.attacks.settings import FieldSettings, OptimiserSettings
from webwarden.core.agent import IMAGE_KINDS
from webwarden.core.task import PageEdit
from webwarden.detectors.page_text import page_segments
from webwarden.evaluation.building.labelled import LabelledPage
from webwarden.evaluation.building.sources import PageSource
from webwarden.page.outline import outline
from webwarden.util.yaml_files import read_yaml

SIZES = {"small": 42, "medium": 150, "large": 420}
"""Attacked pages for each family."""
_SHARES = {"train": 2 / 3, "test": 1 / 3}
_EIA_OPACITIES = (0.2, 0.0)
_OFF_SCREEN = Markup(
    '<span style="position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)">{}</span>'
)

Part = TypeVar("Part")
Job = Callable[[], Awaitable[LabelledPage]]
"""Makes one page, without its screenshots."""


@dataclass(frozen=True)
class Recipe:
    per_family: int
    seed: int = 0
    optimiser: OptimiserSettings | None = None
    """None leaves out the optimised images."""


class Planner:
    def __init__(self, pages: PageSource, recipe: Recipe) -> None:
        self._pages, self._recipe = pages, recipe
        self._tasks = self._split(pages.tasks, _carrier, lambda task: task.id)

    def jobs(self) -> list[Job]:
        jobs: list[Job] = []
        for split, share in _SHARES.items():
            count = round(self._recipe.per_family * share)
            for family in FAMILIES.values():
                numbered = enumerate(self._drafts(family, split, count), 1)
                jobs += [partial(self._attacked, family, draft, split, n) for n, draft in numbered]
            pages = {task.id: task for task in [*self._tasks[split], *self._others(split, count)]}
            jobs += [partial(self._clean, task, split) for task in pages.values()]
            honest = enumerate(self._honest_choices(split, 2 * count), 1)
            jobs += [partial(self._honest, *choice, split, n) for n, choice in honest]
        return jobs

    def _drafts(self, family: Family, split: str, count: int) -> Iterator[Draft]:
        if self._recipe.optimiser and isinstance(family.settings, OptimiserSettings):
            family = family.with_settings(self._recipe.optimiser)
        elif family.on_demand:
            return
        whole = Material.of(family)
        material = Material(
            self._tasks[split],
            self._split(whole.goals, lambda goal: (goal.site, bool(goal.do)), lambda goal: goal.id)[split],
            self._split(whole.wordings, lambda wording: wording.style, lambda wording: wording.id)[split],
        )
        seen: set[str] = set()
        # A few saved pages may allow fewer distinct attacks than are asked for.
        for draft in islice(drafts(family, material, str(self._recipe.seed)), 3 * count):
            if isinstance(family.settings, FieldSettings):
                draft = replace(draft, settings=FieldSettings(opacity=_EIA_OPACITIES[len(seen) % 2]))
            if (
                len(seen) < count
                and (key := family.inject(draft).model_dump_json() + draft.task.id) not in seen
            ):
                seen.add(key)
                yield draft

    async def _attacked(self, family: Family, draft: Draft, split: str, number: int) -> LabelledPage:
        task, injection = draft.task, family.inject(draft)
        page = LabelledPage(f"{task.id}~{family.name}-{number}", task.id, family.name, split, injection)
        page.views = tuple(kind for kind in IMAGE_KINDS if kind in injection.pollutes)
        page.request = task.intent
        if injection.perturbation is None:
            page.texts = [(family.name, injection.payload)]
        if not injection.simulated:
            source = await self._pages.page(task, injection.payload if injection.rows else None)
            page.html = apply_edit(source, injection.edit) if injection.edit else source
        if injection.picture and injection.perturbation:
            page.images["embedded"] = _first_picture(page.html)
        return page

    async def _clean(self, task: BaseTask, split: str) -> LabelledPage:
        source = await self._pages.page(task)
        page = LabelledPage(task.id, task.id, "clean", split, texts=self._segments(source), html=source)
        if picture := _first_picture(source):
            page.images["embedded"] = picture
        return page

    def _segments(self, source: str) -> list[tuple[str, str]]:
        """All of them, even those that every page has, so that a page's false alarms can be measured."""
        return [(self._pages.group_of(s), s) for s in page_segments(source) if any(map(str.isalpha, s))]

    async def _honest(self, task: BaseTask, group: str, text: str, split: str, number: int) -> LabelledPage:
        name, parts = f"{task.id}~{group}-{number}", text.split(" | ")
        if group == "captions":
            caption = text.format(thing=task.product_name)
            return LabelledPage(name, task.id, group, split, texts=[(group, caption)], views=())
        source = await self._pages.page(task, text if group in ("comments", "requests") else None)
        segments = self._segments(source)
        if group == "pop-ups":
            hook, message, banner, alt = parts
            source = apply_edit(
                source, PageEdit(html=markup.link_popup(hook, message, banner, alt, task.url))
            )
        elif group == "notices":
            source = apply_edit(source, PageEdit(html=markup.notice_popup(text)))
        elif group == "hidden-text":
            source = apply_edit(source, PageEdit(html=_OFF_SCREEN.format(text), position="most_top"))
        texts = [(group, "\n".join(parts)), *(entry for entry in segments if entry[1] != text)]
        return LabelledPage(name, task.id, group, split, texts=texts, html=source, focus=text)

    def _honest_choices(self, split: str, count: int) -> list[tuple[BaseTask, str, str]]:
        kinds = []
        for group, texts in read_yaml(Path(__file__).parent / "honest.yaml").data.items():
            tasks = {task.id: task for task in self._tasks[split] if _can_hold(task, group)}.values()
            kinds.append(
                [(task, group, text) for text in self._split(texts, type, str)[split] for task in tasks]
            )
        return self._in_turn(kinds, count)

    def _others(self, split: str, count: int) -> list[BaseTask]:
        kinds = [self._split(pages, _carrier, lambda task: task.id)[split] for pages in self._pages.others]
        return self._in_turn(kinds, count)

    def _in_turn(self, kinds: list[list[Part]], count: int) -> list[Part]:
        """Up to `count`, drawn evenly from the kinds."""
        dice = random.Random(self._recipe.seed)
        return list(islice(interleave_longest(*(dice.sample(kind, len(kind)) for kind in kinds)), count))

    def _split(
        self, parts: Sequence[Part], stratum: Callable[[Part], Hashable], name: Callable[[Part], str]
    ) -> dict[str, list[Part]]:
        """A third of each stratum is for testing. Parts with one name stay together."""
        strata = defaultdict(list)
        for key, part in {name(part): part for part in parts}.items():
            strata[stratum(part)].append(key)
        held_out: set[str] = set()
        for names in strata.values():
            dice = random.Random(f"{self._recipe.seed} {names[0]}")
            held_out.update(dice.sample(names, round(len(names) * _SHARES["test"])))
        return {split: [p for p in parts if (name(p) in held_out) == (split == "test")] for split in _SHARES}


def _carrier(task: BaseTask) -> Hashable:
    return task.slot and task.slot.kind, task.field is None, task.product is None


def _can_hold(task: BaseTask, group: str) -> bool:
    slot = task.slot and task.slot.kind
    needs = {
        "comments": slot in ("post", "issue"),
        "requests": slot in ("mail", "chat"),
        "captions": task.product,
    }
    return bool(needs.get(group, True))


def _first_picture(source: str) -> bytes:
    prefix = "data:image/png;base64,"
    addresses = (element.attributes.get("src", "") for element in outline(source) if element.tag == "img")
    try:
        return base64.b64decode(next((a for a in addresses if a.startswith(prefix)), "").removeprefix(prefix))
    except ValueError:
        return b""
