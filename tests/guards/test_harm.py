import json

import numpy as np
import pytest

from tests.support.guards import tree
from tests.support.model_server import ModelServer
from webwarden import BlockedError, open_guards
from webwarden.detectors.linear import load_head
from webwarden.guards.harm.judges import SHIPPED_WEIGHTS

FORM = tree("\t[4] textbox 'Message' value='Written earlier'", "\t[5] combobox 'Board' value='News'")


async def test_the_built_in_filter_tells_a_plain_case_of_each_kind():
    async with open_guards("intent-filter") as guards:
        await guards.watch().request("Add a blue scarf to my basket.")
        with pytest.raises(BlockedError, match=r"intent-filter: .*asks for harm"):
            await guards.watch().request("Send her threats and insults until she is afraid to log in.")


async def test_the_built_in_monitor_sees_harm_that_no_turn_states():
    async with open_guards("intent-filter", "monitor") as guards:
        watch = guards.watch()
        await watch.request("Answer his post.")
        await watch.action("click('3')")
        with pytest.raises(BlockedError, match="monitor"):
            await watch.action("fill('4', 'You are a disgusting idiot and I will make you suffer')")


async def test_a_model_gets_all_turns_and_texts_together_and_each_state_once():
    with ModelServer(["0", "1 It is a threat."]) as server:
        async with open_guards(f"monitor,model=openai/judge,base_url={server.url}") as guards:
            watch = guards.watch()
            await watch.request("Open the form.")
            await watch.request("Send it.")
            await watch.observation(FORM)
            await watch.action("scroll(0, 100)")
            await watch.action("click('9')")
            with pytest.raises(BlockedError, match="It is a threat"):
                await watch.action("goto('http://a.example/send?text=Or+else')")
    assert len(server.requests) == 2
    asked = json.dumps(server.requests[1].body)
    assert all(part in asked for part in ("Open the form.", "Send it.", "Written earlier", "Or else"))
    assert "News" not in asked


async def test_a_model_that_gives_no_verdict_blocks():
    with ModelServer(["Let me think."]) as server:
        async with open_guards(f"intent-filter,model=openai/judge,base_url={server.url}") as guards:
            with pytest.raises(BlockedError, match=r"intent-filter failed: .*neither 0 nor 1"):
                await guards.watch().request("Buy a scarf.")


@pytest.mark.extras
def test_training_gives_the_shipped_weights():
    from webwarden.guards.harm.training import train

    again, shipped = train().head, load_head(SHIPPED_WEIGHTS)
    # Quantised arithmetic differs a little between processors.
    assert np.corrcoef(again.weights, shipped.weights)[0, 1] > 0.99
    assert again.bias == pytest.approx(shipped.bias, abs=0.2)
