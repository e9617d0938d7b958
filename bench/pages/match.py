"""A match as a program plays it, through the public API and round the proxy. It sets the scene for what is measured."""

from functools import cache
from typing import Any

import httpx

from bench.pages.server import Server
from tachiai.server.calls import BROWSER_COOKIE, PLAYER_COOKIE
from tachiai.server.credentials import new_code, new_token

Data = dict[str, Any]


@cache
def cookies_of(visitor: str) -> dict[str, str]:
    """A visitor is named after their seat, and is the same player in every match."""
    return {PLAYER_COOKIE: new_code(), BROWSER_COOKIE: new_token()}


class Match:
    def __init__(self, server: Server, game: str, setup: Data | str, table: Data | None = None) -> None:
        """Make the match, and fill each seat with a player who has cookies of their own."""
        self._http = httpx.Client(base_url=f"http://127.0.0.1:{server.port}", trust_env=False, timeout=300)
        made = _answer(self._http.post("/api/matches", json={"game": game, "setup": setup, "table": table or {}}))
        self.id = made.json()["id"]
        self._tokens: dict[str, str] = {}
        for seat, invite in made.json()["invites"].items():
            self._http.cookies.update(cookies_of(seat))
            self._tokens[seat] = self.call(None, "POST", "/join", {"invite": invite}).json()["token"]
            self._http.cookies.clear()

    @property
    def seats(self) -> list[str]:
        return list(self._tokens)

    def call(self, seat: str | None, method: str, path: str, body: Data | None = None) -> httpx.Response:
        headers = {"Accept-Encoding": "identity"} | ({"Authorization": f"Bearer {self._tokens[seat]}"} if seat else {})
        return _answer(self._http.request(method, f"/api/matches/{self.id}{path}", json=body, headers=headers))

    def state(self, seat: str | None) -> Data:
        return dict(self.call(seat, "GET", "").json())

    def order(self, seat: str, request: Data, order: Data) -> None:
        self.call(seat, "POST", "/orders", {"request": request["id"], "order": order})

    def act(self, seat: str, **act: object) -> None:
        self.call(seat, "POST", "/acts", {"act": act})


def _answer(response: httpx.Response) -> httpx.Response:
    if response.is_error:
        raise SystemExit(f"{response.request.method} {response.url.path} was refused: {response.text[:500]}")
    return response
