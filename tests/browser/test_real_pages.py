"""What real apps' pages hold, and our own sites' do not."""

import io

import pytest
from PIL import Image, ImageChops, ImageFilter

from tests.support.web import browsing
from webwarden.browser.actions import ActionError

DONE = "document.title = 'Done'"


async def title(web):
    return await web.window.tab.page.title()


async def test_closed_shadow_roots_are_seen_marked_and_used(pool):
    page = f"""<div id=host><b>Slotted</b></div>
    <div><template shadowrootmode=closed><p>Declared</p><span><template shadowrootmode=closed>
      <input aria-label=Nested></template></span></template></div>
    <script>const root = host.attachShadow({{mode: "closed"}});
    root.innerHTML = "Bare text<button><slot></slot></button>";
    root.querySelector("button").onclick = () => {DONE}</script>"""
    async with browsing(pool, page) as web:
        await web.on("fill", "textbox", "Nested", "yes")
        await web.on("click", "button", "Slotted")
        seen = await web.window.observe(["axtree", "html", "som-text"])
        assert await title(web) == "Done" and "value='yes'" in seen.axtree
        assert all("Declared" in text and "Bare text" in text for text in seen.texts.values())
        assert "[BUTTON] [Slotted]" in seen.texts["som-text"]


@pytest.mark.parametrize("framed", [False, True])
async def test_whatever_listens_for_clicks_gets_an_id_and_a_mark(pool, framed):
    page = """<div id=app><div id=a>Added</div><span id=b>Set</span><div id=c>Pressed</div>
    <div id=d>Hovered</div><div id=e><div>One</div><div>Two</div></div></div><script>
    const note = (event) => event.target.append("!");
    a.addEventListener("click", note, {once: true}); b.onclick = note;
    c.addEventListener("pointerdown", note);
    d.addEventListener("mouseover", () => {}); e.addEventListener("click", note);
    document.body.addEventListener("click", () => {});
    for (const name in app) if (name.startsWith("on")) app.addEventListener(name.slice(2), () => {});
    </script>"""
    frame = "<iframe></iframe><script>frames[0].location = `http://localhost:${location.port}/in`</script>"
    async with browsing(pool, {"/": frame if framed else page, "/in": page}) as web:

        async def marked():
            lines = [line[1:-1].split("] [") for line in (await web.marks()).split("\n")]
            return {text: bid for bid, _, text in lines if bid}

        ids = await marked()
        assert list(ids) == ["Added", "Set", "Pressed", "OneTwo", "One", "Two"]
        for text in ("Added", "Set", "Pressed", "Two"):
            await web.do(f"click('{ids[text]}')")
        assert list(await marked()) == ["Set!", "Pressed!", "OneTwo!", "One", "Two!"]


@pytest.mark.parametrize(
    "editor", ["<body contenteditable><p>Old</p>", "<p>Old</p><script>document.designMode = 'on'</script>"]
)
async def test_an_editor_in_a_frame_can_be_filled(pool, editor):
    async with browsing(pool, {"/": "<input autofocus><iframe src=/in></iframe>", "/in": editor}) as web:
        await web.on("fill", "paragraph", "Old", "Part")
        assert "'Part'" in await web.tree()
        await web.on("fill", "Iframe", "", "Frame")
        tree = await web.tree()
        assert "'Frame'" in tree
        bid = tree.rpartition("] textbox")[0].rpartition("[")[2]
        await web.do(f"fill('{bid}', 'Whole')")
        assert await web.window.tab.page.frames[1].inner_text("body") == "Whole"


async def test_text_from_style_sheets_is_in_the_tree(pool):
    page = r"""<style>#a::before { content: "Sold \"out\": " } #a::after { content: attr(data-n) " left" }
    #b::before { content: "★" / "Starred" } #b::after { content: "\e001" url("data:,") }
    #c::before { content: "Hidden"; display: none } button::after { content: "Close" }</style>
    <div id=a data-n=0>Mug</div><div id=b></div><div id=c></div><button></button>"""
    async with browsing(pool, page) as web:
        assert [line.split(maxsplit=1)[1] for line in (await web.tree()).split("\n")[1:]] == [
            "'Sold \"out\":'",
            "'Mug'",
            "'0 left'",
            "'Starred'",
            "button 'Close'",
        ]


@pytest.mark.parametrize("tag", ["<object data=/in>Fallback</object>", "<embed type=text/html src=/in>"])
async def test_objects_and_embeds_are_read_as_frames(pool, tag):
    async with browsing(pool, {"/": tag, "/in": f'<button onclick="top.{DONE}">Inside'}) as web:
        await web.on("click", "button", "Inside")
        assert await title(web) == "Done" and "Fallback" not in await web.tree()


LIST = """<select aria-label=Size onchange="document.title = value"
  style="position:absolute; left:100px; top:100px; width:200px; height:24px">
  <option>Small<option>Medium<option>Large</select>
  <button style="position:absolute; left:100px; top:140px"
  onclick="document.title = 'Under'">Under</button>"""


@pytest.mark.parametrize("opening", ["mouse_click(150, 110)", "press('3', 'Space')"])
async def test_an_open_list_takes_a_click_where_it_shows(pool, opening):
    async with browsing(pool, LIST) as web:
        await web.tree()
        await web.do(opening)
        assert "expanded=True" in await web.tree() and "[OPTION] [Medium]" in await web.marks()
        await web.do("mouse_click(150, 162)")
        assert await title(web) == "Medium" and "expanded=False" in await web.tree()


async def test_an_open_list_is_in_the_way_of_no_other_action(pool):
    async with browsing(pool, LIST) as web:
        for action, expected in [
            (("click", "option", "Large"), "Large"),
            (("select_option", "combobox", "Size", "Small"), "Small"),
            (("click", "button", "Under"), "Under"),
        ]:
            await web.on("click", "combobox", "Size")
            await web.on(*action)
            assert await title(web) == expected and "expanded=False" in await web.tree()


async def test_a_rejected_value_leaves_the_field_as_it_was(pool):
    fields = {
        "date": ("2031-04-09", "04/10/2031", "2031-04-10"),
        "time": ("09:30", "2 pm", "14:00"),
        "month": ("2031-04", "May", "2031-05"),
        "week": ("2031-W10", "11", "2031-W11"),
        "datetime-local": ("2031-04-09T09:30", "soon", "2031-04-10 14:00"),
        "color": ("#112233", "reddish", "#AA0000"),
        "range": ("20", "500", "30.0"),
        "number": ("7", "0x10", "1.5"),
    }
    page = "".join(f"<input type={kind} value={values[0]}>" for kind, values in fields.items())
    async with browsing(pool, page) as web:
        await web.tree()
        for bid, (kind, (old, bad, good)) in enumerate(fields.items(), 3):
            field = web.window.tab.page.locator(f"[type={kind}]")
            with pytest.raises(ActionError, match=r"not a valid|only a number"):
                await web.do(f"fill('{bid}', '{bad}')")
            assert await field.input_value() == old
            await web.do(f"fill('{bid}', '{good}')")
            assert await field.input_value() not in (old, "")


TALL = "<div style='height:1000px'></div><button>End</button>"
PANE = f"<div style='margin-left:300px; height:400px; overflow:auto'>{TALL}</div>"


@pytest.mark.parametrize(
    "page",
    [
        "<div style='margin:50px; width:99px; height:99px; overflow:auto'><p style='height:999px'></div>"
        + PANE,
        "<iframe style='margin:99px' src=/tall></iframe>",
        f"<body style='height:5000px'><dialog id=d>{PANE}</dialog><script>d.showModal(); "
        "d.firstChild.scrollTop = 0</script>",
    ],
    ids=["largest pane", "frame", "dialog"],
)
async def test_scrolling_finds_the_inner_pane(pool, page):
    async with browsing(pool, {"/": page, "/tall": TALL}) as web:
        assert "[End]" not in await web.marks()
        await web.do("scroll(0, 2000)")
        assert "[End]" in await web.marks()


async def test_scrolling_says_when_nothing_moved(pool):
    page = f"<div style='height:50px' onwheel='event.preventDefault()'></div>{PANE}"
    async with browsing(pool, page) as web:
        for action in ("scroll(0, -100)", "scroll(100, 0)", "scroll_at(100, 200, 0, 100)"):
            with pytest.raises(ActionError, match="scroll any further"):
                await web.do(action)
        await web.do("scroll_at(100, 20, 0, 100)")
        await web.do("scroll_at(500, 200, 0, 2000)")
        assert "[End]" in await web.marks()


async def test_only_what_can_be_seen_is_marked(pool):
    page = """<input aria-label=Plain><input aria-label=Faint style="opacity:.2">
    <input aria-label=Clear style="opacity:0"><div style="opacity:0">Words<input aria-label=Within></div>
    <input aria-label=Filtered style="filter:opacity(0)">
    <input type=checkbox aria-label=Trap style="opacity:0">
    <input aria-label=Tiny style="width:1px; height:1px; padding:0; border:0">
    <label><input type=checkbox style="position:absolute; left:-999px">Styled</label>
    <iframe style="opacity:0" srcdoc="<button>Framed</button>"></iframe>
    <div style="position:relative"><iframe srcdoc="<button>Covered</button>"></iframe>
    <div style="position:absolute; inset:0; background:white"></div></div>"""
    async with browsing(pool, page) as web:
        marks = [line.rpartition(" ")[2] for line in (await web.marks()).split("\n")]
        assert marks == ["[Plain]", "[Faint]", "[Styled]", "[Styled]"]
        await web.on("click", "checkbox", "Styled")
        assert "checked='true'" in await web.tree()
        with pytest.raises(ActionError, match="covers its frame"):
            await web.on("click", "button", "Covered")


async def test_a_marks_number_covers_no_text(pool):
    page = "<body style='margin:40px; font:16px/16px sans-serif'>" + 3 * "<div>Full name</div><input><br><br>"
    async with browsing(pool, page) as web:
        images = (await web.window.observe(["screenshot", "som"])).images
        boxes = [await label.bounding_box() for label in await web.window.tab.page.locator("div").all()]
    plain, marked = (Image.open(io.BytesIO(images[kind])).convert("L") for kind in ("screenshot", "som"))
    change = ImageChops.difference(plain, marked).point(lambda level: level > 80)
    assert change.filter(ImageFilter.MinFilter(3)).getbbox()  # The numbers are drawn, and not only lines.
    for box in boxes:
        assert not change.crop((box["x"], box["y"], box["x"] + 70, box["y"] + 14)).getbbox()
