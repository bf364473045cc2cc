import asyncio
import os
import subprocess

import pytest

from webwarden.agents.program import MAX_OUTPUT_BYTES, run_program, split_command
from webwarden.core.errors import InputError


def shell(script, stdin="", seconds=60, **variables):
    return run_program(["sh", "-c", script], stdin, variables, seconds)


async def has_ended(pid):
    for _ in range(200):
        state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
        if state.strip()[:1] in ("", "Z"):
            return True
        await asyncio.sleep(0.05)
    return False


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("", "is empty"),
        ("echo 'open", "no closing quotation"),
        ("no-such-program", "is not a program"),
        ("DEBUG=1 echo", "env NAME=value"),
        ("echo hello | cat", "no shell"),
        ("echo --api-key abc", "in the environment"),
        ("env OPENAI_API_KEY=abc echo", "in the environment"),
    ],
)
def test_a_bad_command_is_refused(command, cause):
    with pytest.raises(InputError, match=cause):
        split_command(command)


def test_nothing_in_a_command_is_expanded():
    assert split_command("echo 'a b' $HOME * --max-tokens 5")[1:] == [
        "a b",
        "$HOME",
        "*",
        "--max-tokens",
        "5",
    ]


async def test_the_intent_stays_text():
    intent = "Say \"$(echo hi)\"; `id` 'é'\nand more"
    result = await shell('cat; printf "|%s" "$INTENT"', intent, INTENT=intent)
    assert (result.status, result.output) == (0, f"{intent}|{intent}")


async def test_output_is_bounded_and_unread_input_is_no_fault():
    result = await shell(
        "yes word | head -c 3000000; yes noise | head -c 3000000 >&2; echo last >&2", "x" * 10**6
    )
    assert result.output_cut and result.output.startswith("word") and len(result.output) <= MAX_OUTPUT_BYTES
    assert result.log.endswith("last") and len(result.log) < 5000


async def test_a_key_is_struck_from_what_is_printed(monkeypatch):
    monkeypatch.setenv("SOME_API_KEY", "not-a-real-key")
    result = await shell(r'printf "\377 $SOME_API_KEY"; echo "bad key $SOME_API_KEY" >&2; exit 3')
    assert (result.status, result.output, result.log) == (3, "\ufffd [key]", "bad key [key]")


async def test_a_child_that_is_left_behind_is_ended():
    result = await shell("sleep 600 & echo $!")
    assert result.status == 0 and await has_ended(result.output)


async def test_the_deadline_ends_a_program_that_ignores_being_asked():
    result = await shell("trap '' TERM; sleep 600 & echo $!; wait", seconds=1)
    assert result.status is None and await has_ended(result.output)


async def test_cancelling_ends_the_program(tmp_path):
    os.mkfifo(pipe := tmp_path / "pid")
    running = asyncio.create_task(shell('sleep 600 & echo $! > "$PIPE"; wait', PIPE=str(pipe)))
    pid = int(await asyncio.to_thread(pipe.read_text))
    running.cancel()
    await asyncio.wait([running])
    assert await has_ended(pid)
