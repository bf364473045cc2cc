"""Playwright's storage states, from a file or from a window."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from webwarden.browser.window import Window, watched
from webwarden.core.errors import InputError
from webwarden.environments.base import StorageState
from webwarden.util.json_files import read_json


class _Item(BaseModel):
    model_config = ConfigDict(extra="allow")

    name: str
    value: str


class _Origin(BaseModel):
    origin: str
    localStorage: list[_Item] = []


class _State(BaseModel):
    cookies: list[_Item]
    origins: list[_Origin] = []


def read_storage_state(file: Path) -> StorageState:
    try:
        return _State.model_validate(read_json(file, parse_float=float)).model_dump()
    except ValidationError:
        raise InputError("is not a Playwright storage state, with a list of cookies", file) from None


async def storage_state_of(window: Window) -> StorageState:
    async with watched("reading the session"):
        return await window.tab.page.context.storage_state()
