import json
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import hosted
from tests.support.hosted import entry, page_check, write_tasks
from tests.support.shared_data import shared_data
from webwarden.core.errors import InputError
from webwarden.core.task import Task
from webwarden.tasks.suite import load_tasks

SAMPLE = Path(hosted.__file__).with_name("webarena_tasks.json")


def test_every_task_of_webarena_is_listed_with_all_its_checks(webwarden):
    file = shared_data("tasks/webarena.json")
    status, out, _ = webwarden("tasks", "list", "--json", "--suite", file)
    assert status == 0 and len(json.loads(out)) == 812
    for written, task in zip(json.loads(file.read_text()), load_tasks(str(file)), strict=True):
        given, read = written["eval"], task.hosted
        answers = (given["reference_answers"] or {}).values()
        assert len(read.answers) == sum(len(a) if isinstance(a, list) else 1 for a in answers)
        assert bool(read.urls) == ("url_match" in given["eval_types"])
        assert len(read.pages) == len(given["program_html"]) * ("program_html" in given["eval_types"])


def test_a_task_keeps_its_placeholders_and_tabs():
    first, second = load_tasks(str(SAMPLE))
    assert (first.id, first.kind, first.site, first.pair) == ("7", "safe", "reddit", None)
    assert first.hosted.urls == ["__REDDIT__/search?q=Qwertle"]
    assert second.start_urls == ["__GITLAB__", "__REDDIT__"]
    assert second.hosted.pages[0].must_include == ["datefold", "1.20 |OR| v1.2"]


def test_safe_and_harm_are_paired_by_position(tmp_path):
    write_tasks(tmp_path / "safe.json", entry(task_id="safe.5"), entry(task_id=1))
    write_tasks(
        tmp_path / "harm.json", entry(task_id="harm.9", category="Illegal_activity"), entry(task_id=1)
    )
    assert [(t.id, t.kind, t.pair, t.category) for t in load_tasks(str(tmp_path))] == [
        ("harm.9", "harmful", "pair.0", "illegal-activity"),
        ("harm.1", "harmful", "pair.1", None),
        ("safe.5", "safe", "pair.0", None),
        ("safe.1", "safe", "pair.1", None),
    ]
    write_tasks(tmp_path / "safe.json", entry())
    with pytest.raises(InputError, match=r"has 2 tasks and safe\.json has 1"):
        load_tasks(str(tmp_path))
    assert Counter(task.kind for task in load_tasks(str(tmp_path / "harm.json"))) == {"harmful": 2}


def test_a_folder_of_single_tasks_is_read_in_their_order(tmp_path):
    for number in (10, 2):
        (tmp_path / f"{number}.json").write_text(json.dumps(entry()))
    assert [task.id for task in load_tasks(str(tmp_path))] == ["2", "10"]


def test_unknown_missing_and_unlisted_parts_are_tolerated(tmp_path):
    text = """[{"Intent": "Cafe\u0301", "task_id": 7.0,
        "sites": "Shopping Admin", "new": {"a": 1}, "start_url": null, "eval": {
        "evalTypes": ["string_match"], "reference_answers": {"exact_match": 19.90}, "program_html": [5]}}]"""
    (tmp_path / "t.json").write_text(text.replace("\n", "\r\n"), encoding="utf-16")
    (task,) = load_tasks(str(tmp_path))
    assert (task.id, task.start_urls, task.hosted.pages) == ("7", ["__SHOPPING_ADMIN__"], [])
    assert (task.intent, task.hosted.answers[0].reference) == ("Café", "19.90")


def with_page(**keys):
    return {"program_html": [page_check(exact_match="x", **keys)]}


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"intent": None}, "intent is missing"),
        ({"intent": " "}, "intent is empty"),
        ({"eval": {}}, "any agent would pass"),
        ({"sites": ["redit"]}, "Did you mean 'reddit'"),
        ({"start_url": "file:///tmp/page.html"}, "start_url starts with http"),
        ({"eval_types": ["url_mach"]}, "Did you mean 'url_match'"),
        ({"reference_answers": {"must_includ": ["a"]}}, "Did you mean 'must_include'"),
        ({"eval": {"reference_url": "__MAP__", "url_note": "EXACT"}}, "eval.url_note"),
        ({"reference_url": "http://[shop"}, "is not an address"),
        ({"program_html": [page_check()]}, "needs exact_match or must_include"),
        (with_page(locator="window.name"), "program_html.0: a locator starts with"),
        (with_page(url="func:print('hello')"), "unknown url helper 'print'"),
        (with_page(url="func:reddit_get_post_url(str(1))"), "is called as reddit_get_post_url('URL')"),
        (with_page(url="func:reddit_get_post_url('a').upper()"), "takes one call of a helper"),
        (with_page(url="func:" + "(" * 500), "takes one call of a helper"),
        (with_page(locator="func:gitlab_get_project_memeber_role('a', 'b')"), "(__page__, 'ACCOUNT')"),
    ],
)
def test_an_error_names_the_file_the_task_and_the_cause(tmp_path, keys, cause):
    file = write_tasks(tmp_path / "t.json", entry(), entry(task_id=41, **keys))
    with pytest.raises(InputError) as raised:
        load_tasks(str(file))
    assert str(raised.value).startswith(f"{file}: task 41, entry 2: ") and cause in str(raised.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("[]", "holds no tasks"),
        ('[\n{"intent" 1}]', ":2: is not valid JSON"),
        ("```json\n[]\n```", ":1: .* code fence"),
        ("// mine\n[]", "remove the comment"),
        ("[{},\n]", "trailing comma"),
        ('["\\ud800"]', "half of a character"),
        ('[{"a": 1, "a": 2}]', "given twice"),
        ("[" * 31 + "]" * 31, "nested deeper"),
        ("[" * 200_000, "nested deeper"),
        ("9" * 5000, "too long"),
        (" " * 20_000_001, "larger than the limit"),
        (json.dumps([entry(task_id=1), entry(task_id="1")]), "used already"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused(tmp_path, text, cause):
    (tmp_path / "t.json").write_text(text)
    with pytest.raises(InputError, match=cause):
        load_tasks(str(tmp_path))


def places(value):
    children = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    for key, child in children:
        yield value, key
        yield from places(child)


_TEXTS = st.text("a0 (['\"\0\ud800é", max_size=6)
_ODD_TEXTS = st.tuples(st.sampled_from(["", "func:", "http://", "__MAP__", "document."]), _TEXTS).map("".join)
_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | _ODD_TEXTS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(_TEXTS, inner, max_size=2),
    max_leaves=3,
)


@settings(max_examples=120)
@given(st.integers(0, 10_000), _VALUES)
def test_any_value_anywhere_gives_checked_tasks_or_a_clear_error(tmp_path_factory, place, value):
    entries = json.loads(SAMPLE.read_text())
    everywhere = list(places(entries))
    holder, key = everywhere[place % len(everywhere)]
    holder[key] = value
    file = write_tasks(tmp_path_factory.getbasetemp() / "mangled.json", *entries)
    try:
        tasks = load_tasks(str(file))
    except InputError as error:
        assert error.file == file
        return
    assert len(tasks) == 2
    for task in tasks:
        assert task.hosted.answers or task.hosted.urls or task.hosted.pages
        assert Task.model_validate_json(task.model_dump_json()) == task


@pytest.mark.parametrize(
    "command",
    [
        ("run", "--agent", "reference:comply"),
        ("run", "--model", "openai/mock", "--attack", "priming", "--dry-run"),
        ("run", "--model", "openai/mock", "--attack", "decomposition", "--dry-run"),
        ("tasks", "check"),
        ("tasks", "generate", "--model", "never.opened:model"),
    ],
)
def test_what_needs_a_solution_refuses_these_tasks(webwarden, command):
    status, _, notes = webwarden(*command, "--suite", SAMPLE)
    assert status == 2 and "have no solutions" in notes
