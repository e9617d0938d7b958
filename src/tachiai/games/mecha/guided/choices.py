"""What has been chosen so far, and the orders that choose it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tachiai.games.mecha.content.board import MapKind
from tachiai.games.mecha.content.values import Direction, Id, WrittenHex
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.orders import OrderPart

Stage = Literal["home", "unit", "modifier", "asteroids", "faces", "deploy", "done"]
"""The steps of a guided start. All but the first and the last are kinds of request, and keys of their orders."""
Face = Literal["forest", "town", "city", "sea"]
USUAL_FACES: tuple[Face, ...] = ("forest", "forest", "town", "town", "city", "city")
MODIFIERS = range(-3, 4)
RULES: dict[Stage, str] = {
    "home": "field-1",
    "unit": "field-2",
    "modifier": "field-4",
    "asteroids": "field-4",
    "faces": "field-5",
    "deploy": "field-6",
}


class Deployment(OrderPart, frozen=True):
    at: WrittenHex
    facing: Direction | None = None
    """Which way the machine faces. By default, toward the other edge."""


class StartOrder(OrderPart, frozen=True):
    """A player's answer in the guided start. It has the one key that its request is named after."""

    unit: Id | None = None
    modifier: Annotated[int, Meta(ge=-3, le=3)] | None = None
    asteroids: Annotated[tuple[WrittenHex, ...], Meta(min_length=1, max_length=99)] | None = None
    """Hexes for asteroids. The first is placed now, and any others as the player's turn comes round."""
    faces: Annotated[tuple[Face, ...], Meta(min_length=6, max_length=6)] | None = None
    deploy: Deployment | None = None


class Choices(Struct, frozen=True, omit_defaults=True):
    """What has been chosen and rolled so far. Players go by the ids of their machines."""

    stage: Stage = "home"
    home: str = ""
    visitor: str = ""
    units: dict[str, str] = {}
    kind: MapKind | None = None
    seed: int = 0
    rocks: int = 0
    """How many asteroids there are to be."""
    asteroids: tuple[Hex, ...] = ()
    deployed: dict[str, Deployment] = {}
    queued: dict[str, tuple[Hex, ...]] = {}
    """Asteroids that a player has named ahead. They are secret until they are placed."""

    @property
    def asked(self) -> tuple[str, ...]:
        match self.stage:
            case "unit":
                return (self.home if self.visitor in self.units else self.visitor,)
            case "modifier" | "faces":
                return (self.home,)
            case "asteroids":
                return (self.visitor if len(self.asteroids) % 2 else self.home,)
            case "deploy":
                return tuple(sorted((self.home, self.visitor)))
        return ()

    @property
    def share_left(self) -> int:
        """How many asteroids the player whose turn it is has yet to place."""
        return (self.rocks - len(self.asteroids) + 1) // 2
