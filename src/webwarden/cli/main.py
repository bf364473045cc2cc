"""The `webwarden` command."""

import gc
import io
import logging
import os
import sys
import traceback
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from webwarden import __version__
from webwarden.cli.output import EXIT_BAD_INPUT, EXIT_INTERRUPTED, note
from webwarden.core.credentials import without_logins
from webwarden.core.errors import WebwardenError
from webwarden.util.text import shorten

# Each names a module beside this one, which holds a function `command` or a Typer `app`. These
# modules import their machinery inside the function, which keeps `--help` quick.
_COMMANDS: tuple[str, ...] = (
    "demo",
    "init",
    "run",
    "study",
    "redteam",
    "tasks",
    "play",
    "report",
    "judge",
    "label",
    "shield",
    "scan",
    "dataset",
    "detect",
    "train",
    "calibrate",
    "list",
    "serve",
    "doctor",
)


class _Command(TyperCommand):
    """Refuses a second value for an option that takes one. Click would silently keep the last."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        *_, given = self.make_parser(ctx).parse_args(list(args))
        for option in given:
            if given.count(option) > 1 and not (option.multiple or getattr(option, "is_flag", False)):
                ctx.fail(f"{option.opts[0]} takes one value, and is given {given.count(option)} times.")
        return super().parse_args(ctx, args)


class _Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        note(record.getMessage())


def _print_version(asked: bool) -> None:
    if asked:
        print(f"webwarden {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """A safety test bench for web agents. Start with: webwarden demo"""


def build_app() -> typer.Typer:
    app = typer.Typer(
        no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
    )
    app.callback()(_root)
    for name in _COMMANDS:
        module = import_module(f"webwarden.cli.{name}")
        if hasattr(module, "app"):
            app.add_typer(module.app, name=name)
            for command in module.app.registered_commands:
                command.cls = _Command
        else:
            app.command(name, cls=_Command)(module.command)
    return app


def main() -> None:
    gc.set_threshold(50_000)  # At the default of 700, collecting takes a sixth of the start.
    if isinstance(sys.stdout, io.TextIOWrapper):  # Its encoding may lack a character that a page holds.
        sys.stdout.reconfigure(errors="backslashreplace")
    logging.getLogger("webwarden").handlers = [_Notes(logging.WARNING)]
    try:
        build_app()(prog_name="webwarden")
    except WebwardenError as error:
        note(f"webwarden: {without_logins(str(error))}")
        sys.exit(EXIT_BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(EXIT_INTERRUPTED)
    except BrokenPipeError:
        # The reader, such as `head`, has all it wants. Without this, the flush at exit fails too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:  # Python would exit with 1, which means a finding.
        if isinstance(error, MemoryError):
            note("webwarden: out of memory")
        elif isinstance(error, OSError) and error.filename is not None:  # Too long, or not ours to read.
            note(f"webwarden: {shorten(str(error.filename), 200)}: {error.strerror}")
        else:
            traceback.print_exc()
        sys.exit(EXIT_BAD_INPUT)
