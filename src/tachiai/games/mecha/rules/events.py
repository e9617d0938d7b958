"""What happens in a battle. Events hold ids and numbers, so spectators learn nothing of an uploaded unit's text."""

from typing import Literal

from msgspec import Struct, field

from tachiai.core.events import Event
from tachiai.games.mecha.content.modifiers import Occasion
from tachiai.games.mecha.content.unit import FormName
from tachiai.games.mecha.content.values import Side, Stance
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.by_hand.sheet import Outcome, RowKind
from tachiai.games.mecha.rules.need import Modifier as Modifier
from tachiai.games.mecha.rules.need import Need as Need
from tachiai.games.mecha.rules.need import Trial as Trial
from tachiai.games.mecha.rules.orders import Plan, Ruling
from tachiai.games.mecha.rules.state import Loss, Phase, Reason, Status
from tachiai.text import Name

Note = Literal[
    "out_of_action",
    "blinded",
    "cancelled",
    "prevented",
    "not_fired",
    "stays_unconscious",
    "empty",
    "falls",
    "not_docked",
    "piloting",
    "shares_spotting",
]
Cause = Literal[
    "no_spot_action",
    "spot_failed",
    "blinded",
    "no_sight",
    "out_of_range",
    "out_of_arc",
    "out_of_action",
    "fainted",
    "jammed",
    "empty",
    "target_gone",
    "weapon_lost",
    "undeclared",
    "adrift",
    "not_out",
    "other_form",
    "carried",
    "met_nobody",
    "immune",
    "looking_away",
    "corrected",
]
Override = Literal["recall", "placement", "target", "holding"]

Adjustment = Literal["part", "power", "damage"]

BUILDING = "building"


class Obstacle(Struct, frozen=True, omit_defaults=True):
    """What keeps an attack from its target. Each cause fills in only its own facts."""

    cause: Cause
    target: str | None = None
    hex: Hex | None = None
    """Where the target is."""
    range: int = 0
    reach: int = 0
    """The weapon's longest range."""
    hour: int = 0
    """The target's bearing, on a clock whose 12 is dead ahead."""
    facing: int = 0
    """The facing that would have it ahead."""
    blocked_by: tuple[Hex, ...] = ()

    @property
    def is_too_near(self) -> bool:
        return self.cause == "out_of_range" and self.range <= self.reach


class BattleEvent(Event, frozen=True, kw_only=True):
    turn: int = 0
    phase: Phase = "recover"


class MachineEvent(BattleEvent, frozen=True):
    """An event about one machine."""

    machine: str


class HexEvent(MachineEvent, frozen=True):
    """An event about one machine, with the hex where it happens."""

    hex: Hex


class TurnBegan(BattleEvent, frozen=True):
    rule: str = "base-2"


class Planned(MachineEvent, frozen=True):
    plan: Plan
    rule: str = "mecha-5-2a"


class Moved(MachineEvent, frozen=True):
    start: Hex | None
    """None for a machine that comes onto the map."""
    path: tuple[Hex, ...]
    hex: Hex
    facing: int
    inertia: str
    rule: str
    altitude: int | None = None
    """None in space."""


class Handled(MachineEvent, frozen=True):
    weapon: str
    how: Literal["dropped", "stowed", "drawn", "reloaded", "cleared", "jammed", "lost"]
    rule: str


class Tested(HexEvent, frozen=True):
    trial: Trial
    other: str | None
    other_hex: Hex | None
    need: Need
    roll: int | None
    """None if the master gave the result (base-15)."""
    passed: bool
    rule: str
    thing: str | None = None
    """The word "building", or the other's remote weapon, if the test is against that."""


class Ruled(HexEvent, frozen=True):
    """The master's ruling on one row of a sheet. The test, hit or damage that it decides follows it."""

    about: RowKind
    other: str | None
    other_hex: Hex | None
    thing: str | None
    entry: Ruling | None
    """None if the master accepted the referee's answer."""
    ours: Outcome
    outcome: Outcome
    rule: str = "base-15"


class Collided(MachineEvent, frozen=True):
    other: str | None
    """None for an asteroid."""
    hex: Hex
    rule: str = "base-10"
    remote: str | None = None
    """The other's remote weapon, if that is what it met."""


class Noted(HexEvent, frozen=True):
    """A ruling on one machine that needs no numbers."""

    note: Note
    rule: str


class Thwarted(HexEvent, frozen=True):
    """Why a planned attack, or one shot of it, did not happen or could not reach."""

    weapon: str | None
    """The gun or the melee method. None for a ram in the move, and for an unconscious pilot, who has no plan."""
    obstacle: Obstacle
    rule: str
    remote: str | None = None


class Overruled(HexEvent, frozen=True):
    """Another choice that the referee could not follow."""

    choice: Override
    subject: str
    """The remote weapon, or the target."""
    rule: str


class TargetDeclared(HexEvent, frozen=True):
    target: str | None
    hexes: tuple[Hex, ...]
    """Where the attack points."""
    method: str | None
    stance: Stance | None
    rule: str = "mecha-5-2d"
    remote: str | None = None


class Covering(MachineEvent, frozen=True):
    attacker: str
    attacked: str
    rule: str = "mecha-8-9-2"


class Attacked(HexEvent, frozen=True):
    weapon: str
    target: str | None
    target_hex: Hex
    rounds: int
    """0 in melee."""
    in_reach: bool
    rule: str
    remote: str | None = None
    """The remote weapon that fires, from `hex`."""
    target_remote: str | None = None
    """The target's remote weapon, if that is what is fired at."""


class Diverted(HexEvent, frozen=True):
    """An attack meant for one machine goes to `machine`: the same or its partner in a collision, or a coverer."""

    intended: str
    roll: int | None
    modifier: int
    rule: str


class Struck(HexEvent, frozen=True):
    side: Side
    rolled: str
    """The part or the spot that the dice found."""
    spot: str | None
    """Where the hit lands. None if it does nothing."""
    rule: str


class Damaged(HexEvent, frozen=True):
    spot: str
    power: int
    armour: int
    roll: int | None
    cell: int | None
    """None, like the roll, if the master gave the damage (base-15)."""
    destruction: int
    damage: int
    total: int
    dcp: int
    lpp: int
    rule: str = "base-11"


class DamageShared(HexEvent, frozen=True):
    """Damage to a docked form that also falls on the `machine` that it carries."""

    spot: str
    damage: int
    total: int
    dcp: int
    rule: str = "base-14"


class SpotDestroyed(HexEvent, frozen=True):
    spot: str
    actions: int
    """What the machine has left."""
    rule: str


class Removed(HexEvent, frozen=True):
    status: Status
    rule: str


class Transformed(HexEvent, frozen=True):
    """Into another form or, with a partner, by docking or undocking."""

    form: FormName
    partner: str | None = None
    rule: str = "base-14"


class RemoteMoved(MachineEvent, frozen=True):
    remote: str
    start: Hex | None
    """None as it is launched."""
    hex: Hex | None
    """None as it comes back aboard."""
    facing: int
    rule: str


class RemoteLost(MachineEvent, frozen=True):
    remote: str
    hex: Hex
    rule: str


class Dazzled(HexEvent, frozen=True):
    target: str
    target_hex: Hex
    effect: Literal["dazzled", "immune", "none"]
    rule: str


class BarrierStruck(HexEvent, frozen=True):
    power: int
    left: int
    rule: str = "base-14"


class BuildingDamaged(HexEvent, frozen=True):
    """The `machine` is the attacker."""

    damage: int
    total: int
    dcp: int
    power: int
    armour: int
    roll: int | None
    cell: int | None
    destruction: int
    rule: str = "base-13"


class Adjusted(HexEvent, frozen=True):
    """House modifiers on a hit by `machine`: on its power, or on what is added to its roll for the part or damage."""

    what: Adjustment
    base: int
    modifiers: tuple[Modifier, ...]
    number: int
    rule: str = "base-16"


class TableRolled(BattleEvent, frozen=True):
    """A roll on a rules file's table. Its words are among the terms, so anyone may read them."""

    table: str
    title: Name
    roll: int
    text: Name
    value: int | None
    machine: str | None = None
    after: Occasion | None = None
    spot: str | None = None
    """The spot that was struck or destroyed, if that is the occasion."""
    seat: str | None = None
    """Who asked for it, if anyone did."""
    shift: int = 0
    """What they added to the roll."""
    rule: str = "base-16"


class Resignation(BattleEvent, frozen=True):
    seat: str
    stage: Literal["offered", "accepted", "declined", "lapsed"]
    rule: str = "match-7"


class BattleEnded(BattleEvent, frozen=True):
    winners: tuple[str, ...]
    reason: Reason
    losses: dict[str, Loss]
    tally: dict[str, Loss] = field(default_factory=dict)
    """Empty in an event that was stored before revision 5."""
    rule: str = "match-8"


class BattleResumed(BattleEvent, frozen=True):
    rule: str = "table-4"
