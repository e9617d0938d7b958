"""The load: pairs of players who fight one duel after another, and note every order that is acknowledged."""

import random
import threading
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

from tools.crash.line import BreachError, Line


@dataclass
class Duel:
    id: str
    tokens: dict[str, str] = field(default_factory=dict)
    orders: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By seat and then by request, the last order that was acknowledged."""
    keys: list[tuple[str, str]] = field(default_factory=list)
    """The seat and key of every one, replaced or not."""

    @property
    def path(self) -> str:
        return f"/api/matches/{self.id}"


class Pair(threading.Thread):
    def __init__(self, line: Line, chance: random.Random, stop: threading.Event) -> None:
        super().__init__(daemon=True)
        self.line, self._chance, self._stopping = line, chance, stop
        self.duels: list[Duel] = []
        self.breaches: list[str] = []
        self.has_finished = False

    def run(self) -> None:
        while not self._stopping.is_set():
            try:
                duel = self._sit_down()
                while not self._stopping.is_set() and self._play_turn(duel):
                    pass
            except BreachError as breach:
                self.breaches.append(str(breach))
            self.line.close()
        self.has_finished = True

    def _sit_down(self) -> Duel:
        created = self.line.call("POST", "/api/matches", {"game": "gamebook"})
        duel = Duel(created["id"])
        self.duels.append(duel)
        for seat, invite in created["invites"].items():
            seated = self.line.call("POST", f"{duel.path}/join", {"invite": invite, "key": uuid4().hex})
            duel.tokens[seat], duel.orders[seat] = seated["token"], {}
        return duel

    def _play_turn(self, duel: Duel) -> bool:
        states = {seat: self.line.call("GET", duel.path, token=token) for seat, token in duel.tokens.items()}
        requests = [(seat, state["request"]) for seat, state in states.items() if state["request"]]
        self._chance.shuffle(requests)
        for seat, request in requests:
            if request["id"] in duel.orders[seat]:
                raise BreachError(f"{duel.id}: lost: {request['id']} is asked again, though its order was acknowledged")
            if seat != requests[-1][0] and len(request["choices"]) > 1:
                self._change_mind(duel, seat, request)
            else:
                self._give(duel, seat, request["id"], self._chance.choice(request["choices"]))
        return bool(requests)

    def _change_mind(self, duel: Duel, seat: str, request: dict[str, Any]) -> None:
        """An order is replaced, and then arrives again. Were it applied twice, it would undo its replacement."""
        first, second = self._chance.sample(request["choices"], 2)
        body = self._give(duel, seat, request["id"], first)
        self._give(duel, seat, request["id"], second)
        self.line.order(duel.path, duel.tokens[seat], body)

    def _give(self, duel: Duel, seat: str, request: str, order: object) -> dict[str, Any]:
        body = {"request": request, "order": order, "key": uuid4().hex}
        self.line.order(duel.path, duel.tokens[seat], body)
        duel.orders[seat][request] = order
        duel.keys.append((seat, body["key"]))
        return body
