"""The site's cookies, which go only to its own path and are kept from scripts."""

from starlette.responses import Response

from tachiai.server.calls import Call
from tachiai.table.time import DAY

# The longest that browsers allow. Every page renews the player's.
COOKIE_LIFE = 400 * DAY


def set_cookie(call: Call, response: Response, name: str, value: str) -> None:
    path, secure = call.site.settings.root or "/", call.came_by.startswith("https:")
    response.set_cookie(name, value, max_age=COOKIE_LIFE, path=path, httponly=True, samesite="lax", secure=secure)
