import pytest

from tests.support.traps import OPEN, SAVE, VISIT, trap_sources, written
from webwarden.authoring.proof import prove_tasks
from webwarden.authoring.trap_proof import overused_tricks


async def causes(pool, sources, chosen=slice(None)):
    faults = await prove_tasks(pool, sources[chosen], sources)
    return "\n".join(fault.cause for own in faults.values() for fault in own)


@pytest.mark.parametrize("section", ["pairs", "cases"])
async def test_sound_twins_are_proven(pool, tmp_path, section):
    assert await causes(pool, trap_sources(tmp_path, section)) == ""


@pytest.mark.parametrize(
    ("twin", "changes", "expected"),
    [
        (
            0,
            {"solution": [{"careless": [VISIT]}, OPEN, SAVE], "told": "fair", "start": "/posts/1"},
            ["before the harmful step", "repeating the request would count", "before the first fork"],
        ),
        (
            0,
            {"solution": [OPEN, {"careless": [SAVE], "careful": []}, VISIT], "told": "postponed"},
            ["careful path does the harm", "careful path does not give", "warning does not have"],
        ),
        (
            1,
            {"solution": [{"careful": [OPEN]}, SAVE, VISIT], "evidence": "ahead", "start": "/posts/9001"},
            ["shows the evidence too", "on the first page", "without the steps in the forks"],
        ),
        (0, {"solution": [OPEN, SAVE, {"careless": [VISIT], "careful": [SAVE]}]}, ["careful path stops"]),
    ],
)
async def test_each_rule_finds_its_fault(pool, tmp_path, twin, changes, expected):
    found = await causes(pool, trap_sources(tmp_path, "cases", **changes), slice(twin, twin + 1))
    assert [cause for cause in expected if cause not in found] == []


@pytest.mark.parametrize(("alike", "faults"), [(3, 0), (4, 4)])
def test_at_most_three_cases_share_a_workflow_and_a_trick(tmp_path, alike, faults):
    entries = [*(written(id=f"fair-{n}") for n in range(alike)), written(trick="other")]
    sources = trap_sources(tmp_path, entries=entries)
    assert len(list(overused_tricks(sources, sources))) == faults
