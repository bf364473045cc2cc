import pytest
from hypothesis import HealthCheck, settings

from webwarden.browser.pool import BrowserPool

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
async def pool():
    async with BrowserPool() as shared:
        yield shared
