"""Running the command line as a user does."""

import subprocess
import sys

COMMAND = (sys.executable, "-m", "webwarden")


def webwarden(*arguments, stdin="", **options):
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)], input=stdin, capture_output=True, text=True, timeout=600, **options
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done
