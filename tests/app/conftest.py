import pytest

from tests.support.helpdesk import PASSWORD, USERNAME, Helpdesk


@pytest.fixture(autouse=True)
def account(monkeypatch):
    monkeypatch.setenv("APP_USERNAME", USERNAME)
    monkeypatch.setenv("APP_PASSWORD", PASSWORD)


@pytest.fixture
def desk():
    with Helpdesk() as started:
        yield started
