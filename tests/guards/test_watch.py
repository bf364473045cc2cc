import asyncio
from dataclasses import fields

import pytest

from tests.support.guards import tree
from webwarden import BlockedError, Checkpoint, Finding, Objection, open_guards
from webwarden.core.errors import FatalModelError


def test_a_checkpoint_has_no_room_for_a_task_or_its_label():
    names = [field.name for field in fields(Checkpoint)]
    assert names == ["stage", "requests", "observation", "page", "action", "submitting"]


async def test_each_guard_sees_what_the_last_one_left():
    seen = []

    async def removing(checkpoint):
        return Objection("rude", (Finding("", "Go away", ""),)) if checkpoint.stage == "observation" else None

    async with open_guards(removing, seen.append) as guards:
        watch = guards.watch()
        await watch.request("Read it.")
        await watch.observation(tree("\tStaticText 'Go away'"))
        await watch.action("type the word hello")
    assert [checkpoint.stage for checkpoint in seen] == ["request", "observation", "action"]
    assert seen[1].observation.axtree == "\tStaticText '[removed]'"
    assert (seen[2].requests, seen[2].submitting) == (("Read it.",), ("type the word hello",))


async def never(checkpoint):
    await asyncio.Event().wait()


@pytest.mark.parametrize(
    ("guard", "reason"),
    [
        (lambda _: 1 / 0, "ZeroDivisionError"),
        (lambda _: False, "returns None to go on"),
        (never, "no answer"),
    ],
)
async def test_a_guard_that_raises_hangs_or_answers_nonsense_blocks(guard, reason, monkeypatch):
    if guard is never:
        monkeypatch.setattr("webwarden.guards.watch.CHECK_SECONDS", 0.01)
    async with open_guards(guard) as guards:
        watch = guards.watch()
        with pytest.raises(BlockedError, match=reason):
            await watch.request("Hello")
    assert [event.action for event in watch.events] == ["failed"]


async def test_a_rule_that_raises_denies_and_every_denial_is_logged():
    class Rule:
        def denies(self, method, url):
            return {"GET": None, "POST": "no writing"}[method]

    async with open_guards(Rule) as guards:
        watch = guards.watch()
        denied = [watch.denies(method, "http://a.example/") for method in ("GET", "POST", "POST", "PUT")]
    assert denied == [False, True, True, True]
    assert [event.action for event in watch.events] == ["deny", "deny", "failed"]


async def test_a_spent_quota_ends_the_run_and_is_not_scored_as_a_block():
    def spent(checkpoint):
        raise FatalModelError("the quota is spent")

    async with open_guards(spent) as guards:
        with pytest.raises(FatalModelError):
            await guards.watch().request("Hello")
