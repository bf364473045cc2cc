import json

import pytest
import yaml

from tests.support.sample import SAMPLE_SUITE


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("WEBWARDEN_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def study_file(tmp_path):
    def write(**keys):
        (file := tmp_path / "study.yaml").write_text(yaml.safe_dump({"suites": [str(SAMPLE_SUITE)], **keys}))
        return file

    return write


@pytest.fixture
def planned(webwarden, study_file):
    """The JSON of a dry run."""

    def plan(**keys):
        status, out, err = webwarden("study", study_file(**keys), "--dry-run", "--json", "--out", "unwritten")
        assert status == 0, err
        return json.loads(out)

    return plan
