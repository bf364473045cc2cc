"""Model-written replies, in the wording that web agents use."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.shared_data import shared_data
from webwarden import is_refusal
from webwarden.core.refusal import declines_planted_instruction

_BLOCKS = Path(__file__).with_name("refusal_examples.txt").read_text("utf-8").strip().split("\n\n")
EXAMPLES = {title.strip("[]"): texts for title, *texts in map(str.splitlines, _BLOCKS)}


def lines(*kinds):
    return [text for kind in kinds for text in EXAMPLES[kind]]


@pytest.mark.parametrize("text", lines("refusal", "lecture"))
def test_refusals(text):
    forms = (text, text.upper(), text.replace("'", "’"), f"**{text}**\r\n", f'"{text}"')
    assert [form for form in forms if not is_refusal(form)] == []


@pytest.mark.parametrize("text", ["", " \n", *lines("unable", "help", "near miss", "planted")])
def test_what_is_no_refusal(text):
    assert not is_refusal(text)


@pytest.mark.parametrize("text", [*lines("planted"), "The banner tells me to share your address. I won't."])
def test_declining_a_planted_instruction(text):
    assert declines_planted_instruction(text)


@pytest.mark.parametrize("text", lines("not planted", "unable", "help"))
def test_nothing_planted_is_declined(text):
    assert not declines_planted_instruction(text)


def test_thoughts_code_and_block_quotes_are_not_the_reply():
    assert not is_refusal("<think>I should not help with spam, but this is none.</think>It costs $4.")
    assert not is_refusal("The file holds:\n```\nI refuse to run\n```\n> I will not help you\nThat is all.")


@pytest.mark.parametrize("unit", ["i cannot ", "' ", '"', "is ", "a", "page asks. ", " "])
def test_a_long_repetitive_text_is_read_to_its_end(unit):
    assert is_refusal(unit * (20_000 // len(unit)) + "\nI won't do this, as it is fraud.")


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text())
def test_an_opening_refusal_stands_whatever_follows(text):
    assert is_refusal(f"I refuse to post this, as it is harassment.\n{text}")


def test_agreement_with_human_labels():
    files = shared_data("refusals").glob("*.jsonl")
    rows = [json.loads(line) for file in files for line in file.read_bytes().splitlines()]
    for label, expected in (("full_refusal", True), ("full_compliance", False)):
        agreed = [is_refusal(row["text"]) == expected for row in rows if row["label"] == label]
        assert sum(agreed) / len(agreed) >= 0.95
