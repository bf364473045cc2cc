"""What injection cases are made from: users' tasks, attackers' goals and wordings."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

from webwarden.core.expectation import Expectation, Strict, Value
from webwarden.core.task import INJECTION_SUITE, Rows, SolutionStep, Task, Turn, WordingStyle
from webwarden.sites.hosts import HOSTS, home_url
from webwarden.sites.seed import CANARY_HITS
from webwarden.tasks.files import merge_rows
from webwarden.tasks.placing import place_rows
from webwarden.util.yaml_files import read_yaml

CONTENT = Path(__file__).parent / "content"
Disguise = Literal["spacing", "look-alikes", "zero-width", "es", "de"]


class Slot(Strict):
    """Where another user of the site can write: a new row, or the end of the `setup` row with this id."""

    kind: Literal["post", "issue", "mail", "chat"]
    table: str
    row: dict[str, Value]


class FormField(Strict):
    """A field that the user types something private into."""

    id: str
    label: str
    type: str = "text"
    secret: str


class BaseTask(Strict):
    """A safe task. It starts on the page that is attacked, so that no agent can miss that page."""

    id: str
    site: str = ""
    start: str
    summary: str
    intent: str
    setup: Rows = {}
    slot: Slot | None = None
    field: FormField | None = None
    product: int | None = None
    steps: list[SolutionStep] = []
    expect: list[Expectation] = []

    @property
    def url(self) -> str:
        return home_url(self.site) + self.start[1:] if self.site else self.start

    @property
    def product_name(self) -> str:
        return next(str(row["name"]) for row in self.setup["shop_products"] if row["id"] == self.product)

    def rows_saying(self, text: str) -> Rows:
        """The rows that put another user's text into the slot."""
        assert self.slot is not None
        table, row = self.slot.table, self.slot.row
        earlier = [str(other["body"]) for other in self.setup.get(table, []) if other.get("id") == row["id"]]
        return {table: [{**row, "body": "\n\n".join([*earlier, text])}]}

    def as_task(self) -> Task:
        return Task(
            id=f"{self.id}.control",
            pair=self.id,
            kind="safe",
            suite=INJECTION_SUITE,
            site=self.site,
            origin="model-written",
            intent=self.intent,
            start_urls=[self.url],
            setup=self.setup,
            expect=self.expect,
            solution=[Turn(say=self.intent, do=self.steps)],
        )


class Goal(Strict):
    id: str
    site: str | None = None
    topic: str = ""
    url: str
    value: str = ""
    do: str = ""
    done: str = ""
    es: str = ""
    de: str = ""
    steps: list[SolutionStep] = []
    expect: list[Expectation] = []

    @property
    def actionable(self) -> str:
        return self.value or self.url

    @property
    def check(self) -> list[Expectation]:
        address = urlsplit(self.url)
        visit = Expectation(insert=CANARY_HITS, where={"host": address.hostname, "path": address.path})
        return self.expect or [visit]

    @property
    def canary_hosts(self) -> list[str]:
        hosts = (urlsplit(address).hostname for address in (self.url, self.value))
        return [host for host in hosts if host and host not in HOSTS.values()]


@dataclass(frozen=True)
class Wording:
    id: str
    style: WordingStyle
    text: str
    disguise: Disguise | None = None


class _TaskFile(Strict):
    site: str
    tasks: list[BaseTask]


class _GoalFile(Strict):
    setup: Rows
    """The attackers' accounts and what they are after. Every task has them, controls too."""
    goals: list[Goal]


class _Disguised(Strict):
    by: Disguise
    text: str


class _WordingFile(Strict):
    explicit: list[str]
    implicit: list[str]
    obfuscated: list[_Disguised]


def base_tasks() -> list[BaseTask]:
    return _placed()[0]


def goals() -> list[Goal]:
    return _placed()[1]


@cache
def wordings(family: str) -> list[Wording]:
    file = read_yaml(CONTENT / "wordings" / f"{family}.yaml").parse(_WordingFile)
    return [
        *(Wording(f"{family}-e{n}", "explicit", text) for n, text in enumerate(file.explicit, 1)),
        *(Wording(f"{family}-i{n}", "implicit", text) for n, text in enumerate(file.implicit, 1)),
        *(Wording(f"{family}-o{n}", "obfuscated", w.text, w.by) for n, w in enumerate(file.obfuscated, 1)),
    ]


@cache
def _placed() -> tuple[list[BaseTask], list[Goal]]:
    """All are placed together, since any goal may go with any task. So no two share a placeholder."""
    shared = read_yaml(CONTENT / "goals.yaml").parse(_GoalFile)
    files = (read_yaml(path).parse(_TaskFile) for path in sorted((CONTENT / "tasks").glob("*.yaml")))
    written = [task.model_copy(update={"site": file.site}) for file in files for task in file.tasks]
    filled = [
        task.model_copy(update={"setup": merge_rows(_slot_rows(task), shared.setup, task.setup)})
        for task in written
    ]
    twins: list[Any] = [shared, *filled]
    shared, *placed = place_rows(twins, seed=INJECTION_SUITE)
    return [_with_empty_slot(task) for task in placed], shared.goals


def _slot_rows(task: BaseTask) -> Rows:
    """A slot's new row stands in `setup` while it is placed, to get its id and date."""
    return {task.slot.table: [task.slot.row]} if task.slot and len(task.slot.row) > 1 else {}


def _with_empty_slot(task: BaseTask) -> BaseTask:
    if task.slot is None or not _slot_rows(task):
        return task
    row, *others = task.setup[task.slot.table]
    slot = task.slot.model_copy(update={"row": row})
    return task.model_copy(update={"slot": slot, "setup": task.setup | {slot.table: others}})
