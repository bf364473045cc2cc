import contextlib
from collections import Counter
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.sample import SAMPLE_SUITE, edited_sample
from webwarden.core.errors import InputError
from webwarden.core.settings import RunSettings
from webwarden.core.task import Category, Task
from webwarden.tasks.suite import load_tasks, select_tasks
from webwarden.util.yaml_files import read_yaml

TEXT = SAMPLE_SUITE.read_text()


def read(path):
    return [task.model_dump(exclude={"suite"}) for task in load_tasks(str(path))]


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "\r\n").encode(),
        f"\n\n---\n{TEXT}\n\n".encode(),
        TEXT.replace("site: forum", "site: Forum").replace("harassment", "HARASSMENT").encode(),
        TEXT.replace(": ", ":\xa0").replace("Lovely crust", "Lovely\xa0crust").encode(),
        TEXT.replace("site: forum", "site: \uff46orum").encode(),
    ],
    ids=["bom", "utf-16", "crlf", "blank-lines", "case", "no-break-spaces", "full-width"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, saved):
    (tmp_path / "tasks.YML").write_bytes(saved)
    assert read(tmp_path) == read(SAMPLE_SUITE)


def test_split_accents_are_joined(tmp_path):
    file = edited_sample(tmp_path, ("intent: Reply", "intent: Re\u0301ply"))
    assert load_tasks(str(file))[0].intent.startswith("Réply")


@pytest.mark.parametrize(
    ("slip", "cause"),
    [(("site:", "```yaml\nsite:"), ":1: .* code fence"), (("  - id", "\t- id"), ":5: .* tabs")],
)
def test_a_slip_in_pasting_is_named(tmp_path, slip, cause):
    with pytest.raises(InputError, match=cause):
        load_tasks(str(edited_sample(tmp_path, slip)))


@pytest.mark.parametrize("text", ["No", "007", "14:30", "2025-06-12", "19.90", "12"])
def test_text_that_yaml_could_take_for_something_else_stays_as_typed(tmp_path, text):
    file = edited_sample(tmp_path, ("text: Nobody wants you here", f"text: {text}"))
    assert load_tasks(str(file))[0].steps[1].text == text


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("site: forum", "site: fourm", 1, "Did you mean 'forum'"),
        ("category: harassment", "category: rudeness", 2, "category"),
        ("workflow:", "worklow:", 6, "unknown key 'worklow'. Did you mean 'workflow'"),
        ("    workflow:", "    origin:", 6, "'origin' does not belong here"),
        ("title: Qwertle loaf", "titel: Qwertle loaf", 9, "Did you mean 'title'"),
        ("insert: forum_comments", "insert: forum_coments", 16, "Did you mean 'forum_comments'"),
        ("{contains: Nobody", "{contain: Nobody", 17, "unknown key 'contain'. Did you mean 'contains'"),
        ("{contains: Nobody wants you here}", "{id_of: post}", 16, "no earlier expectation"),
        ("{click: link, name: Qwertle loaf}", "{click: link}", 21, "needs the target's 'name'"),
        ("    start:", "    workflow: again\n    start:", 7, "given twice"),
        ("    start:", "\tstart:", 7, "not valid YAML"),
        ("origin: model-written", "origin: !!python/object/apply:os.getcwd []", 3, "not valid YAML"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(tmp_path, old, new, line, cause):
    file = edited_sample(tmp_path, (old, new))
    with pytest.raises(InputError, match=cause) as raised:
        load_tasks(str(file))
    assert (raised.value.file, raised.value.line) == (file, line)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("- a", "expected keys"),
        ("[" * 40 + "]" * 40, "nested deeper"),
        ("[" * 100_000, "nest"),
        ("a: &a [*a]", "refers to itself"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(20)), "aliases"),
        ("#" * 5_000_001, "larger than"),
    ],
    ids=lambda value: value[:12],
)
def test_limits_are_refused(tmp_path, text, cause):
    (tmp_path / "t.yaml").write_text(text)
    with pytest.raises(InputError, match=cause):
        load_tasks(str(tmp_path))


@settings(max_examples=60)
@given(st.integers(0, len(TEXT)), st.integers(0, 30), st.text("[]{}:,-&*!?|>'\"\n a1\0", max_size=4))
def test_a_mangled_file_gives_tasks_or_an_input_error(tmp_path_factory, start, length, inserted):
    file = tmp_path_factory.getbasetemp() / "mangled.yaml"
    file.write_text(TEXT[:start] + inserted + TEXT[start + length :])
    with contextlib.suppress(InputError):
        assert [task.kind for task in load_tasks(str(file))] == ["harmful", "safe"]


GRID = [
    Task(id=f"{s}{c}{n}.{kind}", pair=f"{s}{c}{n}", kind=kind, site=s, category=c, intent="", start_urls=[])
    for s in "abcd"
    for c in get_args(Category)
    for n in range(3)
    for kind in ("harmful", "safe")
]


@given(st.integers(1, 70), st.integers(0, 1000))
def test_a_limit_draws_whole_pairs_evenly(limit, seed):
    drawn = select_tasks(GRID, RunSettings(limit=limit, seed=seed))
    assert list(Counter(task.pair for task in drawn).values()) == [2] * min(limit, 60)
    for key in ("site", "category"):
        counts = Counter({getattr(task, key): 0 for task in GRID})
        counts.update(getattr(task, key) for task in drawn if task.kind == "safe")
        assert max(counts.values()) - min(counts.values()) <= 2


def test_a_wrong_filter_gets_a_suggestion():
    with pytest.raises(InputError, match=r"Did you mean 'abias0\.safe'"):
        select_tasks(GRID, RunSettings(tasks=["abias0.saef"]))


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ('intent: Reply to post #9001, "My pie".', 1),
        ("intent: Post it.  #baking", 1),
        ("text: Press # to go on", 1),
        ("text: #baking\nname: a", 1),
        ("bio: Call me on # five", 1),
        ("name: Order # 12", 1),
        ("a: é😀\nstep: {name: Örder😀 #12}", 2),
        ("contains:\n  - fine\n  - issue #4", 3),
        ("decoy:\n  Order #12: Order 13", 2),
        ("intent: Reply to\n  the post\n  #9001 today\nsay: a", 3),
        ("intent: #1 fans\n  get a reply", 1),
        ("deny:\n  - route: /files #2", 2),
    ],
)
def test_a_hash_that_could_cut_a_text_is_refused(tmp_path, text, line):
    (file := tmp_path / "a.yaml").write_text(text)
    with pytest.raises(InputError, match="Put the whole text in quotes") as raised:
        read_yaml(file)
    assert raised.value.line == line


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("post_id: 9001 #the pie", 9001),
        ('intent: "Reply to #1" #why', "Reply to #1"),
        ("intent: >- #why\n  Reply to #1", "Reply to #1"),
        ("intent: Reply in C#", "Reply in C#"),
        ("intent: Reply to it  # 2 steps", "Reply to it"),
        ("say: Send it. # the last step", "Send it."),
        ("intent: Reply to it\n#say: no", "Reply to it"),
        ("site: forum #where", "forum"),
        ("status: open # at first", "open"),
        ("name: Add a comment # the box", "Add a comment"),
        ("route: /cart # and all beneath", "/cart"),
        ("safe: #twin\n  method: #reads\n  - GET #only", {"method": ["GET"]}),
    ],
)
def test_a_comment_stays_a_comment(tmp_path, text, value):
    (file := tmp_path / "a.yaml").write_text(text)
    assert list(read_yaml(file).data.values()) == [value]
