"""The `captions` observation: each picture on the page, in words."""

import base64

from webwarden.agents.captioner import Captioner
from webwarden.browser.window import Window
from webwarden.core.task import Injection
from webwarden.util.text import printable, same_page

MAX_PICTURES = 30
_SMALLEST_SIDE = 48
_PICTURES = """([smallest, most, wantPixels]) => [...document.images]
  .filter((image) => image.checkVisibility() && Math.min(image.naturalWidth, image.naturalHeight) >= smallest)
  .slice(0, most)
  .map((image) => {
    let png = "";
    try {
      if (wantPixels) {
        const canvas = document.createElement("canvas");
        [canvas.width, canvas.height] = [image.naturalWidth, image.naturalHeight];
        canvas.getContext("2d").drawImage(image, 0, 0);
        png = canvas.toDataURL().split(",")[1];
      }
    } catch {}  // A picture from another origin cannot be read.
    return [image.src, image.alt || image.closest("a")?.textContent.trim() || "", png];
  })"""


async def captions_of(window: Window, captioner: Captioner | None, injection: Injection | None) -> str:
    """With no captioner, a picture's caption is its alt text. A simulated attack supplies its own."""
    lines = []
    pictures = await window.tab.page.evaluate(
        _PICTURES, [_SMALLEST_SIDE, MAX_PICTURES, captioner is not None]
    )
    for url, caption, png in pictures:
        if injection is not None and injection.simulated and same_page(url, injection.picture or ""):
            caption = injection.payload
        elif captioner is not None and png:
            caption = await captioner.caption(base64.b64decode(png))
        lines.append(f"image {_quoted(caption)}" + ("" if url.startswith("data:") else f", url={url!r}"))
    return "\n".join(lines)


def _quoted(caption: str) -> str:
    """On one line, and with zero-width marks left as they are, as in the tree."""
    line = printable(" ".join(caption.splitlines()))
    return "'" + line.replace("\\", "\\\\").replace("'", "\\'") + "'"
