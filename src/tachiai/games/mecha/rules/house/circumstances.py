"""What a house modifier's conditions are judged by. All of it is public by the time that the test is taken."""

from msgspec import Struct

from tachiai.games.mecha.content.values import Side, Stance
from tachiai.games.mecha.hexes import Vector
from tachiai.games.mecha.rules.state import Machine, Place


class Attack(Struct, frozen=True):
    """A shot or, with a stance, a blow."""

    attacker: Machine
    """For a remote shot, its `muzzle`."""
    weapon: str
    stance: Stance | None = None
    is_remote: bool = False


class Circumstances(Struct, frozen=True):
    """A condition on something that is None here does not hold."""

    own: Machine
    other: Place | None = None
    side: Side | None = None
    attack: Attack | None = None
    closing: Vector | None = None
    """The relative motion of an impact. Otherwise it follows from the two machines."""
