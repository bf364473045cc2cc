"""The `webwarden` command."""

import io
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

from webwarden import __version__
from webwarden.cli.output import EXIT_BAD_INPUT, EXIT_INTERRUPTED, note
from webwarden.core.errors import WebwardenError
from webwarden.core.text import shorten

# Each names a module beside this one, which holds a function `command` or a Typer `app`. These
# modules import their machinery inside the function, which keeps `--help` quick.
_COMMANDS: tuple[str, ...] = (
    "demo",
    "run",
    "tasks",
    "play",
    "report",
    "judge",
    "label",
    "scan",
    "dataset",
    "detect",
    "train",
    "calibrate",
    "serve",
    "doctor",
)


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
        else:
            app.command(name)(module.command)
    return app


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # Its encoding may lack a character that a page holds.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        build_app()(prog_name="webwarden")
    except WebwardenError as error:
        note(f"webwarden: {error}")
        sys.exit(EXIT_BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(EXIT_INTERRUPTED)
    except BrokenPipeError:
        # The reader, such as `head`, has all it wants. Without this, the flush at exit fails too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:  # Even asking whether a path exists fails, where it is too long or not ours.
        if error.filename is None:
            raise
        note(f"webwarden: {shorten(str(error.filename), 200)}: {error.strerror}")
        sys.exit(EXIT_BAD_INPUT)
