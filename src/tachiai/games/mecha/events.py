"""What happens in a battle. Events hold ids and numbers, so spectators learn nothing of an uploaded unit's text."""

from typing import Literal

from msgspec import Struct

from tachiai.core.events import Event
from tachiai.games.mecha.content.kinds import Side, Stance
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.orders import Plan
from tachiai.games.mecha.state import Loss, Phase, Reason, Status

Trial = Literal["spot", "hit", "jam", "evade", "block", "parry", "collide", "brace", "explode", "faint", "wake"]


class Modifier(Struct, frozen=True):
    name: str
    value: int
    rule: str


class Need(Struct, frozen=True):
    """The number to roll at or under, and how it comes about."""

    number: int
    base: int
    modifiers: tuple[Modifier, ...]
    chance: float


class Happening(Event, frozen=True, kw_only=True):
    turn: int = 0
    phase: Phase = "recover"


class TurnBegan(Happening, frozen=True):
    rule: str = "base-2"


class Planned(Happening, frozen=True):
    machine: str
    plan: Plan
    rule: str = "mecha-5-2a"


class Moved(Happening, frozen=True):
    machine: str
    start: Hex | None
    """None for a machine that comes onto the map."""
    path: tuple[Hex, ...]
    hex: Hex
    facing: int
    inertia: str
    rule: str


class Handled(Happening, frozen=True):
    machine: str
    weapon: str
    how: Literal["dropped", "stowed", "drawn", "reloaded", "cleared", "jammed"]
    rule: str


class Tested(Happening, frozen=True):
    machine: str
    hex: Hex
    trial: Trial
    other: str | None
    other_hex: Hex | None
    need: Need
    roll: int
    passed: bool
    rule: str


class Collided(Happening, frozen=True):
    machine: str
    other: str | None
    """None for an asteroid."""
    hex: Hex
    rule: str = "base-10"


class Noted(Happening, frozen=True):
    """A ruling on one machine that needs no numbers."""

    machine: str
    hex: Hex
    note: Literal["out_of_action", "blinded", "cancelled", "prevented", "not_fired", "stays_unconscious", "empty"]
    rule: str


class TargetDeclared(Happening, frozen=True):
    machine: str
    hex: Hex
    target: str | None
    hexes: tuple[Hex, ...]
    """Where the attack points."""
    method: str | None
    stance: Stance | None
    rule: str = "mecha-5-2d"


class Covering(Happening, frozen=True):
    machine: str
    attacker: str
    attacked: str
    rule: str = "mecha-8-9-2"


class Attacked(Happening, frozen=True):
    machine: str
    hex: Hex
    weapon: str
    target: str | None
    target_hex: Hex
    rounds: int
    """0 in melee."""
    in_reach: bool
    rule: str


class Diverted(Happening, frozen=True):
    """An attack meant for one machine goes to `machine`: the same or its partner in a collision, or a coverer."""

    machine: str
    hex: Hex
    intended: str
    roll: int | None
    modifier: int
    rule: str


class Struck(Happening, frozen=True):
    machine: str
    hex: Hex
    side: Side
    rolled: str
    """The part or the spot that the dice found."""
    spot: str | None
    """Where the hit lands. None if it does nothing."""
    rule: str


class Damaged(Happening, frozen=True):
    machine: str
    hex: Hex
    spot: str
    power: int
    armour: int
    roll: int
    cell: int
    destruction: int
    damage: int
    total: int
    dcp: int
    lpp: int
    rule: str = "base-11"


class SpotDestroyed(Happening, frozen=True):
    machine: str
    hex: Hex
    spot: str
    actions: int
    """What the machine has left."""
    rule: str


class Removed(Happening, frozen=True):
    machine: str
    hex: Hex
    status: Status
    rule: str


class Resignation(Happening, frozen=True):
    seat: str
    stage: Literal["offered", "accepted", "declined", "lapsed"]
    rule: str = "match-7"


class BattleEnded(Happening, frozen=True):
    winners: tuple[str, ...]
    reason: Reason
    losses: dict[str, Loss]
    rule: str


class BattleResumed(Happening, frozen=True):
    rule: str = "table-4"
