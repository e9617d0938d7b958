"""Middleware that restores what a proxy hides: the visitor's address and scheme, and the site's path prefix."""

import ipaddress
from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from tachiai.server.middleware.rate_limit import OWNER
from tachiai.server.settings import Settings
from tachiai.server.tunnel_state import TunnelState

THIS_COMPUTER = ("127.0.0.1", "::1", "::ffff:127.0.0.1")
SIGNS_OF_A_PROXY = frozenset({b"x-forwarded-for", b"x-forwarded-proto", b"x-real-ip", b"forwarded"})
SECURE = {"http": "https", "websocket": "wss"}


@lru_cache(maxsize=4096)
def client_at(host: str) -> str:
    """The address that limits are counted by. A home is given a whole IPv6 /64, so that counts as one."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


class ProxyHeaders:
    def __init__(self, app: ASGIApp, settings: Settings, tunnel: TunnelState | None = None) -> None:
        self._tunnel = tunnel
        self._app = app
        self._root = settings.root
        self._is_direct = not settings.behind_proxy
        public = urlsplit(settings.public_url or "")
        self._secure_host = public.netloc.encode() if public.scheme == "https" else None
        # uvicorn has its own types for ASGI.
        forwarding: Any = ProxyHeadersMiddleware
        self._forwarded: ASGIApp = forwarding(self._admit, [*THIS_COMPUTER, *settings.trusted_proxies])

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (self._app if scope["type"] == "lifespan" else self._forwarded)(scope, receive, send)

    async def _admit(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = dict(scope["headers"])
        host, port = scope.get("client") or ("", 0)
        is_owner = self._is_direct and host in THIS_COMPUTER and SIGNS_OF_A_PROXY.isdisjoint(headers)
        scope["client"] = (OWNER if is_owner else client_at(host), port)
        secure_host = self._tunnel.url.removeprefix("https://").encode() if self._tunnel else self._secure_host
        if secure_host and headers.get(b"host") == secure_host:
            scope["scheme"] = SECURE[scope["type"]]
            if self._tunnel:
                self._tunnel.note_visit()
        if root := self._root:
            # A proxy may pass the prefix on, or take it off.
            path = f"{root}/" if scope["path"] == root else scope["path"]
            scope["path"] = path if path.startswith(f"{root}/") else root + path
            scope["root_path"] = root
        await self._app(scope, receive, send)
