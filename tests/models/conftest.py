import os

import pytest

from tests.models.serving import KEYS
from webwarden.models import managed


@pytest.fixture(autouse=True)
def own_keys_and_short_waits(monkeypatch):
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "ANTHROPIC_", "AZURE_OPENAI_", "OPENROUTER_", "TOGETHER_")):
            monkeypatch.delenv(name)
    for provider, variable in KEYS.items():
        monkeypatch.setenv(variable, f"secret-of-{provider}")
    monkeypatch.setattr(managed, "FIRST_BACKOFF", 0.001)
    monkeypatch.setattr(managed, "MAX_BACKOFF", 0.01)
