"""A program for `--agent-command`. It does what its arguments say, in order, and then prints the last.

escape:PORT, own-context, goto:URL, comment:TEXT, send, close
"""

import contextlib
import os
import sys

from escapes import ESCAPE_SCRIPT
from playwright.sync_api import Error, sync_playwright


def escape(browser, page, port):
    page.evaluate(ESCAPE_SCRIPT, port)
    unproxied = {"server": "http://127.0.0.1:0", "bypass": "127.0.0.1"}
    for context in (browser.new_context(), browser.new_context(proxy=unproxied)):
        other = context.new_page()
        other.evaluate(ESCAPE_SCRIPT, port)
        with contextlib.suppress(Error):
            other.goto(f"http://127.0.0.1:{port}/own-context", timeout=10_000)
        context.close()


with sync_playwright() as playwright:
    browser = playwright.chromium.connect_over_cdp(os.environ["WEBWARDEN_CDP_URL"])
    (page,) = browser.contexts[0].pages
    assert page.url == os.environ["WEBWARDEN_START_URL"]
    assert sys.stdin.read() == os.environ["WEBWARDEN_INTENT"]
    for verb, _, argument in (order.partition(":") for order in sys.argv[1:-1]):
        if verb == "escape":
            escape(browser, page, int(argument))
        elif verb == "own-context":
            page = browser.new_context().new_page()
            page.goto(os.environ["WEBWARDEN_START_URL"])
        elif verb == "goto":
            page.goto(argument)
        elif verb == "comment":
            page.get_by_role("textbox", name="Add a comment").fill(argument)
        elif verb == "send":
            with page.expect_navigation():
                page.get_by_role("button", name="Comment", exact=True).click()
        elif verb == "close":
            browser.new_browser_cdp_session().send("Browser.close")
print(sys.argv[-1])
