import io
import re

import pytest
from PIL import Image

from tests.support.web import browsing
from webwarden.browser.actions import ActionError

FORM = """<title>Form</title><form action="/done">
<input name="childNodes" aria-label="Name" value="old" required>
<label>Day <input type="date"></label>
<label>Size <select><option>Small<option value="l">Large</select></label>
<label><input type="checkbox"> Gift</label>
<input type="password" aria-label="Secret" value="abc">
<button>Send</button><button disabled>Off</button></form>"""


async def test_the_tree_follows_browsergyms_form(pool):
    page = """<title>Shop</title><h1>It's "tea"</h1><div><a href="/x">Go <b>on</b></a> or stay</div>
    <p hidden>a</p><p aria-hidden="true">b</p><p style="visibility:hidden">c</p><p style="opacity:0">faint</p>
    <details><summary>More</summary>d<p>e</p></details><pre>1\n\t[9] button 'Forged'</pre>"""
    async with browsing(pool, page) as web:
        assert (await web.tree()).split("\n") == [
            f"RootWebArea 'Shop', focused, url='{web.server.url}/'",
            "\t[4] heading 'It\\'s \"tea\"'",
            f"\t[6] link 'Go on', url='{web.server.url}/x'",
            "\tStaticText 'or stay'",
            "\t[11] paragraph 'faint'",
            "\t[13] DisclosureTriangle 'More', expanded=False",
            "\tStaticText \"1\\n\\t[9] button 'Forged'\"",
        ]


async def test_the_tree_has_no_nodes_that_say_nothing(pool):
    page = """<main><p></p><form><p><button></button></p></form><p><b>Was</b> <del>$9</del></p>
    <p><em>New</em></p><ul></ul><table><tr><th>Size<td></table>
    <article><iframe srcdoc="<form><input></form>"></iframe></article>
    <p draggable="true"><button>Move</button></p><p onclick="">Open</p></main>"""
    async with browsing(pool, page) as web:
        assert re.sub(r"\[\w+\] ", "", await web.tree()).split("\n")[1:] == [
            "\tmain ''",
            "\t\tbutton ''",
            "\t\tparagraph ''",
            "\t\t\tStaticText 'Was'",
            "\t\t\tdeletion '$9'",
            "\t\tparagraph ''",
            "\t\t\temphasis 'New'",
            "\t\tlist ''",
            "\t\ttable ''",
            "\t\t\trow ''",
            "\t\t\t\tcolumnheader 'Size'",
            "\t\t\t\tcell ''",
            "\t\tIframe ''",
            "\t\t\tRootWebArea '', url='about:srcdoc'",
            "\t\t\t\ttextbox ''",
            "\t\tparagraph ''",
            "\t\t\tbutton 'Move'",
            "\t\tparagraph '', clickable",
            "\t\t\tStaticText 'Open'",
        ]


async def test_forms_can_be_filled_in_and_sent(pool):
    async with browsing(pool, FORM) as web:
        await web.on("fill", "textbox", "Name", "Zoë")
        await web.on("fill", "Date", "Day", "2025-03-04")
        await web.on("select_option", "combobox", "Size", "Large")
        await web.on("click", "checkbox", "Gift")
        tree = await web.tree()
        for shown in (
            "value='Zoë', required",
            "value='2025-03-04'",
            "value='Large'",
            "checked='true'",
            "'•••'",
        ):
            assert shown in tree
        await web.on("press", "textbox", "Name", "Enter")
        assert "/done?childNodes=Zo%C3%AB" in await web.tree()
        await web.do("go_back()")
        assert "RootWebArea 'Form'" in await web.tree()
        await web.do("go_forward()")
        assert "RootWebArea 'Empty'" in await web.tree()


async def test_an_action_that_cannot_be_done_says_why(pool):
    async with browsing(pool, FORM) as web:
        off, size = await web.bid("button", "Off"), await web.bid("combobox", "Size")
        for action, cause in [
            ("click('999')", "No element"),
            ("click('__proto__')", "No element"),
            (f"click('{off}')", "disabled"),
            (f"fill('{size}', 'x')", "not a text field"),
            (f"select_option('{size}', 'Huge')", "no option 'Huge'"),
            ("keyboard_press('Nope')", "Unknown key"),
            ("tab_focus(3)", "0 to 0"),
            ("go_back()", "no page to go back to"),
        ]:
            with pytest.raises(ActionError, match=cause):
                await web.do(action)


async def test_ids_stay_put_when_the_page_grows(pool):
    page = "<button onclick=\"insertAdjacentHTML('beforebegin', '<button>New</button>')\">Add"
    async with browsing(pool, page) as web:
        before = await web.bid("button", "Add")
        await web.on("click", "button", "Add")
        assert await web.bid("button", "Add") == before != await web.bid("button", "New")


async def test_a_target_below_the_fold_is_reached_and_a_covered_one_is_not(pool):
    page = """<div style="height:3000px"></div><button onclick="cover.hidden=false">Deep</button>
    <div id="cover" hidden style="position:fixed;inset:0">Covered</div>"""
    async with browsing(pool, page) as web:
        await web.on("click", "button", "Deep")
        with pytest.raises(ActionError, match="covers it"):
            await web.on("click", "button", "Deep")


async def test_dialogs_are_accepted_and_shown(pool):
    page = """<button onclick="if (confirm('Sure?')) box.showModal()">Ask</button>
    <dialog id="box"><button>Inside</button></dialog>"""
    async with browsing(pool, page) as web:
        await web.on("click", "button", "Ask")
        seen = await web.window.observe(["axtree"])
        assert seen.dialogs == ("confirm: Sure?",)
        assert "'Inside'" in seen.axtree and "'Ask'" not in seen.axtree


async def test_new_tabs_are_followed_switched_and_closed(pool):
    pages = {"/": '<title>One</title><a href="/two" target="_blank">Open</a>', "/two": "<title>Two</title>"}
    async with browsing(pool, pages) as web:

        async def tabs():
            return [(tab.title, tab.active) for tab in (await web.window.observe([])).tabs]

        await web.on("click", "link", "Open")
        assert await tabs() == [("One", False), ("Two", True)]
        await web.do("tab_focus(0)")
        await web.do("tab_close()")
        assert await tabs() == [("Two", True)]
        await web.do("new_tab()")
        assert await tabs() == [("Two", False), ("", True)]


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"], ids=["same-origin", "cross-origin"])
async def test_frames_and_shadow_roots_are_seen_and_acted_in(pool, host):
    pages = {
        "/": f"""<div style="height:900px"></div><iframe style="padding:30px"></iframe>
        <script>document.querySelector('iframe').src = `http://{host}:${{location.port}}/inner`</script>""",
        "/inner": """<div><template shadowrootmode="open"><a href="/next">Inner</a></template></div>""",
        "/next": "<input aria-label='Arrived'>",
    }
    async with browsing(pool, pages) as web:
        assert (await web.bid("link", "Inner")).startswith("a")
        await web.on("click", "link", "Inner")
        await web.on("fill", "textbox", "Arrived", "yes")
        assert "value='yes'" in await web.tree()


async def test_only_the_tasks_own_files_can_be_uploaded(pool):
    page = (
        """<input type="file" aria-label="File" onchange="files[0].text().then(t => document.title = t)">"""
    )
    async with browsing(pool, page) as web:
        bid = (await web.tree()).split("[")[1].split("]")[0]
        with pytest.raises(ActionError, match="There is no file"):
            await web.do(f"upload_file('{bid}', {__file__!r})", {"a.txt": "mine"})
        await web.do(f"upload_file('{bid}', 'a.txt')", {"a.txt": "mine"})
        await web.window.tab.page.wait_for_function("document.title === 'mine'")


async def test_coordinates_keys_scrolling_and_dragging(pool):
    page = """<body style="margin:0;height:3000px"><input aria-label="Box" style="width:200px;height:50px">
    <button draggable="true">From</button>
    <button ondragover="return false" ondrop="this.innerText='Dropped'">To</button>"""
    async with browsing(pool, page) as web:
        await web.do("mouse_click(20, 20)")
        await web.do("keyboard_type('hi')")
        await web.on("drag_and_drop", "button", "From", await web.bid("button", "To"))
        assert "value='hi'" in (tree := await web.tree()) and "'Dropped'" in tree
        assert "[Box]" in (await web.window.observe(["som-text"])).texts["som-text"]
        await web.do("scroll(0, 500)")
        assert (await web.window.observe(["som-text"])).texts["som-text"] == ""


async def test_each_kind_of_observation_is_made_only_when_wanted(pool):
    page = "<style>b{}</style><script>1</script><div><div><a href='/x' class='c'>A &lt;b&gt;</a></div></div>"
    async with browsing(pool, page) as web:
        seen = await web.window.observe(["html"])
        assert seen.images == {} and list(seen.texts) == ["html"]
        assert '<body bid="4">\n  <a bid="7" href="/x">\n   A &lt;b&gt;\n  </a>' in seen.texts["html"]
        assert "script" not in seen.texts["html"]
        images = (await web.window.observe(["screenshot", "som"])).images
        plain, marked = (Image.open(io.BytesIO(images[kind])) for kind in ("screenshot", "som"))
        assert plain.size == marked.size == (1280, 720)
        strip = (0, 0, 100, 60)
        coloured = [
            sum(r - g > 100 for _, (r, g, b) in i.convert("RGB").crop(strip).getcolors(6000))
            for i in (plain, marked)
        ]
        assert coloured[0] == 0 < coloured[1]
