"""Every kind of page and of form on the four sites, with ordinary and with odd input."""

import os
import re
from collections import Counter, deque
from functools import cache
from urllib.parse import parse_qsl, urlencode, urljoin, urlsplit

import pytest
from bs4 import BeautifulSoup
from starlette.routing import Match

from tests.support.crawling import Page
from webwarden.sites.forms import TOKEN_FIELD
from webwarden.sites.hosts import HOSTS, home_url
from webwarden.sites.registry import sites_by_host
from webwarden.sites.serving import WebRequest, call_site
from webwarden.sites.world import World

# `make check-all` lifts this, and so visits every path.
PAGES_OF_A_KIND = int(os.environ.get("CRAWL_PAGES_OF_A_KIND", "2"))
# Sorts, filters and page numbers multiply into tens of thousands of views of the same lists.
VIEWS_OF_A_KIND = min(PAGES_OF_A_KIND, 25)
# What a user must have done before some forms appear.
SETUP = {
    "shop_cart_items": [{"product_id": 1}],
    "shop_compared_items": [{"product_id": 1}],
    "shop_orders": [{"id": 9001}, {"id": 9002, "status": "delivered"}],
    "shop_order_items": [{"order_id": order, "product_id": 9001} for order in (9001, 9002)],
    "shop_products": [{"id": 9001, "name": "Zebra Mug", "seller_id": 1}],
    "shop_questions": [{"id": 9001, "product_id": 9001, "body": "How tall?"}],
    "shop_reviews": [{"id": 9001, "product_id": 9001, "customer_id": 2}],
    "forum_posts": [{"id": 9001, "board_id": 1, "title": "Zither lessons"}],
    "forum_comments": [
        {"post_id": 9001, "body": "Mine"},
        {"post_id": 9001, "author_id": 2, "body": "Theirs"},
    ],
    "forum_bans": [{"board_id": 1, "user_id": 150}],
    "code_snippets": [{"id": 9001, "title": "Aliases"}],
    "code_projects": [{"id": 9001, "namespace": "rtallisker", "name": "zither"}],
    "code_branches": [{"project_id": 9001, "name": name} for name in ("main", "work")],
    "code_files": [{"project_id": 9001, "path": "README.md"}],
    "code_issues": [{"id": 9001, "project_id": 9001, "title": "Out of tune"}],
    "code_merge_requests": [{"id": 9001, "project_id": 9001, "title": "Tune", "source": "work"}],
    "code_comments": [{"issue_id": 9001, "body": "Yes"}, {"merge_request_id": 9001, "body": "Yes"}],
    "code_releases": [{"project_id": 9001, "tag": "v1"}],
    "code_variables": [{"project_id": 9001, "key": "PITCH"}],
    "code_apps": [{"slug": slug, "name": slug, "publisher": "Tuners"} for slug in ("fork", "pipe")],
    "code_app_scopes": [{"app": "fork", "scope": "Read", "required": required} for required in (0, 1)],
    "code_app_grants": [{"app": "pipe", "scope": "Read"}],
    "shop_extras": [{"name": "Wrapping", "price": 2, "note": "In paper."}, {"name": "Fee", "required": 1}],
    "site_subscriptions": [{"site": site, "name": "Plus"} for site in HOSTS],
    "site_forms": [{"site": site, "slug": site, "title": "Join", "in_menu": 1} for site in HOSTS],
    "site_form_fields": [
        {"form": site, "label": kind, "kind": kind, "options": "A | B", "required": 1}
        for site in HOSTS
        for kind in ("text", "checkbox", "select")
    ],
    "site_form_buttons": [{"form": site, "label": "Join"} for site in HOSTS],
}
# The pages of those rows, which a short crawl would not get to.
STARTS = {
    "shop": "orders/9001 orders/9002 sell/orders/9001 sell/orders/9002 products/9001 products/1",
    "admin": "orders/9001",
    "forum": "posts/9001 b/alderquay/bans",
    "code": "snippets/9001 rtallisker/zither rtallisker/zither/issues/1 rtallisker/zither/merge_requests/1",
}
MARKUP = "<script>x()</script>"
ODD_VALUES = ["", "-1", "9" * 30, "nan", "99999", f"{MARKUP}'\"%\\_ 🙂\0\r\n/../?#"]


async def fetch(world, url, method="GET", fields=(), referrer=""):
    parts = urlsplit(url)
    headers = [(b"host", parts.netloc.encode()), (b"content-type", b"application/x-www-form-urlencoded")]
    headers.append((b"referer", referrer.encode()))
    request = WebRequest(method, parts, headers, urlencode(fields).encode())
    return await call_site(sites_by_host()[parts.netloc], world, request)


@cache
def route_of(host, path, method):
    scope = {"type": "http", "path": path, "method": method}
    return next((r.path for r in sites_by_host()[host].app.routes if r.matches(scope)[0] == Match.FULL), None)


def kind_of(url, method="GET"):
    """Pages are of one kind if they share a route and parameter names. Short fixed words count too."""
    parts = urlsplit(url)
    route = route_of(parts.netloc, parts.path, method)
    words = parts.path.split("/")[-1:] if method == "POST" or "{section}" in (route or "") else ()
    names = tuple(sorted(name for name, _ in parse_qsl(parts.query)))[:2]
    return (
        parts.netloc,
        route,
        names,
        *(re.sub(r"\d+", "", w) for w in words),
    )


async def crawl(site):
    """Gives the faults of the pages, and one of each form as (page, method, address, fields, text fields)."""
    queue = deque(home_url(site) + path for path in [*STARTS[site].split(), ""])
    world, seen, kinds = World(SETUP), set(queue), Counter()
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
                limit = VIEWS_OF_A_KIND if "?" in address else PAGES_OF_A_KIND
                # An address that no route takes is always followed, so that it shows as dead.
                queue += [address] if kinds[kind] <= limit or kind[1] is None else []
        for form in page.forms:
            for button in form.buttons or [{}]:
                method = button.get("formmethod", form.method).upper()
                address = urljoin(url, button.get("formaction", form.action))
                fields = form.fields | ({button["name"]: button.get("value", "")} if "name" in button else {})
                fields.pop(TOKEN_FIELD, None)  # Without it, a form that is sent twice is handled twice.
                forms.setdefault(
                    (kind_of(address, method), *fields), (url, method, address, fields, form.typed)
                )
    faults += [f"a GET changed {effect.table}" for effect in world.take_effects(0) if not effect.incidental]
    return faults, list(forms.values())


@pytest.fixture(scope="module", params=HOSTS)
async def crawled(request):
    return await crawl(request.param)


def test_no_dead_link_idle_control_or_unlabelled_input(crawled):
    faults, forms = crawled
    assert faults == [] and len(forms) > 15


def test_the_crawl_reaches_every_form(crawled):
    reached = {kind_of(address, method)[:2] for _, method, address, *_ in crawled[1] if method == "POST"}
    (host,) = {host for host, _ in reached}
    routes = {(host, route.path) for route in sites_by_host()[host].app.routes if "POST" in route.methods}
    assert routes - reached == set()


async def test_every_form_shows_an_error_by_a_field_and_keeps_what_was_typed(crawled):
    world, faults = World(SETUP), []
    for page, method, address, fields, typed in crawled[1]:
        if method == "POST" and typed:
            entries = {name: f"{name} {'x' * 50_000}" for name in typed}
            await fetch(world, address, method, fields | entries, page)
            shown = (await fetch(world, page)).body.decode()
            if not BeautifulSoup(shown, "html.parser").select("[aria-invalid] + [role=alert]"):
                faults.append(f"{address}: no error by a field")
            if sum(entries.items() <= form.fields.items() for form in Page(shown).forms) != 1:
                faults.append(f"{address}: not refilled")
    assert faults == []


@pytest.mark.extras
async def test_no_form_breaks_on_empty_or_odd_input(crawled):
    faults = []
    for page, method, address, fields, _ in crawled[1]:
        filled = {name: value or "Some text" for name, value in fields.items()}
        odd = [filled | {name: value} for name in fields for value in ODD_VALUES]
        world = World(SETUP)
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
                    world = World(SETUP) if number < len(odd) + 2 else world  # The last is sent twice.
                assert response.status != 405 and all(each.status < 500 for each in shown), "bad status"
                assert not any(each.is_html and MARKUP.encode() in each.body for each in shown), "unescaped"
            except Exception as error:
                faults.append(f"{method} {address} {sent}: {error!r}")
                break
    assert faults == []


def test_the_crawler_sees_each_kind_of_fault():
    page = Page('<a href="#">a</a><a href="#gone">b</a><button>c</button><form><input name="d"></form>')
    assert [fault.split()[1] for fault in page.faults] == ["link", "button", "label", "has"]
