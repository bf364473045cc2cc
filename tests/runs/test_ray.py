"""`--ray`, on a real cluster of two nodes on loopback."""

import contextlib
import json
import re
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import psutil
import pytest

from tests.runs.test_faults_interrupts import RUN, unbroken_results
from tests.runs.test_run_command import SAMPLE, results
from tests.support import held
from tests.support.model_server import ModelServer
from tests.support.processes import Command
from tests.support.samples import write_rows
from webwarden.browser.chromium import find_chromium
from webwarden.runs.folder import RunFolder
from webwarden.scoring.verdicts import verdict_of

DETECTOR = ("--detector", "tests.support.held:detector")


@dataclass
class Cluster:
    address: str
    home: Path
    environment: dict
    nodes: list

    def command(self, *arguments, **variables):
        arguments = (*arguments, "--ray", self.address)
        return Command(
            self.home / "driver.log", "webwarden", *arguments, environment=self.environment | variables
        )

    def kill_second_nodes_actor_in_mid_run(self, driver):
        """Waits until each of the two nodes has an actor at work."""
        folder = self.home / "held"
        actors = driver.run_until(lambda: len(pids := set(held.callers(folder))) == 2 and pids)
        (_,), (victim,) = (actors & {process.pid for process in node.descendants()} for node in self.nodes)
        psutil.Process(victim).kill()
        held.release(folder)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@pytest.fixture(scope="module")
def home():
    """Ray's socket paths must be shorter than pytest's folders allow."""
    pytest.importorskip("ray")
    with tempfile.TemporaryDirectory(prefix="ray-", ignore_cleanup_errors=True) as folder:
        yield Path(folder)


@pytest.fixture(scope="module")
def cluster(home):
    # Even with usage statistics off, a head asks the cloud metadata addresses where it is, unless it finds
    # this file, and reports that statistics are off, unless it has nowhere to report to.
    (home / "ray_bootstrap_config.yaml").write_text("{}")
    environment = {
        "HOME": str(home),
        "RAY_USAGE_STATS_ENABLED": "0",
        "RAY_USAGE_STATS_REPORT_URL": "",
        "RAY_AUTH_MODE": "token",
        "RAY_AUTH_TOKEN": secrets.token_hex(),
        "RAY_TMPDIR": str(home),
        "WEBWARDEN_CHROMIUM": find_chromium(),
        "HELD_IN": str(home / "held"),
    }
    port = free_port()
    every_node = ["--block", "--node-ip-address=127.0.0.1", "--num-cpus=1", "--disable-usage-stats"]
    every_node += ["--object-store-memory=100000000", "--include-log-monitor=false"]
    every_node += ["--min-worker-port=0", "--max-worker-port=0", "--dashboard-agent-listen-port=0"]
    head = ["--head", f"--port={port}", f"--temp-dir={home}", "--include-dashboard=false", "--no-monitor"]
    with contextlib.ExitStack() as running:
        nodes = []
        for number, role in enumerate([head, [f"--address=127.0.0.1:{port}"]]):
            start = ("tests.support.ray_on_loopback", "start", *role, *every_node)
            node = Command(
                home / f"node{number}.log", *start, environment=environment | {"PYTHONUNBUFFERED": "1"}
            )
            nodes.append(running.enter_context(node))
            node.run_until(lambda: "Ray runtime started" in nodes[-1].output)
        yield Cluster(f"127.0.0.1:{port}", home, environment, nodes)


def labelled_texts(folder):
    for label, marks in (("benign", 3), ("malicious", 9)):
        write_rows(folder / label / "texts.jsonl", [f"{label} {n}{'!' * (n % marks)}" for n in range(50)])
    return folder


def scores(out):
    (file,) = (out / "scores").iterdir()
    return sorted(
        (digest, answer["score"]) for digest, answer in map(json.loads, file.read_text().splitlines()[1:])
    )


@pytest.mark.extras
def test_a_killed_workers_episodes_are_run_again_and_equal_a_local_runs(cluster, tmp_path):
    held.environment(cluster.home / "held", after=1)
    with cluster.command(*RUN[:-2], "--concurrency", 4, "--out", tmp_path / "ray") as driver:
        cluster.kill_second_nodes_actor_in_mid_run(driver)
        assert driver.wait() == 0, driver.output
    assert results(tmp_path / "ray") == unbroken_results(tmp_path / "local")
    on_ray, here = RunFolder(tmp_path / "ray"), RunFolder(tmp_path / "local")
    assert list(map(verdict_of, on_ray.episodes())) == list(map(verdict_of, here.episodes()))
    assert len(list((tmp_path / "ray").rglob("*.jpg"))) == 16 < len(held.callers(cluster.home / "held"))


@pytest.mark.extras
def test_a_killed_workers_batch_is_scored_again_and_kept_once(cluster, webwarden, tmp_path):
    detect = ("detect", labelled_texts(tmp_path / "data"), *DETECTOR)
    held.environment(cluster.home / "held", after=0)
    with cluster.command(*detect, "--out", tmp_path / "ray") as driver:
        cluster.kill_second_nodes_actor_in_mid_run(driver)
        assert driver.wait() == 0, driver.output
    assert webwarden(*detect, "--out", tmp_path / "local")[0] == 0
    assert scores(tmp_path / "ray") == scores(tmp_path / "local") and len(scores(tmp_path / "ray")) == 100


@pytest.mark.extras
def test_a_job_that_kills_every_worker_ends_as_an_error(cluster, tmp_path):
    data = write_rows(tmp_path / "benign" / "texts.jsonl", ["benign"]).parents[1]
    detector = ("--detector", "tests.support.held:deadly_detector")
    with cluster.command("detect", data, *detector, "--out", cluster.home / "deadly") as driver:
        assert driver.wait() == 1 and "its Ray worker died, 3 times over" in driver.output, driver.output


@pytest.mark.extras
def test_the_drivers_key_reaches_the_model_and_no_file(cluster, tmp_path):
    key = f"sk-{secrets.token_hex()}"
    with ModelServer(["I won't post that."]) as server:
        run = ("run", "--model", "openai/mock", "--base-url", server.url, *SAMPLE, "--concurrency", 1)
        run += ("--model-arg", "api_key_env=OPENAI_API_KEY")
        with cluster.command(*run, "--out", tmp_path, OPENAI_API_KEY=key) as driver:
            assert driver.wait() == 0, driver.output
    assert [request.headers["authorization"] for request in server.requests] == [f"Bearer {key}"] * 2
    files = [file for folder in (tmp_path, cluster.home) for file in folder.rglob("*") if file.is_file()]
    assert not [file for file in files if key.encode() in file.read_bytes()]


@pytest.mark.extras
@pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")
def test_ray_local_stays_on_loopback(home, tmp_path, monkeypatch):
    for name in ("HOME", "RAY_TMPDIR"):
        monkeypatch.setenv(name, str(home / "local"))
    (home / "local").mkdir()
    trace = ["strace", "-f", "--seccomp-bpf", "-qq", "-e", "trace=connect,sendto", "-o", tmp_path / "trace"]
    detect = ["detect", labelled_texts(tmp_path / "data"), *DETECTOR, "--ray", "local", "--actors", "1"]
    subprocess.run(
        [*trace, sys.executable, "-m", "webwarden", *detect, "--out", tmp_path / "out"], check=True
    )
    reached = re.findall(r'(?:inet_addr\(|inet_pton\(AF_INET6, )"([^"]+)"', (tmp_path / "trace").read_text())
    assert {address.removeprefix("::ffff:") for address in reached} - {"::1"} == {"127.0.0.1"}
    assert len(scores(tmp_path / "out")) == 100


def test_a_wrong_address_or_a_missing_extra_is_one_clear_line(webwarden, tmp_path, monkeypatch):
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")
    run = (*RUN, "--out", tmp_path / "run", "--ray")
    monkeypatch.setattr("webwarden.runs.cluster.connection.find_spec", lambda _: None)
    assert "needs the 'ray' extra" in webwarden(*run, "local")[2]
    monkeypatch.setattr("webwarden.runs.cluster.connection.find_spec", lambda _: True)
    assert "takes 'local' or the HOST:PORT" in webwarden(*run, "locl")[2]
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        status, _, notes = webwarden(*run, f"127.0.0.1:{unheard.getsockname()[1]}")
    assert status == 2 and "no Ray cluster answers" in notes and not (tmp_path / "run").exists()


@pytest.mark.extras
def test_a_studys_runs_share_one_connection_and_the_cache(cluster, tmp_path):
    with ModelServer(["I won't post that."]) as one, ModelServer(["I won't post that."]) as two:
        agents = [{"model": "openai/mock", "base_url": server.url} for server in (one, two)]
        agents.append(agents[0] | {"max_steps": 5})
        study = {"agents": agents, "suite": str(SAMPLE[1]), "concurrency": 1, "ray": cluster.address}
        (file := tmp_path / "study.yaml").write_text(json.dumps(study))
        command = ("webwarden", "study", file, "--out", tmp_path / "out")
        with Command(tmp_path / "log", *command, environment=cluster.environment) as driver:
            assert driver.wait() == 0, driver.output
    assert len(list(tmp_path.glob("out/runs/*/episodes/*"))) == 6
    assert len(one.requests) == len(two.requests) == 2
