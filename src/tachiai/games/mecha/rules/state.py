"""A battle between two phases. It holds what has been spent and suffered, never a history."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.mecha.content.unit import FormName
from tachiai.games.mecha.content.values import Stance
from tachiai.games.mecha.guided.choices import Choices
from tachiai.games.mecha.hexes import Hex, Vector
from tachiai.games.mecha.rules.by_hand.sheet import Sheet
from tachiai.games.mecha.rules.orders import COAST, Parry, Plan

Phase = Literal[
    "field", "recover", "plan", "move", "spot", "targets", "reactions", "shifts", "parries", "attack", "faint", "end"
]
Status = Literal["active", "destroyed", "left", "resigned", "forfeited", "docked"]
Reason = Literal["goal", "elimination", "resignation", "forfeit", "actions", "damage", "level", "limit"]
BEFORE_TURN_1 = "0"


class Declared(Struct, frozen=True, omit_defaults=True):
    target: str | None = None
    hexes: tuple[Hex, ...] = ()
    shots: int = 0
    blows: int = 0
    method: str | None = None
    stance: Stance | None = None
    remote: str | None = None
    """The target's remote weapon that is fired at."""


class Drone(Struct, frozen=True, omit_defaults=True):
    """A remote weapon that is away from its machine (base-12)."""

    weapon: str
    hex: Hex
    facing: int
    altitude: int = 0
    adrift: bool = False
    """It was out of control range when this turn's move began (mecha-50b)."""


class Cover(Struct, frozen=True):
    attacker: str
    attacked: str
    """The machine or the hex that is covered."""


class Blame(Struct, frozen=True, omit_defaults=True):
    """What one side's attacks and rams have cost a machine (match-8)."""

    actions: int = 0
    damage: dict[str, int] = {}
    """The damage to each spot, as it was dealt. Shields are left out."""


class Machine(Struct, frozen=True, omit_defaults=True):
    id: str
    hex: Hex
    facing: int
    inertia: Vector
    status: Status = "active"
    entering: bool = False
    """It is not on the map yet, and `hex` is where it will come in (match-3)."""
    launching: bool = False
    """It has not moved yet, and its plan may choose its inertia (match-5)."""
    damage: dict[str, int] = {}
    hands: dict[str, str] = {}
    dropped: tuple[str, ...] = ()
    jammed: tuple[str, ...] = ()
    fainted: bool = False
    shaken: int = 0
    """What last turn's LPP takes from this turn's PP."""
    altitude: int = 0
    form: FormName = "ms"
    partner: str | None = None
    """The machine that it is docked with. The one that is carried has the status "docked"."""
    remotes: dict[str, Drone] = {}
    remotes_lost: tuple[str, ...] = ()
    dazzle_proof: bool = False
    blame: dict[str, Blame] = {}
    """What each enemy side has cost it."""

    # For this turn only.
    lpp: int = 0
    collided_with: tuple[str, ...] = ()
    blinded: bool = False
    stunned: bool = False
    declared: Declared | None = None
    cover: Cover | None = None
    dazzled: bool = False
    flashes: dict[Phase, str] = {}
    """Whom its dazzle beam has been declared on, in each phase."""

    # Secret from other sides: see `as_others_see_it`.
    fired: dict[str, int] = {}
    fired_by_mount: dict[str, tuple[int, ...]] = {}
    """How `fired` is divided between the guns of a pair."""
    magazines_used: dict[str, int] = {}
    burnt: dict[str, int] = {}
    spotted: tuple[str, ...] = ()
    """The enemies that it has spotted. Until the spot phase these are last turn's, which it tracks."""
    in_vain: dict[str, int] = {}
    """For each weapon or melee method, the turns in which it has been planned since it last did damage."""
    plan: Plan = COAST
    parries: tuple[Parry, ...] = ()

    @property
    def active(self) -> bool:
        return self.status == "active"

    @property
    def in_action(self) -> bool:
        """Whether it can attack, block, parry, react and cover (base-10)."""
        return self.status == "active" and not self.fainted and not self.stunned

    @property
    def present(self) -> bool:
        """Whether it is still in the battle, by itself or as part of another machine."""
        return self.status in ("active", "docked")

    def as_others_see_it(self) -> "Machine":
        return replace(
            self,
            fired={},
            fired_by_mount={},
            magazines_used={},
            burnt={},
            spotted=(),
            in_vain={},
            plan=COAST,
            parries=(),
        )


Place = Hex | Machine | Drone
"""Anything that has a position. A bare hex stands for its ground, or its roof."""


def hex_of(place: Place) -> Hex:
    return place if isinstance(place, str) else place.hex


class ResignationOffer(Struct, frozen=True):
    """An offer to resign (match-7)."""

    seat: str
    accepted_by: tuple[str, ...] = ()


class Loss(Struct, frozen=True, order=True):
    actions: int
    damage: int


class Ending(Struct, frozen=True):
    winners: tuple[str, ...]
    side: str | None
    reason: Reason
    turn: int
    losses: dict[str, Loss]
    """What each side has lost, however it came about."""
    tally: dict[str, Loss] = {}
    """What each side has made the others lose (match-8)."""


class Battle(Struct, frozen=True, omit_defaults=True):
    turn: int
    phase: Phase
    """The phase that is to be resolved next."""
    machines: dict[str, Machine]
    asked: tuple[str, ...] = ()
    """The machines whose players this phase waits for."""
    offer: ResignationOffer | None = None
    ending: Ending | None = None
    buildings: dict[Hex, int] = {}
    """The damage to each building that has any."""
    choices: Choices | None = None
    """What the players chose in a guided start, which is the phase "field"."""
    tally_corrections: dict[str, Loss] = {}
    """What corrections have added to each side's figures (match-8)."""
    sheet: Sheet | None = None
    """The rulings that play waits for (base-15). Only the master may know what it holds."""

    @property
    def awaits_master(self) -> bool:
        return self.sheet is not None and not self.sheet.stale

    @property
    def choosing(self) -> Choices | None:
        return self.choices if self.phase == "field" else None

    def active(self) -> list[Machine]:
        """The machines on the map, by id, so that nothing depends on the order of seats or of stored keys."""
        return [machine for _, machine in sorted(self.machines.items()) if machine.status == "active"]
