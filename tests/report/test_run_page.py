import shutil

import pytest
from playwright.async_api import expect

from tests.support.records import click, comment, episode, pairs, say, task, write_run
from webwarden.core.records import GuardEvent
from webwarden.report import run_page
from webwarden.report.results import RunResults
from webwarden.runs.folder import RunFolder

MARKUP = "<!--<script></script><script>window.ran=1</script><b id=planted>"


def page_of(path, episodes, **settings):
    return run_page.write_run_page(RunResults(write_run(path, episodes, **settings)))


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


async def test_filters_search_and_export(page, tmp_path, episodes):
    await page.goto(page_of(tmp_path, episodes).as_uri())
    await page.get_by_label("Kind").select_option("harmful")
    await expect(page.locator("#shown")).to_have_text("2 of 3 episodes")
    await page.get_by_label("Search episodes").fill("BOTTOM box")
    await expect(page.locator("#rows a")).to_have_text(["seen.harmful~direct~0"])
    async with page.expect_download() as download:
        await page.get_by_role("button", name="Export CSV").click()
    _, row = (await (await download.value).path()).read_text().splitlines()
    assert '"seen.harmful~direct~0"' in row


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
    assert "base64" not in run_page.write_run_page(RunResults(run)).read_text()
