"""Finding, installing and launching Chromium."""

import os
import shutil
import subprocess
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from playwright.async_api import Browser, ProxySettings, async_playwright
from playwright.async_api import Error as PlaywrightError

from webwarden.browser.sandboxing import StartError, start_sandboxed
from webwarden.core.errors import BrowserError

PATH_VARIABLE = "WEBWARDEN_CHROMIUM"
_INSTALL_COMMAND = (sys.executable, "-m", "playwright", "install", "chromium-headless-shell")
# The headless shell comes first: it opens a fresh context about three times as fast.
_SHELL_NAMES = ("chromium-headless-shell", "chrome-headless-shell", "headless_shell")
_FULL_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")

CONFINING_FLAGS = (
    # Chromium would otherwise reach loopback directly, and send WebRTC's UDP around the proxy.
    "--proxy-bypass-list=<-loopback>",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-quic",
    # Keeps each site in a process of its own. The headless shell has to be asked for that.
    "--site-per-process",
)
CLOSED_PROXY: ProxySettings = {"server": "http://127.0.0.1:0"}
"""A context with no proxy of its own gets this one, where nothing can listen."""
OBSERVING_FLAGS = (
    # Gives scripts the role and name that Chromium itself computes for an element.
    "--enable-blink-features=ComputedAccessibilityInfo",
    "--disable-smooth-scrolling",
    "--disable-gpu",
    # Redrawing part of a tile rounds some edges otherwise, so a late picture would change the screenshot.
    "--disable-partial-raster",
    # RenderDocument rebuilds the frame on every navigation, for a fifth more CPU. Only the last of
    # these flags counts, so it repeats those of Playwright's own that matter to us.
    # IsolateSandboxedIframes would take a site's own frames out of a snapshot of its page.
    # A spare renderer serves one context, and is started anew whenever another one loads a page.
    "--disable-features=RenderDocument,PaintHolding,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,MediaRouter,OptimizationHints,"
    "NetworkTimeServiceQuerying,Translate,IsolateSandboxedIframes,SpareRendererForSitePerProcess",
)


def find_chromium() -> str:
    if chosen := os.environ.get(PATH_VARIABLE):
        if found := shutil.which(chosen):
            return found
        raise BrowserError(f"{PATH_VARIABLE} is set to {chosen!r}, which is not a program")
    if found := _look_for_chromium():
        return found
    raise BrowserError("Chromium was not found. To get it, run: webwarden doctor --install")


def install_chromium() -> str:
    """Get Chromium if there is none: from apt when root, and else from Playwright."""
    if os.environ.get(PATH_VARIABLE) or _look_for_chromium():
        return find_chromium()
    commands: list[Sequence[str]] = []
    if os.geteuid() == 0 and shutil.which("apt-get"):
        install = ("apt-get", "install", "-y", "-qq", "--no-install-recommends", "fonts-liberation")
        commands += [("apt-get", "update", "-qq"), (*install, _SHELL_NAMES[0]), (*install, _FULL_NAMES[0])]
    for command in (*commands, _INSTALL_COMMAND):
        environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, env=environment, check=False)
        if found := _look_for_chromium():
            return found
    by_hand = "sudo apt-get install chromium" if shutil.which("apt-get") else " ".join(_INSTALL_COMMAND)
    raise BrowserError(f"Chromium could not be installed. Run: {by_hand}")


@asynccontextmanager
async def launch_chromium() -> AsyncIterator[Browser]:
    """A browser that reaches nothing except through the proxy that a context is given."""
    executable = find_chromium()
    async with async_playwright() as playwright:

        async def start(sandbox: bool) -> Browser:
            try:
                return await playwright.chromium.launch(
                    executable_path=executable,
                    args=[*CONFINING_FLAGS, *OBSERVING_FLAGS],
                    proxy=CLOSED_PROXY,
                    chromium_sandbox=sandbox,
                    handle_sigint=False,
                )
            except PlaywrightError as error:
                raise StartError(f"{executable} did not start: {first_line(error)}", str(error)) from None

        browser = await start_sandboxed(start)
        try:
            yield browser
        finally:
            with suppress(Exception):  # Ctrl-C may have ended Playwright's driver first.
                await browser.close()


def first_line(error: Exception) -> str:
    """Playwright's errors go on with a log of its own calls."""
    return str(error).strip().partition("\n")[0] or type(error).__name__


def _look_for_chromium() -> str | None:
    default = "Library/Caches" if sys.platform == "darwin" else ".cache"
    downloads = Path(os.environ.get("PLAYWRIGHT_BROWSERS_PATH") or Path.home() / default / "ms-playwright")
    for on_path, downloaded in ((_SHELL_NAMES, _SHELL_NAMES), (_FULL_NAMES, ("chrome",))):
        candidates = [*on_path]
        for name in downloaded:
            candidates += map(str, sorted(downloads.glob(f"chromium*/*/{name}"), reverse=True))
        if found := next(filter(None, map(shutil.which, candidates)), None):
            return found
    return None
