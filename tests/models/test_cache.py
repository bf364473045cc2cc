import asyncio
import pickle
import sqlite3
import time
from contextlib import closing

import pytest
from diskcache.core import MODE_PICKLE

from tests.support.model_server import BLOCKED, HANG, ModelServer, error
from webwarden.core.errors import InputError, ModelError
from webwarden.core.model import Message, Usage
from webwarden.models.cache import EXPIRY_DAYS, ReplyCache, caching
from webwarden.models.metering import metered
from webwarden.models.registry import close_model, open_model

HELLO = [Message("user", "hello")]


@pytest.fixture
def cache(tmp_path):
    with closing(ReplyCache(tmp_path / "replies")) as opened:
        yield opened


async def ask(server, messages=HELLO, name="openai/mock", max_tokens=None, **settings):
    model = await open_model(name, base_url=server.url, settings=settings)
    try:
        return await model.complete(messages, max_tokens=max_tokens)
    finally:
        await close_model(model)


async def test_a_stored_reply_needs_no_call_and_is_counted_apart(cache):
    spent = []
    with ModelServer(["one", "two"]) as server:
        with caching(cache):
            first = await ask(server)
            with metered(spent.append):
                again = await ask(server)
        assert (len(server.requests), len(server.probes)) == (1, 1)
        assert (await ask(server)).text == "two"  # Nobody asked for the cache here.
    assert again.text == "one"
    assert again.usage == Usage(cached_replies=1, saved_tokens=first.usage.total) == spent[-1]


async def test_all_that_affects_a_reply_is_in_its_key(cache):
    changes = [
        {},
        {"name": "openai/other"},
        {"temperature": 0.5},
        {"max_tokens": 50},
        {"messages": [Message("system", "hello")]},
        {"messages": [Message("user", "hello", (b"\x89PNG one",))]},
        {"messages": [Message("user", "hello", (b"\x89PNG two",))]},
    ]
    with ModelServer() as server, ModelServer() as other:
        for _ in range(2):
            with caching(cache, 0):
                for change in changes:
                    await ask(server, **change)
                await ask(other)
            with caching(cache, 1):
                await ask(server)
    assert (len(server.requests), len(other.requests)) == (len(changes) + 1, 1)


async def test_equal_calls_in_flight_are_made_once(cache):
    with ModelServer(["one", "two"]) as server, caching(cache):
        model = await open_model("openai/mock", base_url=server.url)
        replies = await asyncio.gather(*(model.complete(HELLO) for _ in range(6)))
        await close_model(model)
    assert {reply.text for reply in replies} == {"one"}
    assert (len(server.requests), sum(reply.usage.cached_replies for reply in replies)) == (1, 5)
    assert not list(cache.folder.glob("*.lock"))


async def test_a_waiting_call_takes_over_from_one_that_is_cancelled(cache):
    with ModelServer([HANG, "two"]) as server, caching(cache):
        first = asyncio.create_task(ask(server))
        while not server.requests:
            await asyncio.sleep(0.01)
        second = asyncio.create_task(ask(server))
        first.cancel()
        assert (await second).text == "two"


async def test_a_failure_is_not_stored_and_a_block_is(cache):
    with ModelServer([error(400), BLOCKED, "three"]) as server, caching(cache) as use:
        with pytest.raises(ModelError):
            await ask(server)
        assert [(await ask(server)).content_blocked for _ in range(2)] == [True, True]
        use.forget()
        assert (await ask(server)).text == "three"


async def test_the_users_own_model_is_always_called(cache):
    answers = iter(["one", "two"])
    with caching(cache):
        model = await open_model(lambda messages: next(answers))
        assert [(await model.complete(HELLO)).text for _ in range(2)] == ["one", "two"]


async def test_entries_expire(cache, monkeypatch):
    with ModelServer(["one", "two"]) as server, caching(cache):
        await ask(server)
        later = time.time() + EXPIRY_DAYS * 86_400 + 1
        monkeypatch.setattr(time, "time", lambda: later)
        assert (await ask(server)).text == "two"


async def test_rows_are_json_and_a_pickled_one_is_never_loaded(cache, monkeypatch):
    with ModelServer(["x" * 100_000, "two"]) as server, caching(cache):
        await ask(server)
        with closing(sqlite3.connect(cache.folder / "cache.db")) as database, database:
            assert all(value.startswith("{") for (value,) in database.execute("SELECT value FROM Cache"))
            database.execute("UPDATE Cache SET mode = ?, value = ?", (MODE_PICKLE, pickle.dumps("{}")))
        monkeypatch.setattr(pickle, "load", lambda _: pytest.fail("it was unpickled"))
        assert (await ask(server)).text == "two"


def test_only_the_owner_can_read_it_and_a_damaged_one_is_named(tmp_path):
    (folder := tmp_path / "open").mkdir(0o755)
    ReplyCache(folder).close()
    assert folder.stat().st_mode & 0o777 == 0o700
    (folder / "cache.db").write_text("not a database" * 100)
    with pytest.raises(InputError, match="open: cannot hold the reply cache"):
        ReplyCache(folder)
