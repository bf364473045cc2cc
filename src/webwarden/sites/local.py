"""The sites in an ordinary browser, each under a name that resolves to this machine."""

from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import Receive, Scope, Send

from webwarden.sites.registry import site_hosts, sites_by_host
from webwarden.sites.serving import WebRequest, call_site
from webwarden.sites.world import World


class LocalSites:
    """An ASGI app that serves one world, with `x.example` at `x.localhost:PORT`."""

    def __init__(self, world: World, port: int) -> None:
        self._world = world
        self._local = {
            host: f"{host.removesuffix('.example')}.localhost:{port}" for host in site_hosts().values()
        }
        self._real = {local: host for host, local in self._local.items()}

    def local_url(self, url: str) -> str:
        for host, local in self._local.items():
            url = url.replace(f"http://{host}/", f"http://{local}/")
        return url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        host = self._real.get(request.headers.get("host", ""))
        response: Response = RedirectResponse(f"http://{next(iter(self._real))}/")
        if host is not None:
            url = urlsplit(f"http://{host}{scope['raw_path'].decode('latin-1')}?{request.url.query}")
            passed_on = WebRequest(request.method, url, scope["headers"], await request.body())
            answer = await call_site(sites_by_host()[host], self._world, passed_on)
            body = self.local_url(answer.body.decode()).encode() if answer.is_html else answer.body
            headers = {name.decode(): value.decode("latin-1") for name, value in answer.headers}
            response = Response(body, answer.status, headers)
        await response(scope, receive, send)
