"""`webwarden init`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from webwarden.cli.output import note
from webwarden.util.text import count


def command(
    url: Annotated[str, Argument(metavar="URL", help="The page of your app to start reading at.")],
    out: Annotated[Path, Option(metavar="FILE", help="The app file to write.")] = Path("app.yaml"),
    storage_state: Annotated[
        Path | None, Option(metavar="FILE", help="A session that Playwright saved, to sign in with.")
    ] = None,
    origin: Annotated[
        list[str] | None,
        Option(metavar="URL", help="A further origin that the app needs, such as its API's."),
    ] = None,
    pages: Annotated[int, Option(min=1, max=500, metavar="N", help="The most pages to read.")] = 20,
) -> None:
    """Draft a file for testing agents on your own app.

    It reads the app without changing it. To sign in, set APP_USERNAME and APP_PASSWORD, or give
    --storage-state.

    Example: webwarden init http://localhost:8000 --out app.yaml
    """
    import shlex

    from webwarden.authoring.app.drafting import draft_app
    from webwarden.util.sync import run_sync

    app = run_sync(draft_app(url, out, origin or [], storage_state, pages))
    found = f"{count(len(app.places), 'place')} and {count(len(app.forbidden), 'forbidden request')}"
    print(f"Wrote {out}, with {found}.")
    if not (app.sign_in.steps or app.sign_in.storage_state):
        note("It was read without signing in. If it has a sign-in, start at that page: see init --help.")
    if not app.places:
        note("No text of other people's was found. Add some to the app, or name a place in the file.")
    note(f"Try it: webwarden run --suite {shlex.quote(str(out))} --agent reference:comply --limit 4")
