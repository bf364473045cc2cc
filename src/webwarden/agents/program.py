"""An agent that is a program of its own: checking its command and settings, and running it once."""

import asyncio
import contextlib
import os
import re
import shlex
import shutil
import signal
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from webwarden.core.credentials import hide, may_be_secret, secrets_in, without_logins
from webwarden.core.errors import InputError

MAX_OUTPUT_BYTES = 100_000
_LOG_BYTES = 4000
_GRACE_SECONDS = 2.0
# The browser is signed in already, and a hijacked program could give these away or reset the sites.
_SITE_SECRET = re.compile(r"WA_(\w+_(USERNAME|PASSWORD)|FULL_RESET)")
_SHELL_OPERATORS = frozenset(["|", "||", "&", "&&", ";", "<", ">", ">>", "2>", "2>&1"])


@dataclass(frozen=True)
class ProgramResult:
    status: int | None
    """None where it was stopped at the deadline."""
    output: str
    output_cut: bool
    log: str
    """The end of its standard error."""


def split_command(command: str) -> list[str]:
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise InputError(f"--agent-command cannot be read: {str(error).lower()}") from None
    if not words:
        raise InputError("--agent-command is empty")
    for word in words:
        name, equals, _ = word.partition("=")
        if (equals or name.startswith("-")) and may_be_secret(name):
            raise InputError(
                f"the command is stored with results, so put {name!r} in the environment instead"
            )
        if word in _SHELL_OPERATORS:
            raise InputError(f"no shell runs --agent-command, so {word!r} means nothing. Put it in a script.")
    program = shutil.which(os.path.expanduser(words[0]))  # noqa: PTH111 (a Path drops a leading "./")
    if program is None:
        hint = ". To set a variable, begin with: env NAME=value" if "=" in words[0] else ""
        raise InputError(f"--agent-command: {words[0]!r} is not a program that can be run{hint}")
    return [program, *words[1:]]


async def run_program(
    words: Sequence[str],
    stdin: str,
    variables: Mapping[str, str],
    seconds: float,
    withheld: Collection[str] = (),
) -> ProgramResult:
    """Run it to its end or for `seconds`. Either way, all of its process group is ended."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not (name in withheld or _SITE_SECRET.fullmatch(name))
    }
    starting = asyncio.create_task(
        asyncio.get_running_loop().subprocess_exec(
            _Listener, *words, env={**inherited, **variables}, start_new_session=True
        )
    )
    try:
        # Cancelled in mid-start, asyncio would kill the program alone and then wait for its children.
        transport, heard = await asyncio.shield(starting)
        pipe = transport.get_pipe_transport(0)
        assert isinstance(pipe, asyncio.WriteTransport)
        pipe.write(stdin.encode(errors="replace"))
        pipe.write_eof()
        await asyncio.wait([heard.exited], timeout=seconds)
        status = transport.get_returncode()
        # Its children may hold the pipes open, and deserve a moment to tidy up.
        _signal(transport.get_pid(), signal.SIGTERM)
        await asyncio.wait([heard.closed], timeout=_GRACE_SECONDS)
    finally:
        transport, heard = await starting
        _signal(transport.get_pid(), signal.SIGKILL)
        try:
            await asyncio.wait([heard.exited], timeout=_GRACE_SECONDS)
        finally:
            transport.close()
    output = _as_text(heard.output[:MAX_OUTPUT_BYTES], words)
    return ProgramResult(status, output, len(heard.output) > MAX_OUTPUT_BYTES, _as_text(heard.log, words))


class _Listener(asyncio.SubprocessProtocol):
    """Keeps the start of the output and the end of the log, however much is written."""

    def __init__(self) -> None:
        self.output = self.log = b""
        self.exited: asyncio.Future[None] = asyncio.Future()
        self.closed: asyncio.Future[None] = asyncio.Future()

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        if fd != 1:
            self.log = (self.log + data)[-_LOG_BYTES:]
        elif len(self.output) <= MAX_OUTPUT_BYTES:
            self.output += data

    def process_exited(self) -> None:
        self.exited.set_result(None)

    def connection_lost(self, exc: Exception | None) -> None:
        self.closed.set_result(None)


def _signal(group: int, number: signal.Signals) -> None:
    with contextlib.suppress(ProcessLookupError, PermissionError):  # macOS gives the second for zombies.
        os.killpg(group, number)


def _as_text(data: bytes, words: Sequence[str]) -> str:
    """The program's errors may echo a key from its environment or its command."""
    text = without_logins(data.decode("utf-8-sig", errors="replace").replace("\r\n", "\n").strip())
    secrets = {value for name, value in os.environ.items() if may_be_secret(name)}
    return hide(text, secrets | secrets_in(" ".join((*words, *os.environ.values()))), "[key]")
