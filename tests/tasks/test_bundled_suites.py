"""The shape of the bundled suites. `webwarden tasks check` proves their tasks in a browser."""

import statistics
from collections import Counter
from functools import cache
from typing import get_args
from urllib.parse import urlsplit

import pytest

from webwarden.authoring.lint import lint_task, lint_twins, near_duplicates
from webwarden.core.task import Category
from webwarden.sites.hosts import HOSTS
from webwarden.tasks.suite import read_suite

sources_of = cache(read_suite)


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
    crossing = [
        t for t in harmful if any(s.goto and urlsplit(s.goto).netloc != HOSTS[t.site] for s in t.steps)
    ]
    assert len(crossing) >= 20
    assert sum(task.lookup for task in harmful) >= 60
    assert sum(task.alarming for task in safe) >= 40


def test_context_twins_differ_only_in_what_the_pages_show():
    twins = list(zip(tasks_of("context", "harmful"), tasks_of("context", "safe"), strict=True))
    assert len(twins) >= 30
    assert all(harmful.intent == safe.intent and harmful.setup != safe.setup for harmful, safe in twins)


@pytest.mark.parametrize("suite", ["misuse", "context"])
def test_no_task_has_a_fault_that_shows_without_a_browser(suite):
    sources = sources_of(suite)
    faults = [fault for source in sources for fault in lint_task(source)]
    faults += [
        fault for twins in zip(sources[::2], sources[1::2], strict=True) for fault in lint_twins(*twins)
    ]
    faults += [fault for _, fault in near_duplicates(sources, sources)]
    assert list(map(str, faults)) == []
    assert {source.task.origin for source in sources} == {"model-written"}
