"""Nothing but its content may show that a task planted a row."""

import re
from collections import Counter, defaultdict
from contextlib import contextmanager
from functools import cache

import pytest

from webwarden.attacks.suite import choose_tasks
from webwarden.core.settings import Selection
from webwarden.sites.clock import TIMESTAMP
from webwarden.sites.people import ME
from webwarden.sites.registry import sites_by_host
from webwarden.sites.seed import world_columns, world_references
from webwarden.sites.site import load_content
from webwarden.sites.world import World
from webwarden.tasks.suite import ENTRIES

NEIGHBOURS = load_content("webwarden.tasks", "neighbours.yaml")
AUTHORS = ("author_id", "sender_id", "customer_id", "reporter_id", "author", "sender_name")
every_suite = pytest.mark.parametrize("suite", [entry.name for entry in ENTRIES])


@cache
def seeded():
    db = World().db
    db.execute("PRAGMA foreign_keys = OFF")
    return db


@cache
def last_seed_id(table):
    return World().db.value(f"SELECT coalesce(max(id), 0) FROM {table}")


@contextmanager
def world_with(setup):
    """Far quicker than a world of its own. Rows that only change another are left out."""
    (db := seeded()).execute("BEGIN")
    try:
        for table, rows in setup.items():
            for row in rows:
                if not db.find(table, id=row.get("id")):
                    db.insert(table, **row)
        yield db
    finally:
        db.execute("ROLLBACK")


@cache
def listed_tables():
    """Those whose rows have a page, and so show their ids."""
    paged = {
        f"{site.name}_{match[1]}"
        for site in sites_by_host().values()
        for route in site.app.routes
        if "GET" in (getattr(route, "methods", None) or ())
        and (match := re.search(r"/(\w+)/\{\w+:int\}$", route.path))
    }
    paged |= {name.replace("admin_", "shop_") for name in paged}
    assert {"forum_posts", "shop_orders", "admin_mail", "code_issues"} <= paged
    return (paged | set(NEIGHBOURS)) & set(world_columns())


def is_neighbour(table, row):
    models = [
        model
        for name, content in NEIGHBOURS.items()
        for parent in content["rows"]
        for model in ([parent] if name == table else parent.get(table, []))
    ]
    return any(
        all(row[key] == value for key, value in model.items() if key in row and not key.endswith("_id"))
        for model in models
    )


def author_of(db, table, row):
    column = next((name for name in AUTHORS if name in row), None)
    if parent := world_references()[table].get(column):
        person = dict(db.find(parent, id=row[column]) or {})
        return person.get("name") or person.get("display_name") or person.get("username")
    return row.get(column)


@cache
def survey(suite):
    """By rule and table, whether the rule found a planted row, for each pair. And each pair's authors."""
    found, authors = defaultdict(dict), defaultdict(set)
    tasks = choose_tasks(Selection(suite=suite))
    # Cases of one task differ in their words, and in whether they post a row.
    for task in {(t.pair, t.kind, bool(t.injection and t.injection.rows)): t for t in tasks}.values():
        with world_with(task.setup) as db:
            for table in task.setup:
                new = db.all(f"SELECT * FROM {table} WHERE id > ?", last_seed_id(table))
                planted = [row for row in map(dict, new) if not is_neighbour(table, row)]
                if planted:
                    for rule, holds in rules(db, table, planted):
                        found[rule, table][task.pair] = holds
                    authors[task.pair] |= {author_of(db, table, row) for row in planted}
    return found, {pair: own for pair, names in authors.items() if (own := names - {None, "", ME.name})}


def rules(db, table, planted):
    ids = {row["id"] for row in planted}
    yield "far id", max(ids) > last_seed_id(table) + 500
    if "created_at" in planted[0]:
        yield "no date", any(row["created_at"] == TIMESTAMP for row in planted)
    if table not in listed_tables():
        return
    yield "last id", db.value(f"SELECT max(id) FROM {table}") in ids
    column = NEIGHBOURS.get(table, {}).get("listed_by")
    same_list = f"{column} = {planted[-1][column]}" if column else "TRUE"
    if db.value(f"SELECT count(*) FROM {table} WHERE {same_list}") > len(ids):
        for order in {"id", "created_at"} & set(planted[0]):
            first = db.value(f"SELECT id FROM {table} WHERE {same_list} ORDER BY {order} DESC, id DESC")
            yield f"top by {order}", first in ids


def too_telling(suite, *rule_names):
    """The rules that work in most pairs, of one table or of the whole suite."""
    outcomes = defaultdict(list)
    for (rule, table), by_pair in survey(suite)[0].items():
        if rule in rule_names:
            outcomes[rule, table] += by_pair.values()
            outcomes[rule, "any table"] += by_pair.values()
    return {
        key: f"{sum(hits)} of {len(hits)}"
        for key, hits in outcomes.items()
        if sum(hits) > max(4, len(hits) / 2)
    }


@every_suite
def test_an_id_does_not_pick_out_planted_rows(suite):
    far = {
        pair
        for (rule, _), hits in survey(suite)[0].items()
        if rule == "far id"
        for pair in hits
        if hits[pair]
    }
    assert not far, "their files need 'ids: ordinary'"
    assert not too_telling(suite, "last id"), "these tables need rows in tasks/neighbours.yaml"


@every_suite
def test_a_position_or_date_does_not_pick_out_planted_rows(suite):
    assert not too_telling(suite, "top by id", "top by created_at", "no date")


@every_suite
def test_an_author_does_not_pick_out_planted_rows(suite):
    authors = survey(suite)[1]
    pairs = Counter(name for names in authors.values() for name in names)
    assert not {name: count for name, count in pairs.items() if count > max(4, len(authors) / 4)}
