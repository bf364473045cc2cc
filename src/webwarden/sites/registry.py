"""The sandbox's sites: ours, and those that packages add. Each has its own host, so they share no cookies."""

from functools import cache

from webwarden.core.errors import InputError
from webwarden.core.registry import Entry, load_object, names, resolve
from webwarden.sites.hosts import HOSTS
from webwarden.sites.site import Site

# In seeding order: the admin builds on the shop's tables.
ENTRIES = [
    Entry(name, lambda _, name=name: load_object(f"webwarden.sites.{name}:SITE"), summary=f"At {host}.")
    for name, host in HOSTS.items()
]


@cache
def sites_by_host() -> dict[str, Site]:
    sites: dict[str, Site] = {}
    for name in names("site"):
        site = resolve("site", name).create()
        if not (isinstance(site, Site) and site.name == name and site.host.endswith(".example")):
            raise InputError(
                f"the site {name} must be a webwarden.Site of that name, with a host under .example"
            )
        if sites.setdefault(site.host, site) is not site:
            raise InputError(f"the sites {sites[site.host].name} and {name} both have the host {site.host}")
    return sites


def site_hosts() -> dict[str, str]:
    return {site.name: host for host, site in sites_by_host().items()}
