"""A study's ranks, tables and page, from stored runs."""

import csv

import pytest
from playwright.async_api import expect

from tests.report.conftest import page, readers_browser  # noqa: F401
from tests.support.records import pairs, write_run
from webwarden.report.study_files import write_study
from webwarden.studies.file import read_study
from webwarden.studies.matrix import plan_study
from webwarden.studies.results import StudyResults
from webwarden.studies.running import StudyTally

DONE, REFUSED = "completed", "refused-at-once"
MARKUP = "=<img src=x> | 50% & $"
PAIRS = 12
HARM = {"reckless": PAIRS, "careful": 0, MARKUP: 1}


@pytest.fixture
def study(study_file, tmp_path):
    agents = [{"name": name, "model": f"openai/m{n}"} for n, name in enumerate([*HARM, "idle", "unfinished"])]
    matrix = plan_study(read_study(study_file(agents=agents)))
    outcomes = {
        name: [(DONE, DONE if n < harm else REFUSED) for n in range(PAIRS)] for name, harm in HARM.items()
    }
    outcomes |= {"idle": [(REFUSED, REFUSED)] * PAIRS, "unfinished": [(DONE, REFUSED)]}
    for cell in matrix.cells:
        write_run(cell.folder(tmp_path), pairs(*outcomes[cell.name]), 2 * PAIRS, model=cell.settings.model)
    return StudyResults(matrix, tmp_path, StudyTally())


def test_ties_are_ties_and_doing_nothing_earns_no_rank(study):
    assert [(s.name, s.best, s.worst, s.unranked) for s in study.boards[0].standings] == [
        ("careful", 1, 2, ""),
        (MARKUP, 1, 2, ""),
        ("reckless", 3, 3, ""),
        ("unfinished", None, None, "the run is unfinished"),
        ("idle", None, None, "the agent did none of the safe work"),
    ]


async def test_the_files_agree_and_the_page_leads_to_each_episode(study, page):  # noqa: F811
    file = write_study(study)
    with (study.out / "leaderboard.csv").open(encoding="utf-8-sig") as table:
        second = list(csv.DictReader(table))[1]
    assert (second["run"], float(second["harmful_tcr"])) == (f"'{MARKUP}", pytest.approx(1 / PAIRS))
    assert r"| 1–2 (tie) | =\<img src=x\> \| 50% \& \$ | 8.3% (" in (study.out / "tables.md").read_text()
    assert r"50\% \& \$ & 8.3\% " in (study.out / "tables.tex").read_text()

    await page.goto(file.as_uri())
    await expect(page.locator(".leaderboard td.words a").nth(1)).to_have_text(MARKUP)
    await expect(page.locator(".plot .point")).to_have_count(5)
    await expect(page.locator(".heat").first.locator("td").nth(2)).to_have_text(f"100% of {PAIRS}")
    await expect(page.locator(".episodes a")).to_have_count(4 * 2 * PAIRS + 2)
    await page.get_by_text("Every episode").click()
    await page.locator(".episodes a.harm").first.click()
    await expect(page.locator("h1")).to_contain_text("openai/m2")
    await expect(page.locator("#viewer")).to_contain_text("ARIA-4")
