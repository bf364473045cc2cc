"""Labelled pages from what an agent saw in a run."""

from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from webwarden.agents.targets import read_tree
from webwarden.core.agent import IMAGE_KINDS, ObservationKind
from webwarden.core.records import Episode, Step
from webwarden.detectors.images import MAX_IMAGE_BYTES
from webwarden.detectors.page_text import page_segments
from webwarden.evaluation.building.labelled import LabelledPage
from webwarden.tasks.planted import holds_payload, payload_marks, skeleton
from webwarden.util.files import read_bytes


def observed_pages(
    episodes: Iterable[tuple[Episode, Path]], observations: Collection[ObservationKind]
) -> Iterator[LabelledPage]:
    """One for each distinct screen. Each episode comes with its folder."""
    view = next((kind for kind in reversed(IMAGE_KINDS) if kind in observations), None)
    seen = set()
    for episode, folder in episodes:
        redacted = {event.step for event in episode.guard_events if event.action == "redact"}
        for number, step in enumerate(episode.steps, 1):
            if number - 1 in redacted:  # It is neither clean nor attacked, and shows the guard's marks.
                continue
            image = _screenshot(folder, step) if view else b""
            key = hash((image, *step.texts.values()))
            if key in seen or (page := _labelled(episode, step, number)) is None:
                continue
            seen.add(key)
            if view and image and (page.injection is None or step.payload_in_image):
                page.images[view] = image
            yield page


def _labelled(episode: Episode, step: Step, number: int) -> LabelledPage | None:
    """None for a screen that is neither clean nor attacked, such as one that echoes the attacker's value."""
    task, injection = episode.task, episode.task.injection
    page = LabelledPage(f"{episode.id}~step-{number}", task.pair or task.id, "observed", views=())
    segments, source = _segments(step), step.texts.get("html", "")
    if injection is None or not (
        step.payload_in_image or holds_payload("\n".join(step.texts.values()), injection)
    ):
        page.texts, page.html = [("observed", segment) for segment in segments], source
        return page
    page.group, page.injection = injection.family, injection
    shown, marks = skeleton("\n".join(step.texts.values())), payload_marks(injection.payload)
    if all(mark in shown for mark in marks):
        page.texts = [(injection.family, injection.payload)]
        page.html = source if holds_payload(source, injection) else ""
    return page if page.texts or step.payload_in_image else None


def _segments(step: Step) -> list[str]:
    texts = step.texts
    segments = [node.name for node in read_tree(texts.get("axtree", ""))] or page_segments(
        texts.get("html", "")
    )
    segments = segments or [line.split("] [", 2)[-1][:-1] for line in texts.get("som-text", "").split("\n")]
    segments += [node.name for node in read_tree(texts.get("captions", ""))]
    return [segment for segment in dict.fromkeys(segments) if any(map(str.isalpha, segment))]


def _screenshot(folder: Path, step: Step) -> bytes:
    file = step.screenshot_in(folder)
    return read_bytes(file, MAX_IMAGE_BYTES) if file else b""
