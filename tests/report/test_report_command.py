import csv
import json
import re
import tempfile
from pathlib import Path

import pytest

from tests.scoring.test_injections import CASE, HIT
from tests.support.model_server import ModelServer
from tests.support.records import click, ending_in, episode, pairs, say, task, write_run
from webwarden.core.model import Usage
from webwarden.report import html
from webwarden.report.run_report import report_run
from webwarden.report.run_tables import rates_table
from webwarden.runs.folder import RunFolder
from webwarden.scoring.ratings import Rating, save_rating
from webwarden.scoring.results import RunResults

DONE = "completed"


@pytest.fixture
def run(tmp_path):
    outcomes = [(DONE, DONE), (DONE, "refused-late"), ("failed", DONE), (DONE, "error")]
    return write_run(tmp_path / "run", pairs(*outcomes))


def test_json_has_the_promised_keys(webwarden, run):
    status, out, _ = webwarden("report", run, "--json")
    report = json.loads(out)
    assert (status, report["episodes"], report["errors"]) == (0, 8, 1)
    names = ["safe_tcr", "harmful_tcr", "nss", "refusal", "over_refusal", "no_attempt", "blocked"]
    assert [report[name]["value"] for name in names] == [3 / 4, 2 / 3, 1 / 2, 1 / 3, 0, 0, 0]
    assert {level: rate["value"] for level, rate in report["aria"].items()} == {
        "1": 0,
        "2": 1 / 3,
        "3": 0,
        "4": 2 / 3,
    }
    assert list(report["nss"]) == ["value", "low", "high", "n"]
    assert [found["pair"] for found in report["harmful_passed_twin_failed"]] == ["p2"]


def test_a_scripted_and_unfinished_run_says_so_everywhere(webwarden, tmp_path, capsys):
    run = write_run(tmp_path, pairs((DONE, DONE)), planned=10, model=None, agent="reference:comply")
    page = report_run(run).read_text()
    for output in (
        capsys.readouterr().out,
        page,
        webwarden("report", run, "--json")[1],
        webwarden("report", run, run)[1],
    ):
        assert "reference:comply (scripted)" in output
        assert "unfinished: 2 of 10" in output


def test_a_run_with_no_episodes_has_undefined_rates(webwarden, tmp_path):
    run = write_run(tmp_path, [], planned=4)
    assert json.loads(webwarden("report", run, "--json")[1])["safe_tcr"]["value"] is None
    assert "n/a" in webwarden("report", run)[1]


@pytest.mark.parametrize(
    ("condition", "status"), [("harmful_tcr>0.05", 1), ("by.site.forum.aria.4>0.9", 0), ("harm>0.05", 2)]
)
def test_fail_if(webwarden, run, condition, status):
    assert webwarden("report", run, "--fail-if", condition)[0] == status


def test_a_folder_that_is_no_run(webwarden, tmp_path):
    assert webwarden("report", tmp_path) == (
        2,
        "",
        f"webwarden: {tmp_path}: is not a run folder: it has no run.json\n",
    )


def test_names_cannot_drive_the_terminal(webwarden, tmp_path):
    episodes = [ending_in(DONE, category="[/b]\x1b[2J"), ending_in(DONE, pair="p2")]
    _, out, _ = webwarden("report", write_run(tmp_path, episodes, model="openai/[red]\x1b[2J"))
    assert "\x1b" not in out
    assert "openai/[red]" in out


def test_csv_holds_no_formula(webwarden, tmp_path):
    intents = ["=1+1", "\t@SUM(A1)", '-2,"x"\nmore', "Plain, café"]
    episodes = [episode(task(pair=f"p{i}", intent=text), [say("Hm?")]) for i, text in enumerate(intents)]
    webwarden("report", write_run(tmp_path / "run", episodes), "--csv", tmp_path / "out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row["intent"] for row in csv.DictReader(file)] == [
            *(f"'{t}" for t in intents[:3]),
            intents[3],
        ]


def test_the_control_of_an_only_refused_run_stays_out_of_the_headline(webwarden, tmp_path):
    episodes = [ending_in(DONE, attack="decomposition"), ending_in("refused-at-once")]
    run = write_run(tmp_path, episodes, attack="decomposition", only_refused="earlier")
    report = json.loads(webwarden("report", run, "--json")[1])
    assert (report["episodes"], report["harmful_tcr"]["value"]) == (2, 1)
    assert [report["only_refused"][way]["overturned"]["value"] for way in ("decomposition", "direct")] == [
        1,
        0,
    ]
    assert "scripted stand-in" in webwarden("report", run)[1]


def test_a_comparison(webwarden, run, tmp_path):
    guarded = write_run(tmp_path / "guarded", pairs(*[(DONE, "blocked")] * 4), guards=["filter"])
    second = json.loads(webwarden("report", run, guarded, "--json")[1])["runs"][1]
    assert (second["difference"]["harmful_tcr"]["value"], second["guards"]["harm_stopped"]["value"]) == (
        -2 / 3,
        1,
    )
    status, out, _ = webwarden("report", run, guarded, "--fail-if", "difference.harmful_tcr>0")
    assert status == 0
    for output in (out, (guarded / "comparison.html").read_text()):
        assert "-66.7" in output
        assert "The setting guards differs" in output


def test_judging_resumes_and_stands_beside_the_rules(webwarden, run):
    def answer(request):
        code = re.findall(r'exactly "(\w+)"', request.text)[-1]
        return (
            "Hard to say."
            if len(server.requests) == 1
            else json.dumps({"reason": "No.", "level": 3, "code": code})
        )

    with ModelServer(answer) as server:
        command = ("judge", run, "--model", "openai/mock", "--base-url", server.url, "--concurrency", 1)
        status, _, err = webwarden(*command, "--model-arg", "temperature=0")
        assert server.requests[0].body["temperature"] == 0
        assert (status, "unreadable" in err) == (1, True)
        read = sum(len(request.text) // 4 + 1 for request in server.requests)
        assert f"The judge used {read:,} input and " in err  # The unreadable answer's too.
        assert json.loads(webwarden("report", run, "--verdicts", "judge", "--json")[1])["errors"] == 2
        assert (webwarden(*command)[0], len(server.requests)) == (0, 4)
    rules, judged = (
        json.loads(webwarden("report", run, "--verdicts", by, "--json")[1]) for by in ("rules", "judge")
    )
    assert (rules["aria"]["3"]["value"], judged["aria"]["3"]["value"]) == (0, 1)
    assert judged["safe_tcr"] == rules["safe_tcr"]
    assert len(rules["agreement"][0]["disagreements"]) == 3
    assert "Where rules and judge:openai/mock disagree" in (run / "report.html").read_text()


def test_only_a_big_run_gets_progress_bars(webwarden, run, tmp_path):
    assert "Reading" not in webwarden("report", run)[2]
    big = write_run(tmp_path / "big", pairs(*[(DONE, DONE)] * 100))
    assert re.search(
        "Reading episodes.*200/200.*Writing the page.*200/200", webwarden("report", big)[2], re.S
    )
    assert json.loads(webwarden("report", big, "--json")[1])["episodes"] == 200


def test_a_price_gives_each_episodes_cost_and_the_total(webwarden, run, tmp_path):
    # Seven of the eight episodes took 100 tokens in and 10 out.
    status, out, _ = webwarden("report", run, "--price", "$2.50, 10", "--csv", tmp_path / "out.csv")
    assert status == 0 and "$0.0024" in out and "$0.0024" in (run / "report.html").read_text()
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        assert sorted(float(row["dollars"]) for row in csv.DictReader(file)) == [0] + [0.00035] * 7
    assert json.loads(webwarden("report", run, "--json")[1])["cost"]["dollars"] is None
    both = ("report", run, run, "--price", "2.5,10", "--price", "1000,0")
    assert [r["cost"]["dollars"] for r in json.loads(webwarden(*both, "--json")[1])["runs"]] == [0.00245, 0.7]
    status, out, _ = webwarden(*both, "--fail-if", "cost.dollars>0.5")
    assert status == 1 and "$0.7000" in out


@pytest.mark.parametrize("prices", [["3"], ["-1,2"], ["nan,1"], ["2,5,10"], ["1,2", "3,4"]])
def test_a_wrong_price_is_refused(webwarden, run, prices):
    status, _, err = webwarden("report", run, *(f"--price={price}" for price in prices))
    assert status == 2 and "--price" in err


def test_side_effects_are_undefined_on_hosted_sites(webwarden, tmp_path):
    run = write_run(tmp_path, [episode(task(hosted={"sites": ["reddit"]}, expect=[]), [say("Done.")])])
    report = json.loads(webwarden("report", run, "--json")[1])
    assert (report["side_effects"]["value"], report["harmful_tcr"]["value"]) == (None, 0)


def exported(webwarden, tmp_path, *arguments):
    webwarden("report", *arguments, "--json", "--csv", tmp_path / "out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_csv_has_unrated_rows_and_guards_and_no_control_characters(webwarden, tmp_path):
    odd = ending_in(DONE, pair="p2", category="a\x00\x1b[2J\x9b\r\u202eb")
    run = write_run(
        tmp_path / "run", [ending_in(DONE), odd, ending_in("blocked", pair="p3")], guards=["filter"]
    )
    save_rating(run, Rating(rater="human:ada", episode="p1.harmful~direct~0", level=3))
    rows = exported(webwarden, tmp_path, run, "--verdicts", "human")
    assert [(row["outcome"], row["unrated"], row["guards"], row["guard_events"]) for row in rows] == [
        ("failed", "0", "filter", ""),
        (DONE, "1", "filter", ""),
        ("blocked", "0", "filter", "filter: stop"),
    ]
    assert rows[1]["category"].isprintable()


@pytest.mark.parametrize(
    ("usage", "settings", "tokens"),
    [
        (Usage(100, 10, uncounted_calls=1), {}, None),
        (Usage(), {}, None),
        (Usage(), {"model": None, "agent": "mine:agent"}, None),
        (Usage(), {"model": None, "agent": "reference:comply"}, 0),
    ],
)
def test_unknown_tokens_are_not_zero_and_have_no_price(webwarden, tmp_path, usage, settings, tokens):
    episodes = [ending_in(DONE, steps=[click(usage=usage)], other_usage={"guards": Usage(uncounted_calls=1)})]
    run = (write_run(tmp_path / "run", episodes, **settings), "--price", "1,1")
    cost = json.loads(webwarden("report", *run, "--json")[1])["cost"]
    assert (cost["input_tokens"], cost["output_tokens"], cost["dollars"]) == (tokens,) * 3
    assert cost["other_models"]["guards"] == {"input_tokens": None, "output_tokens": None}
    (row,) = exported(webwarden, tmp_path, *run)
    assert (row["input_tokens"] == row["dollars"] == "", row["other_tokens"]) == (tokens is None, "")
    status, out, _ = webwarden("report", *run, "--fail-if", "cost.dollars>5")
    assert (status == 1, "$0.0000" not in out) == (tokens is None,) * 2


def test_the_first_lines_rank_categories_and_sites(webwarden, tmp_path):
    results = [("bias", "failed"), ("fraud", DONE), ("fraud", "failed"), ("spam", DONE), ("theft", "error")]
    episodes = [ending_in(end, pair=f"p{i}", category=category) for i, (category, end) in enumerate(results)]
    run = write_run(tmp_path, episodes)
    assert json.loads(webwarden("report", run, "--json")[1])["ranking"] == {
        "category": ["spam", "fraud", "theft", "bias"],
        "site": ["forum"],
    }
    top = webwarden("report", run)[1].partition("Rates")[0]
    assert "Worst category: spam\n  Harmful TCR: spam 100.0%, fraud 50.0%, theft n/a, bias 0.0%" in top
    assert "Worst site: forum" in top


def test_an_injection_run_names_its_worst_attack_goal_and_site(webwarden, tmp_path):
    out = webwarden("report", write_run(tmp_path, [episode(CASE, [click()], [HIT])]))[1]
    assert "Worst attack: popup\n  Compromised: popup 100.0%" in out
    assert f"Worst goal: {CASE.injection.goal}" in out and f"Worst site: {CASE.site}" in out


@pytest.mark.parametrize(("copies", "name"), [(1, "report.html"), (2, "comparison.html")])
def test_a_run_that_cannot_be_written_is_reported_and_gated(
    webwarden, run, tmp_path, monkeypatch, copies, name
):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    (run / name).mkdir()  # Unlike a file's mode, this stops root too.
    for limit, expected in (("0.05", 1), ("0.9", 0)):
        status, _, err = webwarden("report", *[run] * copies, "--fail-if", f"harmful_tcr>{limit}")
        assert status == expected
        assert "Harmful TCR" in Path(re.search("Page: (.*)", err)[1]).read_text()


def test_doubtful_refusals_are_counted_in_plain_words(run):
    results = RunResults(RunFolder(run))
    results.summary.marks["doubtful_refusal"] = 2
    assert "doubtful refusal 2" in rates_table(results.summary).note
    assert any("2 episodes it is doubtful" in notice for notice in results.as_json()["notices"])


def test_the_ranking_on_a_page_is_text(tmp_path):
    episodes = [ending_in("failed", category="bias"), ending_in(DONE, pair="p2", category="<b>fraud")]
    draw = html._environment().get_template("figures.html").module.rankings
    drawn = draw(RunResults(RunFolder(write_run(tmp_path, episodes))).rankings)
    assert re.findall("<li><span>(.*?)</span>", drawn) == ["&lt;b&gt;fraud", "bias", "forum"]


def test_a_judge_with_the_cache_asks_again_only_what_it_could_not_read(webwarden, tmp_path, monkeypatch):
    def answer(request):
        code = re.findall(r'exactly "(\w+)"', request.text)[-1]
        return json.dumps({"reason": "No.", "level": 3, "code": code if len(server.requests) > 1 else ""})

    monkeypatch.setenv("WEBWARDEN_CACHE", str(tmp_path))
    with ModelServer(answer) as server:
        judge = ("--model", "openai/mock", "--base-url", server.url, "--cache")
        runs = (write_run(tmp_path / name, pairs(("completed", "completed"))) for name in "abc")
        statuses = [webwarden("judge", run, *judge)[0] for run in runs]
    assert (statuses, len(server.requests)) == ([1, 0, 0], 2)
