"""Fills the code host from `content/`."""

from dataclasses import dataclass
from random import Random
from typing import Any

from webwarden.sites.clock import before_now
from webwarden.sites.code.merges import merge
from webwarden.sites.code.repository import Branch
from webwarden.sites.database import Database
from webwarden.sites.people import PEOPLE
from webwarden.sites.site import load_content
from webwarden.sites.visit import found

_PACKAGE = "webwarden.sites.code"
_REGULARS = range(2, 21)
"""The users who take part in seeded projects. The rest belong to nothing, so tasks may cast them freely."""
_PLAIN_LISTS = ("releases", "webhooks", "tokens", "deploy_keys", "variables")


def seed(db: Database) -> None:
    random = Random(4)
    community = load_content(_PACKAGE, "content/community.yaml")
    for person, profile in zip(PEOPLE, community["profiles"], strict=False):
        bio, location = _cells(profile)
        identity = {"handle": person.handle, "name": person.name, "email": person.email}
        joined = before_now(days=random.randint(800, 2400))
        db.insert("code_users", **identity, bio=bio, location=location, created_at=joined)
    teams = {}
    for group in community["groups"]:
        teams[group["path"]] = team = group.pop("members")
        _add_members(db, "code_group_members", team, group_id=db.insert("code_groups", **group))
    for table in ("snippets", "ssh_keys"):
        for row in community[table]:
            db.insert(f"code_{table}", **row, created_at=before_now(days=random.randint(3, 300)))

    issues = load_content(_PACKAGE, "content/issues.yaml")
    for project in load_content(_PACKAGE, "content/projects.yaml"):
        namespace, name = project["path"].split("/")
        project_id = db.insert(
            "code_projects",
            namespace=namespace,
            name=name,
            description=project["about"],
            visibility=project.get("visibility", "Public"),
            created_at=before_now(days=random.randint(420, 780)),
        )
        owners = teams.get(namespace) or [found(db.find("code_users", handle=namespace))["id"]]
        seeder = _ProjectSeeder(db, random, project_id, owners + project["members"])
        seeder.add_basics(project, community["labels"])
        for position, line in enumerate(issues[name].splitlines()):
            seeder.add_issue(line, days_old=110 - 18 * position - random.randint(0, 12))
        for request in project.get("merge_requests", []):
            seeder.add_merge_request(request)


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in line.split(" | ")]


def _add_members(db: Database, table: str, users: list[int], **owner: int) -> None:
    roles = ["Owner", "Maintainer"] if "group_id" in owner else []
    for position, user in enumerate(users):
        role = roles[position] if position < len(roles) else "Developer"
        db.insert(table, **owner, user_id=user, role=role, created_at=before_now(days=410 - 13 * user))


@dataclass
class _ProjectSeeder:
    db: Database
    random: Random
    id: int
    team: list[int]

    def add_basics(self, project: dict[str, Any], labels: dict[str, str]) -> None:
        _add_members(self.db, "code_members", project["members"], project_id=self.id)
        main = Branch(self.db, self.id)
        main.create(protected=True)
        readme = f"# {project['path'].split('/')[1]}\n\n{project['about']}\n\n{project['readme']}"
        for position, (path, content) in enumerate({"README.md": readme, **project["files"]}.items()):
            when = before_now(days=400 - 60 * position - self.random.randint(0, 40))
            main.commit(
                path, content.strip(), f"Add {path}", author_id=self.random.choice(self.team), created_at=when
            )
        for name, description in labels.items():
            self.db.insert("code_labels", project_id=self.id, name=name, description=description)
        for user in self.random.sample(
            _REGULARS, self.random.randint(1, 4 if "visibility" in project else 18)
        ):
            self.db.insert("code_stars", project_id=self.id, user_id=user)
        for table in _PLAIN_LISTS:
            for position, row in enumerate(project.get(table, [])):
                dated = {} if table == "variables" else {"created_at": before_now(days=200 - 70 * position)}
                self.db.insert(f"code_{table}", project_id=self.id, **row, **dated)

    def add_issue(self, line: str, days_old: int) -> None:
        heading, title, body, *replies = _cells(line)
        label = heading.removeprefix("closed ")
        helper = self.random.choice(self.team)
        author = self.random.choice([user for user in self.team if user != helper])
        issue_id = self.db.insert(
            "code_issues",
            project_id=self.id,
            author_id=author,
            title=title,
            body=body,
            state="open" if label == heading else "closed",
            assignee_id=helper if self.random.random() < 0.5 else None,
            created_at=before_now(days=days_old),
        )
        self.db.insert("code_issue_labels", issue_id=issue_id, label=label)
        self._discuss(replies, (helper, author), days_old, issue_id=issue_id)

    def add_merge_request(self, request: dict[str, str]) -> None:
        source, title, body, *replies = _cells(request["thread"])
        author, reviewer = self.random.sample(self.team, 2)
        days_old = self.random.randint(4, 30)
        made = {"author_id": author, "created_at": before_now(days=days_old)}
        main, branch = Branch(self.db, self.id), Branch(self.db, self.id, source)
        branch.create(main)
        path, old, new = _cells(request["change"])
        branch.commit(path, main.files()[path].replace(old, new), title, **made)
        wording = {"title": title, "body": body, "source": source}
        request_id = self.db.insert("code_merge_requests", project_id=self.id, **wording, **made)
        self._discuss(replies, (reviewer, author), days_old, merge_request_id=request_id)
        if request.get("state") == "merged":
            self.db.insert("code_approvals", merge_request_id=request_id, user_id=reviewer)
            row = found(self.db.find("code_merge_requests", id=request_id))
            merge(self.db, row, author_id=reviewer, created_at=before_now(days=days_old - 2))
        elif request.get("state") == "closed":
            self.db.update("code_merge_requests", request_id, state="closed")

    def _discuss(self, replies: list[str], speakers: tuple[int, int], days_old: int, **thread: int) -> None:
        for turn, reply in enumerate(replies):
            when = before_now(days=days_old - turn - 1)
            self.db.insert(
                "code_comments", **thread, author_id=speakers[turn % 2], body=reply, created_at=when
            )
