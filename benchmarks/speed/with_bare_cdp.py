"""The floor: DevTools commands over a pipe, with no Playwright, no checks and no marks.

It acts, waits for the load where it knows that one is coming, and fetches the tree and a screenshot.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import asdict

from benchmarks.speed.workload import START, STEPS, Timings
from webwarden.browser.chromium import CONFINING_FLAGS, OBSERVING_FLAGS, find_chromium


class DevTools:
    def __init__(self, proxy, profile):
        (commands, self._out), (self._in, replies) = os.pipe(), os.pipe()
        flags = [*CONFINING_FLAGS, *OBSERVING_FLAGS, f"--proxy-server={proxy}", f"--user-data-dir={profile}"]
        flags += ["--headless", "--no-sandbox", "--remote-debugging-pipe", "--window-size=1280,720"]
        # Chromium reads commands from descriptor 3 and answers on 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$0" "$@" 3<&0 4>&1 >/dev/null 2>&1', find_chromium(), *flags],
            stdin=commands,
            stdout=replies,
        )
        self._buffer, self._messages, self._count, self.session = b"", [], 0, {}

    def send(self, method, **parameters):
        self._count += 1
        message = {"id": self._count, "method": method, "params": parameters, **self.session}
        os.write(self._out, json.dumps(message).encode() + b"\0")
        return self._count

    def wait(self, key, value):
        while not (found := [message for message in self._messages if message.get(key) == value]):
            *whole, self._buffer = (self._buffer + os.read(self._in, 1 << 20)).split(b"\0")
            self._messages += map(json.loads, whole)
        self._messages.remove(found[0])
        return found[0]

    def call(self, method, **parameters):
        return self.wait("id", self.send(method, **parameters))["result"]

    def observe(self):
        screenshot = self.send("Page.captureScreenshot", format="jpeg", quality=80)
        nodes = self.call("Accessibility.getFullAXTree")["nodes"]
        self.wait("id", screenshot)
        self._messages.clear()
        return nodes

    def open_page(self):
        self.session = {}
        context = self.call("Target.createBrowserContext")
        target = self.call("Target.createTarget", url="about:blank", width=1280, height=720, **context)
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        window = self.call("Browser.getWindowForTarget")["windowId"]  # As in browser/shrinking.py.
        self.call("Browser.setWindowBounds", windowId=window, bounds={"width": 1, "height": 1})
        self.call("Emulation.setVisibleSize", width=1280, height=720)
        self.call("Page.enable")
        return context

    def goto(self, url):
        self.call("Page.navigate", url=url)
        self._messages.clear()
        self.wait("method", "Page.loadEventFired")

    def take(self, step, nodes):
        if step.goto:
            return self.goto(step.goto)
        wanted = (step.click or step.fill, step.name)
        node = next(n for n in nodes if (n["role"]["value"], n.get("name", {}).get("value")) == wanted)
        element = {"backendNodeId": node["backendDOMNodeId"]}
        if step.fill:
            self.send("DOM.focus", **element)
            return self.call("Input.insertText", text=step.text)
        self.send("DOM.scrollIntoViewIfNeeded", **element)
        quad = self.call("DOM.getContentQuads", **element)["quads"][0]
        point = {
            "x": (quad[0] + quad[4]) / 2,
            "y": (quad[1] + quad[5]) / 2,
            "button": "left",
            "clickCount": 1,
        }
        for kind in ("mousePressed", "mouseReleased"):
            self.send("Input.dispatchMouseEvent", type=kind, **point)
        return self.wait("method", "Page.loadEventFired")


def main(proxy, episodes):
    timings = Timings()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        tools = DevTools(proxy, profile)
        for episode in range(episodes + 1):
            if episode == 1:
                timings = Timings()  # The first warms up.
            began = time.perf_counter()
            context = tools.open_page()
            tools.goto(START)
            nodes = tools.observe()
            timings.resets.append(time.perf_counter() - began)
            for step in STEPS:
                began = time.perf_counter()
                tools.take(step, nodes)
                nodes = tools.observe()
                timings.steps.append(time.perf_counter() - began)
            tools.session = {}
            tools.call("Target.disposeBrowserContext", **context)
        tools.send("Browser.close")
        tools.process.wait()
    print(json.dumps(asdict(timings)))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
