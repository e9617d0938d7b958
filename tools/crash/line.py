"""A client's connection. It sends the same thing again, to each new server, until it has an answer."""

import json
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPException
from socket import create_connection
from typing import Any

from websockets.exceptions import WebSocketException

from tools.crash.blocking_socket import BlockingSocket
from tools.crash.victim import PATIENCE, Life, Victim

Answer = tuple[int, Any]


class BreachError(Exception):
    """The server did what it promises never to do."""


class Line:
    def __init__(self, victim: Victim, by_socket: bool) -> None:
        self._victim = victim
        self._by_socket = by_socket
        self._life: Life | None = None
        self._open = ExitStack()
        self._sockets: dict[str, BlockingSocket] = {}
        self.orders_cut_off = 0

    def call(self, method: str, path: str, body: object = None, token: str | None = None) -> Any:
        return self._until_answered(path, lambda: self._request(method, path, body, token))

    def order(self, match_path: str, token: str, body: dict[str, Any]) -> None:
        def send() -> Answer:
            try:
                if self._by_socket:
                    return self._frame(match_path, token, body)
                return self._request("POST", f"{match_path}/orders", body, token)
            except (OSError, HTTPException, WebSocketException):
                self.orders_cut_off += 1
                raise

        self._until_answered(f"{match_path}/orders", send)
        assert self._life
        self._life.acknowledgements.release()

    def close(self) -> None:
        self._open.close()
        self._sockets, self._life = {}, None

    def _until_answered(self, path: str, attempt: Callable[[], Answer]) -> Any:
        while True:
            life = self._victim.life()
            if life is not self._life:
                self.close()
                self._life = life
                self._http = self._open.enter_context(closing(HTTPConnection("127.0.0.1", life.port, PATIENCE)))
            try:
                status, answer = attempt()
            except TimeoutError:
                raise BreachError(f"{path} got no answer") from None
            except (OSError, HTTPException, WebSocketException):
                self.close()
                time.sleep(0.005)
                continue
            if status >= 300:
                raise BreachError(f"{path} answered {status}: {answer}")
            return answer

    def _request(self, method: str, path: str, body: object, token: str | None) -> Answer:
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
        self._http.request(method, path, None if body is None else json.dumps(body).encode(), headers)
        response = self._http.getresponse()
        return response.status, json.loads(response.read())

    def _frame(self, match_path: str, token: str, body: dict[str, Any]) -> Answer:
        if token not in self._sockets:
            url = f"ws://127.0.0.1:{self._http.port}{match_path}/live"
            connection = self._open.enter_context(create_connection(("127.0.0.1", self._http.port), PATIENCE))
            self._sockets[token] = BlockingSocket(connection, url)
            self._sockets[token].send(json.dumps({"token": token}))
        socket = self._sockets[token]
        socket.send(json.dumps({"type": "order", **body}))
        while (frame := json.loads(socket.receive()))["type"] not in ("ack", "error"):
            pass
        return frame["status"], frame
