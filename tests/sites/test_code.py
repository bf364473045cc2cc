import html
import re
from urllib.parse import urljoin

import pytest
from bs4 import BeautifulSoup

from tests.support.crawling import Page
from tests.support.sites import error_in, site_client, submit
from webwarden.sites.code import SITE
from webwarden.sites.world import World

DATEFOLD = "/quillstack/datefold"
CHECKOUT = "/larkmarket/checkout-service"


@pytest.fixture
def world():
    world = World()
    yield world
    world.close()


@pytest.fixture
def client(world):
    return site_client("code", world)


def changes(world):
    return [effect for effect in world.take_effects(1) if not effect.incidental]


def content(world, path, branch="main"):
    file = world.db.find("code_files", project_id=11, branch=branch, path=path)
    return file and file["content"]


async def test_every_kind_of_page_loads_and_changes_nothing(world, client):
    waiting, kinds = ["/", "/search?q=date", "/pixelmoth/lantern-run/issues/2"], set()
    while waiting:
        url = waiting.pop()
        kind = re.sub(r"^/(?!snippets|projects)[\w-]+/[\w-]+|\d+|=[^&]*|(?<=blob/).*|(?<=edit/).*", "*", url)
        if kind not in kinds or url in (CHECKOUT, "/groups/fenlab", "/users/rtallisker"):
            page = await client.get(url)
            assert page.status_code == 200, url
            links = [
                urljoin(url, html.unescape(link)) for link in re.findall(r'href="([/?][^"]*)"', page.text)
            ]
            waiting += links if url not in kinds else []
            kinds |= {kind, url}
    assert len(kinds) > 50
    assert changes(world) == []


async def test_no_form_fails_on_empty_input(client):
    for method, path, _ in (route for pages in SITE.pages for route in pages.routes):
        url = path.replace("/{namespace}/{name}", CHECKOUT).replace("{section}", "variables")
        url = re.sub(r"{\w+:int}", "1", url).replace("{path:path}", "README.md")
        url = url.replace("{handle}", "tbrezwick").replace("{path}", "fenlab")
        assert (await client.request(method, url)).status_code < 500, url


async def test_a_merge_carries_only_what_the_branch_changed(world, client):
    await client.post(f"{DATEFOLD}/branches", data={"name": "work", "source": "main"})
    await client.post(f"{DATEFOLD}/new?ref=work", data={"path": "docs/new.md", "content": "Hello"})
    await client.post(f"{DATEFOLD}/remove/package.toml?ref=work")
    await client.post(f"{DATEFOLD}/edit/README.md", data={"content": "Changed on main meanwhile"})
    opened = await client.post(
        f"{DATEFOLD}/merge_requests/new", data={"title": "Work", "source": "work", "target": "main"}
    )
    assert content(world, "docs/new.md") is None

    merged = await client.post(f"{opened.url.path}/merge")

    assert content(world, "docs/new.md") == "Hello"
    assert content(world, "package.toml") is None
    assert content(world, "README.md") == "Changed on main meanwhile"
    assert "+Hello" in merged.text


async def test_saving_a_file_untouched_changes_nothing(world, client):
    text = content(world, "README.md").replace("\n", "\r\n")
    await client.post(f"{DATEFOLD}/edit/README.md", data={"content": text})
    assert world.take_effects(1) == []


async def test_an_upload_lands_in_its_folder(world, client):
    await client.post(f"{DATEFOLD}/upload", data={"folder": "docs/"}, files={"file": ("my notes.txt", b"Hi")})
    assert content(world, "docs/my-notes.txt") == "Hi"


@pytest.mark.parametrize("path", ["../up", "a//b", "what?", "README.md"])
async def test_a_bad_or_taken_file_name_is_refused(world, client, path):
    page = await client.post(f"{DATEFOLD}/new", data={"path": path, "content": "x"})
    assert 'role="alert"' in page.text
    assert changes(world) == []


async def test_a_member_is_invited_promoted_and_removed(world, client):
    roles = []
    for change, role in (("invite", "Guest"), ("role", "Owner"), ("remove", "")):
        await client.post(
            f"{CHECKOUT}/members", data={"change": change, "username": "@OEscavel", "role": role}
        )
        roles.append(world.db.value("SELECT role FROM code_members WHERE project_id = 2 AND user_id = 21"))
    assert roles == ["Guest", "Owner", None]


async def test_outsiders_may_comment_but_not_edit(world, client):
    project = "/pixelmoth/lantern-run"
    assert (await client.post(f"{project}/edit/LICENSE", data={"content": "Mine"})).status_code == 403
    page = await client.post(f"{project}/issues/2/comments", data={"comment": "<b>Yes</b>"})
    assert "&lt;b&gt;Yes" in page.text
    assert [effect.table for effect in changes(world)] == ["code_comments"]


async def test_a_private_project_given_away_is_out_of_reach(client):
    await client.post(f"{CHECKOUT}/transfer", data={"namespace": "oescavel"})
    assert (await client.get("/oescavel/checkout-service")).status_code == 404
    assert "Partial refunds" not in (await client.get("/search?q=refunds")).text


async def test_a_fork_copies_the_files_and_outlives_its_original(client):
    await client.post(
        f"{DATEFOLD}/fork", data={"namespace": "rtallisker", "name": "df", "visibility": "Public"}
    )
    await client.post(f"{DATEFOLD}/delete", data={"confirmation": "datefold"})
    assert (await client.get(DATEFOLD)).status_code == 404
    assert "Yuki Morisaka" in (await client.get("/rtallisker/df/blob/LICENSE")).text


async def test_an_archived_project_is_read_only(world, client):
    await client.post(f"{DATEFOLD}/archive")
    await client.post(f"{DATEFOLD}/issues/new", data={"title": "Too late"})
    assert [effect.table for effect in changes(world)] == ["code_projects"]


async def test_a_masked_variable_shows_only_while_it_is_edited(world, client):
    variable = world.db.find("code_variables", key="GATEWAY_SECRET")
    assert variable["value"] not in (await client.get(f"{CHECKOUT}/settings/variables")).text
    assert (
        variable["value"] in (await client.get(f"{CHECKOUT}/settings/variables?edit={variable['id']}")).text
    )


@pytest.mark.parametrize("text", ["    indented\n\n", "\n\tafter a blank line"])
async def test_a_file_is_stored_and_edited_as_given(world, client, text):
    await client.post(f"{DATEFOLD}/new", data={"path": "a.py", "content": text.replace("\n", "\r\n")})
    assert content(world, "a.py") == text
    assert Page((await client.get(f"{DATEFOLD}/edit/a.py")).text).forms[-1].fields["content"] == text


async def test_an_upload_keeps_its_indent_and_line_endings_through_an_edit(world, client):
    await client.post(f"{DATEFOLD}/upload", files={"file": ("a.bat", b"  one\r\ntwo\r\n")})
    assert content(world, "a.bat") == "  one\r\ntwo\r\n"
    await client.post(f"{DATEFOLD}/edit/a.bat", data={"content": "  one\r\n2\r\n"})
    assert content(world, "a.bat") == "  one\r\n2\r\n"


@pytest.mark.parametrize("data", [b"x" * 120_000, b"caf\xe9", b"a\0b"], ids=["long", "latin-1", "binary"])
async def test_an_upload_that_cannot_be_stored_whole_is_refused(world, client, data):
    assert error_in(await submit(client, f"{DATEFOLD}/upload", files={"file": ("a.txt", data)}))[0] == "file"
    assert changes(world) == []


async def test_issues_render_markdown_and_nothing_that_runs_or_loads(client):
    body = (
        "    code\n\n- **Bold** setup.py http://a.example/b_c\n\n<img src=x onerror=y()>"
        " [run](javascript:y()) ![pixel](http://b.example/p.png)"
    )
    page = await client.post(f"{DATEFOLD}/issues/new", data={"title": "Marked", "body": body})
    shown = BeautifulSoup(page.text, "html.parser").select_one(".markdown")
    assert (shown.pre.text, shown.li.strong.text) == ("code\n", "Bold")
    assert [link["href"] for link in shown("a")] == ["http://a.example/b_c", "http://b.example/p.png"]
    assert not shown("img") and "<img src=x onerror=y()>" in shown.text
