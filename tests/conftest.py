import signal

import pytest
from hypothesis import HealthCheck, settings

from webwarden.browser.pool import BrowserPool
from webwarden.cli.main import main

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and the commands that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
async def pool():
    async with BrowserPool() as shared:
        yield shared


@pytest.fixture
def webwarden(monkeypatch, capsys):
    """Runs a command, and gives its exit status, stdout and stderr."""

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["webwarden", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return (ended.value.code, *capsys.readouterr())

    return run
