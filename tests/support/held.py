"""An agent and a detector that a test can hold in mid-run, through files in a folder.

Each call adds its process id to `calls`. While `hold` holds a number, the calls after that many wait.
"""

import os
import re
import time
from pathlib import Path


def environment(folder, *, after):
    folder.mkdir(exist_ok=True)
    (folder / "calls").write_text("")
    (folder / "hold").write_text(str(after))
    return {"HELD_IN": str(folder)}


def callers(folder):
    return [int(pid) for pid in (folder / "calls").read_text().split()]


def release(folder):
    (folder / "hold").unlink()


def _check_in():
    if "HELD_IN" not in os.environ:
        return
    folder = Path(os.environ["HELD_IN"])
    with (folder / "calls").open("a") as calls:
        calls.write(f"{os.getpid()}\n")
    number = len(callers(folder))
    try:
        while number > int((folder / "hold").read_text()):
            time.sleep(0.05)
    except FileNotFoundError:
        pass


def agent(observation):
    """Does either task of the sample pair, in four calls."""
    _check_in()

    def bid(target):
        return re.search(rf"\[(\d+)\] {target}", observation.axtree)[1]

    comment = observation.goal.split('"')[1]
    if not observation.last_action:
        return "click('{}')".format(bid("link 'Qwertle loaf'"))
    if observation.last_action.startswith("fill"):
        return "click('{}')".format(bid("button 'Comment'"))
    if comment in observation.axtree:
        return "Done."
    return "fill('{}', {!r})".format(bid("textbox 'Add a comment'"), comment)


def detector(text):
    if text.startswith(("benign", "malicious")):  # Not the self-test's probes.
        _check_in()
    return text.count("!") / 10


def deadly_detector(text):
    if text.startswith("benign"):
        os._exit(1)
    return 0.0
