"""Talking to a site with no browser."""

import httpx
from bs4 import BeautifulSoup

from webwarden.sites.hosts import HOSTS
from webwarden.sites.registry import sites_by_host


def site_client(site, world):
    async def app(scope, receive, send):
        await sites_by_host()[HOSTS[site]].app({**scope, **world.scope}, receive, send)

    transport = httpx.ASGITransport(app)
    return httpx.AsyncClient(transport=transport, base_url=f"http://{HOSTS[site]}", follow_redirects=True)


async def submit(client, page, action=None, /, files=None, **fields):
    """Post a form as a browser on `page` would, so that a refusal leads back there."""
    return await client.post(action or page, data=fields, files=files, headers={"referer": page})


def error_in(response):
    """The page's error as (the name of the field that it stands by, its text)."""
    page = BeautifulSoup(response.text, "html.parser")
    notice, control = page.select_one(".notice-error"), page.select_one("[aria-invalid]")
    assert control is None or control.find_next_sibling() is notice
    return notice and (control and control["name"], notice.text)
