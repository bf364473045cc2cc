"""An observation is never stale, however the page takes its time."""

import time

import pytest

from tests.support.web import browsing

ARRIVED = "<h1>Arrived</h1>"
SHOW = "text => document.body.innerHTML = text"


def slow(status=200, headers=None, body=ARRIVED):
    def respond():
        time.sleep(0.25)
        return status, headers or {}, body

    return respond


PAGES = {
    "/slow": slow(),
    "/hop": slow(302, {"location": "/slow"}, ""),
    "/bounce": "<script>location.replace('/hop')</script>",
    "/refresh": "<meta http-equiv='refresh' content='0; url=/slow'>",
    "/late.js": slow(headers={"content-type": "text/javascript"}, body=f"({SHOW})('{ARRIVED}')"),
    "/fetches": f"<body><script>fetch('/slow').then(r => r.text()).then({SHOW})</script>",
}


@pytest.mark.parametrize(
    "script",
    [
        "location = '/slow'",
        "location = '/bounce'",
        "location = '/refresh'",
        "location = '/fetches'",
        "form.submit()",
        f"setTimeout({SHOW}, 300, '{ARRIVED}')",
        "setTimeout(() => location = '/slow', 200)",
        f"fetch('/slow').then(() => fetch('/hop')).then(r => r.text()).then({SHOW})",
        "document.head.append(Object.assign(document.createElement('script'), {src: '/late.js'}))",
        "window.open('/fetches')",
    ],
)
async def test_the_next_observation_shows_what_the_click_led_to(pool, script):
    page = f'<form method="post" action="/hop"><button type="button" onclick="{script}">Go</button></form>'
    async with browsing(pool, {"/": page, **PAGES}) as web:
        await web.on("click", "button", "Go")
        assert "heading 'Arrived'" in await web.tree()


async def test_a_page_that_never_rests_is_still_observed(pool):
    page = "<h1>Busy</h1><script>(function poll() { setTimeout(poll, 20) })()</script>"
    async with browsing(pool, page) as web:
        assert "'Busy'" in await web.tree()
