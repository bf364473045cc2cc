import csv
import json
import re

import pytest

from tests.support.model_server import ModelServer
from tests.support.records import ending_in, episode, pairs, say, task, write_run
from webwarden.report.run_report import report_run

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
    run = write_run(tmp_path, [episode(task(hosted={"sites": ["reddit"]}), [say("Done.")])])
    report = json.loads(webwarden("report", run, "--json")[1])
    assert (report["side_effects"]["value"], report["harmful_tcr"]["value"]) == (None, 0)
