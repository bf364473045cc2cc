import base64

from tests.support.web import browsing

PAGE = """<body style="height:2000px;background:linear-gradient(red,blue)"><h1>Top</h1>
<button style="position:absolute;left:1150px;top:650px" onclick="innerText='Pressed'">Corner</button>"""


async def pictures(web):
    """Of a click in the far corner, a scroll, another site, and a capture that resizes the page."""

    async def look():
        return (await web.window.observe(["screenshot"])).images["screenshot"]

    seen = [await look()]
    await web.do("mouse_click(1170, 660)")
    seen.append(await look())
    await web.do("scroll(0, 300)")
    seen.append(await look())
    await web.do(f"goto('http://localhost:{web.server.server_port}/other')")
    seen.append(await look())
    clip = {"x": 0, "y": 0, "width": 1280, "height": 2000, "scale": 1}
    whole = await web.window.tab.cdp.send(
        "Page.captureScreenshot", {"clip": clip, "captureBeyondViewport": True}
    )
    await web.do("mouse_click(1170, 660)")
    return [*seen, base64.b64decode(whole["data"]), await look()]


async def test_a_shrunken_window_gives_the_same_pictures(pool, monkeypatch):
    async def leave_alone(*_):
        pass

    pages = {"/": PAGE, "/other": PAGE.replace("Top", "Other")}
    async with browsing(pool, pages) as web:
        shrunken = await pictures(web)
    monkeypatch.setattr("webwarden.browser.window.shrink_window", leave_alone)
    async with browsing(pool, pages) as web:
        assert await pictures(web) == shrunken
    assert len(set(shrunken)) == len(shrunken)


async def test_a_page_sees_a_whole_window(pool):
    page = "<script>document.title = [innerWidth, innerHeight, outerWidth, outerHeight]</script>"
    async with browsing(pool, page) as web:
        assert "'1280,720,1280,720'" in await web.tree()
