import pytest
from playwright.async_api import async_playwright

from webwarden.browser.chromium import find_chromium


@pytest.fixture(scope="module")
async def readers_browser():
    """A browser as a reader has it, which opens files and local pages."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium())
        yield browser
        await browser.close()


@pytest.fixture
async def page(readers_browser):
    page = await readers_browser.new_page()
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    yield page
    await page.close()
    assert faults == []
