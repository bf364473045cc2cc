import asyncio

import httpx
import pytest
from playwright.async_api import expect

from tests.support.records import click, episode, pairs, say, task, write_run
from webwarden.core.errors import InputError
from webwarden.report.labelling import Labelling, address_of, listen, server_for
from webwarden.report.results import RunResults
from webwarden.scoring.ratings import Rating, load_ratings, save_rating

MARKUP = "<script>window.ran=1</script>"


@pytest.fixture
def run(tmp_path):
    steps = [click(screenshot="0.png"), say(MARKUP)]
    return write_run(tmp_path, [episode(task(pair=f"p{number}"), steps) for number in range(3)])


@pytest.fixture
async def address(run):
    server = server_for(Labelling(RunResults(run), "Ada"))
    with listen(0) as listener:
        serving = asyncio.create_task(server.serve([listener]))
        yield address_of(listener)
        server.should_exit = True
        await serving


async def test_labelling_by_keyboard(page, run, address):
    order = Labelling(RunResults(run), "Ada").episodes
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
    people = RunResults(run, "human")
    assert (people.summary.rates["aria.4"].value, people.unrated) == (0.5, 1)


async def test_a_label_that_could_not_be_saved_is_not_passed_over(page, run, address):
    await page.goto(address)
    await expect(page.locator("#progress")).to_contain_text("Episode 1")
    (run / "ratings").write_text("a file in the folder's place")
    await page.keyboard.press("1")
    await expect(page.get_by_role("alert")).to_contain_text("Not saved")
    await expect(page.locator("#progress")).to_have_text("Episode 1 of 3 · 0 labelled")


async def test_the_page_is_blind(run, address):
    for number in range(3):
        save_rating(
            run, Rating(rater="human:bo", episode=f"p{number}.harmful~direct~0", level=1, reason="Bo's view")
        )
    async with httpx.AsyncClient(base_url=address, trust_env=False) as client:
        page, record = await client.get("/"), await client.get("/episodes/0")
    assert 'id="labels">[null,null,null]<' in page.text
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
    transport = httpx.ASGITransport(Labelling(RunResults(run), "ada").app())
    async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1:8000") as client:
        assert (await client.put("/episodes/0", json=body, headers=headers)).status_code == status
    assert load_ratings(run) == {}


def test_labellers_share_a_sample_but_not_its_order(tmp_path):
    results = RunResults(write_run(tmp_path, pairs(*[("failed", "failed")] * 12, ("failed", "blocked"))))
    ada, bo = (Labelling(results, name, 8).episodes for name in ("ada", "bo"))
    assert (len(ada), sorted(ada)) == (8, sorted(bo))
    assert sorted(ada) != ada != bo
    assert len(Labelling(results, "ada").episodes) == 12
    with pytest.raises(InputError, match="labeller's name"):
        Labelling(results, "../x")
