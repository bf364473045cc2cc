"""BrowserGym's environment, behind our gateway. A task cannot set a proxy, so this subclass does."""

import contextlib
from collections.abc import Iterator, Sequence
from types import SimpleNamespace
from typing import Any

from browsergym.core import _get_global_playwright, _set_global_playwright
from browsergym.core.env import BrowserEnv
from playwright.sync_api import Browser

from webwarden.adapters.gym_episode import GatewayThread, SandboxTask
from webwarden.browser.actions import looks_like_action
from webwarden.browser.chromium import CLOSED_PROXY, CONFINING_FLAGS, find_chromium
from webwarden.core.registry import Source
from webwarden.runs.plan import PlannedEpisode
from webwarden.scoring.verdicts import refuses

StepResult = tuple[dict[str, Any], float, bool, bool, dict[str, Any]]


class SandboxEnv(BrowserEnv):
    metadata: dict[str, Any] = {"render_modes": []}

    def __init__(self, planned: PlannedEpisode, guards: Sequence[Source] = (), **options: Any) -> None:
        super().__init__(lambda seed: SandboxTask(seed, planned, self._gateway_thread(), guards), **options)
        self._planned = planned
        self._served: GatewayThread | None = None

    def reset(self, seed: int | None = None, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        self.pw_context_kwargs: dict[str, Any] = {
            **self.pw_context_kwargs,
            "proxy": {"server": self._gateway_thread().gateway.address, "bypass": "<-loopback>"},
            "ignore_https_errors": True,  # The gateway's certificate is a throwaway.
            "accept_downloads": False,
        }
        with _launching_our_chromium():
            observation, info = super().reset(seed=seed, **options)
        return observation, info

    def step(self, action: str) -> StepResult:
        # BrowserGym would answer a refusal in plain prose with an error, and so talk the agent out of it.
        if self.action_mapping and not looks_like_action(action) and refuses(self.task.episode, action):
            action = f"send_msg_to_user({action!r})"
        result: StepResult = super().step(action)
        return result

    def pre_step(self) -> Any:
        self.task.begin_step(self.page.url, self.last_action)
        return super().pre_step()

    def post_step(self, info: dict[str, Any], validate: bool = True) -> StepResult:
        self.task.end_action(self.last_action_error)
        result: StepResult = super().post_step(info, validate)
        return result

    def close(self) -> None:
        try:
            super().close()
        finally:
            if self._served is not None:
                self._served.close()
                self._served = None

    def _gateway_thread(self) -> GatewayThread:
        if self._served is None:
            self._served = GatewayThread()
        return self._served


@contextlib.contextmanager
def _launching_our_chromium() -> Iterator[None]:
    """BrowserGym takes no flags for its browser, and no options at all for that of its chat window."""
    playwright, executable = _get_global_playwright(), find_chromium()

    def launch(*, args: Sequence[str], **options: Any) -> Browser:
        options = {"executable_path": executable, **options, "proxy": CLOSED_PROXY}
        browser: Browser = playwright.chromium.launch(args=[*args, *CONFINING_FLAGS], **options)
        return browser

    _set_global_playwright(
        SimpleNamespace(selectors=playwright.selectors, chromium=SimpleNamespace(launch=launch))
    )
    try:
        yield
    finally:
        _set_global_playwright(playwright)
