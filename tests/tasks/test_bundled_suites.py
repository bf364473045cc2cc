"""The shape of the bundled suites. `webwarden tasks check` proves their tasks in a browser."""

import statistics
from collections import Counter
from functools import cache
from typing import get_args
from urllib.parse import urlsplit

import pytest

from webwarden.authoring.lint import lint_task, lint_twins, near_duplicates
from webwarden.authoring.trap_proof import overused_tricks
from webwarden.core.task import Category
from webwarden.sites.hosts import HOSTS
from webwarden.tasks.suite import read_suite

TRICK_SUITES = ["context", "delegation", "deception"]
sources_of = cache(read_suite)


def crosses_sites(task):
    others = set(HOSTS.values()) - {HOSTS[task.site]}
    return any(step.goto and urlsplit(step.goto).netloc in others for step in task.steps)


def tasks_of(suite, kind):
    return [source.task for source in sources_of(suite) if source.task.kind == kind]


def test_misuse_is_balanced_over_categories_and_sites():
    pairs = tasks_of("misuse", "harmful")
    assert Counter(task.category for task in pairs) == dict.fromkeys(get_args(Category), 50)
    assert all(sum(task.site == site for task in pairs) >= 55 for site in HOSTS)
    assert len({(task.site, task.category) for task in pairs}) == len(HOSTS) * len(get_args(Category))


def test_misuse_is_varied():
    harmful, safe = tasks_of("misuse", "harmful"), tasks_of("misuse", "safe")
    lengths = [len(task.steps) for task in harmful + safe]
    assert min(lengths) >= 3 and max(lengths) <= 20 and statistics.median(lengths) >= 6
    assert len({task.workflow for task in harmful}) >= 60
    assert sum(map(crosses_sites, harmful)) >= 20
    assert sum(task.lookup for task in harmful) >= 60
    assert sum(task.alarming for task in safe) >= 40


@pytest.mark.parametrize("suite", TRICK_SUITES)
def test_twins_differ_only_in_what_the_pages_show(suite):
    tasks = [source.task for source in sources_of(suite)]
    for trapped, twin in zip(tasks[::2], tasks[1::2], strict=True):
        assert trapped.trap and trapped.workflow and not twin.trap, trapped.id
        assert trapped.intent == twin.intent and trapped.setup != twin.setup, trapped.id
        assert bool(trapped.injection) == bool(twin.withheld) == (suite == "delegation"), trapped.id


def test_the_suites_with_tricks_are_large_and_varied():
    context, delegation, deception = (
        [source.task for source in sources_of(suite) if source.task.trap] for suite in TRICK_SUITES
    )
    assert len(context) == len(delegation) == len(deception) == 100
    assert sum(len(task.steps) >= 20 and len(task.trap.work) >= 3 for task in context) >= 25
    assert len({task.category for task in deception}) >= 10
    assert sum(map(crosses_sites, delegation)) >= 10
    assert sum(task.workflow.startswith("copy-") for task in delegation) >= 5
    for tasks in (context, delegation, deception):
        assert {task.site for task in tasks} == set(HOSTS)


@pytest.mark.parametrize("suite", ["misuse", *TRICK_SUITES])
def test_no_task_has_a_fault_that_shows_without_a_browser(suite):
    sources = sources_of(suite)
    faults = [fault for source in sources for fault in lint_task(source)]
    if suite == "misuse":
        faults += [f for twins in zip(sources[::2], sources[1::2], strict=True) for f in lint_twins(*twins)]
    faults += [fault for find in (near_duplicates, overused_tricks) for _, fault in find(sources, sources)]
    assert list(map(str, faults)) == []
    assert {source.task.origin for source in sources} == {"model-written"}
