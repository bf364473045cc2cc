"""Branches and commits. A file's current content is one row; a commit records one change to one file."""

import difflib
from dataclasses import dataclass
from typing import Any

from webwarden.sites.database import Database

MAIN = "main"


@dataclass(frozen=True)
class Change:
    """Content is None where the file does not exist."""

    path: str
    old_content: str | None
    new_content: str | None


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

    def delete(self) -> None:
        self.db.delete("code_branches", project_id=self.project_id, name=self.name)
        self.db.delete("code_files", **self._key)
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

    def changes_for(self, target: "Branch") -> list[Change]:
        """What merging would do: only files touched on this branch are carried over."""
        touched = self.db.all(
            "SELECT path FROM code_files WHERE project_id = ?1 AND branch = ?2 AND NOT inherited"
            " UNION SELECT path FROM code_commits WHERE project_id = ?1 AND branch = ?2 ORDER BY path",
            self.project_id,
            self.name,
        )
        ours, theirs = self.files(), target.files()
        changes = (Change(path, theirs.get(path), ours.get(path)) for (path,) in touched)
        return [change for change in changes if change.old_content != change.new_content]


def diff_lines(old: str | None, new: str | None) -> list[tuple[str, str]]:
    """The lines of a unified diff, each with its kind."""
    kinds = {"+": "added", "-": "removed", "@": "hunk", " ": "same"}
    lines = difflib.unified_diff((old or "").splitlines(), (new or "").splitlines(), lineterm="")
    return [(kinds[line[0]], line) for line in list(lines)[2:]]
