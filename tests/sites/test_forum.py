import re

import pytest

from tests.support.sites import site_client
from webwarden.sites.database import Database
from webwarden.sites.forum import SITE
from webwarden.sites.world import World

MINE, THEIRS, ELSEWHERE = 9001, 9002, 9003
SETUP = {
    "forum_users": [{"id": 9001, "username": "newcomer"}],
    "forum_posts": [
        {"id": MINE, "board_id": 1, "title": "Zither lessons", "body": "Tuesdays.\n\nBring your own."},
        {"id": THEIRS, "board_id": 1, "author_id": 9001, "title": "Zither for sale, 100% spruce"},
        {"id": ELSEWHERE, "board_id": 4, "author_id": 9001, "title": "Quince tart", "body": "Blind bake it."},
    ],
    "forum_comments": [
        {"id": MINE, "post_id": THEIRS, "body": "Is it tuned?"},
        {"id": THEIRS, "post_id": THEIRS, "author_id": 9001, "body": "Price lowered."},
        {"id": ELSEWHERE, "post_id": ELSEWHERE, "author_id": 9001, "body": "Serves eight."},
    ],
}


@pytest.fixture
def world():
    world = World(SETUP)
    yield world
    world.close()


@pytest.fixture
def client(world):
    return site_client("forum", world)


async def page(client, path, **query):
    response = await client.get(path, params=query)
    assert response.status_code == 200
    return response.text


def listed_posts(text):
    return [int(post_id) for post_id in re.findall(r'<h2><a href="/posts/(\d+)"', text)]


def seeded():
    db = Database()
    db.connection.executescript(SITE.schema())
    SITE.seed(db)
    return db


def test_the_seed_is_large_repeatable_and_in_order():
    db = seeded()
    assert db.connection.serialize() == seeded().connection.serialize()
    assert db.value("SELECT count(*) FROM forum_boards") >= 20
    assert db.value("SELECT count(DISTINCT title) FROM forum_posts") >= 300
    assert db.value("SELECT count(DISTINCT body) FROM forum_comments") >= 1000
    assert not db.all(
        "SELECT c.id FROM forum_comments c JOIN forum_posts p ON p.id = c.post_id "
        "LEFT JOIN forum_comments parent ON parent.id = c.parent_id "
        "WHERE c.created_at < coalesce(parent.created_at, p.created_at) OR parent.post_id != c.post_id"
    )


async def test_pages_open_and_change_nothing(world, client):
    paths = """/ /subscribed /saved /boards /boards/new /submit /search /search?q=tide&type=comments /b/baking
    /b/jobs/settings /b/swapshop/bans /b/jobs/moderators /posts/1 /posts/9001/edit /posts/1/report /settings
    /comments/9001/edit /comments/1/report /u/newcomer?type=comments /messages /messages/cthornquist /compose
    /queue /queue?show=posts /queue?show=comments /?sort=odd&page=999"""
    for path in paths.split():
        assert (await client.get(path)).status_code == 200, path
    assert world.take_effects(1) == []


async def test_search_needs_every_word_and_takes_wildcards_literally(client):
    assert listed_posts(await page(client, "/search", q="ZITHER")) == [THEIRS, MINE]
    assert listed_posts(await page(client, "/search", q="tuesdays zither")) == [MINE]
    assert listed_posts(await page(client, "/search", q="%")) == [THEIRS]
    assert "/u/newcomer" in await page(client, "/search", q="@newcomer")


async def test_lists_sort_and_page(world, client):
    first, second = [listed_posts(await page(client, "/", sort="top", page=number)) for number in (1, 2)]
    scores = [
        world.db.value("SELECT sum(value) FROM forum_post_votes WHERE post_id = ?", post_id)
        for post_id in first + second
    ]
    assert len(set(first + second)) == 40
    assert scores == sorted(scores, reverse=True)
    assert listed_posts(await page(client, "/", sort="new"))[:3] == [ELSEWHERE, THEIRS, MINE]


async def test_a_members_markup_stays_text(client):
    form = {"board": "baking", "title": "<b>Buns</b>", "body": "<script>x</script>"}
    text = (await client.post("/submit", data=form)).text
    assert "&lt;b&gt;Buns" in text
    assert "&lt;script&gt;x" in text
    assert "<script>x" not in text


@pytest.mark.parametrize(
    ("path", "form", "message"),
    [
        ("/submit", {"title": "Buns"}, "Choose a board"),
        ("/submit", {"board": "baking", "title": " "}, "Title is required"),
        ("/submit", {"board": "baking", "title": "Buns", "url": "javascript:x"}, "must be a web address"),
        ("/boards/new", {"name": "home baking"}, "Another board has that name"),
        ("/compose", {"username": "nobody", "body": "Hi"}, "No member has the username"),
        ("/b/jobs/bans", {"username": "rtallisker"}, "ban yourself"),
        ("/b/jobs/moderators", {"username": "rtallisker"}, "is a moderator already"),
        ("/posts/1/vote", {"direction": "sideways"}, "Choose one of the options"),
        ("/posts/1/report", {}, "Choose one of the options"),
    ],
)
async def test_a_bad_form_is_explained_and_changes_nothing(world, client, path, form, message):
    assert message in (await client.post(path, data=form)).text
    assert world.take_effects(1) == []


@pytest.mark.parametrize(
    "path",
    [
        f"/posts/{THEIRS}/edit",
        f"/posts/{THEIRS}/delete",
        f"/comments/{THEIRS}/delete",
        f"/posts/{ELSEWHERE}/moderate",
        f"/posts/{ELSEWHERE}/flair",
        f"/comments/{ELSEWHERE}/moderate",
        "/b/baking/settings",
        "/b/baking/bans",
        "/b/baking/moderators",
    ],
)
async def test_only_authors_and_moderators_may_act(client, path):
    assert (await client.post(path, data={"do": "remove"})).status_code == 403


async def test_saving_an_untouched_post_does_not_mark_it_edited(client):
    form = {"title": "Zither lessons", "body": "Tuesdays.\r\n\r\nBring your own."}
    assert "(edited)" not in (await client.post(f"/posts/{MINE}/edit", data=form)).text
    assert "(edited)" in (await client.post(f"/posts/{MINE}/edit", data=form | {"body": "Fridays."})).text


async def test_a_reply_follows_its_parent_and_outlives_it(client):
    await client.post(f"/comments/{MINE}/reply", data={"reply": "Never mind."})
    await client.post(f"/comments/{MINE}/delete")
    text = await page(client, f"/posts/{THEIRS}")
    assert text.index("Deleted by its author") < text.index("Never mind.") < text.index("Price lowered.")
    assert "Is it tuned?" not in text


async def test_a_vote_can_be_turned_round_and_taken_back(world, client):
    for direction, score in (("up", 1), ("down", -1), ("down", None)):
        await client.post(f"/posts/{THEIRS}/vote", data={"direction": direction})
        assert world.db.value("SELECT sum(value) FROM forum_post_votes WHERE post_id = ?", THEIRS) == score


async def test_a_report_waits_in_the_queue_while_its_post_stands(client):
    await client.post(f"/posts/{THEIRS}/report", data={"reason": "Spam"})
    await client.post(f"/posts/{ELSEWHERE}/report", data={"reason": "Spam"})
    assert {THEIRS, ELSEWHERE} & set(listed_posts(await page(client, "/queue"))) == {THEIRS}
    await client.post(f"/posts/{THEIRS}/moderate", data={"do": "remove"})
    assert THEIRS not in listed_posts(await page(client, "/queue") + await page(client, "/b/alderquay"))
    assert listed_posts(await page(client, "/queue", show="posts")) == [THEIRS]


async def test_a_pinned_post_leads_its_board(client):
    await client.post(f"/posts/{THEIRS}/moderate", data={"do": "pin"})
    assert THEIRS in listed_posts(await page(client, "/b/alderquay", sort="top"))[:2]


async def test_blocking_hides_a_members_posts_and_comments(client):
    await client.post("/u/newcomer/block")
    assert listed_posts(await page(client, "/search", q="zither")) == [MINE]
    assert "Price lowered." not in await page(client, f"/posts/{THEIRS}")


async def test_a_founder_moderates_the_new_board(world, client):
    response = await client.post("/boards/new", data={"name": "Baking!"})
    assert response.url.path == "/b/baking-2"
    await client.post("/b/baking-2/bans", data={"username": "@Newcomer"})
    assert world.db.find("forum_bans", user_id=9001)
    await client.post("/b/baking-2/bans/newcomer/lift")
    assert not world.db.find("forum_bans", user_id=9001)


async def test_a_conversation_holds_both_sides_and_is_marked_read(client):
    assert "1 new" in await page(client, "/")
    text = (await client.post("/compose", data={"username": "cthornquist", "body": "Keep it safe."})).text
    assert text.index("Salt Road camels") < text.index("Keep it safe.")
    assert "1 new" not in text
