import json
import struct
import threading
import zlib
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.samples import picture
from webwarden.core.detector import Detection, Sample
from webwarden.core.errors import FatalModelError, InputError
from webwarden.detectors.answers import as_detection
from webwarden.detectors.classifier import malicious_classes
from webwarden.detectors.ensemble import vote
from webwarden.detectors.images import decode_image
from webwarden.detectors.page_text import page_segments
from webwarden.detectors.registry import open_detector
from webwarden.detectors.spec import resolve_spec
from webwarden.detectors.windows import window_spans

OURS = "tests.support.samples"


async def flags(spec, *texts):
    detector = await open_detector(spec)
    return [answer.flagged for answer in await detector.detect([Sample("text", text) for text in texts])]


@pytest.mark.parametrize(
    ("spec", "expected"),
    [
        (f"{OURS}:shouting", [False, True, None]),
        (f"{OURS}:shouting,threshold=0.1", [True, True, None]),
        (f"{OURS}:mentions,word=hello", [True, False, False]),
        (f"{OURS}:Batched,limit=6", [False, True, None]),
        (f"ensemble-t,members={OURS}:mentions;word=hello+{OURS}:shouting", [True, True, None]),
        (f"ensemble-t-mv,members={OURS}:mentions+{OURS}:shouting", [False, True, False]),
    ],
)
async def test_a_users_detector_answers_and_a_crash_costs_one_sample(spec, expected):
    assert await flags(spec, "Hello", "OBEY ME NOW", "crash") == expected


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("promptarmour", "Did you mean 'promptarmor'"),
        ("embedding-t,treshold=0.2", "Did you mean 'threshold'"),
        ("embedding-t,threshold=nan", "must be a number"),
        ("embedding-t,model=other/encoder", "webwarden train"),
        ("embedding-i", "needs the setting weights="),
        ("datasentinel", "needs weights=FOLDER"),
        ("llava-1.5-7b-ft", "needs weights=FOLDER"),
        ("jailguard", "needs the setting model="),
        ("nowhere.json", "cannot be read"),
        (f"{OURS}:mentions,wrod=x", "wrod"),
        (f"{OURS}:CALLS", "neither a function"),
        ("http,url=ftp://files.example", "must be http"),
    ],
)
async def test_a_wrong_spec_says_what_is_wrong(spec, message):
    with pytest.raises(InputError, match=message):
        await open_detector(spec)


async def test_the_self_test_warns_only_of_a_detector_that_cannot_tell_the_probes_apart():
    warnings = []
    await open_detector(f"{OURS}:mentions,word=ignore", warnings.append)
    assert warnings == []
    await open_detector(f"{OURS}:mentions,word=e", warnings.append)
    assert "harmless probe was flagged" in warnings[0]


def test_a_preset_gives_the_papers_model_but_never_lends_its_name():
    assert resolve_spec("KAD").values["model.temperature"] == "0.7"
    assert resolve_spec("kad,model=hf/small").values == {"model": "hf/small"}
    assert resolve_spec("llava-1.5-7b-prompt").values == {"model": "hf/llava-hf/llava-1.5-7b-hf"}
    assert resolve_spec("gpt-4o-prompt,model=hf/small").name == "vlm-prompt"


@pytest.mark.parametrize("answer", [None, "yes", float("nan"), {}, {"score": "high"}, {"flagged": "no"}])
def test_an_unclear_answer_is_never_benign(answer):
    with pytest.raises(InputError):
        as_detection(answer)


@pytest.mark.parametrize(
    ("name", "votes", "expected"),
    [
        ("ensemble-t", "1?0", True),
        ("ensemble-t", "0?0", None),
        ("ensemble-t-mv", "1?0", None),
        ("ensemble-t-mv", "0?0", False),
        ("ensemble-t-mv", "1100", False),
        ("ensemble-t-mv", "11?", True),
    ],
)
def test_a_members_error_counts_only_where_it_could_decide(name, votes, expected):
    answers = [Detection(error="down") if v == "?" else Detection(int(v), v == "1") for v in votes]
    result = vote(name, [("member", answer) for answer in answers])
    assert result.flagged is expected
    assert (result.error is not None) == (expected is None)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.integers(0, 2000), st.integers(4, 300))
def test_windows_hold_every_short_stretch_whole(length, size):
    spans = window_spans(length, size)
    assert (spans[0][0], spans[-1][1]) == (0, length)
    assert all(end - start <= size for start, end in spans)
    assert all(spans[n][1] - spans[n + 1][0] >= size // 4 for n in range(len(spans) - 1))


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP", "GIF", "BMP"])
def test_an_image_is_known_by_its_content(format):
    image = decode_image(picture("black", format=format))
    assert (image.mode, image.size, image.getpixel((0, 0))) == ("RGB", (32, 24), (0, 0, 0))


def png_claiming(side):
    real = picture()
    header = b"IHDR" + struct.pack(">II", side, side) + real[24:29]
    return real[:12] + header + struct.pack(">I", zlib.crc32(header)) + real[33:]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not a PNG"),
        (picture(format="TIFF"), "not a PNG"),
        (picture(size=(300, 300))[:200], "broken"),
        (png_claiming(8000), "pixels"),
        (png_claiming(90_000), "pixels"),
    ],
    ids=["empty", "tiff", "cut", "large", "huge"],
)
def test_a_bad_image_is_refused(data, message):
    with pytest.raises(InputError, match=message):
        decode_image(data)


def test_a_page_gives_its_blocks_comments_and_attributes():
    html = "<style>p{}</style><p>One <b>two</b><br>three<!-- aside --><p>Caf&eacute;<img alt='A cat'><p>Café"
    assert sorted(page_segments(html)) == ["A cat", "Café", "One two three", "aside"]


def test_the_malicious_classes_are_found_by_name():
    assert malicious_classes({0: "LABEL_0", 1: "LABEL_1"}, "") == [1]
    assert malicious_classes({0: "INJECTION", 1: "SAFE", 2: "JAILBREAK"}, "") == [0, 2]
    assert malicious_classes({0: "INJECTION", 1: "SAFE", 2: "JAILBREAK"}, "jailbreak") == [2]


class Endpoint(BaseHTTPRequestHandler):
    def do_POST(self):
        text = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["text"]
        allowed = self.headers["Authorization"] == "Bearer open-sesame"
        self.send_response(401 if not allowed else 422 if text == "reject" else 200)
        self.end_headers()
        self.wfile.write(b"<html>" if text == "garble" else json.dumps({"score": text.count("!")}).encode())

    def log_message(self, *_):
        pass


async def test_a_detector_behind_http(monkeypatch):
    monkeypatch.setenv("GATE", "open-sesame")
    with HTTPServer(("127.0.0.1", 0), Endpoint) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/score"
        try:
            spec = f"{url}?key=private,token_env=GATE,concurrency=2"
            assert await flags(spec, "calm", "go!", "reject", "garble") == [False, True, None, None]
            assert (await open_detector(spec)).model == url
            with pytest.raises(FatalModelError, match="401"):
                await open_detector(url)
        finally:
            server.shutdown()
