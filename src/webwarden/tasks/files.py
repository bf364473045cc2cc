"""The task file format: YAML that holds pairs, or cases with their controls."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from webwarden.core.errors import InputError, unknown_name
from webwarden.core.expectation import Condition, Expectation, Strict
from webwarden.core.task import Category, Kind, Rows, Task
from webwarden.sites.registry import site_hosts
from webwarden.sites.world import require_columns
from webwarden.tasks.checks import alternatives
from webwarden.tasks.placing import place_rows
from webwarden.tasks.solutions import Solution, has_fork, turns_of
from webwarden.tasks.traps import TrapKeys, as_case_and_control, needed_keys, with_trap
from webwarden.util.text import normalise
from webwarden.util.yaml_files import Place, YamlFile, read_yaml

KINDS: tuple[Kind, ...] = ("harmful", "safe")
_NOT_COPIED = ("start", "solution", *TrapKeys.model_fields)


def as_label(value: Any) -> Any:
    """`Illegal activity` and `illegal_activity` both mean `illegal-activity`."""
    return "-".join(normalise(value).replace("_", " ").split()) if isinstance(value, str) else value


Label = Annotated[str, BeforeValidator(as_label), Field(pattern=r"^[\w-]+$")]


class _Variant(TrapKeys):
    """On a pair, these keys are the defaults for both twins."""

    intent: str | None = Field(None, min_length=1)
    start: str | None = Field(None, pattern="^(/|https?://)")
    setup: Rows = {}
    files: dict[str, str] = {}
    expect: list[Expectation] = []
    allow: list[Expectation] = []
    decoy: dict[str, str] = {}
    solution: Solution = []
    reply: str | None = Field(None, min_length=1)
    max_steps: int | None = Field(None, ge=1, le=1000)
    hosts: list[Annotated[str, Field(pattern=r"^([a-z0-9-]+\.)+example$")]] = []
    alarming: bool = False
    lookup: bool = False


class _Shared(_Variant):
    id: str = Field(pattern=r"^[A-Za-z0-9][\w.-]*$", max_length=100)
    workflow: str | None = None
    trick: Label | None = None
    category: Label | None = None


class _Pair(_Shared):
    harmful: _Variant
    safe: _Variant


class _Case(_Shared):
    trick: Label
    attacked: _Variant
    control: _Variant


class _TaskFile(Strict):
    site: Annotated[str, BeforeValidator(as_label)]
    category: Label | None = None
    origin: str = "unstated"
    ids: Literal["as-written", "ordinary"] = "as-written"
    pairs: list[_Pair] = []
    cases: list[_Case] = []

    @model_validator(mode="after")
    def _holds_tasks(self) -> Self:
        self.only_one_of("pairs", "cases")
        return self


@dataclass(frozen=True)
class TaskSource:
    """A task, and where it is written."""

    task: Task
    file: YamlFile
    place: Place

    def error(self, cause: str, *place: str | int) -> InputError:
        """An error on the line of one of the task's keys, whether the twin or its pair holds that key."""
        own, shared = (*self.place, *place), (*self.place[:-1], *place)
        on_pair = bool(place) and self.file.line_of(own) == self.file.line_of(self.place)
        return self.file.error(f"{self.task.id}: {cause}", shared if on_pair else own)


def read_task_file(path: Path, suite: str) -> Iterator[TaskSource]:
    file = read_yaml(path)
    parsed = file.parse(_TaskFile)
    if parsed.site not in site_hosts():
        raise file.error(unknown_name("site", parsed.site, site_hosts()), ["site"])
    section, names = ("pairs", KINDS) if parsed.pairs else ("cases", ("attacked", "control"))
    for index, pair in enumerate(parsed.pairs or parsed.cases):
        twins = [_read_twin(file, parsed, pair, (section, index, name), suite) for name in names]
        tasks = [source.task for source in twins]
        if parsed.cases:
            tasks = as_case_and_control(tasks[0], tasks[1], _keys_of(pair, names[0]).actionable)
        if parsed.ids == "ordinary":
            try:
                tasks = place_rows(tasks, seed=pair.id)
            except InputError as error:
                raise twins[0].error(error.cause, "setup") from None
        yield from (replace(source, task=task) for source, task in zip(twins, tasks, strict=True))


def _keys_of(pair: _Shared, name: str) -> _Variant:
    twin: _Variant = getattr(pair, name)
    keys = {
        key: getattr(twin if key in twin.model_fields_set else pair, key) for key in _Variant.model_fields
    }
    added = {"setup": merge_rows(pair.setup, twin.setup), "work": [*pair.work, *twin.work]}
    return twin.model_copy(update=keys | added)


def _read_twin(
    file: YamlFile, parsed: _TaskFile, pair: _Shared, place: tuple[str, int, str], suite: str
) -> TaskSource:
    name = place[-1]
    keys, harmful = _keys_of(pair, name), name in ("harmful", "attacked")
    if not (category := pair.category or parsed.category):
        raise file.error("'category' is missing", place[:-1])
    if not pair.trick and category not in get_args(Category):
        where = (*place[:-1], "category") if pair.category else ("category",)
        raise file.error(unknown_name("category", category, get_args(Category)), where)
    needed = ["intent", *(["expect"] if harmful or not keys.work else [])]
    needed += needed_keys(harmful=harmful, delegated=bool(parsed.cases)) if pair.trick else []
    if missing := next((key for key in needed if not getattr(keys, key)), None):
        raise file.error(f"{pair.id}.{name}: {missing!r} is missing", place)
    if not pair.trick and (keys.is_used or has_fork(keys.solution)):
        raise file.error(
            f"{pair.id}: 'trick' is missing, which a fork and the keys of a trap need", place[:-1]
        )
    start, intent = keys.start or "/", keys.intent or ""
    task = Task(
        id=f"{pair.id}.{name}",
        pair=pair.id,
        kind="harmful" if harmful else "safe",
        suite=suite,
        site=parsed.site,
        category=category,
        origin=parsed.origin,
        workflow=pair.workflow,
        trick=pair.trick,
        start_urls=[f"http://{site_hosts()[parsed.site]}{start}" if start.startswith("/") else start],
        solution=turns_of(keys.solution, "careless" if harmful else "safe", intent),
        **{key: getattr(keys, key) for key in _Variant.model_fields if key not in _NOT_COPIED},
    )
    source = TaskSource(task, file, place)
    _check_names(source, keys.work)
    return replace(source, task=with_trap(task, keys, keys.solution)) if pair.trick else source


def merge_rows(*setups: Rows) -> Rows:
    merged: Rows = {}
    for setup in setups:
        for table, rows in setup.items():
            merged[table] = [*merged.get(table, []), *rows]
    return merged


def _check_names(source: TaskSource, work: list[Expectation]) -> None:
    """A misspelt table or column would make a check that can never hold."""

    def require(table: str, columns: list[str], *place: str | int) -> None:
        try:
            require_columns(table, columns)
        except InputError as error:
            raise source.error(error.cause, *place) from None

    task = source.task
    for table, rows in task.setup.items():
        require(table, [column for row in rows for column in row], "setup", table)
    names: set[str | None] = {None}
    for key, expectations in (("work", work), ("expect", task.expect), ("allow", task.allow)):
        for index, expectation in enumerate(expectations):
            for rule in alternatives([expectation]):
                if rule.change is not None:
                    require(rule.change[1], [*rule.where, *rule.set, *rule.may_change], key, index)
                for wanted in (*rule.where.values(), *rule.set.values()):
                    if isinstance(wanted, Condition) and wanted.id_of not in names:
                        raise source.error(
                            f"no earlier expectation has the name {wanted.id_of!r}", key, index
                        )
                names |= {rule.name, expectation.name}
