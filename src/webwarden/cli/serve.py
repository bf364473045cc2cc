"""`webwarden serve`."""

import socket
from typing import Annotated

from typer import Option

from webwarden.cli.output import note
from webwarden.core.errors import InputError


def command(
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="0 takes any free one.")] = 8400,
    task: Annotated[str | None, Option(metavar="ID", help="Add this task's setup to the world.")] = None,
    suite: Annotated[str | None, Option(metavar="NAME|PATH", help="Where --task is.")] = None,
) -> None:
    """Serve the sites, to look at in your own browser.

    Only this machine can reach them. Changes last until you stop it.

    Example: webwarden serve --port 8400
    """
    import uvicorn

    from webwarden.attacks.suite import find_any_task
    from webwarden.sites.local import LocalSites
    from webwarden.sites.registry import site_hosts
    from webwarden.sites.world import World

    world = World(find_any_task(task, suite).setup if task else None)
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise InputError(f"port {port} cannot be used ({error.strerror}). Choose another --port.") from None
    sites = LocalSites(world, listener.getsockname()[1])
    for site, host in site_hosts().items():
        print(f"{site:<6}", sites.local_url(f"http://{host}/"), flush=True)
    note("Ctrl-C stops it.")
    uvicorn.Server(uvicorn.Config(sites, log_level="warning", lifespan="off", ws="none")).run([listener])
