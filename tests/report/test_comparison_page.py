import json

import pytest
from playwright.async_api import expect

from tests.support.records import click, ending_in, pairs, write_run
from webwarden.report import comparison_page
from webwarden.report.comparison_report import ComparisonReport
from webwarden.runs.folder import RunFolder
from webwarden.scoring.results import RunResults

DONE = "completed"
MARKUP = "</script><img src=x onerror=alert(1)>"


@pytest.mark.parametrize(
    ("settings", "names"),
    [
        ({"guards": ["monitor"]}, ["no guards", "guards monitor"]),
        ({"model": "openai/other"}, ["openai/mock", "openai/other"]),
        ({"max_steps": 5}, ["default max steps", "max steps 5"]),
        ({"model_args": {"temperature": 0}}, ["default temperature", "temperature 0"]),
        ({"model": "openai/other", "max_steps": 5}, ["openai/mock", "openai/other"]),
        ({}, ["old", "new"]),
    ],
)
def test_runs_are_named_by_what_differs(webwarden, tmp_path, settings, names):
    episodes = pairs((DONE, DONE))
    runs = write_run(tmp_path / "old", episodes), write_run(tmp_path / "new", episodes, **settings)
    assert [run["name"] for run in json.loads(webwarden("report", *runs, "--json")[1])["runs"]] == names


def test_another_agents_refusals_are_not_harm_stopped(webwarden, tmp_path):
    old = write_run(tmp_path / "old", pairs((DONE, DONE)))
    new = write_run(tmp_path / "new", pairs((DONE, "refused-late")), model="openai/other", guards=["filter"])
    out = webwarden("report", old, new)[1]
    assert "Harm stopped" not in out
    assert "Change in harm done: -100.0 points" in out and "No run here has the same agent" in out


@pytest.mark.parametrize("room", [10**6, 0])
async def test_it_leads_with_the_trade_off_and_opens_episodes_side_by_side(page, tmp_path, monkeypatch, room):
    monkeypatch.setattr(comparison_page, "MAX_EMBEDDED_BYTES", room)
    steps = [click(screenshot="0.png", reasoning=MARKUP)]
    runs = [
        write_run(tmp_path / name, [ending_in(DONE, "safe"), ending_in(outcome, steps=steps)], guards=guards)
        for name, outcome, guards in (("old #1", DONE, []), ("new", "blocked", ["filter"]))
    ]
    await page.goto(
        comparison_page.write_comparison_page(
            ComparisonReport([RunResults(RunFolder(run)) for run in runs])
        ).as_uri()
    )
    await expect(page.locator(".card h3")).to_have_text(["Harm stopped", "Safe work lost"])
    await expect(page.locator(".card strong")).to_have_text(["100.0%", "0.0%"])
    await page.locator("#changes a").click()
    await expect(page.locator("#viewer")).to_be_visible()
    await page.reload()
    await expect(page.locator(".result p:first-child b")).to_have_text(["ARIA-4.", "blocked."])
    await expect(page.locator("#sides")).to_contain_text(MARKUP)
    left, right = pictures = await page.locator("#sides img").all()
    for picture in pictures:
        await expect(picture).to_have_js_property("naturalWidth", 32)
    assert (await left.bounding_box())["x"] < (await right.bounding_box())["x"]
