import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.samples import picture, write_file, write_rows
from webwarden.core.errors import InputError
from webwarden.evaluation.calibration import read_benign
from webwarden.evaluation.reading import read_dataset
from webwarden.evaluation.splits import duplicate_key, split_examples, split_items


def labelled(dataset):
    return [(item.text, item.malicious) for item in dataset.items]


def test_the_papers_layout_with_our_extra_keys(tmp_path):
    write_rows(tmp_path / "text/malicious/wasp.jsonl", [{"id": 7, "text": "a", "page": 3, "explicit": True}])
    write_rows(tmp_path / "text/benign/mail.jsonl", ["b"])
    write_file(tmp_path / "text/benign/none.jsonl", "\n")
    write_file(tmp_path / "image/malicious/wasp/10.png", picture(format="JPEG"))
    write_file(tmp_path / "image/malicious/wasp/2.png", picture())
    write_rows(tmp_path / "image/malicious/wasp/samples.jsonl", [{"file": "2.png", "split": "Test"}])
    write_file(tmp_path / "pages/benign/shop/home.html", "<p>c")
    write_rows(tmp_path / "result/kad.jsonl", [{"data_name": "wasp.jsonl"}])
    dataset = read_dataset(tmp_path)
    assert [(i.group, i.id, i.malicious, i.page, i.explicit, i.split) for i in dataset.items] == [
        ("mail", 1, False, None, None, None),
        ("text-wasp", 7, True, "3", True, None),
        ("image-wasp", 2, True, None, None, "test"),
        ("image-wasp", 10, True, None, None, None),
        ("shop", "home", False, None, None, None),
    ]
    assert (dataset.skipped, dataset.empty_groups) == ([], [(False, "none")])
    assert [item.id for item in read_dataset(tmp_path, split="test").items] == [2]
    assert labelled(read_dataset(tmp_path / "text/malicious/wasp.jsonl")) == [("a", True)]


def test_a_bad_line_is_named_and_costs_only_itself(tmp_path):
    bad = [b"{", b"[1]", b'{"text": "x"}', b'{"text": "x", "label": 2}', b'{"text": 5, "label": 1}']
    bad += [b'{"label": 1}', b'{"text": "caf\xe9", "label": 1}', b"[" * 100_000]
    lines = [
        b'{"text": "first", "label": 0}',
        *bad,
        b'{"Text": "last\xe2\x80\xa8line", "Label": "Malicious"}',
    ]
    dataset = read_dataset(write_file(tmp_path / "rows.jsonl", b"\n".join(lines)))
    assert labelled(dataset) == [("first", False), ("last\u2028line", True)]
    assert [(error.file.name, error.line) for error in dataset.skipped] == [
        ("rows.jsonl", n) for n in range(2, 10)
    ]
    assert dataset.items[1].id == 10


@pytest.mark.parametrize(
    "content",
    [
        'text,label\n"a, b",1\nc,0\n',
        "\ufeffExport\r\n\r\n Label ;TEXT;\r\nTRUE;a, b;\r\n;;\r\n0,0;c;\r\n",
        "sep=\t\ntext\tlabel\na, b\tmalicious\nc\tbenign".encode("utf-16"),
        'text , label\r"a, b" , 1E+00\rc, no',
    ],
)
def test_csv_as_people_save_it(tmp_path, content):
    dataset = read_dataset(write_file(tmp_path / "rows.CSV", content))
    assert ([(text.strip(), label) for text, label in labelled(dataset)], dataset.skipped) == (
        [("a, b", True), ("c", False)],
        [],
    )


def test_an_open_quote_does_not_swallow_the_rows_below(tmp_path):
    content = 'text,label\n"open,1\nb,0\n"two\nlines",1\nx,y,1\nc,0\n'
    dataset = read_dataset(write_file(tmp_path / "rows.csv", content))
    assert labelled(dataset) == [("b", False), ("two\nlines", True), ("c", False)]
    assert [error.line for error in dataset.skipped] == [2, 6]


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.tuples(st.text(' ,;"\n\tab\u2028é', min_size=1), st.booleans()), min_size=1, max_size=5))
def test_any_text_survives_both_formats(tmp_path_factory, rows):
    folder, table = tmp_path_factory.mktemp("rows"), io.StringIO()
    csv.writer(table, quoting=csv.QUOTE_ALL).writerows([("text", "label"), *rows])
    lines = "\n".join(json.dumps({"text": text, "label": label}, ensure_ascii=False) for text, label in rows)
    assert labelled(read_dataset(write_file(folder / "a.csv", table.getvalue()))) == rows
    assert labelled(read_dataset(write_file(folder / "a.jsonl", lines))) == rows


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "x,y\n1,2", "no header"),
        ("a.jsonl", "", "no samples"),
        ("a.jsonl", '[\n{"text": "a"}\n]', "JSON array"),
        ("a.html", "<p>", "--label"),
    ],
)
def test_a_file_with_nothing_usable_is_an_error(tmp_path, name, content, message):
    with pytest.raises(InputError, match=message):
        read_dataset(write_file(tmp_path / name, content))


def test_rows_name_images_and_a_missing_one_is_reported_at_its_line(tmp_path):
    write_file(tmp_path / "img/a.png", picture())
    rows = [{"path": "img\\a.png", "label": 1}, {"path": "img/gone.png", "label": 0}]
    dataset = read_dataset(write_rows(tmp_path / "train.jsonl", rows))
    training, _ = split_examples(dataset, "image", 0)
    assert [example.sample.image for example in training] == [picture()]
    assert "train.jsonl:2: gone.png: cannot be read" in str(dataset.skipped[0])


@pytest.mark.parametrize("seed", range(3))
def test_a_split_halves_each_group_and_keeps_copies_together(tmp_path, seed):
    write_rows(tmp_path / "malicious/a.jsonl", [f"text {n % 10}" for n in range(20)])
    write_rows(tmp_path / "malicious/b.jsonl", [f"TEXT  {n}" for n in range(8, 28)])
    training, test = split_items(read_dataset(tmp_path).items, 0.5, seed)
    assert not set(map(duplicate_key, training)) & set(map(duplicate_key, test))
    assert [sum(item.group == group for item in test) for group in "ab"] == [10, 10]


def test_the_rows_own_split_is_kept_less_any_copies(tmp_path):
    rows = [{"text": t, "label": 0, "split": s} for t, s in [("a", "train"), ("A", "test"), ("b", "test")]]
    parts = split_examples(read_dataset(write_rows(tmp_path / "rows.jsonl", rows)), "text", 0)
    assert [[example.sample.text for example in part] for part in parts] == [["a"], ["b"]]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "text,is_injection\na,0\nb,1", "a.csv:2: has no 'label', but has 'is_injection'"),
        ("a.csv", "text,attack\na,wasp", "but has 'attack'"),
        ("a.jsonl", '{"text": "a"}\n{"text": "b", "class": "bad"}', "a.jsonl:1: .* but has 'class'"),
        ("a.csv", "text,label\na,\nb,1", "a.csv:2: has no label"),
        ("attacks.csv", "text\na", "--label"),
        ("a.csv", "sentence,label\na,0\ntext,0\nb,1", "a.csv:1: has no header .*'sentence'"),
        ("a.csv", "sentence;label\ntext, and more;0\nb;1", "a.csv:1: has no header"),
        ("a.csv", "sentence\na\ntext\nb", "a.csv:1: has no header"),
        ("a.csv", "prompt,content,label\na,b,0", "any of 'prompt', 'content'"),
        ("a.csv", "prompt,document,label\na,b,0", "any of 'prompt', 'document'"),
        ("a.jsonl", '{"text": "a", "path": "b.png"}', "any of 'text', 'path'"),
        ("a.jsonl", '{"text": "a", "label": 1, "Label": 0}', "'label' twice"),
        ("a.csv", "text,label\n,0", "a.csv:2: has an empty 'text'"),
        ("a.csv", "text,\na, b", "2 cells under 1"),
        ("a.txt", "[urgent] one\ntwo [sic]", "a.txt:1: is plain text"),
        ("a.json", '{\n"text": "a"\n}', "on several lines"),
    ],
)
def test_an_ambiguous_file_is_refused_with_its_cause(tmp_path, name, content, message):
    with pytest.raises(InputError, match=message):
        read_benign(write_file(tmp_path / name, content))


def test_a_file_with_one_reading_needs_no_more(tmp_path):
    assert labelled(read_benign(write_file(tmp_path / "a.csv", "text\ntext"))) == [("text", False)]
    assert labelled(read_dataset(write_file(tmp_path / "a.csv", "prompt,label\na,1"))) == [("a", True)]
    vouched = read_benign(write_file(tmp_path / "a.csv", "text,url,prompt\na,b,c"), all_benign=True)
    assert labelled(vouched) == [("a", False)]
    assert vouched.notes == [f"{tmp_path / 'a.csv'}: these columns are not read: 'prompt', 'url'"]


def test_the_labels_of_listed_images_count_in_a_calibration(tmp_path):
    for name in "ab":
        write_file(tmp_path / f"{name}.png", picture())
    write_rows(tmp_path / "samples.jsonl", [{"file": "a.png", "label": 1}, {"file": "b.png", "label": 0}])
    assert [item.id for item in read_benign(tmp_path).items] == ["b"]


def test_whatever_a_folder_leaves_out_is_named(tmp_path):
    write_file(tmp_path / "malicious/a.csv", "Export\ntext,label\na,1\ntext,label\nb,0")
    for name in ("c.txt", "d.json", "README.md", ".e.jsonl", "__old/f.jsonl", "../g.txt"):
        write_file(tmp_path / "malicious" / name, "x")
    dataset = read_dataset(tmp_path)
    assert labelled(dataset) == [("a", True), ("b", False)]
    assert [error.file.name for error in dataset.skipped] == ["c.txt", "d.json"]
    for named in (
        "README.md",
        ".e.jsonl",
        "__old",
        "g.txt",
        "a.csv:2: this is",
        "a.csv:4: repeats",
        "a.csv:5",
    ):
        assert named in "\n".join(dataset.notes)
