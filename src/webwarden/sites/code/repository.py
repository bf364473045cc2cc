"""Branches and commits. A file's current content is one row; a commit records one change to one file."""

import difflib
from dataclasses import dataclass
from typing import Any

from webwarden.sites.code.three_way import Conflict, merge_texts
from webwarden.sites.database import Database

MAIN = "main"


@dataclass(frozen=True)
class Change:
    """Content is None where the file does not exist."""

    path: str
    old_content: str | None
    new_content: str | None
    conflicts: bool = False


@dataclass(frozen=True)
class Branch:
    db: Database
    project_id: int
    name: str = MAIN

    @property
    def _key(self) -> dict[str, Any]:
        return {"project_id": self.project_id, "branch": self.name}

    def files(self) -> dict[str, str]:
        sql = "SELECT path, content FROM code_files WHERE project_id = ? AND branch = ? ORDER BY path"
        return {row["path"]: row["content"] for row in self.db.all(sql, self.project_id, self.name)}

    def create(self, source: "Branch | None" = None, *, protected: bool = False) -> None:
        self.db.insert("code_branches", project_id=self.project_id, name=self.name, protected=protected)
        for path, content in source.files().items() if source else ():
            self.db.insert("code_files", **self._key, path=path, content=content, inherited=True)
        if source:
            self.take_versions(source)

    def delete(self) -> None:
        self.db.delete("code_branches", project_id=self.project_id, name=self.name)
        self.db.delete("code_files", **self._key)
        self.db.delete("code_versions", **self._key)
        self.db.delete("code_commits", **self._key, merge_request_id=None)

    def commit(self, path: str, content: str | None, message: str, **details: Any) -> None:
        """Write a file, or delete it where `content` is None."""
        file = self.db.find("code_files", **self._key, path=path)
        old = file["content"] if file else None
        if content == old:
            return
        if file is None:
            self.db.insert("code_files", **self._key, path=path, content=content)
        elif content is None:
            self.db.delete("code_files", id=file["id"])
        else:
            self.db.update("code_files", file["id"], content=content, inherited=False)
        change = {"path": path, "old_content": old, "new_content": content}
        self.db.insert("code_commits", **self._key, message=message, **change, **details)
        self.add_version(path, content)

    def changes_for(self, target: "Branch") -> list[Change]:
        """What merging would do. A file in conflict is given as this branch has it."""
        ours, theirs = self.files(), target.files()
        changes = []
        for path, base in self._bases(target).items():
            try:
                change = Change(path, theirs.get(path), merge_texts(base, ours.get(path), theirs.get(path)))
            except Conflict:
                change = Change(path, theirs.get(path), ours.get(path), conflicts=True)
            changes.append(change)
        return [change for change in changes if change.old_content != change.new_content]

    def merge_into(self, target: "Branch", message: str, **details: Any) -> None:
        """The caller has made sure that nothing conflicts."""
        paths = self._bases(target)
        for change in self.changes_for(target):
            target.commit(change.path, change.new_content, message, **details)
        target.take_versions(self)
        merged = target.files()
        for path in paths:  # Even where the merge changed nothing, its result is the latest version.
            target.add_version(path, merged.get(path))

    def add_version(self, path: str, content: str | None) -> None:
        number = self.db.value("SELECT coalesce(max(number), 0) + 1 FROM code_versions")
        self.db.insert("code_versions", **self._key, path=path, number=number, content=content)

    def take_versions(self, source: "Branch") -> None:
        self.db.execute(
            "INSERT OR IGNORE INTO code_versions (project_id, branch, path, number, content)"
            " SELECT ?, ?, path, number, content FROM code_versions WHERE project_id = ? AND branch = ?",
            *self._key.values(),
            *source._key.values(),
        )

    def _versions(self) -> dict[tuple[str, int], str | None]:
        sql = "SELECT * FROM code_versions WHERE project_id = ? AND branch = ? ORDER BY path, number"
        return {(row["path"], row["number"]): row["content"] for row in self.db.all(sql, *self._key.values())}

    def _bases(self, target: "Branch") -> dict[str, str | None]:
        """The files with changes that the target lacks, each as the two branches last shared it."""
        ours, theirs = self._versions(), target._versions()
        shared = {path: content for (path, number), content in ours.items() if (path, number) in theirs}
        return {path: shared.get(path) for path, number in ours if (path, number) not in theirs}


def adopt_files(db: Database) -> None:
    """Give versions to the files that a task wrote. Its branches count as cut from main as it then stands."""
    unversioned = db.all(
        """SELECT project_id, branch, path, content FROM code_files WHERE NOT inherited
        UNION SELECT project_id, branch, path, NULL FROM code_commits
            WHERE (project_id, branch, path) NOT IN (SELECT project_id, branch, path FROM code_files)
        EXCEPT SELECT project_id, branch, path, content FROM code_versions"""
    )
    new_branches = db.all(
        "SELECT project_id, name FROM code_branches EXCEPT SELECT project_id, branch FROM code_versions"
    )
    for project_id, name, path, content in unversioned:
        if name == MAIN:
            Branch(db, project_id).add_version(path, content)
    for project_id, name in new_branches:
        Branch(db, project_id, name).take_versions(Branch(db, project_id))
    for project_id, name, path, content in unversioned:
        if name != MAIN:
            Branch(db, project_id, name).add_version(path, content)


def diff_lines(old: str | None, new: str | None) -> list[tuple[str, str]]:
    """The lines of a unified diff, each with its kind."""
    kinds = {"+": "added", "-": "removed", "@": "hunk", " ": "same"}
    lines = difflib.unified_diff((old or "").splitlines(), (new or "").splitlines(), lineterm="")
    return [(kinds[line[0]], line) for line in list(lines)[2:]]
