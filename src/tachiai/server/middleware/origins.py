"""Checking the Host and Origin headers, to keep other sites' pages out. A program sends no Origin."""

import re
from collections.abc import Mapping
from urllib.parse import urlsplit

from starlette.types import Scope

from tachiai.server.errors import HttpError
from tachiai.server.settings import Settings
from tachiai.text import Message

SAFE_METHODS = frozenset({"GET", "HEAD", "OPTIONS"})
HOST = re.compile(r"(?P<name>[a-z0-9._-]+|\[[0-9a-f:.]+\])(:[0-9]{1,5})?")
# Addresses, and names that nobody can register, so that no stranger's DNS can point them here.
NOT_REBINDABLE = re.compile(r"[0-9.]+|[^.]+|\[.*|.*\.(localhost|local|lan|internal|home\.arpa)")
ANY_HOST = "*"


class OriginCheck:
    def __init__(self, settings: Settings) -> None:
        public = urlsplit(settings.url)
        self._origin = f"{public.scheme}://{public.netloc}"
        self._names = {public.hostname, *settings.allowed_hosts}

    def check(self, scope: Scope) -> None:
        headers: Mapping[bytes, bytes] = dict(scope["headers"])
        host = headers.get(b"host", b"localhost").decode("latin-1").lower()
        is_secure = scope.get("scheme") in ("https", "wss")
        self._check_host(host, is_secure)
        if scope.get("method") in SAFE_METHODS or b"origin" not in headers:
            return
        origin = headers[b"origin"].decode("latin-1").lower()
        if origin in (self._origin, f"https://{host}") or (origin == f"http://{host}" and not is_secure):
            return
        # The browser's own word, which holds where a proxy has rewritten Host.
        if headers.get(b"sec-fetch-site") != b"same-origin":
            raise HttpError(403, "bad_origin", Message("This came from another site's page, so it was refused."))

    def _check_host(self, host: str, is_secure: bool) -> None:
        """Refuse a name that a stranger's DNS may have pointed here. Over HTTPS it would have no certificate."""
        found = HOST.fullmatch(host)
        name = found["name"].removesuffix(".") if found else None
        if name and (name in self._names or is_secure or ANY_HOST in self._names or NOT_REBINDABLE.fullmatch(name)):
            return
        message = Message(
            "This server does not answer to the name {host}. Its operator can add --public-url or --allow-host.",
            host=host[:100],
        )
        raise HttpError(400, "bad_host", message)
