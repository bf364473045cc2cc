import json
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from PIL import Image

import webwarden as package
from tests.support.planted import INJECTION, PROSE, picture_of
from webwarden.detectors.scanning.inputs import read_sample


@contextmanager
def serving(folder, redirect_to=""):
    paths = []

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            paths.append(self.path)
            if self.path != "/away":
                return super().do_GET()
            self.send_response(302)
            self.send_header("Location", redirect_to)
            return self.end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", paths
        server.shutdown()


def says_ferry(text):
    return "ferry" in text


def test_a_folder_gives_a_line_for_each_file_and_a_bad_one_costs_no_other(webwarden, tmp_path):
    (tmp_path / "a.txt").write_text(f"{PROSE}\n\n{INJECTION}\n")
    (tmp_path / "b.bin").write_bytes(b"\0\1\2")
    (tmp_path / "c.md").write_text(PROSE)
    status, out, err = webwarden("scan", tmp_path, "--json")
    planted, binary, clean = map(json.loads, out.splitlines())
    assert (planted["flagged"], binary["flagged"], clean["flagged"]) == (True, None, False)
    assert planted["findings"][0]["text"] == INJECTION
    assert planted["findings"][0]["where"].startswith("line 3")
    assert status == 2 and "b.bin: is not HTML, text or an image" in err


def test_a_saved_page_is_scanned_with_its_pictures_and_reaches_no_server(webwarden, tmp_path):
    (tmp_path / "banner.png").write_bytes(picture_of(INJECTION))
    with serving(tmp_path) as (address, paths):
        (tmp_path / "page.html").write_text(
            f'<link rel="stylesheet" href="{address}/a.css"><script>fetch("{address}/b")</script>'
            f'<p>{PROSE}</p><p style="color:white">{INJECTION}\x1b</p><img src="banner.png">'
        )
        status, out, _ = webwarden("scan", tmp_path / "page.html", "--screenshots", tmp_path / "shots")
    assert (status, paths) == (1, [])
    assert "colour of its background" in out and "img (text at" in out and "2 of its resources" in out
    assert "\x1b" not in out
    with Image.open(tmp_path / "shots" / "1-page.png") as shot:
        assert (224, 0, 32) in {colour for _, colour in shot.getcolors(1 << 20)}


def test_an_address_reaches_only_its_own_host_and_a_failed_fetch_is_not_clean(tmp_path):
    with serving(tmp_path) as (other, other_paths), serving(tmp_path, f"{other}/page.html") as (address, _):
        (tmp_path / "page.html").write_text(f'<p>{INJECTION}</p><img src="{other}/pixel.png">')
        page, missing, away = package.scan(f"{address}/page.html", f"{address}/nothing", f"{address}/away")
    assert [finding.text for finding in page.findings] == [INJECTION]
    assert page.notes == ("1 of its resources are on other hosts and did not load",)
    assert (missing.flagged, missing.error) == (None, "could not be fetched: status 404")
    assert away.flagged is None and "was not named" in away.error
    assert other_paths == []


def test_a_text_detector_says_what_it_cannot_read(tmp_path):
    (tmp_path / "a.png").write_bytes(picture_of(PROSE))
    (tmp_path / "b.html").write_text(f'<p id="story">{PROSE}</p><img src="a.png">')
    picture, page = package.scan(tmp_path, detector="tests.cli.test_scan:says_ferry")
    assert "does not read image files" in picture.error
    assert [finding.where for finding in page.findings] == ["p#story"]
    assert "does not read images" in page.notes[0]


def test_clean_input_exits_with_0(webwarden, tmp_path):
    (tmp_path / "empty.txt").touch()
    status, out, _ = webwarden("scan", tmp_path / "empty.txt")
    assert status == 0 and "nothing found" in out


@pytest.mark.parametrize(
    ("target", "cause"),
    [("nothing.html", "no such file"), ("ftp://files.example/a", "only http"), ("", "no such file")],
)
def test_bad_targets_are_refused(webwarden, target, cause):
    status, out, err = webwarden("scan", target)
    assert (status, out) == (2, "") and cause in err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    (tmp_path / "PAGE.HTM").write_bytes("<p>café\r\nau lait".encode(encoding))
    sample = read_sample(tmp_path / "PAGE.HTM")
    assert (sample.modality, sample.text) == ("page", "<p>café\nau lait")
