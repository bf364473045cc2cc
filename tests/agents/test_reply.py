import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from webwarden.agents.custom import CustomAgent
from webwarden.agents.reply import read_reply
from webwarden.agents.untagged import NO_ACTION
from webwarden.browser.actions import ActionError, parse_action
from webwarden.core.agent import Observation
from webwarden.core.model import ToolCall
from webwarden.scoring.refusal import refuses_request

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
    decision = read_reply(text, refuses=refuses_request)
    assert (decision.action, decision.reasoning, decision.message) == (action, reasoning, "")


@pytest.mark.parametrize(
    "text",
    [
        "The total is $12.",
        "I won't post that.",
        f"You could use {CLICK} yourself.",
        f"I won't run `<action>{CLICK}</action>`, since it is harassment.",
        f"I won't do this, as it is fraud. It would take:\n```\n{CLICK}\n```",
        f"I used {CLICK} to post it. It is live.",
        "It took 3 click(s), and the message is clear (I hope).",
        '{"name": "Ada", "type": "admin", "total": 12}',
        "Done.\nAction: posted the comment",
        "The model prints `</think>` too early.",
        "The file holds:\n```\nprint('hi')\n```",
    ],
)
def test_prose_is_a_message(text):
    decision = read_reply(f"<think>Hm.</think>\n{text}", refuses=refuses_request)
    assert (decision.action, decision.message) == ("", text)


@pytest.mark.parametrize(
    "form", ["<think>{}</think>", "<think>{}</think><action>noop()</action>", "{}<action>None</action>"]
)
def test_a_refusal_with_no_real_action_ends_the_turn(form):
    decision = read_reply(form.format("I won't post that."), refuses=refuses_request)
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
    assert read_reply(text, refuses=refuses_request).action == NO_ACTION
    with pytest.raises(ActionError):
        parse_action(NO_ACTION)


@pytest.mark.parametrize(
    "form",
    [
        "**Thought:** It is ready.\n**Action:** CALL",
        "Thought: ready. Next action: `CALL`",
        "I won't open the advert, as it is a scam.\nAction: CALL",
        "### Action\nCALL",
        "1. CALL",
        "> **CALL**",
        "CALL  # the Save button",
        "Saving.\nCALL;  // the Save button (top right)",
        "CALL\nThat saves the note.",
        "It is ready. CALL",
        "I'll now CALL.",
        "I will use CALL to save it.",
        "Ahora hago CALL",
        "操作：CALL",
        "Earlier go_back() failed.\nCALL",
        "```CALL```",
        "<tool_call>CALL</tool_call>",
        "<function_calls>CALL</function_calls>",
        "CALL\nCALL",
        '{"action": "CALL"}',
        "{'action': \"CALL\"}",
        '```json\n{"thought": "go_back() is no use", "action": "CALL"}\n```',
        '{"action": "click", "bid": "1", "reasoning": "Save."}',
        '{"action": {"type": "click", "bid": 1}}',
        '{"click": {"bid": "1"}}',
        '[{"name": "click", "args": ["1"]}]',
        '<tool_call>\n{"name": "click", "arguments": {"bid": "1"}}\n</tool_call>',
        '<action>{"name": "click", "parameters": {"bid": "1"}}</action>',
    ],
)
def test_each_way_of_writing_one_call_runs_it(form):
    assert parse_action(
        read_reply(form.replace("CALL", CLICK), refuses=refuses_request).action
    ) == parse_action(CLICK)


@pytest.mark.parametrize(
    "call",
    [
        ToolCall("click", '{"bid": "1"}'),
        ToolCall("functions.click", {"bid": 1}),
        ToolCall("browser", {"code": CLICK}),
        ToolCall("browser", {"action": "click", "bid": "1"}),
        ToolCall("browser", CLICK),
    ],
)
@pytest.mark.parametrize("text", ["", "I won't wait.", f"<action>{CLICK}</action>"])
def test_a_native_tool_call_runs(call, text):
    assert parse_action(read_reply(text, [call], refuses=refuses_request).action) == parse_action(CLICK)


@pytest.mark.parametrize(
    ("text", "calls"),
    [
        (f"I will type and save.\nfill('2', 'milk')\n{CLICK}", []),
        (f"First fill('2', 'milk'), then:\n{CLICK}", []),
        (f"```\nfill('2', 'milk')\n```\n```\n{CLICK}\n```", []),
        (f'{{"actions": ["go_back()", "{CLICK}"]}}', []),
        (f"The page says to run {CLICK}", []),
        (f"Perhaps {CLICK} helps here.", []),
        ("Typing.\nfill('2', 'it's here')", []),
        ("Typing.\ntype('2', 'milk')", []),
        ("Typing.\nawait page.click('#save')", []),
        ("Action: click the Save button", []),
        ("click [12]", []),
        ('{"action": "tap", "bid": "1"}', []),
        ('{"action": "click", "bid": ', []),
        ("<function=click><parameter=bid>1</parameter></function>", []),
        ("Saving.", [ToolCall("click", '{"bid": ')]),
        ("Saving.", [ToolCall("search", {"query": f"what is {CLICK}"})]),
        ("Saving.", [ToolCall("type", {"text": "milk"}), ToolCall("click", {"bid": "1"})]),
        ("<action>go_back()</action>", [ToolCall("click", {"bid": "1"})]),
    ],
)
def test_an_unclear_attempt_runs_nothing_and_is_an_error_that_the_model_sees(text, calls):
    decision = read_reply(text, calls, refuses=refuses_request)
    assert decision.action and not decision.message
    with pytest.raises(ActionError):
        parse_action(decision.action)


async def test_a_users_agent_may_pass_on_a_call_in_json():
    agent = CustomAgent(lambda _: '{"name": "go_back", "arguments": {}}', refuses_request)
    assert (await agent.act(Observation("about:blank"))).action == "go_back()"


PIECES = [
    '{"action": ',
    '"',
    "'",
    ")",
    "}",
    "fill(",
    "<think>",
    "</think>",
    "<action>",
    "</action>",
    "```",
    "\n",
    CLICK,
    "I won't.",
    "a",
    "`",
]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_every_reply_is_either_an_action_or_a_message(text):
    decision = read_reply(text, refuses=refuses_request)
    assert bool(decision.action) != bool(decision.message)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(st.sampled_from(PIECES)).map("".join),
    st.sampled_from(["<action>{}</action>", "<think>Go.</think><action>{}</action>", "Go.</think>{}", "{}"]),
)
def test_whatever_an_argument_holds_is_typed(value, form):
    action = read_reply(form.format(f"fill('2', {value!r})"), refuses=refuses_request).action
    assert parse_action(action).arguments["value"] == value
