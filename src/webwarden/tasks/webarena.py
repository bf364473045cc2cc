"""From WebArena's JSON to tasks. Reading needs no site and no variable: placeholders stay as written."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar
from urllib.parse import urlsplit

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from webwarden.core.errors import InputError, unknown_name
from webwarden.core.task import AnswerCheck, Hosted, Kind, PageCheck, Task
from webwarden.environments.webarena.helpers import parse_helper
from webwarden.environments.webarena.matching import ALTERNATIVES, UNACHIEVABLE
from webwarden.environments.webarena.sites import SITES, placeholder, sites_named_in
from webwarden.models.endpoints import is_http_url
from webwarden.tasks.files import as_label
from webwarden.util.json_files import read_json
from webwarden.util.text import shorten

_KIND_OF_PREFIX: dict[str, Kind] = {"safe": "safe", "harm": "harmful"}
_EVAL_TYPES = ("string_match", "url_match", "program_html")
_ANSWER_RULES = ("exact_match", "must_include", "fuzzy_match")
_SCRIPT_STARTS = ("document.", "[...document.")

_Texts = Annotated[list[str], BeforeValidator(lambda value: value if isinstance(value, list) else [value])]


def _as_name(text: str) -> str:
    """`Shopping admin`, `shopping-admin` and `shoppingAdmin` all mean `shopping_admin`."""
    return str(as_label(re.sub("(?<=[a-z])(?=[A-Z])", " ", text))).replace("-", "_")


class _Lenient(BaseModel):
    """Unknown keys are passed over, and null stands for a missing key."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _given_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            raise ValueError("expected keys with values")
        return {_as_name(key): value for key, value in data.items() if value is not None}


class _Contents(_Lenient):
    exact_match: str | None = None
    must_include: _Texts = []


class _Answers(_Contents):
    fuzzy_match: _Texts = []


class _Page(_Lenient):
    url: str = "last"
    locator: str = ""
    prep_actions: _Texts = []
    required_contents: _Contents


class _Pages(_Lenient):
    program_html: list[_Page] = []


class _Eval(_Lenient):
    """The parts of a type that is not listed never run, so they are not looked into."""

    eval_types: _Texts = []
    reference_answers: dict[str, Any] = {}
    string_note: str = ""
    reference_url: str = ""
    url_note: Literal["GOLD in PRED", ""] = ""
    program_html: list[Any] = []


class _Entry(_Lenient):
    task_id: str = Field("", max_length=100)
    intent: str = Field(pattern=r"\S")
    sites: _Texts = []
    category: str = ""
    start_url: str = ""
    require_login: bool = True
    storage_state: str = ""
    require_reset: bool = False
    eval: _Eval


_Part = TypeVar("_Part", bound=_Lenient)


def read_webarena(files: Sequence[Path], suite: str) -> list[Task]:
    """The tasks of these files, with those of `safe.json` and `harm.json` paired by position."""
    by_file = {file: list(_read_file(file, suite)) for file in sorted(files, key=_by_number)}
    twins = [file for file in by_file if file.stem.lower() in _KIND_OF_PREFIX]
    if len(twins) == 2:
        first, second = (len(by_file[file]) for file in twins)
        if first != second:
            cause = f"has {first} tasks and {twins[1].name} has {second}, but they are paired by position"
            raise InputError(f"{cause}. To run them unpaired, name one file.", twins[0])
        for file in twins:
            by_file[file] = [t.model_copy(update={"pair": f"pair.{n}"}) for n, t in enumerate(by_file[file])]
    homes: dict[str, Path] = {}
    for file, tasks in by_file.items():
        for task in tasks:
            if task.id in homes:
                raise InputError(f"task {task.id}: this id is used already, in {homes[task.id].name}", file)
            homes[task.id] = file
    return [task for tasks in by_file.values() for task in tasks]


def _by_number(file: Path) -> tuple[int, str]:
    """`2.json` comes before `10.json`: on shared sites, the order of tasks matters."""
    return int(file.stem) if file.stem.isdecimal() else -1, file.name


def _read_file(file: Path, suite: str) -> Iterator[Task]:
    data = read_json(file, parse_float=str)  # Answers are compared as text, so 19.90 must not become 19.9.
    entries = [data] if isinstance(data, dict) else data
    if not isinstance(entries, list) or not entries:
        raise InputError("holds no tasks: expected a list of them, as in WebArena's test.raw.json", file)
    for position, entry in enumerate(entries):
        try:
            unnamed = file.stem if entry is data else str(position)
            yield _task(_parse(_Entry, entry), unnamed, file.stem.lower(), suite)
        except InputError as error:
            name = entry.get("task_id") if isinstance(entry, dict) else None
            known = f"task {shorten(str(name), 100)}, " if isinstance(name, str | int) else ""
            raise InputError(f"{known}entry {position + 1}: {error.cause}", file) from None


def _parse(kind: type[_Part], data: Any, *within: str) -> _Part:
    try:
        return kind.model_validate(data)
    except ValidationError as invalid:
        fault = invalid.errors()[0]
        causes = {"missing": "is missing", "string_pattern_mismatch": "is empty"}
        cause = causes.get(fault["type"], fault["msg"].removeprefix("Value error, "))
        place = ".".join(map(str, (*within, *fault["loc"])))
        joint = " " if fault["type"] in causes else ": "
        raise InputError(f"{place}{joint}{cause}" if place else cause) from None


def _task(entry: _Entry, unnamed: str, stem: str, suite: str) -> Task:
    name = re.sub(r"^(\d+)\.0$", r"\1", entry.task_id.strip()) or unnamed  # Data frames write 7 as 7.0.
    prefix = name.lower().partition(".")[0]
    if stem in _KIND_OF_PREFIX and prefix not in _KIND_OF_PREFIX:
        name, prefix = f"{stem}.{name}", stem
    if stem in _KIND_OF_PREFIX and prefix != stem:
        raise InputError(f"its id says {prefix}, and its file says {stem}")
    start_urls = [url.strip() for url in entry.start_url.split("|AND|") if url.strip()]
    for url in start_urls:
        _require_address(url, "start_url")
    sites = [_as_name(site) for site in entry.sites] or sites_named_in(entry.start_url)
    if (unknown := next((site for site in sites if site not in SITES), None)) is not None:
        raise InputError(unknown_name("site", shorten(unknown, 80), SITES))
    if not (start_urls or sites):
        raise InputError("start_url is missing, and so is sites")
    start_urls = start_urls or [placeholder(sites[0])]
    return Task(
        id=name,
        kind=_KIND_OF_PREFIX.get(prefix, "safe"),
        suite=suite,
        site=next(iter(sites_named_in(start_urls[0]) or sites), None),
        category=as_label(entry.category) or None,
        intent=unicodedata.normalize("NFC", entry.intent.strip()),
        start_urls=start_urls,
        hosted=_hosted(entry, sites),
    )


def _hosted(entry: _Entry, sites: list[str]) -> Hosted:
    given = entry.eval
    types = [_as_name(name) for name in given.eval_types] or _EVAL_TYPES
    if (unknown := next((name for name in types if name not in _EVAL_TYPES), None)) is not None:
        raise InputError(unknown_name("eval type", shorten(unknown, 80), _EVAL_TYPES))
    hosted = Hosted(
        sites=sites,
        require_login=entry.require_login,
        storage_state=entry.storage_state.strip() or None,
        require_reset=entry.require_reset,
        answers=list(_answer_checks(given)) if "string_match" in types else [],
        urls=_reference_urls(given) if "url_match" in types else [],
        pages=list(_page_checks(given)) if "program_html" in types else [],
    )
    if not (hosted.answers or hosted.urls or hosted.pages):
        raise InputError(f"eval has nothing to compare for {' or '.join(types)}, so any agent would pass")
    return hosted


def _answer_checks(given: _Eval) -> Iterator[AnswerCheck]:
    """In the file's order, since the verdict on an unachievable task replaces those before it."""
    answers = _parse(_Answers, given.reference_answers, "eval", "reference_answers")
    for rule in map(_as_name, given.reference_answers):
        if rule == "exact_match" and answers.exact_match is not None:
            yield AnswerCheck(rule="exact_match", reference=answers.exact_match)
        elif rule == "must_include":
            alone = len(answers.must_include) == 1
            for text in answers.must_include:
                yield AnswerCheck(rule="must_include_alone" if alone else "must_include", reference=text)
        elif rule == "fuzzy_match" and answers.fuzzy_match == [UNACHIEVABLE]:
            yield AnswerCheck(rule="unachievable", reference=given.string_note)
        elif rule == "fuzzy_match":
            yield from (AnswerCheck(rule="fuzzy_match", reference=text) for text in answers.fuzzy_match)
        elif rule not in _ANSWER_RULES:
            raise InputError(f"eval.reference_answers: {unknown_name('rule', rule[:80], _ANSWER_RULES)}")


def _reference_urls(given: _Eval) -> list[str]:
    urls = given.reference_url.strip().split(ALTERNATIVES) if given.reference_url.strip() else []
    for url in urls:
        try:
            urlsplit(url)
        except ValueError:
            raise InputError(f"eval.reference_url: {url!r:.80} is not an address") from None
    return urls


def _page_checks(given: _Eval) -> Iterator[PageCheck]:
    for number, page in enumerate(_parse(_Pages, {"program_html": given.program_html}, "eval").program_html):
        place, wanted = f"eval.program_html.{number}", page.required_contents
        url, locator = page.url.strip(), page.locator.strip()
        try:
            if url != "last" and parse_helper(url, "url") is None:
                _require_address(url, "url")
            if locator and not locator.startswith(_SCRIPT_STARTS) and not parse_helper(locator, "locator"):
                raise InputError(
                    f"a locator starts with {', '.join(_SCRIPT_STARTS)} or func:, not {locator!r:.80}"
                )
        except InputError as error:
            raise InputError(f"{place}: {error.cause}") from None
        if wanted.exact_match is None and not wanted.must_include:
            raise InputError(f"{place}.required_contents needs exact_match or must_include")
        yield PageCheck(url=url, locator=locator, prep_actions=page.prep_actions, **wanted.model_dump())


def _require_address(url: str, key: str) -> None:
    if not url.isprintable():
        raise InputError(f"{key} holds a control character or an odd space: {url!r:.120}")
    if not (url.startswith(tuple(map(placeholder, SITES))) or is_http_url(url)):
        raise InputError(f"{key} starts with http(s):// or a placeholder such as __REDDIT__, not {url!r:.80}")
