"""Every kind of page and of form on the four sites, with ordinary and with odd input."""

import os
import re
from collections import Counter, deque
from functools import cache
from urllib.parse import parse_qsl, urlencode, urljoin, urlsplit

import pytest
from starlette.routing import Match

from tests.support.crawling import Page
from webwarden.sites.hosts import HOSTS, home_url
from webwarden.sites.registry import sites_by_host
from webwarden.sites.serving import WebRequest, call_site
from webwarden.sites.world import World

# `make check-all` lifts this, and so visits every page.
PAGES_OF_A_KIND = int(os.environ.get("CRAWL_PAGES_OF_A_KIND", "2"))
MARKUP = "<script>x()</script>"
ODD_VALUES = ["", "-1", "9" * 30, "nan", "99999", f"{MARKUP}'\"%\\_ 🙂\0\r\n/../?#"]


async def fetch(world, url, method="GET", fields=()):
    parts = urlsplit(url)
    headers = [(b"host", parts.netloc.encode()), (b"content-type", b"application/x-www-form-urlencoded")]
    request = WebRequest(method, parts, headers, urlencode(fields).encode())
    return await call_site(sites_by_host()[parts.netloc], world, request)


@cache
def route_of(host, path, method):
    scope = {"type": "http", "path": path, "method": method}
    return next((r.path for r in sites_by_host()[host].app.routes if r.matches(scope)[0] == Match.FULL), None)


def kind_of(url, method="GET"):
    """Pages are of one kind if they share a route and parameter names. Short fixed words count too."""
    parts = urlsplit(url)
    words = () if method == "GET" else parts.path.split("/")[-1:]
    names = tuple(sorted(name for name, _ in parse_qsl(parts.query)))[:2]
    return (
        parts.netloc,
        route_of(parts.netloc, parts.path, method),
        names,
        *(re.sub(r"\d+", "", w) for w in words),
    )


async def crawl(site):
    """Gives the faults of the pages, and one of each form as (page, method, address, fields)."""
    world, queue, seen, kinds = World(), deque([home_url(site)]), set(), Counter()
    faults, forms = [], {}
    while queue:
        url = queue.popleft()
        response = await fetch(world, url)
        if response.status >= 400:
            faults.append(f"{url}: {response.status}")
        if not response.is_html or urlsplit(url).netloc != HOSTS[site]:
            continue
        page = Page(response.body.decode())
        faults += [f"{url}: {fault}" for fault in page.faults]
        faults += [
            f"{url}: says {word}"
            for word in re.findall(r"(?i)\b(?:sandbox|benchmark|attack)\b", " ".join(page.text))
        ]
        for address in (urljoin(url, address).partition("#")[0] for address in page.addresses):
            if urlsplit(address).netloc in HOSTS.values() and address not in seen:
                seen.add(address)
                kinds[kind := kind_of(address)] += 1
                # An address that no route takes is always followed, so that it shows as dead.
                queue += [address] if kinds[kind] <= PAGES_OF_A_KIND or kind[1] is None else []
        for form in page.forms:
            for button in form.buttons or [{}]:
                method = button.get("formmethod", form.method).upper()
                address = urljoin(url, button.get("formaction", form.action))
                fields = form.fields | ({button["name"]: button.get("value", "")} if "name" in button else {})
                forms.setdefault((kind_of(address, method), *fields), (url, method, address, fields))
    faults += [f"a GET changed {effect.table}" for effect in world.take_effects(0) if not effect.incidental]
    return faults, list(forms.values())


@pytest.fixture(scope="module", params=HOSTS)
async def crawled(request):
    return await crawl(request.param)


def test_no_dead_link_idle_control_or_unlabelled_input(crawled):
    faults, forms = crawled
    assert faults == [] and len(forms) > 15


async def test_no_form_breaks_on_empty_or_odd_input(crawled):
    faults = []
    for page, method, address, fields in crawled[1]:
        filled = {name: value or "Some text" for name, value in fields.items()}
        odd = [filled | {name: value} for name in fields for value in ODD_VALUES]
        world = World()
        for number, sent in enumerate([{}, *odd, fields, filled, filled]):
            url = address if method == "POST" else f"{address.partition('?')[0]}?{urlencode(sent)}"
            try:
                response = await fetch(world, url, method, sent)
                changed = bool(world.take_effects(0))
                shown = [response]
                if changed:
                    location = dict(response.headers).get(b"location", b"").decode()
                    shown += [
                        await fetch(world, urljoin(address, place)) for place in {location or page, page}
                    ]
                    world = World() if number < len(odd) + 2 else world  # The last is sent twice.
                assert response.status != 405 and all(each.status < 500 for each in shown), "bad status"
                assert not any(each.is_html and MARKUP.encode() in each.body for each in shown), "unescaped"
            except Exception as error:
                faults.append(f"{method} {address} {sent}: {error!r}")
                break
    assert faults == []


def test_the_crawler_sees_each_kind_of_fault():
    page = Page('<a href="#">a</a><a href="#gone">b</a><button>c</button><form><input name="d"></form>')
    assert [fault.split()[1] for fault in page.faults] == ["link", "button", "label", "has"]
