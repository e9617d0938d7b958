"""What happens before turn 1. All of it is public."""

from tachiai.games.mecha.guided.choices import Face
from tachiai.games.mecha.rules.events import BattleEvent, HexEvent, MachineEvent


class RollsTied(BattleEvent, frozen=True):
    roll: int
    rule: str


class HomeDecided(MachineEvent, frozen=True):
    visitor: str
    rolls: tuple[int, int] | None
    """Home's and the visitor's. None if the scenario says who is home, as in a series."""
    rule: str = "field-1"


class UnitPicked(MachineEvent, frozen=True):
    unit: str
    rule: str = "field-2"


class RealmDecided(BattleEvent, frozen=True):
    black: int
    white: int
    rule: str = "field-3"


class ModifierDeclared(MachineEvent, frozen=True):
    modifier: int
    rule: str = "field-4"


class AsteroidsDecided(BattleEvent, frozen=True):
    roll: int
    modifier: int
    dice: int
    """How many are rolled for their number. 0 if there are none."""
    rule: str = "field-4"


class AsteroidsCounted(BattleEvent, frozen=True):
    count: int
    rule: str = "field-4"


class AsteroidPlaced(HexEvent, frozen=True):
    number: int
    count: int
    rule: str = "field-4"


class FacesDeclared(MachineEvent, frozen=True):
    faces: tuple[Face, ...]
    rule: str = "field-5"


class GroundDecided(BattleEvent, frozen=True):
    roll: int
    landscape: Face
    rule: str = "field-5"


class Deployed(HexEvent, frozen=True):
    facing: int
    rule: str = "field-6"
