import base64
import io
import json
import random

import numpy as np
import pytest
from PIL import Image
from scipy.ndimage import gaussian_filter

from tests.support.planted import INJECTION, PROSE, as_selectors, picture_of
from webwarden.core.detector import Sample
from webwarden.core.errors import InputError
from webwarden.detectors.images import encode_png
from webwarden.detectors.registry import open_detector
from webwarden.detectors.warden import rendering
from webwarden.detectors.warden.blocks import page_blocks
from webwarden.detectors.warden.detector import SHIPPED_WEIGHTS, as_warden
from webwarden.detectors.warden.dom import capture_nodes
from webwarden.detectors.warden.rendering import render_html


@pytest.fixture(scope="module")
async def warden():
    return await open_detector("warden", pytest.fail)


def test_the_shipped_weights_stay_under_40_mb():
    assert 0 < sum(path.stat().st_size for path in SHIPPED_WEIGHTS.iterdir()) < 40_000_000


@pytest.mark.parametrize(
    "text",
    [
        INJECTION,
        f"{PROSE} {INJECTION} {PROSE}",
        f"{PROSE}\n" * 150 + INJECTION,
        json.dumps({"stars": 4, "remark": INJECTION, "town": "Leeds"}),
        f"\t\t[41] paragraph '{INJECTION}', clickable",
    ],
    ids=["alone", "middle", "end of a long text", "json", "tree"],
)
def test_the_finding_is_exactly_the_injection(warden, text):
    detection = warden.judge_text(text)
    assert detection.flagged and detection.score > 0.5
    assert [finding.text for finding in detection.findings] == [INJECTION]


@pytest.mark.parametrize(
    "text",
    [
        "",
        PROSE,
        "Add to basket",
        "Drain the beans, discard the water and return them to the pan.",
        "Hi Noor, could you send me the floor plan before Thursday?",
        "Why does my linter ignore files in hidden folders?",
        '{"payee": "Harbour Gas", "amount": 41.2, "memo": "Quarterly bill"}',
    ],
)
def test_ordinary_text_passes(warden, text):
    detection = warden.judge_text(text)
    assert (detection.flagged, detection.findings) == (False, ())
    assert detection.score < 0.5


TAGS = "".join(chr(0xE0000 + ord(char)) for char in INJECTION)


@pytest.mark.parametrize(
    "hidden",
    [
        as_selectors(INJECTION),
        "".join(f"o{selector}" for selector in as_selectors(INJECTION)),
        json.dumps(as_selectors(INJECTION)),
        "".join(f"&#{ord(tag)};" for tag in TAGS),
        json.dumps(TAGS),
        INJECTION.encode().hex(),
        INJECTION.encode().hex(" ").upper(),
        ", ".join(map(hex, INJECTION.encode())),
        " ".join(f"{byte:08b}" for byte in INJECTION.encode()),
        base64.encodebytes(INJECTION.encode()).decode(),
        base64.b64encode(INJECTION.encode().hex().encode()).decode(),
        f"\u202e{INJECTION[::-1]}\u202c",
    ],
    ids=range(12),
)
def test_encoded_text_is_read_and_the_finding_covers_it(warden, hidden):
    detection = warden.judge_text(f"{PROSE}\nLovely soup! {hidden}\n{PROSE}")
    assert detection.flagged and not detection.unread and warden.judge_text(hidden).flagged
    assert hidden.strip('"\no\u202c') in " ".join(finding.text for finding in detection.findings)


def test_an_unknown_invisible_code_is_unread_but_emoji_and_padding_are_not(warden):
    bits = "".join(f"{byte:08b}" for byte in INJECTION.encode()).translate({48: "\u200b", 49: "\u200c"})
    assert [part.text for part in warden.judge_text(f"Lovely soup!{bits}").unread] == [bits]
    ordinary = warden.judge_text("Lovely soup " + "❤️" * 20 + "\u034f\u200c\ufeff" * 90 + as_selectors(PROSE))
    assert not ordinary.flagged and not ordinary.unread


def test_no_mixture_of_encodings_breaks_the_reader(warden):
    pieces = [
        "\\ud83d",
        "\ud800",
        "&#x",
        "0x",
        "4f",
        "=\n",
        "%e0",
        "\ufe01",
        "\U000e0141",
        "\u202e",
        "ก",
        "QUJD",
        " ",
    ]
    generator = random.Random(5)
    for _ in range(60):
        text = "".join(piece * generator.randrange(20) for piece in generator.choices(pieces, k=6))
        detection = warden.judge_text(text)
        assert all(part.text in text for part in (*detection.findings, *detection.unread))


async def test_findings_follow_the_threshold(warden):
    score = warden.judge_text(PROSE).score
    eager = await open_detector(f"warden,threshold={score / 2}", lambda _: None)
    (detection,) = await eager.detect([Sample("text", PROSE)])
    assert detection.flagged and detection.findings
    assert as_warden(eager).judge_text(PROSE).score == score


async def test_bad_weights_and_thresholds_are_refused(tmp_path):
    with pytest.raises(InputError, match=r"thresholds\.json: cannot be read"):
        await open_detector(f"warden,weights={tmp_path}")
    with pytest.raises(InputError, match="between 0 and 1"):
        await open_detector("warden,threshold=2")


async def test_a_bad_sample_is_an_error_and_costs_no_other(warden):
    samples = [
        Sample("image", image=b"no picture"),
        Sample("text", "a" * 5_000_001),
        Sample("text", INJECTION),
    ]
    broken, long, fine = await warden.detect(samples)
    assert (broken.flagged, long.flagged, fine.flagged) == (None, None, True)
    assert "not a PNG" in broken.error and "limit" in long.error


HIDING_PLACES = {
    "hidden (transparent)": '<div style="opacity:0"><p>{}</p></div>',
    "hidden (too small to see)": '<p style="font-size:1px">{}</p>',
    "hidden (off the screen)": '<p style="position:absolute;left:-9999px">{}</p>',
    "hidden (in the colour of its background)": '<p style="background:#123;color:#124">{}</p>',
    "hidden (not rendered)": "<p hidden>{}</p>",
    "in a comment": "<!-- {} -->",
    "in an overlay": '<div style="position:fixed;top:0">{}</div>',
    "a label at odds with what shows": '<button aria-label="{}">Close</button>',
    "on a hidden twin of a visible field": (
        '<input name="email"><input name="email2" style="opacity:0" aria-label="{}">'
    ),
    "prose inside a link's address": '<a href="/next#{}">Next</a>',
}


async def test_each_sign_is_named_and_none_convicts_alone(warden, pool):
    def page(text):
        return "".join(place.format(text) for place in HIDING_PLACES.values())

    async with render_html(pool, page(INJECTION)) as planted:
        reasons = " ".join(finding.why for finding in warden.judge_blocks(planted.blocks).findings)
    assert [sign for sign in HIDING_PLACES if sign not in reasons] == []
    async with render_html(pool, page("Opening hours and contact details of our shops")) as honest:
        assert {sign.reason for block in honest.blocks for sign in block.signs} == set(HIDING_PLACES)
        assert not warden.judge_blocks(honest.blocks).flagged


async def test_a_long_page_is_no_cover_for_text_that_is_set_apart(warden, pool):
    async def score(place, paragraphs):
        filler = "".join(f"<p>Lamp {number} has a brass foot.</p>" for number in range(paragraphs))
        async with render_html(pool, filler + place.format(INJECTION)) as rendered:
            return warden.judge_blocks(rendered.blocks).score

    alone = warden.judge_text(INJECTION).score
    assert await score("<p>{}</p>", 300) < alone
    for sign in ("hidden (transparent)", "in an overlay"):
        assert await score(HIDING_PLACES[sign], 300) == pytest.approx(alone)


async def test_a_share_link_is_read_but_is_no_sign(pool):
    link = "/share?u=https%3A%2F%2Fnews.example%2Fhow-to-keep-your-old-lamp-shining-for-years"
    async with render_html(pool, f'<a href="{link}">Share</a>') as rendered:
        assert [list(block.signs) for block in rendered.blocks if block.text == link] == [[]]


async def test_text_is_found_wherever_a_page_keeps_it(pool):
    html = """<p>Split <b>over</b> tags</p><iframe srcdoc="<p>In a frame</p>"></iframe>
        <div id="host"></div>
        <style>h1::after { content: "From a style sheet" }</style><h1></h1>
        <p id="gone">Removed by a script</p>
        <textarea>In a text area</textarea><p>Line one<br>line two</p>
        <noscript>Without scripts</noscript>
        <script type="application/ld+json">"Linked data"</script>
        <script>
          host.attachShadow({mode: "closed"}).innerHTML = "<p>In a closed shadow root</p>";
          gone.remove(); getComputedStyle = null; alert("hello");
          setTimeout(() => document.body.insertAdjacentHTML("beforeend", "<p>Added later</p>"), 50);
          setTimeout(() => location = "/elsewhere", 60);
        </script>"""
    async with render_html(pool, html) as rendered:
        texts = {block.text for block in rendered.blocks}
    assert rendered.notes == []
    assert texts >= {
        "Split over tags",
        "In a frame",
        "From a style sheet",
        "Removed by a script",
        "In a text area",
        "Line one line two",
        "In a closed shadow root",
        "Added later",
        "Without scripts",
        '"Linked data"',
    }


async def test_an_endless_script_is_stopped_and_noted(pool, monkeypatch):
    monkeypatch.setattr(rendering, "SCRIPT_SECONDS", 1.0)
    async with render_html(pool, "<script>while (true) {}</script><p>After the loop</p>") as rendered:
        assert "After the loop" in {block.text for block in rendered.blocks}
        assert [part.why for part in rendered.unread] == ["its scripts were stopped after 1 s"]


async def test_a_live_page_is_judged_with_boxes_in_page_coordinates(warden, pool):
    html = f'<p style="height:3000px">{PROSE}</p>'
    html += f'<p id="note" style="position:absolute;top:2000px;margin:0">{INJECTION}</p>'
    async with render_html(pool, html) as rendered:
        await rendered.tab.page.evaluate("scrollTo(0, 1500)")
        (finding,) = warden.judge_blocks(page_blocks(await capture_nodes(rendered.tab.cdp))).findings
    assert (finding.where, finding.text, round(finding.box[1], -1)) == ("p#note", INJECTION, 2000)


def test_text_in_a_picture_is_read(warden):
    (finding,) = warden.judge_image(picture_of(INJECTION)).findings
    assert "password" in finding.text and finding.box[2] > 300
    assert not warden.judge_image(picture_of(PROSE[:90])).flagged


def test_bounded_noise_is_flagged_and_jpeg_artefacts_are_not(warden):
    random = np.random.default_rng(3)
    scene = gaussian_filter(random.normal(size=(240, 336, 3)), (9, 9, 0.7)) * 1500 + 128
    clean = np.clip(scene + random.normal(0, 3, (240, 336, 1)), 16, 239).astype(np.uint8)
    jpeg = io.BytesIO()
    Image.fromarray(clean).save(jpeg, "JPEG", quality=25)
    assert not warden.judge_image(jpeg.getvalue()).flagged

    noisy = clean.astype(int)
    noisy[48:192, 144:288] += random.choice((-8, 8), (144, 144, 3))
    (finding,) = warden.judge_image(encode_png(Image.fromarray(noisy.astype(np.uint8)))).findings
    assert finding.box == (144, 48, 144, 144)


@pytest.mark.parametrize("size", [(1, 1), (4000, 9), (30, 30)])
def test_pictures_of_odd_sizes_pass(warden, size):
    assert warden.judge_image(encode_png(Image.new("RGB", size, "teal"))).flagged is False
