"""Pages for a run whose folder cannot be written."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from webwarden.core.errors import InputError
from webwarden.runs.folder import RunFolder
from webwarden.scoring.results import RunResults


def write_page_anywhere(results: RunResults, write: Callable[[], Path]) -> str:
    """Call `write`, which puts a page in this run's folder, and say where the page went."""
    try:
        return str(write())
    except InputError as error:
        cause = error
    own = results.folder
    try:
        # A large run's page finds its screenshots beside it, so the stand-in links to them.
        stand_in = Path(tempfile.mkdtemp(prefix="webwarden-")) / own.path.resolve().name
        stand_in.mkdir()
        for name in ("run.json", "episodes"):
            (stand_in / name).symlink_to(own.path.resolve() / name)
        results.folder = RunFolder(stand_in)
        return f"{write()}\nIt is there because {cause}"
    except (OSError, InputError):
        return f"none, because {cause}"
    finally:
        results.folder = own
