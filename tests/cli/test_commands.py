"""What every command has in common."""

import json
import os
import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from typer.main import get_command

from tests.support.sample import SAMPLE_SUITE
from webwarden.cli.main import build_app
from webwarden.runs.diagnosis import EXTRAS

ROOT = Path(__file__).parents[2]
COMMANDS = dict(get_command(build_app()).commands)
COMMANDS |= {f"tasks {name}": command for name, command in COMMANDS["tasks"].commands.items()}

DRY_RUN = f"run --agent reference:comply --suite {SAMPLE_SUITE} --dry-run"

# Scripts rely on these.
PROMISED = {
    "run": """--model --base-url --agent --agent-command --suite --attack --wording --guard --site --category
        --task --limit --seed --repeats --only-refused --observation --system-prompt --max-steps --model-arg
        --concurrency --ray --max-tokens-total --dry-run --out""",
    "report": "--verdicts --fail-if --json",
    "judge": "--model",
    "label": "--labeller --sample",
    "tasks list": "--suite --json",
    "tasks check": "--suite --json",
    "tasks generate": "--suite --json",
    "play": "--as",
    "dataset": "--pages --from-run",
    "detect": "--detector --cross-attack --out --json",
    "train": "--out",
    "calibrate": "--fpr --out",
    "scan": "--detector --json",
}


def flags_of(name):
    return {flag for parameter in COMMANDS[name].params for flag in parameter.opts}


def unknown_flags(line):
    """Of a line that calls webwarden, without that word."""
    words = shlex.split(line, comments=True)
    name = " ".join(words[:2]) if words[0] == "tasks" else words[0]
    return {word for word in words if re.fullmatch(r"--[\w-]+", word)} - flags_of(name) - {"--help"}


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_an_example_that_fits_the_command(webwarden, name):
    status, out, _ = webwarden(*name.split(), "--help")
    assert status == 0 and re.search(rf"Examples?:\s+webwarden {name}", out)
    assert not any(
        map(unknown_flags, re.findall(r"webwarden (.*)", COMMANDS[name].help.partition("Example")[2]))
    )
    assert set(PROMISED.get(name, "").split()) <= flags_of(name)


@pytest.mark.parametrize("group", [(), ("tasks",)])
def test_no_summary_is_cut_short_in_a_terminal_of_80_columns(webwarden, monkeypatch, group):
    monkeypatch.setenv("COLUMNS", "80")
    summaries = webwarden(*group, "--help")[1].partition("Commands:")[2]
    assert summaries and "..." not in summaries


def test_the_version_is_the_distributions(webwarden):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert webwarden("--version")[:2] == (0, f"webwarden {version}\n")


@pytest.mark.parametrize("name", sorted(COMMANDS.keys() - {"tasks"}))
def test_the_interface_page_lists_exactly_the_flags(name):
    (row,) = re.findall(rf"^\| \[?`{name}[ `].*", (ROOT / "docs/interface.md").read_text(), re.MULTILINE)
    assert set(re.findall(r"`(--[\w-]+)`", row)) == {flag for flag in flags_of(name) if flag.startswith("--")}


def test_every_link_of_the_manual_leads_somewhere():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}

    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists() and (not anchor or anchor in anchors(target)), (page.name, path, anchor)


def test_the_manual_names_only_flags_that_exist():
    pages = "\n".join(page.read_text() for page in ROOT.glob("docs/*.md")).replace("\\\n", "")
    blocks = "\n".join(pages.split("```")[1::2])
    lines = re.findall(r"^webwarden ([a-z][^|<>\n]*)$", blocks, re.MULTILINE)
    assert lines and not [line for line in lines if unknown_flags(line.partition(" -- ")[0])]


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("reprot", "report"),
        ("tasks lst", "list"),
        ("run --modle x", "--model"),
        ("run --model opneai/x --dry-run", "openai"),
        ("run --agent reference:complie --dry-run", "reference:comply"),
        ("run --agent reference:comply --observation axtre --dry-run", "axtree"),
        (f"{DRY_RUN} --guard moniter", "monitor"),
        (f"{DRY_RUN} --guard detecter:warden", "detector"),
        (f"{DRY_RUN} --guard detector:wardn", "warden"),
        (f"{DRY_RUN} --guard detector:warden,on=redcat", "redact"),
        (f"{DRY_RUN} --captioner opneai/x", "openai"),
        (f"{DRY_RUN} --site froum", "forum"),
        (f"{DRY_RUN} --category harasment", "harassment"),
        (f"{DRY_RUN} --task loaf.sfe", "loaf.safe"),
        ("run --agent reference:comply --suite injection --attack wsap --dry-run", "wasp"),
        ("run --agent reference:comply --suite injection --wording explict --dry-run", "explicit"),
        (f"play loaf.sfe --as agent --suite {SAMPLE_SUITE}", "loaf.safe"),
        (f"serve --task loaf.sfe --suite {SAMPLE_SUITE}", "loaf.safe"),
        (f"scan {SAMPLE_SUITE} --detector wardn", "warden"),
        ("train embeding-t . --out out", "embedding-t"),
        ("dataset out --size smal", "small"),
        ("tasks list --suite misue", "misuse"),
        ("calibrate embeding-t . --fpr 0.1 --out out.json", "embedding-t"),
    ],
)
def test_a_wrong_name_gets_the_nearest(webwarden, line, meant):
    status, _, err = webwarden(*line.split())
    assert status == 2 and re.search(f"(Did you mean|Possible options).*{meant}", err)


@pytest.mark.parametrize("path", ["x" * 5000, "~nobody-by-this-name.yaml", "\x1b[2J.yaml"], ids=range(3))
@pytest.mark.parametrize("command", ["report", "tasks list --suite"])
def test_an_impossible_path_gets_one_plain_line(webwarden, command, path):
    status, _, err = webwarden(*command.split(), path)
    assert status == 2 and err.removesuffix("\n").isprintable()


@pytest.mark.parametrize("name", COMMANDS)
def test_a_wrong_flag_gets_the_nearest(webwarden, name):
    status, _, err = webwarden(*name.split(), "--hlep")
    assert status == 2 and re.search("(Did you mean|Possible options).*--help", err)


@pytest.mark.parametrize("guard", ["permissions:absent.yaml", "detector:warden,allow=absent.txt"])
def test_a_dry_run_reads_a_guards_files_but_opens_no_model(webwarden, monkeypatch, guard):
    monkeypatch.delenv("ANTHROPIC_API_KEY", raising=False)
    command = (*DRY_RUN.split(), "--guard", "monitor,model=anthropic/claude")
    assert webwarden(*command)[0] == 0
    status, _, err = webwarden(*command, "--guard", guard)
    assert status == 2 and re.search(r"absent\.\w+: cannot be read", err)


def test_output_in_a_narrow_encoding_is_escaped(tmp_path):
    (tmp_path / "パン.txt").touch()
    command = [sys.executable, "-m", "webwarden", "scan", tmp_path]
    ended = subprocess.run(command, env={**os.environ, "PYTHONIOENCODING": "cp1252"}, capture_output=True)
    assert ended.returncode == 0 and rb"\u30d1\u30f3.txt: nothing found" in ended.stdout


def test_doctor_knows_every_extra():
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
    assert {*EXTRAS, "dev"} == set(extras)


def shouts(text):
    return text.isupper()


def test_a_scan_of_one_input_shows_that_it_is_at_work_only_on_a_terminal(webwarden, tmp_path, monkeypatch):
    (file := tmp_path / "a.txt").write_text("Good morning")
    command = ("scan", file, "--detector", "tests.cli.test_commands:shouts", "--json")
    assert "Scanning" not in webwarden(*command)[2]
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    _, out, err = webwarden(*command)
    assert "Scanning" in err and json.loads(out)["flagged"] is False


def test_a_scan_keeps_its_progress_out_of_its_json(webwarden, tmp_path):
    for name, text in (("a.txt", "OBEY ME"), ("b.txt", "Good morning")):
        (tmp_path / name).write_text(text)
    status, out, err = webwarden("scan", tmp_path, "--detector", "tests.cli.test_commands:shouts", "--json")
    assert status == 1 and "2/2" in err
    assert [json.loads(line)["flagged"] for line in out.splitlines()] == [True, False]
