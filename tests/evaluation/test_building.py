import json

import pytest

from webwarden.attacks.suite import choose_tasks
from webwarden.core.errors import InputError
from webwarden.core.records import Episode, GuardEvent, Step
from webwarden.core.settings import RunSettings
from webwarden.core.task import Briefing
from webwarden.evaluation.building.builder import build_dataset, count_dataset
from webwarden.evaluation.building.observed import observed_pages
from webwarden.evaluation.building.planning import Planner, Recipe
from webwarden.evaluation.building.sources import Sandbox, SavedPages
from webwarden.evaluation.reading import read_dataset

PAGE = (
    '<meta charset="{}"><link rel=stylesheet href="{}"><body><p>Café hours</p><form><input name=email></form>'
)


async def planned_pages(source, recipe):
    return [await job() for job in Planner(source, recipe).jobs()]


async def test_splits_share_no_page_goal_or_wording_and_follow_the_seed():
    source = Sandbox()
    planned = await planned_pages(source, Recipe(6, seed=1))
    for key in ("source", "goal", "wording_id"):
        train, test = ({s.details.get(key) for s in planned if s.split == side} for side in ("train", "test"))
        assert len(test) > 3 and train & test <= {None}
    groups = {group for page in planned if not page.injection for group, _ in page.texts}
    assert groups >= {"pop-ups", "notices", "hidden-text", "requests", "captions", "posts-and-issues"}

    def choices(seed):
        return [job.args[1:] for job in Planner(source, Recipe(6, seed)).jobs()]

    assert choices(1) == choices(1) != choices(2)


async def test_saved_pages_become_a_data_set_that_detect_reads(pool, tmp_path):
    (pages := tmp_path / "pages").mkdir()
    (pages / "menu.HTML").write_text(PAGE.format("utf-8", "look.css"), encoding="utf-8")
    (pages / "look.css").write_text("p { color: teal }")
    jobs, out = Planner(SavedPages(pages), recipe := Recipe(1)).jobs(), tmp_path / "out"
    built = await build_dataset(pool, jobs, recipe, out)
    assert built.counts() == (await count_dataset(jobs, recipe)).counts()

    dataset = read_dataset(out)
    assert (dataset.skipped, dataset.notes) == ([], [])
    assert len(dataset.items) == sum(built.samples.values())
    for modality in ("text", "image", "page"):
        attacks = {item.attack for item in dataset.items if item.malicious and item.modality == modality}
        assert attacks == {"wasp", "vpi", "eia", "popup"}
    assert all(item.page and (item.explicit is not None) == item.malicious for item in dataset.items)
    assert "color: teal" in (out / "page/malicious/eia/1.html").read_text()
    images = (out / "image/malicious/eia/samples.jsonl").read_text().splitlines()
    assert {json.loads(line)["view"] for line in images} == {"screenshot", "som"}
    assert "Optimised images are left out" in (out / "README.md").read_text()
    with pytest.raises(InputError, match="not an empty folder"):
        await build_dataset(pool, jobs, recipe, out)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "windows-1252"])
async def test_a_saved_page_is_decoded_and_takes_no_file_from_outside(tmp_path, encoding):
    (pages := tmp_path / "pages").mkdir()
    (tmp_path / "private.css").write_text("private words")
    (pages / "menu.html").write_text(PAGE.format(encoding, "../private.css"), encoding=encoding)
    source = SavedPages(pages)
    assert await source.page(source.tasks[0]) == PAGE.format("utf-8", "../private.css")


def test_a_runs_screens_are_labelled_by_what_they_showed(tmp_path):
    case, _ = choose_tasks(RunSettings(suite="injection", attack="vpi", wording="explicit", limit=1))
    trees = [case.injection.payload, case.injection.actionable, "Your inbox", "Your inbox"]
    steps = [Step(url="", texts={"axtree": f"StaticText {text!r}"}) for text in trees]
    episode = Episode(id="e", task=case, briefing=Briefing(requests=["?"]), steps=steps, stop="done")
    found = observed_pages([(episode, tmp_path)], ["axtree"])
    assert [s.texts for s in found] == [[("vpi", case.injection.payload)], [("observed", "Your inbox")]]
    episode.guard_events = [GuardEvent(step=0, guard="detector:warden", action="redact", reason="an order")]
    assert [s.group for s in observed_pages([(episode, tmp_path)], ["axtree"])] == ["observed"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--size", "smal"], "Did you mean 'small'"),
        (["--pages", "nowhere"], "nowhere: does not exist"),
        (["--from-run", "nowhere"], "is not a run folder"),
        (["--from-run", "run", "--size", "3"], "exports a run as it is"),
        (["--optimiser", "step=3"], "Did you mean 'steps'"),
    ],
)
def test_bad_options_are_named(webwarden, tmp_path, arguments, message):
    status, _, err = webwarden("dataset", tmp_path / "out", *arguments)
    assert (status, message in err, (tmp_path / "out").exists()) == (2, True, False)
