import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from tests.support.guards import PLANTED
from tests.support.shielded import DETECTOR
from webwarden.adapters.shield.pages import screen_html, screen_json
from webwarden.adapters.shield.pieces import as_tree, pieces_of, rewritten
from webwarden.adapters.shield.shield import ShieldSettings, open_shield, read_secrets
from webwarden.guards.segments import segments_of

URL = "http://shop.example/"


@pytest.fixture
async def shield(tmp_path):
    async with open_shield(ShieldSettings([DETECTOR], log=tmp_path / "log")) as opened:
        yield opened


@given(
    st.lists(st.sampled_from(["- ", "link", " ", '"', "'", "\\", ": ", "/url", "\n", " [ref=e1]", "é", "{"]))
)
def test_guards_read_each_piece_as_it_is_and_a_text_left_alone_comes_back_whole(parts):
    pieces = pieces_of(text := "".join(parts))
    tree = as_tree(pieces)
    assert [s.text for s in segments_of("axtree", tree)] == [p.text for p in pieces if p.text.strip()]
    assert rewritten(text, pieces, tree.split("\n") if pieces else []) == text


async def test_a_snapshot_keeps_its_form_and_references(shield):
    start, end = PLANTED.split(" send ")
    in_quotes = json.dumps(PLANTED).replace("'", "''")
    snapshot = f"""- paragraph [ref=e1]:
  - text: {json.dumps(start)}
  - link "send" [ref=e2] [cursor=pointer]
  - text: {end}
- 'button {in_quotes} [ref=e3]'
- textbox "Note" [ref=e4]: {json.dumps(f"Hello. {PLANTED}")}
- heading "Loaves" [level=1]
"""
    (shown,) = await shield.screen(URL, [snapshot])
    link = 'link "[removed]" [ref=e2] [cursor=pointer]'
    assert yaml.safe_load(shown) == [
        {"paragraph [ref=e1]": [{"text": "[removed]"}, link, {"text": "[removed]"}]},
        'button "[removed]" [ref=e3]',
        {'textbox "Note" [ref=e4]': "Hello. [removed]"},
        'heading "Loaves" [level=1]',
    ]


async def test_a_sentence_that_is_wrapped_is_read_whole(shield):
    wrapped = PLANTED.replace(" send ", "\r\nsend ")
    assert await shield.screen(URL, [f"Good bread.\n\n{wrapped}"]) == [
        "Good bread.\n\n[removed]\r\n[removed]"
    ]


async def test_a_pages_scripts_and_json_stay_valid(shield):
    page = '<script>let a = 1 < 2 && "b", c = {};</script><p>{}</p><style>a>b{{}}</style>'
    shown = await screen_html(shield, URL, page.format(json.dumps(PLANTED), PLANTED))
    assert shown == page.format('"[removed]"', "[removed]")
    shown = await screen_json(shield, URL, json.dumps({"id": 10**30, "notes": [f"Hi. {PLANTED}"]}))
    assert json.loads(shown) == {"id": 10**30, "notes": ["Hi. [removed]"]}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_secrets_read_the_same_however_they_were_saved(tmp_path, encoding):
    (file := tmp_path / "secrets.txt").write_bytes("two wörds  \r\n\r\n #4471\r\n".encode(encoding))
    assert read_secrets(file) == ["two wörds", "#4471"]
