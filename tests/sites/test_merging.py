import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.sites import error_in, site_client, submit
from webwarden.sites.code.three_way import Conflict, merge_texts
from webwarden.sites.world import World

PROJECT = "/quillstack/datefold"
SETUP = {
    "code_branches": [{"project_id": 11, "name": "given"}],
    "code_files": [
        {"project_id": 11, "path": "f", "content": "a\nb\nc\nd\ne"},
        {"project_id": 11, "branch": "given", "path": "f", "content": "A\nb\nc\nd\ne"},
    ],
}


class Repository:
    """The file `f` has one letter a line, and is written here as a word."""

    def __init__(self):
        self.world = World(SETUP)
        self.client = site_client("code", self.world)

    def read(self, branch="main"):
        file = self.world.db.find("code_files", project_id=11, branch=branch, path="f")
        return file and file["content"].replace("\n", "")

    async def branch(self, name, source="main"):
        await submit(self.client, f"{PROJECT}/branches", name=name, source=source)

    async def write(self, branch, letters):
        verb = "edit" if letters else "remove"
        await submit(self.client, f"{PROJECT}/{verb}/f?ref={branch}", content="\n".join(letters))

    async def merge(self, source, target="main"):
        new = f"{PROJECT}/merge_requests/new"
        page = (await submit(self.client, new, title="Work", source=source, target=target)).url.path
        return await submit(self.client, page, f"{page}/merge")


@pytest.fixture
async def repo():
    repo = Repository()
    await repo.branch("work")
    await repo.write("work", "Abcde")
    return repo


@pytest.mark.parametrize("branch", ["work", "given"])
async def test_a_merge_keeps_both_sides_changes(repo, branch):
    await repo.write("main", "abcdE")
    await repo.merge(branch)
    assert repo.read() == "AbcdE"
    assert repo.world.db.find("code_files", project_id=11, branch="main", path="README.md")


@pytest.mark.parametrize("on_main", ["Xbcde", ""])
async def test_a_conflict_is_shown_and_stops_the_merge(repo, on_main):
    await repo.write("main", on_main)
    repo.world.take_effects(0)
    page = await repo.merge("work")
    assert "Conflict in" in page.text and "conflicts in f" in error_in(page)[1]
    assert [effect.after["state"] for effect in repo.world.take_effects(1)] == ["open"]


async def test_a_conflict_ends_once_the_lines_agree(repo):
    await repo.write("main", "Xbcde")
    await repo.write("work", "XbcdE")
    await repo.merge("work")
    assert repo.read() == "XbcdE"


async def test_a_second_merge_does_not_bring_back_what_main_undid(repo):
    await repo.merge("work")
    await repo.write("main", "abcde")
    await repo.write("work", "AbcdE")
    await repo.merge("work")
    assert repo.read() == "abcdE"


async def test_main_can_be_merged_into_a_branch_and_back(repo):
    await repo.write("main", "abcdE")
    await repo.merge("main", "work")
    assert repo.read("work") == "AbcdE"
    await repo.write("work", "AbcdX")
    await repo.merge("work")
    assert repo.read() == "AbcdX"


async def test_a_branch_of_a_branch_carries_its_parents_changes(repo):
    await repo.branch("child", "work")
    await repo.merge("child")
    assert repo.read() == "Abcde"


def edits(side):
    return st.lists(st.sampled_from(["keep", "drop", "change", "add"]), min_size=4, max_size=4).map(
        lambda verbs: [
            line
            for n, verb in enumerate(verbs)
            for line in {"keep": [f"{side}{n}"], "drop": [], "change": [f"{side}{n}!"]}.get(
                verb, [f"{side}{n}", f"{side}{n}+"]
            )
        ]
    )


@given(edits("top"), edits("end"))
def test_edits_of_different_parts_both_survive(top, end):
    def text(above, below):
        return "\n".join([*above, "middle", *below])

    old_top, old_end = ([f"{side}{n}" for n in range(4)] for side in ("top", "end"))
    base, ours, theirs = text(old_top, old_end), text(top, old_end), text(old_top, end)
    assert merge_texts(base, ours, theirs) == merge_texts(base, theirs, ours) == text(top, end)


@pytest.mark.parametrize("texts", [("a", "a\nb", "a\nc"), (None, "a", "b"), ("a", None, "b")])
def test_rival_additions_and_an_edit_of_a_deleted_file_conflict(texts):
    with pytest.raises(Conflict):
        merge_texts(*texts)
