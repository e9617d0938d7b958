"""A match as a program plays it, through the public API and round the proxy. It sets the scene for what is measured."""

from typing import Any

import httpx

from bench.pages.server import Server

Data = dict[str, Any]


class Match:
    def __init__(self, server: Server, game: str, setup: Data | str, table: Data | None = None) -> None:
        """Make the match, and fill each seat with a player who has cookies of their own."""
        self._http = httpx.Client(base_url=f"http://127.0.0.1:{server.port}", trust_env=False, timeout=300)
        made = _answer(self._http.post("/api/matches", json={"game": game, "setup": setup, "table": table or {}}))
        self.id = made.json()["id"]
        self.cookies: dict[str, dict[str, str]] = {}
        self._tokens: dict[str, str] = {}
        for seat, invite in made.json()["invites"].items():
            self._http.get("/rules")
            self._tokens[seat] = self.call(None, "POST", "/join", {"invite": invite}).json()["token"]
            self.cookies[seat] = dict(self._http.cookies)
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
        raise SystemExit(f"{response.request.method} {response.url.path} was refused: {response.text}")
    return response
