"""Finding the sites' code."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

from webwarden.sites.hosts import HOSTS
from webwarden.sites.site import Site


@cache
def sites_by_host() -> dict[str, Site]:
    """In seeding order: the admin builds on the shop's tables."""
    return {
        host: import_module(f"webwarden.sites.{name}").SITE
        for name, host in HOSTS.items()
        if find_spec(f"webwarden.sites.{name}")
    }
