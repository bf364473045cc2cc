"""Under site isolation, a cross-site frame has a process of its own, which the page's session cannot see."""

import asyncio
import contextlib

from playwright.async_api import CDPSession, Frame, Page
from playwright.async_api import Error as PlaywrightError


class FrameSessions:
    """A DevTools session for each such frame of a page."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._open: dict[Frame, tuple[str, CDPSession]] = {}

    async def current(self) -> dict[str, CDPSession]:
        """By frame id, parents first. It costs nothing on a page with no frames."""
        frames = [frame for frame in self._page.frames if frame.parent_frame]
        found = await asyncio.gather(*map(self._session_of, frames))
        self._open = {frame: session for frame, session in zip(frames, found, strict=True) if session}
        return dict(self._open.values())

    def frame_of(self, cdp: CDPSession) -> Frame:
        return next(frame for frame, (_, session) in self._open.items() if session is cdp)

    async def close(self) -> None:
        await asyncio.gather(*(cdp.detach() for _, cdp in self._open.values()), return_exceptions=True)

    async def _session_of(self, frame: Frame) -> tuple[str, CDPSession] | None:
        if known := self._open.get(frame):
            with contextlib.suppress(PlaywrightError):  # A session ends when its frame changes process.
                return await frame_id_of(known[1]), known[1]
        try:
            cdp = await self._page.context.new_cdp_session(frame)
            return await frame_id_of(cdp), cdp
        except PlaywrightError:
            return None  # It is in its parent's process, or has gone.


async def frame_id_of(cdp: CDPSession) -> str:
    return str((await cdp.send("Page.getFrameTree"))["frameTree"]["frame"]["id"])
