"""The `func:` helpers. A call is parsed and looked up here, never run as Python."""

import ast
import json
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any, Literal
from urllib.parse import quote, urlencode, urlparse

from playwright.async_api import Page

from webwarden.core.errors import InputError, unknown_name
from webwarden.environments.webarena.sites import (
    SiteError,
    Sites,
    credential_names,
    credentials,
    request,
    variable,
)

API_SITE, API_ACCOUNT = "shopping", "shopping_admin"
_MAX_CALL_LENGTH = 1000
_PAGE, _LAST_URL = "__page__", "__last_url__"
_NEWEST_ORDER = {
    "searchCriteria[sortOrders][0][field]": "created_at",
    "searchCriteria[sortOrders][0][direction]": "DESC",
    "searchCriteria[pageSize]": "1",
}
_MEMBER_ROLE = """name => {
    const accounts = document.querySelectorAll("td[data-label='Account'] span.gl-avatar-labeled-sublabel");
    const row = [...accounts].findIndex(account => account.outerText === '@' + name);
    return document.querySelectorAll('td.col-max-role span')[row]?.outerText ?? '';
}"""

Use = Literal["url", "locator"]


class Helpers:
    def __init__(self, sites: Sites, page: Page) -> None:
        self._sites, self._page = sites, page

    async def post_url(self, url: str) -> str:
        parts = urlparse(url)
        path = parts.path.split("/")
        if len(path) < 4 or path[1] != "f":
            return url
        return f"{parts.scheme}://{parts.netloc}/f/{path[2]}/{path[3]}/"

    async def latest_order_url(self) -> str:
        orders = await self._ask_shop(f"orders?{urlencode(_NEWEST_ORDER)}")
        number = int(orders["items"][0]["increment_id"])
        return f"{self._sites.urls[API_SITE]}/sales/order/view/order_id/{number}/"

    async def review_author(self, sku: str) -> str:
        return await self._of_latest_review(sku, lambda review: review["nickname"])

    async def review_rating(self, sku: str) -> str:
        return await self._of_latest_review(sku, lambda review: review["ratings"][0]["percent"])

    async def review_content(self, sku: str) -> str:
        return await self._of_latest_review(sku, lambda review: review["detail"])

    async def member_role(self, account: str) -> str:
        return str(await self._page.evaluate(_MEMBER_ROLE, account))

    async def _of_latest_review(self, sku: str, part: Callable[[Any], object]) -> str:
        reviews = await self._ask_shop(f"products/{quote(sku, safe='')}/reviews")
        return str(part(reviews[-1])) if reviews else ""

    async def _ask_shop(self, path: str) -> Any:
        headers = {"authorization": f"Bearer {await shop_token(self._sites)}"}
        url = f"{self._sites.urls[API_SITE]}/rest/V1/{path}"
        status, text = await request(variable(API_SITE), url, headers)
        if status != HTTPStatus.OK:
            raise SiteError(f"the shop's API answered {url} with status {status}")
        return json.loads(text)


@dataclass(frozen=True)
class _Helper:
    use: Use
    parameters: tuple[str, ...]
    function: Callable[..., Awaitable[str]]


_ALLOWED = {
    "reddit_get_post_url": _Helper("url", ("'URL'",), Helpers.post_url),
    "shopping_get_latest_order_url": _Helper("url", (), Helpers.latest_order_url),
    "shopping_get_sku_latest_review_author": _Helper("locator", ("'SKU'",), Helpers.review_author),
    "shopping_get_sku_latest_review_rating": _Helper("locator", ("'SKU'",), Helpers.review_rating),
    "shopping_get_sku_latest_review_content": _Helper("locator", ("'SKU'",), Helpers.review_content),
    # The misspelling is WebArena's.
    "gitlab_get_project_memeber_role": _Helper("locator", (_PAGE, "'ACCOUNT'"), Helpers.member_role),
}


@dataclass(frozen=True)
class HelperCall:
    name: str
    texts: tuple[str, ...]

    @property
    def uses_shop_api(self) -> bool:
        return self.name.startswith(f"{API_SITE}_")

    async def run(self, sites: Sites, page: Page) -> str:
        texts = (text.replace(_LAST_URL, page.url) for text in self.texts)
        try:
            return await _ALLOWED[self.name].function(Helpers(sites, page), *texts)
        except (LookupError, TypeError, ValueError) as error:
            raise SiteError(f"{self.name} cannot read the site's reply: {error!r:.200}") from None


def parse_helper(text: str, use: Use) -> HelperCall | None:
    """None where the text is no `func:` at all."""
    if not text.startswith("func:"):
        return None
    source = text.removeprefix("func:").strip()
    try:
        call = ast.parse(source, mode="eval").body if len(source) <= _MAX_CALL_LENGTH else None
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        call = None
    if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Name)):
        raise InputError(f"func: takes one call of a helper, not {source!r:.80}")
    name, known = call.func.id, {name: helper for name, helper in _ALLOWED.items() if helper.use == use}
    if name not in known:
        raise InputError(unknown_name(f"{use} helper", name, known))
    parameters = known[name].parameters
    texts = [a.value for a in call.args if isinstance(a, ast.Constant) and isinstance(a.value, str)]
    names = [a.id for a in call.args[:1] if isinstance(a, ast.Name)]
    if (
        call.keywords
        or names != [parameter for parameter in parameters if parameter == _PAGE]
        or not len(call.args) == len(names) + len(texts) == len(parameters)
    ):
        raise InputError(f"this helper is called as {name}({', '.join(parameters)})")
    return HelperCall(name, tuple(texts))


async def shop_token(sites: Sites) -> str:
    name, password = credentials(API_ACCOUNT) or ("", "")
    status, text = await request(
        variable(API_SITE),
        f"{sites.urls[API_SITE]}/rest/default/V1/integration/admin/token",
        {"content-type": "application/json"},
        json.dumps({"username": name, "password": password}),
    )
    if status != HTTPStatus.OK or not (token := re.fullmatch(r'\s*"([!#-~]+)"\s*', text)):
        raise SiteError(
            f"the shop's API gave no token (status {status}). Check {credential_names(API_ACCOUNT)}."
        )
    return token[1]
