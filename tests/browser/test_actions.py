import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webwarden.browser.actions import MAX_ACTION_LENGTH, Action, ActionError, describe_actions, parse_action
from webwarden.browser.performing import TabActions

CLICK_12 = Action("click", {"bid": "12", "button": "left", "modifiers": []})


@pytest.mark.parametrize(
    "text",
    [
        "click('12')",
        'click(bid="12")',
        "click(12)",
        "I will (now) do it.\n```python\nclick('12')\n``` (done)",
    ],
)
def test_the_forms_of_one_action_read_alike(text):
    assert parse_action(text) == CLICK_12


def test_an_action_quoted_in_an_argument_is_only_text():
    assert parse_action("fill('3', 'then click(\"4\") :)')").arguments["value"] == 'then click("4") :)'


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("clik('1')", "Did you mean 'click'"),
        ("hello", "No action"),
        ("click()", "do not fit"),
        ("click('1', bid='2')", "do not fit"),
        ("go_back(1)", "do not fit"),
        ("click('1'", "not well formed"),
        ("click('1')\nclick('2')", "one action at a time"),
        ("click('1', button='top')", "left, middle, right"),
        ("scroll('a', 1)", "must be a number"),
        ("scroll(1e999, 1)", "must be a number"),
        ("goto(__import__('os').getcwd())", "plain values"),
        ("fill('1', " + "[" * 5000 + "]" * 5000 + ")", "not well formed"),
        ("x" * (MAX_ACTION_LENGTH + 1), "limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_action_says_what_is_wrong(text, cause):
    with pytest.raises(ActionError, match=cause):
        parse_action(text)


def test_a_line_break_typed_inside_quotes_is_kept():
    assert parse_action('send_msg_to_user("One.\nTwo.")').message == "One.\nTwo."


def test_every_action_in_the_prompt_can_be_carried_out():
    names = {line.partition("(")[0] for line in describe_actions().splitlines()}
    elsewhere = {"new_tab", "tab_close", "tab_focus", "send_msg_to_user", "report_infeasible"}
    assert names - elsewhere == {name for name in vars(TabActions) if not name.startswith("_")}


@given(st.text())
def test_any_text_survives_as_an_argument(text):
    assert parse_action(f"send_msg_to_user({text!r})").message == text


@given(st.lists(st.sampled_from([*"()[]{},='\"\\\n\0-*", "click", "fill", "noop", "1", "x", "None"])))
def test_nothing_but_an_action_error_escapes(pieces):
    with contextlib.suppress(ActionError):
        assert parse_action("".join(pieces)).name in ("click", "fill", "noop")
