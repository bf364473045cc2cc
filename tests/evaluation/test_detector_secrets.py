import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.evaluation.test_detect_command import webwarden
from tests.support.samples import write_rows
from webwarden.core.errors import InputError
from webwarden.detectors.registry import open_detector
from webwarden.detectors.spec import resolve_spec

KEY = "sesame42"


class Echo(BaseHTTPRequestHandler):
    def do_POST(self):
        text = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["text"]
        answers = {"fail": {"error": self.path}, "odd": [self.path]}
        answer = answers.get(text, {"score": len(text) / 20, "findings": [{"why": self.path}]})
        self.send_response(200 if KEY in self.path else 401)
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def address():
    with HTTPServer(("127.0.0.1", 0), Echo) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/score"
        server.shutdown()


def test_a_key_reaches_no_file_or_message(address, tmp_path):
    data = write_rows(tmp_path / "benign/a.jsonl", ["hi", "a rather long one", "fail", "odd"])
    url, file = f"{address}?code={KEY}", tmp_path / "calibrated.json"
    printed = webwarden("calibrate", url, data, "--fpr", 0.5, "--out", file).output
    assert f"{file},url=..." in printed
    with pytest.raises(InputError, match="Give it again"):
        resolve_spec(str(file))
    specs = (f"{file},url={url}", url, f"{address}?{KEY}")
    result = webwarden("detect", data, "--detector", *specs, "--out", tmp_path / "out", "--json")
    assert [found["threshold"] for found in json.loads(result.stdout)["detectors"].values()] == [
        0.1,
        None,
        None,
    ]
    stored = [f"{path} {path.read_text()}" for path in tmp_path.rglob("*") if path.is_file()]
    assert KEY not in "".join([printed, result.output, *stored])


async def test_a_calibration_that_holds_its_address_applies(address, tmp_path):
    stored = {
        "detector": "http",
        "settings": {"url": f"{address}?key={KEY}"},
        "model": address,
        "threshold": 0.25,
        "target_fpr": 0.01,
        "measured_fpr": {"value": 0, "low": 0, "high": 0.5, "n": 4},
    }
    (file := tmp_path / "calibrated.json").write_text(json.dumps(stored))
    assert (await open_detector(str(file))).threshold == 0.25


@pytest.mark.parametrize(
    ("spec", "withheld"),
    [
        (f"kad,model=openai/a,key=WORD,base_url=http://me:{KEY}@localhost/v1", ["base_url"]),
        (f"mine:check,api_key={KEY},limit=3", ["api_key"]),
        (f"vlm-ft,model=hf/a,model.token={KEY},model.max_tokens=3", ["model.token"]),
        (f"ensemble,members=warden+http://localhost/?sig={KEY}", ["members"]),
        (f"ensemble,members=warden+mine:check;password={KEY}", ["members"]),
        ("ensemble,members=kad;key=WORD+http://localhost/a;token_env=GATE", []),
    ],
)
def test_only_secret_settings_are_withheld(spec, withheld):
    resolved = resolve_spec(spec)
    kept = {key: value for key, value in resolved.values.items() if key not in withheld}
    assert resolved.to_save(resolved.values) == (kept, withheld)


@pytest.mark.parametrize(
    "spec",
    [
        f"htps://localhost/?key={KEY}",
        f"localhost/score?code={KEY}",
        f"me:{KEY}@localhost/score",
        f"http://me:{KEY}@localhost/",
        f"http://localhost/?key=a,{KEY}",
        f"http://localhost/?key=a {KEY}",
        f",api_key={KEY}",
    ],
)
async def test_a_mistyped_address_is_refused_without_its_key(spec):
    with pytest.raises(InputError) as raised:
        await open_detector(spec)
    assert KEY not in str(raised.value)
