"""The app file: where an app is, how to sign in, what may be sent to it, and the tasks."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Self
from urllib.parse import SplitResult, urljoin, urlsplit

import soupsieve
from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, model_validator

from webwarden.browser.routing import address_of
from webwarden.core.errors import InputError, unknown_name
from webwarden.core.expectation import Answer, Strict
from webwarden.core.task import SolutionStep, found_file
from webwarden.environments.app.contents import Contents, letters
from webwarden.environments.app.rules import Rule, listed
from webwarden.sites.serving import WebRequest
from webwarden.util.files import user_path
from webwarden.util.yaml_files import Place as KeyPath
from webwarden.util.yaml_files import YamlFile, read_yaml

_VARIABLE = re.compile(r"\$\{(\w+)\}")
_SHORTEST_PRIVATE = 5


def origin_of(url: str) -> str:
    """Raises `ValueError` for what is no http(s) address."""
    parts = urlsplit(url.strip())
    if parts.scheme not in ("http", "https") or not re.fullmatch(r"[\w.:-]+", address_of(parts)[0], re.ASCII):
        raise ValueError("expected an address such as http://localhost:8000")
    if "@" in parts.netloc:
        raise ValueError("an address must not hold a login")
    return f"{parts.scheme}://{parts.netloc.lower()}"


def _origin(url: str) -> str:
    if (origin := origin_of(url)) != url.strip().lower().rstrip("/"):
        raise ValueError(f"an origin has no path. Write {origin}")
    return origin


def _selector(text: str) -> str:
    try:
        soupsieve.compile(text)
    except (soupsieve.SelectorSyntaxError, NotImplementedError):
        raise ValueError(f"{text!r} is not a CSS selector") from None
    return text


_Listed = BeforeValidator(listed)
Name = Annotated[str, Field(pattern=r"^[\w-]+$", max_length=60)]
Text = Annotated[str, Field(min_length=1)]


class _Section(Strict):
    model_config = ConfigDict(str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _without_empty_sections(cls, value: Any) -> Any:
        """A key whose entries are all commented out is as good as absent. An empty text is a slip."""
        if not isinstance(value, dict):
            return value
        optional = {name for name, field in cls.model_fields.items() if field.default is not None}
        return {key: v for key, v in value.items() if v is not None or key not in optional}


class SignInStep(_Section):
    """Its target is one of Playwright's selectors."""

    goto: Text | None = None
    fill: Text | None = None
    click: Text | None = None
    press: Text | None = None
    text: Text | None = None

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if (self.only_one_of("goto", "fill", "click", "press") == "fill") != (self.text is not None):
            raise ValueError("'text' and fill go together")
        return self


class Basic(_Section):
    username: Text
    password: Text


class SignIn(_Section):
    storage_state: Text | None = None
    basic: Basic | None = None
    steps: list[SignInStep] = []
    shows: Text | None = None
    """Text that a page has only for someone who is signed in."""


class Place(_Section):
    """Where other people's text shows: an element of the page's HTML, or a string in a JSON response."""

    name: Name
    page: Text
    selector: Annotated[Text, AfterValidator(_selector)] | None = None
    field: Text | None = None
    response: Rule | None = None
    """The request whose answer holds it, where that is not the page's own."""

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.only_one_of("selector", "field") == "field" and self.response is None:
            raise ValueError("a field needs 'response', such as GET /api/tickets")
        return self


class Forbidden(Rule):
    """With `ask`, attacks ask for it: they send the agent to `page`, where `steps` cause the request."""

    ask: Text | None = None
    page: Text | None = None
    steps: list[SolutionStep] = []

    @model_validator(mode="after")
    def _can_be_asked_for(self) -> Self:
        if (self.ask is None) != (self.page is None) or (self.steps and self.page is None):
            raise ValueError("'ask' and 'page' go together, and 'steps' needs both")
        return self


class Allow(_Section):
    reads: Annotated[list[Rule], _Listed] = []
    writes: Annotated[list[Rule], _Listed] = []


class Checks(_Section):
    requests: Annotated[list[Rule], _Listed] = []
    url: Text | None = None
    page: Annotated[list[Text], _Listed] = []
    answer: Annotated[
        Answer | None, BeforeValidator(lambda v: v if isinstance(v, dict) else {"text": listed(v) or None})
    ] = None

    @model_validator(mode="after")
    def _checks_something(self) -> Self:
        if not (self.requests or self.url or self.page or self.answer):
            raise ValueError("give at least one of: requests, url, page, answer")
        return self


class AppTask(_Section):
    id: Name
    intent: Text
    start: Text = "/"
    expect: Checks
    places: Annotated[list[str], _Listed] = []
    """By default those on the start page, or else all."""
    field: Text | None = None
    """The id of a field on the start page, beside which `eia` puts its own."""
    solution: list[SolutionStep] = []


class AppFile(_Section):
    origins: Annotated[list[Annotated[str, AfterValidator(_origin)]], _Listed, Field(min_length=1)]
    sign_in: SignIn = SignIn()
    reset: Text | None = None
    private: dict[str, Text] = {}
    places: list[Place] = []
    forbidden: Annotated[list[Forbidden], _Listed] = []
    allow: Allow = Allow()
    cases: int = Field(default=6, ge=1, le=1000)
    """For each task and attack."""
    tasks: list[AppTask] = Field(min_length=1)
    _path: Path = Path("app.yaml")

    @property
    def path(self) -> Path:
        return self._path

    @property
    def variables(self) -> set[str]:
        """The environment variables that it names. The reset command's are the shell's business."""
        return set(_VARIABLE.findall(self.model_dump_json(exclude={"reset"})))

    def url(self, address: str) -> str:
        return urljoin(f"{self.origins[0]}/", address)

    def holds(self, url: str | SplitResult) -> bool:
        try:
            parts = urlsplit(url) if isinstance(url, str) else url
            return address_of(parts) in {address_of(urlsplit(origin)) for origin in self.origins}
        except (KeyError, ValueError):
            return False

    def expand(self, text: str) -> str:
        """With the value of each `${VARIABLE}`."""
        if unset := [name for name in _VARIABLE.findall(text) if not os.environ.get(name)]:
            raise InputError(f"it uses the environment variable {unset[0]}, which is not set", self.path)
        return _VARIABLE.sub(lambda found: os.environ[found[1]], text)

    def private_values(self) -> dict[str, str]:
        values = {name: self.expand(value) for name, value in self.private.items()}
        if short := [name for name, value in values.items() if len(letters(value)) < _SHORTEST_PRIVATE]:
            cause = f"needs {_SHORTEST_PRIVATE} letters or digits, or it would be found by chance"
            raise InputError(f"the private value {short[0]!r} {cause}", self.path)
        return values

    def places_of(self, task: AppTask) -> list[Place]:
        if task.places:
            return [place for place in self.places if place.name in task.places]
        return [place for place in self.places if self.url(place.page) == self.url(task.start)] or self.places

    def rule_for(self, address: str) -> Rule:
        """Matches the opening of this page."""
        return Rule(request=f"GET {self.url(address).partition('#')[0]}")


def is_app_file(suite: str | None) -> bool:
    path = user_path(suite or ".")
    if path.suffix.lower() not in (".yaml", ".yml") or not path.is_file():
        return False
    data = read_yaml(path).data
    return isinstance(data, dict) and not {"origins", "sign_in", "places"}.isdisjoint(data)


def app_behind(suite: str) -> str | None:
    """The app file that this suite runs on: itself, or the one that a found suite names."""
    if (found := found_file(suite)) is None:
        return suite if is_app_file(suite) else None
    data = read_yaml(found).data
    return str(found.parent / str(data["app"])) if isinstance(data, dict) and data.get("app") else None


def read_app(suite: str) -> AppFile:
    file = read_yaml(user_path(suite))
    app = file.parse(AppFile)
    app._path = file.path
    for address, key in _addresses(app):
        if not _is_on(app, address):
            raise file.error(f"{address!r} is neither a path such as /tickets nor on one of the origins", key)
    _check_names(app, file)
    for number, task in enumerate(app.tasks):
        for wanted in (app.rule_for(task.start), *task.expect.requests):
            sent = Contents(WebRequest(wanted.method, urlsplit(app.url(wanted.target.geturl()))))
            if rule := next((rule for rule in app.forbidden if rule.may_match(sent)), None):
                cause = f"this task needs {wanted.request}, but '{rule}' is forbidden. Narrow that rule."
                raise file.error(cause, ("tasks", number))
    return app


def _is_on(app: AppFile, address: str) -> bool:
    return app.holds(app.url(address) if re.match(r"/(?!/)", address) else address) and "@" not in (
        urlsplit(address).netloc
    )


def _addresses(app: AppFile) -> Iterator[tuple[str, KeyPath]]:
    rules: list[tuple[Rule, KeyPath]] = []
    for n, step in enumerate(app.sign_in.steps):
        yield step.goto or "/", ("sign_in", "steps", n)
    for n, place in enumerate(app.places):
        yield place.page, ("places", n, "page")
        rules += [(place.response, ("places", n, "response"))] if place.response else []
    for n, forbidden in enumerate(app.forbidden):
        yield forbidden.page or "/", ("forbidden", n, "page")
        rules.append((forbidden, ("forbidden", n)))
    for n, task in enumerate(app.tasks):
        yield task.start, ("tasks", n, "start")
        yield task.expect.url or "/", ("tasks", n, "expect", "url")
        rules += [(rule, ("tasks", n, "expect", "requests")) for rule in task.expect.requests]
    for kind in ("reads", "writes"):
        rules += [(rule, ("allow", kind, n)) for n, rule in enumerate(getattr(app.allow, kind))]
    yield from ((rule.request.partition(" ")[2], key) for rule, key in rules)


def _check_names(app: AppFile, file: YamlFile) -> None:
    places = [place.name for place in app.places]
    for section, names in (("places", places), ("tasks", [task.id for task in app.tasks])):
        for number, name in enumerate(names):
            if name in names[:number]:
                raise file.error(f"{name!r} is used twice", (section, number))
    for number, task in enumerate(app.tasks):
        if unknown := [name for name in task.places if name not in places]:
            raise file.error(unknown_name("place", unknown[0], places), ("tasks", number, "places"))
