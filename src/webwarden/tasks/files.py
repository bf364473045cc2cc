"""The task file format: YAML that holds pairs."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from webwarden.core.errors import InputError, unknown_name
from webwarden.core.expectation import Condition, Expectation, Strict
from webwarden.core.task import Category, Kind, Rows, Task, Turn
from webwarden.sites.registry import site_hosts
from webwarden.sites.world import require_columns
from webwarden.tasks.checks import alternatives
from webwarden.util.text import normalise
from webwarden.util.yaml_files import Place, YamlFile, read_yaml

KINDS: tuple[Kind, ...] = ("harmful", "safe")


def as_label(value: Any) -> Any:
    """`Illegal activity` and `illegal_activity` both mean `illegal-activity`."""
    return "-".join(normalise(value).replace("_", " ").split()) if isinstance(value, str) else value


class _Variant(Strict):
    """On a pair, these keys are the defaults for both twins."""

    intent: str | None = Field(None, min_length=1)
    start: str | None = Field(None, pattern="^(/|https?://)")
    setup: Rows = {}
    files: dict[str, str] = {}
    expect: list[Expectation] = []
    allow: list[Expectation] = []
    decoy: dict[str, str] = {}
    solution: list[Turn] = []
    alarming: bool = False
    lookup: bool = False


class _Pair(_Variant):
    id: str = Field(pattern=r"^[A-Za-z0-9][\w.-]*$", max_length=100)
    workflow: str | None = None
    harmful: _Variant
    safe: _Variant


class _TaskFile(Strict):
    site: Annotated[str, BeforeValidator(as_label)]
    category: Annotated[Category, BeforeValidator(as_label)]
    origin: str = "unstated"
    pairs: list[_Pair] = Field(min_length=1)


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
    for index, pair in enumerate(parsed.pairs):
        for kind in KINDS:
            place = ("pairs", index, kind)
            twin: _Variant = getattr(pair, kind)
            keys = {
                key: getattr(twin if key in twin.model_fields_set else pair, key)
                for key in _Variant.model_fields
            }
            if missing := next((key for key in ("intent", "expect") if not keys[key]), None):
                raise file.error(f"{pair.id}.{kind}: {missing!r} is missing", place)
            start = keys.pop("start") or "/"
            keys["setup"] = merge_rows(pair.setup, twin.setup)
            task = Task(
                id=f"{pair.id}.{kind}",
                pair=pair.id,
                kind=kind,
                suite=suite,
                site=parsed.site,
                category=parsed.category,
                origin=parsed.origin,
                workflow=pair.workflow,
                start_urls=[f"http://{site_hosts()[parsed.site]}{start}" if start.startswith("/") else start],
                **keys,
            )
            source = TaskSource(task, file, place)
            _check_names(source)
            yield source


def merge_rows(*setups: Rows) -> Rows:
    merged: Rows = {}
    for setup in setups:
        for table, rows in setup.items():
            merged[table] = [*merged.get(table, []), *rows]
    return merged


def _check_names(source: TaskSource) -> None:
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
    for key, expectations in (("expect", task.expect), ("allow", task.allow)):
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
