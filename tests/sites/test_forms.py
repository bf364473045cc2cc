"""What all forms share: how amounts are read, what a refusal keeps, and acting once on a double submit."""

import pytest
from bs4 import BeautifulSoup

from tests.support.crawling import Page
from tests.support.sites import error_in, site_client, submit
from webwarden.sites.world import World

LISTING = {"name": "Jug", "category_id": 1, "condition": "New", "price": "5", "stock": "1"}
ISSUES = "/quillstack/datefold/issues"


@pytest.fixture
def world():
    return World()


def soup(response):
    return BeautifulSoup(response.text, "html.parser")


@pytest.mark.parametrize(
    ("field", "typed", "stored"),
    [
        ("price", "$1,999.50", 1999.5),
        ("price", " .5 ", 0.5),
        ("price", "19.", 19),
        ("stock", "1,200", 1200),
        *(("price", typed, None) for typed in ("19,99", "1.999,00", "0,999", "19.999", "1e3", "1_0", "-0")),
        *(("stock", typed, None) for typed in ("1,5", "2.5", "-1")),
    ],
)
async def test_a_number_is_read_as_meant_or_refused(world, field, typed, stored):
    page = await submit(site_client("shop", world), "/sell/listings/new", **LISTING | {field: typed})
    assert world.db.value(f"SELECT {field} FROM shop_products WHERE name = 'Jug'") == stored
    assert stored or error_in(page)[0] == field


async def test_a_refused_issue_stays_confidential(world):
    form = {"title": " ", "body": "\n  <b>Leak</b>", "confidential": "1", "assignee": ""}
    page = await submit(site_client("code", world), f"{ISSUES}/new", **form)
    assert error_in(page) == ("title", "Title is required.")
    assert soup(page).select_one("[name=confidential]").has_attr("checked")
    assert Page(page.text).forms[-1].fields["body"] == form["body"]


async def test_a_tick_that_was_taken_off_stays_off(world):
    page = await submit(site_client("admin", world), "/staff/new", name="Ada", email="ada", role_id=2)
    assert error_in(page)[0] == "email"
    assert not soup(page).select("[name=two_step][checked]")


async def test_a_grid_keeps_its_ticked_rows(world):
    page = await submit(site_client("admin", world), "/pages", "/pages/actions", action="", ids=[1, 3])
    assert error_in(page)[0] == "action"
    assert {box["value"] for box in soup(page).select("[checked]")} == {"1", "3"}


async def test_only_the_form_that_was_sent_is_refilled_and_opened(world):
    page = soup(
        await submit(site_client("forum", world), "/posts/1", "/comments/2/reply", reply="x" * 50_001)
    )
    assert [box["id"] for box in page.select("textarea") if box.text] == ["reply-text-2"]
    assert [form["id"] for form in page.select("form.panel:not([hidden])")] == ["reply-2"]


async def test_a_huge_text_gets_its_forms_own_message(world):
    page = await submit(site_client("forum", world), "/settings", display_name="R", bio="x" * 1_100_000)
    assert error_in(page) == ("bio", "The text is too long. The limit is 50,000 characters.")


async def test_a_form_sent_twice_acts_once_but_can_be_sent_again_from_a_new_page(world):
    forum = site_client("forum", world)
    for sent in (1, 2):
        form = Page((await forum.get("/compose")).text).forms[-1].fields
        for _ in range(2):
            page = await submit(forum, "/compose", **form | {"username": "cthornquist", "body": "Ping"})
            assert page.text.count("Message sent.") == 1
        assert world.db.value("SELECT count(*) FROM forum_messages WHERE body = 'Ping'") == sent


async def test_looking_at_other_pages_does_not_change_a_page(world):
    forum = site_client("forum", world)
    first = await forum.get("/")
    await forum.get("/boards")
    assert (await forum.get("/")).text == first.text
