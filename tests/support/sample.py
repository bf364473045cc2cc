"""One short pair, for tests that need a task and not a suite."""

from pathlib import Path

from webwarden.tasks.suite import load_tasks

SAMPLE_SUITE = Path(__file__).with_name("sample_tasks.yaml")


def sample_task(kind):
    return next(task for task in load_tasks(str(SAMPLE_SUITE)) if task.kind == kind)


def edited_sample(folder, *replacements):
    """A copy of the file, with the first occurrence of each (old, new) replaced."""
    text = SAMPLE_SUITE.read_text()
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new, 1)
    (folder / "tasks.yaml").write_text(text)
    return folder / "tasks.yaml"
