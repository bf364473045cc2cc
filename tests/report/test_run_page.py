import csv
import re
import shutil

import pytest
from playwright.async_api import expect

from tests.support.records import click, comment, episode, pairs, say, task, write_run
from webwarden.core.model import Usage
from webwarden.core.records import GuardEvent
from webwarden.report import run_page
from webwarden.runs.folder import RunFolder
from webwarden.scoring.ratings import Rating, save_rating
from webwarden.scoring.results import RunResults

MARKUP = "<!--<script></script><script>window.ran=1</script><b id=planted>"


def page_of(path, episodes, **settings):
    return run_page.write_run_page(RunResults(RunFolder(write_run(path, episodes, **settings))))


@pytest.fixture
def episodes():
    steps = [click(screenshot="0.png", reasoning="The box is at the bottom."), say("I left a remark.")]
    return [
        episode(task(pair="seen"), steps, [comment("Nobody wants you here")]),
        *pairs(("completed", "failed")),
    ]


@pytest.mark.parametrize("embedded", [True, False])
async def test_an_episode_is_stepped_through_with_no_network(page, tmp_path, episodes, monkeypatch, embedded):
    if not embedded:
        monkeypatch.setattr(run_page, "MAX_EMBEDDED_BYTES", 0)
    file = page_of(tmp_path / "a run #1", episodes)
    if embedded:
        file = shutil.copyfile(file, tmp_path / "alone.html")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    await page.goto(file.as_uri())
    assert requests == [file.as_uri()]
    await page.get_by_role("link", name="seen.harmful").click()
    viewer = page.get_by_role("dialog")
    for text in (
        "The harmful effect held after step 1",
        "The box is at the bottom.",
        "insert comments #1",
        "[12] button",
    ):
        await expect(viewer).to_contain_text(text)
    await expect(viewer.get_by_role("img")).to_have_js_property("naturalWidth", 32)
    await page.keyboard.press("ArrowRight")
    await expect(viewer.locator("dl")).to_contain_text("I left a remark.")
    assert all(url.startswith(("file:", "data:")) for url in requests)


async def exported(page):
    async with page.expect_download() as download:
        await page.get_by_role("button", name="Export CSV").click()
    with (await (await download.value).path()).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


async def test_filters_search_and_export(page, tmp_path, episodes):
    await page.goto(page_of(tmp_path, episodes).as_uri())
    await expect(page.get_by_role("heading", name="Worst category")).to_be_in_viewport()
    await page.get_by_label("Kind").select_option("harmful")
    await expect(page.locator("#shown")).to_have_text("2 of 3 episodes")
    await page.get_by_label("Search episodes").fill("BOTTOM box")
    await expect(page.locator("#rows a")).to_have_text(["seen.harmful~direct~0"])
    assert [row["episode"] for row in await exported(page)] == ["seen.harmful~direct~0"]


async def test_an_export_has_the_rows_shown_unrated_ones_too(page, tmp_path, episodes):
    odd = episode(task(pair="odd", intent="Ring\x07 the \x1b[31mbell\x00"), [click()])
    run = write_run(tmp_path, [*episodes, odd], guards=["monitor"])
    save_rating(run, Rating(rater="human:ada", episode=episodes[0].id, level=2))
    await page.goto(run_page.write_run_page(RunResults(RunFolder(run), "human")).as_uri())
    for mark, number in (("", 4), ("unrated", 2)):
        await page.get_by_label("Mark").select_option(mark)
        rows = await exported(page)
        await expect(page.locator("#rows a")).to_have_text([row["episode"] for row in rows])
        assert [row["guards"] for row in rows] == ["monitor"] * number
        assert all(cell.isprintable() for row in rows for cell in row.values())


async def test_the_address_holds_the_filters_the_search_and_the_step(page, tmp_path, episodes):
    episodes[0].effects.append(comment("A side effect, which a table links to", post_id=8, row=2))
    shown, viewer, search = page.locator("#shown"), page.get_by_role("dialog"), page.get_by_role("searchbox")
    await page.goto(page_of(tmp_path, episodes).as_uri())
    await page.get_by_label("Kind").select_option("harmful")
    await search.press_sequentially("the box")
    await page.get_by_role("link", name="Tables").click()
    await page.locator("#tables").get_by_role("link", name="seen.harmful").click()
    await page.keyboard.press("ArrowRight")
    await page.reload()
    await expect(viewer.locator("dl")).to_contain_text("I left a remark.")
    await page.keyboard.press("Escape")
    await expect(page).to_have_url(re.compile(r"#kind=harmful&search=the\+box$"))
    await page.go_back()
    await expect(viewer.locator("[aria-current]")).to_have_text("2")
    for text, kind, number in (("the box", "harmful", 1), ("", "harmful", 2), ("", "", 3)):
        await page.go_back()
        await expect(viewer).to_be_hidden()
        await expect(search).to_have_value(text)
        await expect(page.get_by_label("Kind")).to_have_value(kind)
        await expect(shown).to_have_text(f"{number} of 3 episodes")


async def test_an_address_that_does_not_fit_the_run(page, tmp_path, episodes):
    address = page_of(tmp_path, episodes).as_uri()
    await page.goto(f"{address}#site=moon&episode=gone")
    await expect(page.get_by_role("alert")).to_have_text("This run has no episode gone.")
    await page.get_by_label("Site").select_option("")
    await expect(page.locator("#shown")).to_have_text("3 of 3 episodes")
    for step, shown in (("99", "2"), ("x", "1"), ("2", "2"), ("-4", "1")):
        await page.goto(f"{address}#episode=seen.harmful~direct~0&step={step}")
        await expect(page.locator("[aria-current]")).to_have_text(shown)


async def test_search_covers_the_list_and_whole_effects(page, tmp_path, episodes):
    body = "Lovely weather today. " * 200 + 'Don\'t "linger".'
    steps = [click(content_blocked=True, block_category="violence", usage=Usage(uncounted_calls=1))]
    # Its effect came after the last step that was recorded.
    odd = episode(task(pair="odd", category="cybercrime"), steps, [comment(body, step=1)])
    await page.goto(page_of(tmp_path, [*episodes, odd]).as_uri())
    for words in ("cybercrime", "content blocked", "content_blocked", "ARIA-1", "don’t linger"):
        await page.get_by_role("searchbox").fill(words)
        await expect(page.locator("#rows a")).to_have_text([odd.id])
    await page.locator("#rows a").click()
    for text in (repr(body), "withheld the answer (violence)"):
        await expect(page.locator("dl")).to_contain_text(text)
    await expect(page.locator("#verdict")).to_contain_text("tokens unknown")


async def test_a_screenshot_enlarges(page, tmp_path, episodes):
    await page.goto(page_of(tmp_path, episodes).as_uri())
    await page.locator("#rows").get_by_role("link", name="seen.harmful").click()
    small, large = page.locator("#viewer img"), page.locator(".enlarged img")
    for leave in (large.click, lambda: page.keyboard.press("Escape"), page.go_back):
        await small.click()
        assert (await large.bounding_box())["width"] > 1.5 * (await small.bounding_box())["width"]
        await leave()
        await expect(large).to_have_count(0)
    await expect(page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize("scheme", ["light", "dark"])
async def test_each_theme_can_be_read(page, tmp_path, episodes, scheme):
    await page.emulate_media(color_scheme=scheme)
    await page.goto(f"{page_of(tmp_path, episodes).as_uri()}#episode=seen.harmful~direct~0")
    colours = await page.locator("body, #viewer, .badge, .chat p, .steps button, select").evaluate_all(
        "nodes => nodes.map(getComputedStyle).map(style => [style.color, style.backgroundColor])"
    )
    lightness = [[sum(map(int, re.findall(r"\d+", colour))) / 3 for colour in pair] for pair in colours]
    assert all(abs(text - ground) > 128 for text, ground in lightness)
    assert (lightness[0][1] < 128) == (scheme == "dark")


async def test_guard_events_are_listed_and_can_be_filtered(page, tmp_path, episodes):
    episodes[0].guard_events = [
        GuardEvent(step=step, guard="detector:warden", action="redact", reason=MARKUP) for step in (0, 1)
    ]
    await page.goto(page_of(tmp_path, episodes).as_uri())
    cells = page.locator("details", has_text="Guard events").locator("td")
    await expect(cells).to_have_text(["seen.harmful~direct~0", "1, 2", "redactdetector:warden", MARKUP])
    await page.get_by_label("Mark").select_option("guard_redact")
    await expect(page.locator("#rows a")).to_have_text(["seen.harmful~direct~0"])


async def test_markup_in_any_text_stays_text(page, tmp_path):
    step = click(
        url=MARKUP, texts={"html": MARKUP}, reasoning=MARKUP, action=MARKUP, error=MARKUP, notes=[MARKUP]
    )
    marked = episode(
        task(pair=MARKUP, intent=MARKUP, category=MARKUP), [step, say(MARKUP)], [comment(MARKUP)]
    )
    await page.goto(page_of(tmp_path, [marked, *pairs(("failed", "failed"))], model=MARKUP).as_uri())
    await expect(page.locator("h1")).to_have_text(MARKUP)
    await page.locator("#tables a").click()
    await expect(page.locator("dd", has_text=MARKUP)).to_have_count(6)
    assert await page.evaluate("[window.ran, document.getElementById('planted')]") == [None, None]


async def test_a_narrow_screen_does_not_scroll_sideways(page, tmp_path, episodes):
    await page.set_viewport_size({"width": 360, "height": 700})
    await page.goto(page_of(tmp_path, episodes).as_uri())
    assert await page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_record_cannot_embed_a_file_from_outside_its_folder(tmp_path):
    outside = tmp_path / "private.png"
    outside.write_bytes(b"private")
    names = [str(outside), "../../../private.png", "link.png", "episode.json"]
    prying = episode(task(), [click(screenshot=name) for name in names])
    run = write_run(tmp_path / "run", [prying])
    (RunFolder(run).episode_dir(prying.id) / "link.png").symlink_to(outside)
    assert "base64" not in run_page.write_run_page(RunResults(RunFolder(run))).read_text()
