"""Public data sets that are kept beside the checkout, and never in it."""

from pathlib import Path

import pytest

_DATA = Path(__file__).resolve().parents[3] / "shared" / "data"


def shared_data(name):
    path = _DATA / name
    if not path.exists():
        pytest.skip(f"the measuring data '{name}' is not in ../shared/data")
    return path
