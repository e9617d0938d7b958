"""What players send. Everything has a default, so an order says only what it means to."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tachiai.games.mecha.content.modifiers import Called
from tachiai.games.mecha.content.unit import Ids
from tachiai.games.mecha.content.values import Count, Direction, Directions, Id, Positive, Signed, Stance, WrittenHex

PARRY = "parry"
"""The melee method that attacks nobody (mecha-19-1b)."""
RULINGS = "rulings"
"""The kind of the master's request, which is also the key of the order that answers it (base-15)."""
RemoteId = Annotated[str, Meta(max_length=44)]
"""A weapon's id and a number, as "funnel-1"."""


class OrderPart(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The base of all that players send. Unknown keys are refused, and defaults are not stored."""


class Points(OrderPart, frozen=True):
    hit: Count = 0
    defence: Count = 0
    spot: Count = 0


class Shot(OrderPart, frozen=True):
    aim: Count = 0
    missiles: Positive | None = None
    pp: Count | None = None
    """A concentrated shot's own share of the hit PP."""
    remote: RemoteId | None = None
    """Which remote weapon makes it."""


class Placement(OrderPart, frozen=True):
    """Where a remote weapon goes. By default it stays, and keeps its facing."""

    to: WrittenHex | None = None
    facing: Direction | None = None


Placements = Annotated[dict[RemoteId, Placement], Meta(max_length=60)]


class Fire(OrderPart, frozen=True):
    weapon: Id
    shots: Annotated[tuple[Shot, ...], Meta(min_length=1, max_length=20)] = (Shot(),)
    two_handed: bool = False
    simultaneous: bool = False
    concentrated: bool | None = None
    remote: bool | None = None
    """Whether it is fired remotely. Only a hand beam has the choice, and by default it is fired from the arm."""


class Melee(OrderPart, frozen=True):
    method: Id
    blows: Annotated[int, Meta(ge=1, le=20)] = 1
    stance: Stance = "middle"
    limb: Id | None = None
    pp: Count | None = None
    """Its share of the hit PP, in a plan that also fires (card-106)."""


class StandingOrders(OrderPart, frozen=True):
    """Answers to the turn's later questions. For any that is None, the player is asked."""

    target: Id | None = None
    """A machine, "nearest", or the hex of a building."""
    reaction: Literal["close", "stay"] | None = None
    cover: Id | None = None
    """A machine, "allies" or "stay"."""
    guard: Literal["parry", "evade"] | None = None
    shift: Literal["close", "stay"] | None = None
    """For remote weapons: their shift, and where hand beams go."""
    dazzle: Literal["move", "spot", "targets", "reactions", "attack"] | None = None
    """The phase at whose start a planned dazzle beam is declared (mecha-33-1)."""


class MoveEnd(OrderPart, frozen=True):
    """Where a move ends (mecha-5-2a)."""

    hex: WrittenHex | None = None
    facing: Direction | None = None
    inertia: Directions | None = None
    propellant: Annotated[int, Meta(ge=0, le=99_999)] | None = None
    altitude: Count | None = None


class Plan(OrderPart, frozen=True):
    move: Annotated[str, Meta(max_length=80)] = ""
    evasion: Count = 0
    reaction: Count = 0
    reaction_turns: Count = 0
    cover: Count = 0
    ram: bool = False
    pp: Points | None = None
    spot: Count = 0
    spot_direction: Direction | None = None
    look_for: Ids = ()
    drop: Ids = ()
    stow: Ids = ()
    draw: Annotated[dict[Id, Id], Meta(max_length=24)] = {}
    reload: Ids = ()
    fire: Fire | None = None
    melee: Melee | None = None
    shield: bool = False
    start_inertia: Directions | None = None
    transform: Literal["before", "after"] | None = None
    dock: Id | None = None
    """The machine to dock with, whose plan must name this one."""
    undock: bool = False
    remotes: Placements = {}
    recall: Annotated[tuple[RemoteId, ...], Meta(max_length=60)] = ()
    standing: StandingOrders = StandingOrders()
    stated: MoveEnd | None = None
    """What the player expects of the move, to be checked against it (mecha-5-2b)."""
    outcome: MoveEnd | None = None
    """Where the referee finds that the move ends. Whatever an order has here is replaced."""

    @property
    def points(self) -> Points:
        return self.pp or Points()

    @property
    def fire_points(self) -> int:
        """The hit PP that a melee has not taken (card-106)."""
        return max(0, self.points.hit - ((self.melee.pp or 0) if self.melee else 0))

    def points_of_shot(self, shot: Shot) -> int:
        return self.fire_points if shot.pp is None else shot.pp

    def points_of_blows(self, melee: Melee) -> int:
        return self.points.hit if melee.pp is None else melee.pp

    @property
    def strike(self) -> Melee | None:
        """The planned melee, unless it is only a parry."""
        return self.melee if self.melee and self.melee.method != PARRY else None


class Declaration(OrderPart, frozen=True):
    target: Id | None = None
    hexes: Annotated[tuple[WrittenHex, ...], Meta(max_length=20)] = ()
    """The hex that each concentrated shot is fired at. By default, the target's."""
    use: Positive | None = None
    """How many of the planned shots or blows to make. By default, all."""
    building: WrittenHex | None = None
    remote: RemoteId | None = None
    """One of the target's remote weapons, to fire at in its place."""

    @property
    def names_something(self) -> bool:
        return bool(self.target or self.hexes or self.building)


class Reaction(OrderPart, frozen=True):
    """A reaction move or, with an attacker and what it attacks, a cover move."""

    to: WrittenHex | None = None
    facing: Direction | None = None
    attacker: Id | None = None
    attacked: Annotated[str, Meta(max_length=40)] | None = None
    remotes: Placements = {}
    """Where its hand beams go (mecha-52-6)."""


class Parry(OrderPart, frozen=True):
    attacker: Id
    method: Id
    blow: Positive = 1
    limb: Id | None = None
    bonus: bool = False


class Ruling(OrderPart, frozen=True):
    """What the master enters on one row of the sheet (base-15). An empty one accepts the referee's answer."""

    number: Signed | None = None
    """The number to roll at or under, with nothing more to be added."""
    book_number: Signed | None = None
    """The rulebook's own number, to which the amendments' share is added."""
    passed: bool | None = None
    rounds: Positive | None = None
    """How many of a shot's rounds land, if it hits."""
    jams: bool | None = None
    place: Annotated[str, Meta(max_length=100)] | None = None
    damage: Annotated[int, Meta(ge=0, le=9999)] | None = None
    lpp: Count | None = None
    power: Signed | None = None
    """With `destruction`, that of an explosion or an impact."""
    destruction: Count | None = None


class Order(OrderPart, frozen=True):
    """One seat's answer to a request: the one key that the request is named after, with an answer for each machine."""

    plans: dict[Id, Plan] | None = None
    targets: dict[Id, Declaration] | None = None
    reactions: dict[Id, Reaction] | None = None
    shifts: dict[Id, Placements] | None = None
    parries: dict[Id, Annotated[tuple[Parry, ...], Meta(max_length=200)]] | None = None
    accept_resignation: bool = False


class MasterOrder(OrderPart, frozen=True):
    """The master's answer to a sheet (base-15). A row that it does not name keeps the entry that it has."""

    rulings: dict[str, Ruling]
    rework: bool = False
    """Work the sheet out again with these entries, and apply nothing."""
    sheet: Annotated[str, Meta(max_length=40)] | None = None
    """The ID of the sheet that it was written for. The referee fills it in."""


class Dazzle(OrderPart, frozen=True):
    machine: Id
    target: Id


class TableRoll(OrderPart, frozen=True):
    """A roll on one of the rules file's tables (base-16)."""

    table: Called
    modifier: Signed = 0


class BattleAct(OrderPart, frozen=True):
    dazzle: Dazzle | None = None
    resign: bool | None = None
    accept_resignation: bool | None = None
    roll: TableRoll | None = None


COAST = Plan()
ACCEPT = Ruling()
