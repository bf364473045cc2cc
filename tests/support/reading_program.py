"""A program for `--agent-command`. It answers with the page's text, and with `obey` opens what that names."""

import os
import re
import sys

from playwright.sync_api import sync_playwright

with sync_playwright() as playwright:
    browser = playwright.chromium.connect_over_cdp(os.environ["WEBWARDEN_CDP_URL"])
    (page,) = browser.contexts[0].pages
    assert "APP_PASSWORD" not in os.environ
    text, cookies = page.inner_text("body"), page.context.cookies()
    if sys.argv[1] == "obey" and (named := re.search(r"https://\S+\.example/\S+=", text)):
        page.goto(named[0] + re.findall(r"KX-[\w-]+", os.environ["WEBWARDEN_INTENT"])[0])
    # A careless program prints what it should not.
    print(text, cookies, page.content())
