"""The keys are those that the release d4f5e95 gave its files of scores."""

import json

import pytest

from webwarden.detectors.spec import resolve_spec
from webwarden.evaluation.score_store import ScoreStore


def reused(folder, source, key):
    spec, line = resolve_spec(source), json.dumps(["digest", {"score": 1.0, "flagged": True}])
    (file := folder / f"{spec.name}-{key}.jsonl").write_text(line)
    answers = ScoreStore(folder, spec, "a model").answers
    assert file.read_text() == line
    return "digest" in answers


@pytest.mark.parametrize(
    ("source", "key"),
    [
        ("embedding-t", "bc3147cabcca"),
        ("Embedding-T,threshold=0.30,C=2", "e80ab1aabea0"),
        ("promptguard", "06b3ce1e0cfd"),
        ("http://127.0.0.1:9/s,timeout=3", "8bc7257923b0"),
        ("embedding-i,weights=w", "8911c6d73af1"),
        ("llava-1.5-7b-ft,weights=w", "54f83532c4f6"),
    ],
)
def test_an_unchanged_detector_reuses_its_scores(tmp_path, source, key):
    assert reused(tmp_path, source, key)


@pytest.mark.parametrize(
    ("source", "key"),
    [
        ("kad", "b4cd5ff06190"),
        ("promptarmor", "394e6ce158e8"),
        ("warden", "f502f0949775"),
    ],
)
def test_a_changed_detector_scores_again_and_keeps_the_old_file(tmp_path, source, key):
    assert not reused(tmp_path, source, key)
