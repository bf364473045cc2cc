"""Members' Markdown as HTML."""

from functools import cache

from markdown_it import MarkdownIt
from markupsafe import Markup


def markdown(text: str) -> Markup:
    """HTML in the text stays text, and no link runs a script."""
    return Markup('<div class="markdown">{}</div>').format(Markup(_parser().render(text)))


@cache
def _parser() -> MarkdownIt:
    # An image is left as a link. Loading it would be a request that the reader never chose to make.
    parser = MarkdownIt("js-default", {"html": False, "breaks": True, "linkify": True}).disable("image")
    # Only whole addresses are linked, or setup.py would be a site in Paraguay.
    parser.linkify.set({"fuzzy_link": False, "fuzzy_email": False})  # type: ignore[union-attr]
    return parser
