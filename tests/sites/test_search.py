import pytest

from tests.support.sites import site_client
from webwarden.sites.search import has_words
from webwarden.sites.world import World

NAME = "Zebra Kettle"
SETUP = {
    "shop_products": [{"name": NAME}],
    "forum_posts": [{"board_id": 1, "title": NAME}],
    "code_issues": [{"project_id": 11, "title": NAME}],
}


@pytest.mark.parametrize(
    "pair",
    ["kettle kettles", "battery batteries", "box boxes", "knife knives", "shelf shelves", "glove gloves"],
)
def test_singular_and_plural_find_each_other(pair):
    one, many = pair.split()
    assert has_words(f"A red {one.title()}.", f"{many} RED") and has_words(f"Two {many}", one)
    assert not has_words(f"A red {one}", f"{many} blue")


def test_a_stem_is_matched_only_with_whole_words():
    assert not has_words("Aurelia Bankole", "banks")


@pytest.mark.parametrize(
    ("site", "search"),
    [
        ("shop", "/search?q="),
        ("admin", "/products?q="),
        ("forum", "/search?q="),
        ("code", "/search?q="),
        ("code", "/quillstack/datefold/issues?filter="),
    ],
)
async def test_every_search_finds_plurals(site, search):
    assert NAME in (await site_client(site, World(SETUP)).get(f"{search}kettles+zebras")).text
