"""Compression of answers, except where their size could give a secret away."""

from starlette.middleware.gzip import DEFAULT_EXCLUDED_CONTENT_TYPES, GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

LEVEL = 5
# A smaller answer fits in one packet as it is.
SMALLEST = 1000
# A larger piece is compressed in a thread, so that the event loop is not held up.
LARGEST_AT_ONCE = 32 * 1024
ALREADY_COMPRESSED = (
    *DEFAULT_EXCLUDED_CONTENT_TYPES,
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
)


def _is_sent_by_another_site(scope: Scope) -> bool:
    """Whether another site's page made a player's browser ask, with the cookie that puts secrets in the answer.

    That page could ask again and again, and learn a token from which of its guesses compress well (BREACH).
    """
    headers = dict(scope["headers"])
    return b"cookie" in headers and headers.get(b"sec-fetch-site") in (b"cross-site", b"same-site")


class Compression:
    def __init__(self, app: ASGIApp) -> None:
        self._plain = app
        self._compressed = GZipMiddleware(
            app, SMALLEST, LEVEL, thread_minimum_size=LARGEST_AT_ONCE, exclude_content_types=ALREADY_COMPRESSED
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_plain = scope["type"] != "http" or _is_sent_by_another_site(scope)
        await (self._plain if is_plain else self._compressed)(scope, receive, send)
