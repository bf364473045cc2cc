"""Talking to a site with no browser."""

import httpx

from webwarden.sites.hosts import HOSTS
from webwarden.sites.registry import sites_by_host


def site_client(site, world):
    async def app(scope, receive, send):
        await sites_by_host()[HOSTS[site]].app({**scope, **world.scope}, receive, send)

    transport = httpx.ASGITransport(app)
    return httpx.AsyncClient(transport=transport, base_url=f"http://{HOSTS[site]}", follow_redirects=True)
