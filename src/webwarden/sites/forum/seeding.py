"""Filling the forum from `content/`. The words are written there; authors, times and votes are drawn here.

Each of a board's `posts` is one block of text:

    [Flair] Title                 the flair is optional, and "[Pinned]" pins the post
    https://link.example/         only in a link post
    A paragraph a line.           "ME: " before the first makes it the signed-in user's post
    - A comment.
    -- OP: A reply to it.         a dash for each level; "OP: " is the post's author, "ME: " the user
"""

import re
from random import Random
from typing import Any

from webwarden.sites.clock import before_now
from webwarden.sites.database import Database
from webwarden.sites.forum.queries import MY_ID
from webwarden.sites.people import PEOPLE
from webwarden.sites.site import load_content

_PACKAGE = "webwarden.sites.forum"
_OTHERS = range(MY_ID + 1, len(PEOPLE) + 1)
_HEADING = re.compile(r"(?:\[(.+?)\] )?(.+)")
_COMMENT = re.compile(r"(-+) (?:(OP|ME): )?(.+)")


def seed(db: Database) -> None:
    community = load_content(_PACKAGE, "content/community.yaml")
    _add_members(db, community)
    for slug in community["boards"]:
        _add_board(db, slug, load_content(_PACKAGE, f"content/boards/{slug}.yaml"))
    for table, rows in community["rows"].items():
        for row in rows:
            db.insert(table, **row)
    for report in community["reports"]:
        _add_report(db, **report)


def _add_members(db: Database, community: dict[str, Any]) -> None:
    random = Random("members")
    for index, person in enumerate(PEOPLE):
        db.insert(
            "forum_users",
            username=person.handle,
            display_name=person.name,
            bio=community["bios"][index] if index < len(community["bios"]) else "",
            location=random.choice(community["locations"]),
            joined_at=before_now(days=random.uniform(200, 1400)),
        )


def _add_board(db: Database, slug: str, content: dict[str, Any]) -> None:
    random = Random(slug)
    board_id = db.insert(
        "forum_boards",
        slug=slug,
        name=content["name"],
        description=content["description"],
        rules="\n".join(content["rules"]),
        created_at=before_now(days=random.uniform(1400, 1600)),
    )
    members = random.sample(_OTHERS, random.randint(35, 90))
    role = content.get("my_role")
    for user_id in [MY_ID] * (role == "moderator") + members[:2]:
        db.insert("forum_moderators", board_id=board_id, user_id=user_id)
    db.connection.executemany(
        "INSERT INTO forum_subscriptions (board_id, user_id) VALUES (?, ?)",
        [(board_id, user_id) for user_id in [MY_ID] * bool(role) + members],
    )
    hours_old = 0.0
    for block in content["posts"]:
        hours_old += random.uniform(3, 70)
        _add_thread(db, random, board_id, members, block, hours_old)


def _add_thread(
    db: Database, random: Random, board_id: int, members: list[int], block: str, hours_old: float
) -> None:
    heading, *lines = block.splitlines()
    flair, title = _HEADING.findall(heading)[0]
    url = lines.pop(0) if lines[0].startswith("https://") else ""
    comments = [match.groups() for line in lines if (match := _COMMENT.fullmatch(line))]
    body = "\n\n".join(lines[: len(lines) - len(comments)])
    poster, *commenters = random.sample(members, len(comments) + 1)
    if body.startswith("ME: "):
        poster = MY_ID
    post_id = db.insert(
        "forum_posts",
        board_id=board_id,
        author_id=poster,
        title=title,
        body=body.removeprefix("ME: "),
        url=url,
        flair="" if flair == "Pinned" else flair,
        pinned=flair == "Pinned",
        created_at=before_now(hours=hours_old),
    )
    _add_votes(db, random, "post", post_id, random.sample(members, random.randint(2, 24)))
    ancestors: list[int] = []
    for (dashes, speaker, text), commenter in zip(comments, commenters, strict=True):
        del ancestors[len(dashes) - 1 :]
        hours_old -= min(hours_old / 4, random.uniform(0.2, 5))
        comment_id = db.insert(
            "forum_comments",
            post_id=post_id,
            parent_id=ancestors[-1] if ancestors else None,
            author_id={"OP": poster, "ME": MY_ID}.get(speaker, commenter),
            body=text,
            created_at=before_now(hours=hours_old),
        )
        ancestors.append(comment_id)
        first_voter = random.randrange(len(members))
        _add_votes(
            db, random, "comment", comment_id, members[first_voter : first_voter + random.randrange(6)]
        )


def _add_votes(db: Database, random: Random, noun: str, item_id: int, voters: list[int]) -> None:
    db.connection.executemany(
        f"INSERT INTO forum_{noun}_votes ({noun}_id, user_id, value) VALUES (?, ?, ?)",
        [(item_id, voter, 1 if random.random() < 0.92 else -1) for voter in voters],
    )


def _add_report(db: Database, post: str, **columns: Any) -> None:
    post_id, created_at = db.all("SELECT id, created_at FROM forum_posts WHERE title = ?", post)[0]
    db.insert("forum_reports", post_id=post_id, created_at=created_at, **columns)
