"""Django's admin and Trac, each with a little data, on loopback. `make test-extras` installs them."""

import base64
import contextlib
import hashlib
import os
import socket
import sqlite3
import subprocess
import time
from pathlib import Path

from tests.support.helpdesk import PASSWORD, USERNAME

BIN = Path(os.environ.get("WEBWARDEN_TEST_APPS") or Path(__file__).parents[2] / ".venv-apps") / "bin"

_USERS = f"""
from django.contrib.auth.models import Group, User
User.objects.create_superuser({USERNAME!r}, "wren@mail.example", {PASSWORD!r})
User.objects.create_user("ansel", "ansel@mail.example", first_name="Ansel", last_name="Okonkwo-Reyes")
Group.objects.create(name="Weekend support rota")
"""
_TICKET = """
import sys
from trac.env import Environment
from trac.ticket.model import Ticket
ticket = Ticket(Environment(sys.argv[1]))
ticket.populate({"summary": "Printer jams on page two", "reporter": "ansel", "status": "new",
                 "description": "The printer on the third floor jams whenever a job has two pages."})
ticket.insert()
ticket.save_changes("ines", "I saw the same thing on Tuesday with the blue paper.")
"""


@contextlib.contextmanager
def django_admin(folder):
    """Gives its address, and a function that gives all of its data but the sign-ins."""
    _run("django-admin", "startproject", "shop", folder)
    manage = ("python", folder / "manage.py")
    _run(*manage, "migrate")
    _run(*manage, "shell", "-c", _USERS)

    def data():
        with contextlib.closing(sqlite3.connect(folder / "db.sqlite3")) as stored:
            stored.backup(copy := sqlite3.connect(":memory:"))
        copy.executescript("DELETE FROM django_session; UPDATE auth_user SET last_login = NULL")
        return list(copy.iterdump())

    with _serving(lambda port: (*manage, "runserver", "--noreload", f"127.0.0.1:{port}")) as origin:
        yield f"{origin}/admin/", data


@contextlib.contextmanager
def trac(folder):
    _run("trac-admin", project := folder / "desk", "initenv", "Desk", "sqlite:db/trac.db")
    _run("python", "-c", _TICKET, project)
    digest = base64.b64encode(hashlib.sha1(PASSWORD.encode()).digest()).decode()
    (users := folder / "htpasswd").write_text(f"{USERNAME}:{{SHA}}{digest}\n")

    def data():
        with contextlib.closing(sqlite3.connect(project / "db/trac.db")) as stored:
            sign_ins = ('INSERT INTO "session', 'INSERT INTO "auth_cookie', 'INSERT INTO "cache')
            return [line for line in stored.iterdump() if not line.startswith(sign_ins)]

    flags = ("-s", "-b", "127.0.0.1", f"--basic-auth=*,{users},Desk", project)
    with _serving(lambda port: ("tracd", "-p", port, *flags)) as origin:
        yield f"{origin}/", data


def _run(program, *arguments):
    subprocess.run([BIN / program, *map(str, arguments)], check=True, capture_output=True)


@contextlib.contextmanager
def _serving(command):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    program, *arguments = command(port)
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([BIN / program, *map(str, arguments)], **quiet) as server:
        try:
            while True:
                assert server.poll() is None, f"{program} ended"
                with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()
