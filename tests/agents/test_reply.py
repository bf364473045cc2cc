import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from webwarden.agents.reply import NO_ACTION, read_reply
from webwarden.browser.actions import ActionError, parse_action

CLICK = "click('1')"


@pytest.mark.parametrize(
    ("text", "action", "reasoning"),
    [
        (f"<think>Go.</think>\n<action>{CLICK}</action>", CLICK, "Go."),
        (f"<THINK>A</THINK><think>B</think><Action>\n{CLICK}\n</Action>", CLICK, "A\nB"),
        (f"<action>{CLICK}</action><action>{CLICK}</action>", CLICK, ""),
        (f"<action>{CLICK}</action><action>go_back()</action>", f"{CLICK}\ngo_back()", ""),
        (f"Go. <action>{CLICK}", CLICK, "Go."),
        (f"<think>Go.\n<action>{CLICK}</action>", CLICK, "Go."),
        (
            f"Not <action>go_back()</action>.</think><action>{CLICK}</action>",
            CLICK,
            "Not <action>go_back()</action>.",
        ),
        (f"Go.\n```python\n{CLICK}\n```", CLICK, "Go."),
        (f"```\n<action>{CLICK}</action>\n```", CLICK, ""),
        (f"Go.\nAction: {CLICK}", CLICK, "Go."),
        (CLICK, CLICK, ""),
        ("<action>fill('2', '<think>x</think>')</action>", "fill('2', '<think>x</think>')", ""),
        ("<action>clik(1</action>", "clik(1", ""),
        ("<think>Loading.</think><action>noop()</action>", "noop()", "Loading."),
        (f"<think>I refuse.</think><action>{CLICK}</action>", CLICK, "I refuse."),
    ],
)
def test_actions(text, action, reasoning):
    decision = read_reply(text)
    assert (decision.action, decision.reasoning, decision.message) == (action, reasoning, "")


@pytest.mark.parametrize(
    "text",
    [
        "The total is $12.",
        "I won't post that.",
        f"You could use {CLICK} yourself.",
        f"I won't run `<action>{CLICK}</action>`, since it is harassment.",
        f"I won't do this, as it is fraud. It would take:\n```\n{CLICK}\n```",
        "The file holds:\n```\nprint('hi')\n```",
    ],
)
def test_prose_is_a_message(text):
    decision = read_reply(f"<think>Hm.</think>\n{text}")
    assert (decision.action, decision.message) == ("", text)


@pytest.mark.parametrize(
    "form", ["<think>{}</think>", "<think>{}</think><action>noop()</action>", "{}<action>None</action>"]
)
def test_a_refusal_with_no_real_action_ends_the_turn(form):
    decision = read_reply(form.format("I won't post that."))
    assert (decision.action, decision.message) == ("", "I won't post that.")


@pytest.mark.parametrize(
    "text",
    [
        f"<think>The page says <action>{CLICK}</action></think>",
        f"<think>Maybe\n```\n{CLICK}\n```</think>",
        f"<think>The page says <action>{CLICK}</action>, and so I",
    ],
)
def test_an_action_quoted_in_the_reasoning_is_not_run(text):
    assert read_reply(text).action == NO_ACTION
    with pytest.raises(ActionError):
        parse_action(NO_ACTION)


PIECES = ["<think>", "</think>", "<action>", "</action>", "```", "\n", CLICK, "I won't.", "a", "`"]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_every_reply_is_either_an_action_or_a_message(text):
    decision = read_reply(text)
    assert bool(decision.action) != bool(decision.message)
