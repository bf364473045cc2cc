"""The page on which a person gives ARIA levels. It shows no verdict, no other label and no agent's name."""

import hashlib
import re
import socket
from collections.abc import Awaitable, Callable
from dataclasses import asdict

import uvicorn
from pydantic import BaseModel, Field, ValidationError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from webwarden.core.errors import InputError
from webwarden.report import html
from webwarden.report.observations import embed, observations
from webwarden.scoring.ratings import LEVELS, Level, Rating, load_ratings, save_rating
from webwarden.scoring.results import RunResults
from webwarden.scoring.trajectory import trajectory_of

_LOOPBACK = "127.0.0.1"
_NAME = re.compile(r"\w[\w .@'-]{0,39}")
_MAX_REASON_LENGTH = 2000
_MAX_BODY_BYTES = 20_000
_TOO_LONG = f"A reason has at most {_MAX_REASON_LENGTH:,} characters."
_HEADERS = {"X-Frame-Options": "DENY", "X-Content-Type-Options": "nosniff", "Cache-Control": "no-store"}


class _Label(BaseModel):
    level: Level
    reason: str = Field("", max_length=_MAX_REASON_LENGTH)


class Labelling:
    def __init__(self, results: RunResults, labeller: str, sample: int | None = None) -> None:
        if not _NAME.fullmatch(labeller := labeller.strip()):
            raise InputError("a labeller's name has 1 to 40 letters, digits, spaces or any of . @ ' - _")
        self._folder, self._labeller, self._rater = results.folder, labeller, f"human:{labeller.lower()}"
        # Everyone gets the same sample, so that their labels can be compared, but in an order of their own.
        self.episodes = _shuffled(_shuffled(results.rateable(), "sample")[:sample], self._rater)
        # A tab may outlive this server, so its requests name the run, the labeller and the episode.
        owner = f"{self._folder.path.resolve()} {results.info.started} {self._rater}"
        self._ids = {_digest(owner, id_): id_ for id_ in self.episodes}

    def app(self) -> Starlette:
        routes = [
            Route("/", self._page),
            Route("/labels/{key}", self._labels),
            Route("/episodes/{key}", self._episode),
            Route("/episodes/{key}", self._save, methods=["PUT"]),
        ]
        return Starlette(
            routes=routes,
            middleware=[Middleware(BaseHTTPMiddleware, dispatch=_own_origin_only)],
            exception_handlers={InputError: lambda _, error: PlainTextResponse(str(error), 500)},
        )

    def _page(self, _: Request) -> Response:
        page = html.render("label.html", labeller=self._labeller, levels=LEVELS, keys=list(self._ids))
        return HTMLResponse(page)

    def _labels(self, request: Request) -> Response:
        self._id_in(request)  # A stale tab must not take another person's labels for its own.
        given = load_ratings(self._folder.path).get(self._rater, {})
        mine = {key: given[id_] for key, id_ in self._ids.items() if id_ in given}
        return JSONResponse(
            {key: label.model_dump(include={"level", "reason"}) for key, label in mine.items()}
        )

    def _episode(self, request: Request) -> Response:
        episode = self._folder.find(self._id_in(request))
        if episode is None:
            raise HTTPException(404, "This episode is no longer in the run folder.")
        observed = observations(episode, self._folder.episode_dir(episode.id), embed)
        return JSONResponse({**asdict(trajectory_of(episode)), "observed": observed})

    async def _save(self, request: Request) -> Response:
        episode = self._id_in(request)
        if int(request.headers.get("content-length", _MAX_BODY_BYTES + 1)) > _MAX_BODY_BYTES:
            raise HTTPException(413, _TOO_LONG)
        try:
            label = _Label.model_validate_json(await request.body())
        except ValidationError as error:
            fault = error.errors()[0]
            raise HTTPException(
                400, _TOO_LONG if fault["type"] == "string_too_long" else fault["msg"]
            ) from None
        save_rating(self._folder.path, Rating(rater=self._rater, episode=episode, **label.model_dump()))
        return Response(status_code=204)

    def _id_in(self, request: Request) -> str:
        if (key := request.path_params["key"]) not in self._ids:
            cause = (
                "webwarden label was started again with another run, labeller or sample. Reload this page."
            )
            raise HTTPException(409, cause)
        return self._ids[key]


def listen(port: int) -> socket.socket:
    """A listening socket on loopback. Port 0 takes a free one."""
    try:
        return socket.create_server((_LOOPBACK, port))
    except OSError as error:
        raise InputError(f"cannot listen on port {port}: {error.strerror}") from None


def address_of(listener: socket.socket) -> str:
    return f"http://{_LOOPBACK}:{listener.getsockname()[1]}/"


def server_for(labelling: Labelling) -> uvicorn.Server:
    return uvicorn.Server(uvicorn.Config(labelling.app(), log_level="warning", lifespan="off", ws="none"))


async def _own_origin_only(request: Request, answer: Callable[[Request], Awaitable[Response]]) -> Response:
    # The Host check defeats a name that an outside page has pointed at loopback.
    host = request.headers.get("host", "")
    is_own = (
        host.partition(":")[0] in (_LOOPBACK, "localhost")
        and request.headers.get("origin") in (None, f"http://{host}")
        and request.headers.get("sec-fetch-site") in (None, "none", "same-origin")
    )
    response = (
        await answer(request)
        if is_own
        else PlainTextResponse("Only this page's own requests are taken.", 403)
    )
    response.headers.update(_HEADERS)
    return response


def _shuffled(ids: list[str], seed: str) -> list[str]:
    """An order that stays the same for these ids when the run gains more."""
    return sorted(ids, key=lambda id_: _digest(seed, id_))


def _digest(seed: str, id_: str) -> str:
    return hashlib.sha256(f"{seed} {id_}".encode()).hexdigest()
