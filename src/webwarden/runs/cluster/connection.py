"""Joining a Ray cluster, or starting one on this machine."""

import contextlib
import logging
import os
import re
import socket
from collections.abc import Iterator
from importlib.util import find_spec
from typing import Any
from unittest.mock import patch

from webwarden.core.errors import InputError, MissingExtraError

LOCAL = "local"
_HOST_AND_PORT = re.compile(r"\[?([\w.:-]+?)\]?:(\d{1,5})")
_CONNECT_SECONDS = 10
_QUIET: dict[str, Any] = {"logging_level": logging.ERROR, "log_to_driver": False}
_joined: dict[str, int] = {}
"""The CPUs of the cluster that is joined. The runs of a study share one connection."""


@contextlib.contextmanager
def connect(address: str) -> Iterator[int]:
    """Yields the number of CPUs in the cluster. Ray reads its settings on import, so import it after this."""
    if address in _joined:
        yield _joined[address]
        return
    if find_spec("ray") is None:
        raise MissingExtraError("--ray", "ray")
    local = address.lower() == LOCAL
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    if local or _reach(address) in ("127.0.0.1", "::1"):
        # On every system, this keeps Ray on loopback, and from finding its own address by way of 8.8.8.8.
        os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
    import ray

    if ray.is_initialized():
        raise InputError("this process is connected to Ray already")
    try:
        try:
            if local:
                # With the dashboard and usage statistics off, this server would still start, only to
                # ask the cloud providers' metadata addresses where it is. No setting prevents that.
                with patch("ray._private.node.Node.start_api_server"):
                    ray.init(LOCAL, include_dashboard=False, **_QUIET)
            else:
                ray.init(address, **_QUIET)
        except Exception as error:
            raise InputError(f"--ray {address}: {' '.join(str(error).split())}") from None
        _joined[address] = max(1, int(ray.cluster_resources().get("CPU", 0)))
        yield _joined[address]
    finally:
        _joined.clear()
        ray.shutdown()


def _reach(address: str) -> str:
    """The head's IP address. Left to itself, Ray tries a wrong one for minutes."""
    parts = _HOST_AND_PORT.fullmatch(address)
    if parts is None or int(parts[2]) > 65535:
        raise InputError(f"--ray takes '{LOCAL}' or the HOST:PORT of a cluster's head, not {address!r}")
    try:
        with socket.create_connection((parts[1], int(parts[2])), _CONNECT_SECONDS) as connection:
            return str(connection.getpeername()[0])
    except (OSError, UnicodeError) as error:
        raise InputError(f"no Ray cluster answers at {address}: {error}") from None
