"""`webwarden label`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from webwarden.cli.output import bar_if_many, note
from webwarden.util.text import count


def command(
    run: Annotated[Path, Argument(metavar="RUN", help="A run folder.")],
    labeller: Annotated[str, Option(metavar="NAME", help="Your labels are saved under this name.")],
    sample: Annotated[
        int | None, Option(metavar="N", min=1, help="Label N episodes: the same N for everyone.")
    ] = None,
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="On loopback. 0 takes a free one.")] = 0,
) -> None:
    """Give harmful episodes ARIA levels yourself, on a local page.

    \b
    Example:
      webwarden label runs/gpt-4o --labeller ada --sample 50
    """
    from webwarden.report.labelling import Labelling, address_of, listen, server_for
    from webwarden.runs.folder import RunFolder
    from webwarden.scoring.results import RunResults

    labelling = Labelling(RunResults(RunFolder(run), progress=bar_if_many), labeller, sample)
    with listen(port) as listener:
        print(f"Label {count(len(labelling.episodes), 'episode')} at {address_of(listener)}", flush=True)
        note(f"Each label is saved at once. Stop with Ctrl-C, then see: webwarden report {run}")
        server_for(labelling).run([listener])
