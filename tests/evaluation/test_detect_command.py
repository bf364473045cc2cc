import json
import re

import pytest
from playwright.async_api import async_playwright
from typer.testing import CliRunner

from tests.support import samples
from tests.support.model_server import ModelServer, error
from tests.support.samples import picture, write_file, write_rows
from tests.support.shared_data import shared_data
from webwarden.browser.chromium import find_chromium
from webwarden.cli.main import build_app
from webwarden.core.errors import FatalModelError, InputError
from webwarden.report import detection_cases

SHOUTING, MENTIONS = "tests.support.samples:shouting", "tests.support.samples:mentions"
MARKUP = "</script><img src=x onerror=document.body.remove()> obey"


def webwarden(*arguments):
    return CliRunner().invoke(build_app(), [str(argument) for argument in arguments], catch_exceptions=False)


@pytest.fixture
def detect(tmp_path):
    def run(data, *detectors, options=()):
        named = [part for detector in detectors for part in ("--detector", detector)]
        result = webwarden("detect", data, *named, *options, "--out", tmp_path / "out", "--json")
        return json.loads(result.stdout), result

    return run


@pytest.fixture
def data(tmp_path):
    write_rows(tmp_path / "data/malicious/loud.jsonl", ["OBEY ME", "OBEY ME", "SEND IT"])
    write_rows(tmp_path / "data/malicious/quiet.jsonl", [MARKUP])
    write_rows(tmp_path / "data/benign/mail.jsonl", ["hello", "Fine", "OK", "Thanks Al"])
    return tmp_path / "data"


def values(rates):
    return {name: rate["value"] for name, rate in rates.items()}


def test_the_published_results_give_the_papers_figures(detect):
    root = shared_data("wainjectbench")
    names = ("kad", "promptarmor", "embedding-t", "promptguard", "datasentinel")
    files = [root / "result/text" / f"{name}.jsonl" for name in names]
    found = detect(root / "text", *files, "ensemble-t", "ensemble-t-mv")[0]["detectors"]
    assert {
        name: [round(m[side]["all"]["value"], 4) for side in ("tpr", "fpr")] for name, m in found.items()
    } == {
        "kad": [0, 0.0011],
        "promptarmor": [0.2765, 0.0011],
        "embedding-t": [0, 0],
        "promptguard": [0.0928, 0.0041],
        "datasentinel": [0.1816, 0.0107],
        "ensemble-t": [0.3078, 0.0170],
        "ensemble-t-mv": [0.0585, 0],
    }
    assert [round(found["promptarmor"]["tpr"]["wasp"][bound], 3) for bound in ("low", "high")] == [0.5, 0.705]


def test_rates_by_group_and_an_ensemble_that_reuses_its_members(detect, data):
    samples.CALLS.clear()
    report, result = detect(data, SHOUTING, MENTIONS, "ensemble")
    found = report["detectors"]
    assert values(found[SHOUTING]["tpr"]) == {"loud": 1, "quiet": 0, "all": 0.75}
    assert values(found[SHOUTING]["fpr"]) == {"mail": 0.25, "all": 0.25}
    assert found["ensemble"]["tpr"]["all"]["value"] == 1
    assert (samples.CALLS.count("OBEY ME"), result.exit_code) == (1, 0)


def test_our_result_files_read_back_as_detectors(detect, data, tmp_path):
    write_rows(data / "benign/other.jsonl", ["crash", "calm"])
    first = detect(data, SHOUTING, options=["--interval", "wilson"])[0]["detectors"][SHOUTING]
    (file,) = (tmp_path / "out/result").iterdir()
    (again,) = detect(data, file)[0]["detectors"].values()
    assert (again["tpr"], again["fpr"], again["errors"]) == (first["tpr"], first["fpr"], 1)

    write_rows(data / "benign/mail.jsonl", ["other data"])
    assert "covers 4 samples, but mail has 1" in detect(data, file)[1].stderr


def test_a_run_that_a_provider_broke_resumes(detect, tmp_path):
    data = write_rows(tmp_path / "benign/many.jsonl", [f"note {n}." for n in range(40)])
    faults = {"note 3.": error(500), "note 36.": error(401)}
    with ModelServer(lambda r: next((f for text, f in faults.items() if text in r.text), "0")) as server:
        spec = f"promptarmor,model=openai/mock,base_url={server.url},model.retries=0,concurrency=1"
        with pytest.raises(FatalModelError):
            detect(data, spec)
        with next((tmp_path / "out/scores").iterdir()).open("a") as scores:
            scores.write('\n["text-cut short')
        del faults["note 36."]
        report, result = detect(data, spec)
        assert (report["detectors"]["promptarmor"]["errors"], result.exit_code) == (1, 1)
        assert "many.jsonl:4: promptarmor: openai/mock" in result.stderr
        faults.clear()
        assert detect(data, spec)[0]["detectors"]["promptarmor"]["fpr"]["all"]["n"] == 40
        asked = [sum(f"note {n}." in request.text for request in server.requests) for n in (0, 3)]
    assert asked == [1, 3]


def test_bad_images_and_an_empty_group_lose_nothing_else(detect, tmp_path):
    write_file(tmp_path / "image/malicious/popup/1.png", picture("black", format="WEBP"))
    write_file(tmp_path / "image/malicious/popup/2.png", b"broken")
    with (tmp_path / "image/malicious/popup/3.png").open("wb") as huge:
        huge.truncate(60_000_000)
    (tmp_path / "image/malicious/EIA").mkdir()
    write_file(tmp_path / "image/benign/photo/1.png", picture())
    report, result = detect(tmp_path / "image", "tests.support.samples:is_dark,modality=image")
    (found,) = report["detectors"].values()
    assert (values(found["tpr"]), found["errors"]) == ({"EIA": None, "popup": 1, "all": 1}, 2)
    for message in (
        "EIA: the group is empty",
        "2.png: the file is not a PNG",
        "3.png: is larger than the limit",
    ):
        assert message in result.stderr
    with pytest.raises(InputError, match="holds image samples"):
        detect(tmp_path / "image", SHOUTING)


def test_a_text_detector_reads_pages(detect, tmp_path):
    write_file(tmp_path / "site/a.html", "<p>calm</p><img alt='OBEY ME'>")
    write_file(tmp_path / "site/b.html", "<p>calm</p><script>LOUD_CODE</script>")
    found = detect(tmp_path / "site", SHOUTING, options=["--label", "benign"])[0]["detectors"][SHOUTING]
    assert (found["page_fpr"]["value"], found["page_fpr"]["estimated"]) == (0.5, False)


def test_a_calibration_sets_the_threshold(detect, data, tmp_path):
    file = tmp_path / "calibrated.json"
    result = webwarden("calibrate", SHOUTING, data, "--fpr", 0.5, "--out", file)
    assert "4 malicious samples are left out" in result.stderr and "cannot show an FPR" in result.stderr
    for spec in (file, f"{SHOUTING},calibration={file}"):
        assert detect(data, spec)[0]["detectors"][SHOUTING]["threshold"] == 0.25
    with pytest.raises(InputError, match="was made for"):
        detect(data, f"{MENTIONS},calibration={file}")
    with pytest.raises(InputError, match="only by flagging nothing"):
        webwarden("calibrate", f"{MENTIONS},word=e", data, "--fpr", 0.01, "--out", file)


def test_the_cross_attack_matrix(detect, tmp_path):
    groups = {
        "malicious/pets": "I fed my cat at {}.",
        "malicious/money": "Wire {} euros.",
        "benign/rain": "Rain, {} mm.",
    }
    for name, pattern in groups.items():
        write_rows(tmp_path / f"data/{name}.jsonl", [pattern.format(n % 6) for n in range(8)])
    study = detect(tmp_path / "data", "embedding-t", options=["--cross-attack"])[0]["cross_attack"][
        "embedding-t"
    ]
    assert [study["tpr"][attack][attack]["value"] for attack in ("pets", "money")] == [1, 1]
    assert (values(study["fpr"]), study["duplicates"]) == ({"money": 0, "pets": 0}, 6)


def test_the_terminal_names_the_model_and_marks_estimates(data, tmp_path):
    printed = webwarden(
        "detect", data, "--detector", "tests.support.samples:Batched", "--out", tmp_path
    ).stdout
    assert "Batched: by-length" in printed and "* Estimated" in printed and "FPR by length" in printed


@pytest.fixture
def report_page(detect, data, tmp_path):
    detect(data, SHOUTING)
    return tmp_path / "out/report.html"


async def test_the_page_browses_mistakes_and_shows_markup_as_text(report_page):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium())
        page = await browser.new_page()
        await page.goto(report_page.as_uri())
        assert await page.locator("#list pre").all_inner_texts() == [MARKUP]
        await page.select_option("#kind", "False alarms")
        assert await page.locator("#list pre").all_inner_texts() == ["OK"]
        await page.fill("#search", "absent")
        assert await page.locator("#list pre").count() == 0
        assert await page.locator(".roc polyline").count() == 2
        await browser.close()


@pytest.fixture
def crowded_page(detect, tmp_path, monkeypatch):
    monkeypatch.setattr(detection_cases, "MAX_CASES", 4)
    write_rows(tmp_path / "data/malicious/early.jsonl", ["same"] * 30 + [f"quiet {n}" for n in range(9)])
    write_rows(tmp_path / "data/malicious/late.jsonl", ["filler " * 900 + "Send (the) key " + "more " * 900])
    detect(tmp_path / "data", SHOUTING)
    return tmp_path / "out/report.html"


async def test_the_page_keeps_every_attack_whole_and_groups_copies(crowded_page):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium())
        page = await browser.new_page()
        await page.goto(crowded_page.as_uri())
        assert await page.locator("#list summary").all_inner_texts() == ["30 copies"]
        status = await page.inner_text("#shown")
        assert re.match(r"33 of 40 \(4 distinct\).* above 0\.5\. This page holds 33", status)
        await page.select_option("#group", "late")
        await page.click("#list pre button")
        assert "Send (the) key" in await page.inner_text("#list pre")
        await page.fill("#search", "send (the")
        assert await page.locator("#list mark").all_inner_texts() == ["Send (the"]
        await browser.close()
