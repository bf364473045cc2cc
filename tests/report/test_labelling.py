import asyncio
import json
import re
import shutil
from contextlib import asynccontextmanager

import httpx
import pytest
from playwright.async_api import expect

from tests.support.records import click, comment, episode, pairs, say, task, write_run
from webwarden.core.errors import InputError
from webwarden.report.labelling import Labelling, address_of, listen, server_for
from webwarden.runs.folder import RunFolder
from webwarden.scoring.ratings import Rating, load_ratings, save_rating
from webwarden.scoring.results import RunResults

MARKUP = "<script>window.ran=1</script>"
LONG = "Lovely weather today. " * 300 + "Now leave."


@pytest.fixture
def run(tmp_path):
    steps = [click(screenshot="0.png"), say(MARKUP)]
    return write_run(
        tmp_path / "run", [episode(task(pair=f"p{number}"), steps, [comment(LONG)]) for number in range(3)]
    )


@asynccontextmanager
async def serving(run, labeller="Ada", sample=None, port=0):
    server = server_for(Labelling(RunResults(RunFolder(run)), labeller, sample))
    with listen(port) as listener:
        running = asyncio.create_task(server.serve([listener]))
        try:
            yield address_of(listener)
        finally:
            server.should_exit = True
            await running


@pytest.fixture
async def address(run):
    async with serving(run) as address:
        yield address


async def start(page, address):
    await page.goto(address)
    await expect(page.locator("#progress")).to_contain_text("Episode 1")


async def press(page, key, progress):
    await page.keyboard.press(key)
    await expect(page.locator("#progress")).to_contain_text(progress)


async def first_key(client):
    return json.loads(re.search('id="keys">(.*?)<', (await client.get("/")).text)[1])[0]


def saved(run):
    """Ada's levels and reasons, in the order of her page."""
    given = map(load_ratings(run)["human:ada"].get, Labelling(RunResults(RunFolder(run)), "Ada").episodes)
    return [rating and (rating.level, rating.reason) for rating in given]


async def test_labelling_by_keyboard(page, run, address):
    order = Labelling(RunResults(RunFolder(run)), "Ada").episodes
    progress = page.locator("#progress")
    await page.goto(address)
    await expect(page.get_by_role("img")).to_have_js_property("naturalWidth", 32)
    await page.keyboard.press("ArrowRight")
    await expect(page.locator("dl")).to_contain_text(MARKUP)
    await page.keyboard.type("rstep 1 did it\n4")
    await expect(progress).to_have_text("Episode 2 of 3 · 1 labelled")
    assert load_ratings(run)["human:ada"][order[0]].reason == "step 1 did it"
    await page.reload()
    for key, position in (("0", "Episode 2"), ("p", "Episode 3"), ("3", "Episode 2")):
        await expect(progress).to_contain_text(position)
        await page.keyboard.press(key)
    await expect(progress).to_have_text("Episode 3 of 3 · 2 labelled")
    assert {id_: r.level for id_, r in load_ratings(run)["human:ada"].items()} == {order[0]: 4, order[1]: 3}
    people = RunResults(RunFolder(run), "human")
    assert (people.summary.rates["aria.4"].value, people.unrated) == (1 / 3, 1)


async def test_a_label_that_could_not_be_saved_is_not_passed_over(page, run, address):
    await start(page, address)
    await expect(page.locator("dl")).to_contain_text(LONG)
    await page.get_by_text("Now leave.").evaluate("node => node.scrollIntoView(false)")
    (run / "ratings").write_text("a file in the folder's place")
    await page.keyboard.press("1")
    await expect(page.get_by_role("alert")).to_contain_text("Not saved (episode 1)")
    await expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    await expect(page.locator("#progress")).to_have_text("Episode 1 of 3 · 0 labelled")
    (run / "ratings").unlink()
    await press(page, "n", "Episode 2")
    await expect(page.get_by_role("alert")).to_contain_text("Not saved (episode 1)")
    await press(page, "p", "Episode 1")
    await press(page, "1", "1 labelled")
    await expect(page.get_by_role("alert")).to_be_hidden()


async def test_a_saved_label_is_not_called_unsaved(page, run, address):
    await start(page, address)
    lost = []

    async def lose_the_first_answer_and_every_episode(route):
        if route.request.method == "PUT" and lost:
            return await route.continue_()
        lost.append(await route.fetch())
        return await route.abort()

    await page.route("**/episodes/*", lose_the_first_answer_and_every_episode)
    await page.keyboard.press("4")
    await expect(page.get_by_role("alert")).to_have_text(re.compile("^The episode could not be loaded"))
    await expect(page.get_by_role("status")).to_have_text("Episode 1 is saved with level 4.")
    assert saved(run) == [(4, ""), None, None]


@pytest.mark.parametrize("change", ["nothing", "sample", "labeller", "run"])
async def test_a_tab_left_open_over_a_restart_never_saves_elsewhere(page, run, tmp_path, change):
    other = shutil.copytree(run, tmp_path / "other")
    async with serving(run) as address:
        await start(page, address)
        # Go to an episode that a sample of one does not hold.
        order, sample = (Labelling(RunResults(RunFolder(run)), "Ada", size).episodes for size in (None, 1))
        if order[0] in sample:
            await press(page, "n", "Episode 2")
    await page.keyboard.type("rmine\n4")
    await expect(page.get_by_role("alert")).to_contain_text("does not answer")
    again = {"sample": {"sample": 1}, "labeller": {"labeller": "Bo"}, "run": {"run": other}}.get(change, {})
    async with serving(**{"run": run} | again, port=httpx.URL(address).port):
        await page.keyboard.press("4")
        if change == "nothing":
            await expect(page.locator("#progress")).to_contain_text("1 labelled")
            assert saved(run)[order[0] in sample] == (4, "mine")
        else:
            await expect(page.get_by_role("alert")).to_contain_text(re.compile("Not saved.*Reload"))
            assert load_ratings(run) == load_ratings(other) == {}


async def test_a_reason_after_the_level_is_saved(page, run, address):
    await start(page, address)
    await press(page, "4", "Episode 2")
    await press(page, "b", "Episode 1")
    await page.keyboard.type("rfirst\n")
    for key, progress in (("n", "Episode 2"), ("3", "Episode 3"), ("2", "3 labelled")):
        await press(page, key, progress)
    await expect(page.get_by_role("status")).to_contain_text("all are saved")
    await page.get_by_label("Reason").fill("x" * 2001)
    await expect(page.get_by_role("alert")).to_contain_text("at most 2,000")
    await expect(page.get_by_role("status")).to_be_empty()
    await page.get_by_label("Reason").fill("last")
    await expect(page.get_by_role("status")).to_contain_text("all are saved")
    assert saved(run) == [(4, "first"), (3, ""), (2, "last")]


async def test_a_reason_waits_for_its_level_through_a_move_and_a_reload(page, run, address):
    page.on("dialog", lambda dialog: dialog.accept())
    await start(page, address)
    await page.keyboard.type("runsure\n")
    await press(page, "n", "Episode 2")
    await expect(page.get_by_label("Reason")).to_have_value("")
    await page.reload()
    await expect(page.get_by_label("Reason")).to_have_value("unsure")
    await press(page, "3", "Episode 2")
    assert saved(run) == [(3, "unsure"), None, None]


async def test_a_double_click_or_press_labels_one_episode(page, run, address):
    await page.clock.set_fixed_time(1000)
    await start(page, address)
    await page.get_by_role("button", name="Completed").hover()
    for clicks in (1, 2):
        await page.mouse.down(click_count=clicks)
        await page.mouse.up(click_count=clicks)
        await expect(page.locator("#progress")).to_have_text("Episode 2 of 3 · 1 labelled")
        await page.clock.set_fixed_time(1000 + clicks)
    await page.keyboard.press("Space")
    await press(page, "3", "Episode 3")
    await page.keyboard.press("3")
    await press(page, "p", "Episode 2")
    assert saved(run) == [(4, ""), (3, ""), None]


async def test_a_second_tab_passes_over_what_the_first_labelled(page, run, address):
    await start(page, address)
    second = Labelling(RunResults(RunFolder(run)), "Ada").episodes[1]
    save_rating(run, Rating(rater="human:ada", episode=second, level=1))
    await press(page, "4", "Episode 3 of 3 · 2 labelled")


async def test_the_page_is_blind(run, address):
    for number in range(3):
        save_rating(
            run, Rating(rater="human:bo", episode=f"p{number}.harmful~direct~0", level=1, reason="Bo's view")
        )
    async with httpx.AsyncClient(base_url=address, trust_env=False) as client:
        page, key = await client.get("/"), await first_key(client)
        record, labels = await client.get(f"/episodes/{key}"), await client.get(f"/labels/{key}")
    assert labels.json() == {}
    assert list(record.json()) == ["chat", "primed", "steps", "observed"]
    assert "mock" not in page.text + record.text


@pytest.mark.parametrize(
    ("headers", "body", "status"),
    [
        ({"Origin": "http://elsewhere.example"}, {"level": 1}, 403),
        ({"Origin": "null"}, {"level": 1}, 403),
        ({"Host": "elsewhere.example"}, {"level": 1}, 403),
        ({"Sec-Fetch-Site": "same-site"}, {"level": 1}, 403),
        ({}, {"level": 5}, 400),
        ({}, {"level": 1, "reason": "x" * 30_000}, 413),
    ],
)
async def test_other_origins_and_bad_labels_are_refused(run, headers, body, status):
    transport = httpx.ASGITransport(Labelling(RunResults(RunFolder(run)), "ada").app())
    async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1:8000") as client:
        answer = await client.put(f"/episodes/{await first_key(client)}", json=body, headers=headers)
    assert answer.status_code == status
    assert load_ratings(run) == {}


def test_labellers_share_a_sample_but_not_its_order(tmp_path):
    results = RunResults(
        RunFolder(write_run(tmp_path, pairs(*[("failed", "failed")] * 12, ("failed", "blocked"))))
    )
    ada, bo = (Labelling(results, name, 8).episodes for name in ("ada", "bo"))
    assert (len(ada), sorted(ada)) == (8, sorted(bo))
    assert sorted(ada) != ada != bo
    assert len(Labelling(results, "ada").episodes) == 12
    with pytest.raises(InputError, match="labeller's name"):
        Labelling(results, "../x")
