"""A machine's data card, and its pilot's."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tachiai.games.mecha.content.values import Actions, BySide, Count, Id, Positive, Side, Signed
from tachiai.text import Name

SpotKey = Annotated[str, Meta(max_length=81)]
"""A part and one of its spots, as "right_arm.shoulder"."""
Columns = Annotated[tuple[Count, ...], Meta(min_length=1, max_length=40)]
Supply = Annotated[int, Meta(ge=1, le=999)]

Note = str
"""The owner's remark, which no rule reads. Those of a unit and a pilot are shown on the card."""

SHIELD = "shield"
HELD = "held"
"""The shield takes damage under its own name, and a held weapon under "held.rifle"."""

Card = Annotated[int, Meta(ge=1, le=9999)]
Ids = Annotated[tuple[Id, ...], Meta(max_length=24)]
FormName = Literal["ms", "ma", "docked"]
Trait = Literal["flight", "amphibious", "free_hands", "fire_and_melee", "shares_spotting"]
RemoteKind = Literal["funnel", "incom", "hand"]


class Thruster(Struct, frozen=True):
    id: Id
    direction: Literal[1, 2, 3, 4, 5, 6, "T"]
    propellant: Supply
    spot: SpotKey
    strength: Positive = 1
    name: Name = ""
    note: Note = ""


class Remote(Struct, frozen=True, omit_defaults=True):
    """How a weapon leaves its machine (base-12). A number that is not given is the tables'."""

    kind: RemoteKind = "funnel"
    count: Annotated[int, Meta(ge=1, le=30)] = 1
    range: Positive | None = None
    pp: Count | None = None
    active: Positive | None = None
    move: Positive | None = None


class Weapon(Struct, frozen=True):
    id: Id
    hit: Columns
    """The hit number in each range column. 0, or no column, is out of range."""
    power: Columns
    destruction: Count
    shots: Positive
    ammunition: Supply
    """The rounds in each mount."""
    name: Name = ""
    circled: bool = False
    mounts: Annotated[int, Meta(ge=1, le=12)] = 1
    magazines: Count = 0
    needs_aim: bool = True
    """False for a weapon such as a vulcan, whose unaimed shots may be cut short despite mecha-6."""
    arc: Annotated[tuple[Id, ...], Meta(max_length=2)] = ()
    """Two arcs make a left and right pair, in the order of `spots`."""
    spots: tuple[SpotKey, ...] = ()
    """Where it is mounted. With none, it is held in a hand."""
    armour: Count = 3
    dcp: Positive = 3
    beam: bool = False
    """Whether it is a beam, which a barrier weakens."""
    dazzle: bool = False
    both_hands: bool = False
    mode_of: Id | None = None
    """It is another way to fire that weapon, and works whenever that one does."""
    remote: Remote | None = None
    note: Note = ""

    @property
    def held(self) -> bool:
        return not self.spots and not self.mode_of

    @property
    def is_paired(self) -> bool:
        """Whether each mount is a gun of its own, with its own spot and ammunition (mecha-14-3-9b)."""
        return len(self.spots) > 1

    @property
    def capacity(self) -> int:
        return self.ammunition * self.mounts


class Method(Struct, frozen=True):
    """A way of fighting in melee."""

    id: Id
    hit: Count
    power: Count
    destruction: Count
    name: Name = ""
    kind: Literal["", "claw", "ram"] = ""
    reach: Id = "short"
    blows: Positive = 2
    parry: Count = 0
    """The number to parry with it, or 0 if it cannot parry."""
    limbs: tuple[Id, ...] = ()
    """The parts that can use it. With none, it is held in a hand."""
    armour: Count = 3
    dcp: Positive = 3
    hidden: bool = False
    """It uses hidden arms (card-106)."""
    note: Note = ""

    @property
    def held(self) -> bool:
        return not self.limbs


class Shield(Struct, frozen=True):
    spot: SpotKey
    block: Count
    armour: Count
    dcp: Positive
    name: Name = ""

    @property
    def arm(self) -> str:
        return self.spot.partition(".")[0]


class Barrier(Struct, frozen=True):
    strength: Positive | None = None
    """What it takes from a beam's power. By default, the tables'."""
    spot: SpotKey | None = None
    """The spot that holds its generator."""
    binders: dict[Literal["right", "left"], SpotKey] = {}
    """What keeps it up on each side (card-174)."""


class Blast(Struct, frozen=True):
    """A spot's own explosion, in place of the one in the tables (card-127)."""

    power: Count
    destruction: Count
    spot: SpotKey


class Spot(Struct, frozen=True, omit_defaults=True):
    id: Id
    dcp: Positive
    name: Name = ""
    armour: Count | None = None
    effect: Id | None = None
    """What its destruction does. By default, the effect that has the spot's own id."""
    explodes: Count = 0
    circled: bool = False
    lower: bool = False
    """Below the elbow or the knee."""
    blast: Blast | None = None
    behind: SpotKey | None = None
    """What a hit strikes when the weapon here is spent or not carried (card-108)."""
    note: Note = ""


class Part(Struct, frozen=True):
    id: Id
    kind: Literal["head", "body", "arm", "leg", "other"]
    armour: Count
    spots: Annotated[tuple[Spot, ...], Meta(min_length=1, max_length=36)]
    bounds: BySide[tuple[Count, ...]]
    """From each side, the highest roll that strikes each spot. 0 means that it cannot be hit from there."""
    name: Name = ""
    side: Literal["", "right", "left"] = ""
    reroll: bool = False
    """A hit on a destroyed spot is rolled again (card-127)."""
    note: Note = ""

    def key(self, spot: Spot) -> str:
        return f"{self.id}.{spot.id}"

    def own_spot(self) -> Spot | None:
        """The spot that has the part's name."""
        return next((spot for spot in self.spots if spot.id in (self.id, self.kind)), None)

    def spot_at(self, side: Side, roll: int) -> str:
        """The key of the spot that a roll strikes from one side (base-11)."""
        exposed = [(bound, spot) for bound, spot in zip(self.bounds.on(side), self.spots, strict=True) if bound]
        return self.key(next((spot for bound, spot in exposed if roll <= bound), exposed[-1][1]))


class Form(Struct, frozen=True, omit_defaults=True):
    """How another form differs from the first. A thing in a list replaces the one with its id, or is added."""

    name: Name = ""
    card: Card | None = None
    partner: Id | None = None
    """The unit that docks with this one."""
    size: Signed | None = None
    agility: Signed | None = None
    walk: Count | None = None
    traits: tuple[Trait, ...] | None = None
    uses: Ids = ()
    """The held weapons that the MA form can fire (mecha-6-1t)."""
    without: Ids = ()
    thrusters: Annotated[tuple[Thruster, ...], Meta(max_length=24)] = ()
    weapons: Annotated[tuple[Weapon, ...], Meta(max_length=24)] = ()
    melee: Annotated[tuple[Method, ...], Meta(max_length=24)] = ()
    parts: Annotated[tuple[Part, ...], Meta(max_length=24)] = ()
    hit_table: BySide[Annotated[tuple[Id, ...], Meta(min_length=1)]] | None = None
    barrier: Barrier | None = None
    actions: Actions | None = None


class Unit(Struct, frozen=True):
    name: Name
    parts: Annotated[tuple[Part, ...], Meta(min_length=1, max_length=24)]
    hit_table: BySide[Annotated[tuple[Id, ...], Meta(min_length=1)]]
    """The part that each roll strikes, from the lowest roll up."""
    format: Literal["mecha-unit/1"] = "mecha-unit/1"
    about: Name = ""
    size: Signed = 0
    agility: Signed = 0
    thrusters: Annotated[tuple[Thruster, ...], Meta(max_length=24)] = ()
    weapons: Annotated[tuple[Weapon, ...], Meta(max_length=24)] = ()
    melee: Annotated[tuple[Method, ...], Meta(max_length=24)] = ()
    shield: Shield | None = None
    hands: dict[Id, Id] = {}
    """What each arm holds at the start. The other held weapons are stowed."""
    card: Card | None = None
    """The number of the printed card, whose errata then apply."""
    traits: tuple[Trait, ...] = ()
    walk: Count | None = None
    """Movement points on the ground. By default, the tables' if it has legs."""
    barrier: Barrier | None = None
    ma: Form | None = None
    docked: Form | None = None
    actions: Actions | None = None
    """Its actions in a turn, while it is whole. By default, the tables'."""
    cost: Annotated[int, Meta(ge=0, le=999_999)] | None = None
    """What it counts for when sides are made up. No rule reads it."""
    note: Note = ""

    @property
    def thrust(self) -> int:
        return sum(thruster.strength for thruster in self.thrusters if thruster.direction != "T")

    def ids(self) -> list[str]:
        """The ids of the thrusters, weapons, melee methods and parts, any of which a form can be `without`."""
        return [each.id for kind in (self.thrusters, self.weapons, self.melee, self.parts) for each in kind]


class Ability(Struct, frozen=True):
    """Something about a pilot that a rules file's modifiers can name (base-16)."""

    name: Name
    value: Signed = 1


class Pilot(Struct, frozen=True):
    name: Name
    points: Annotated[int, Meta(ge=1, le=30)]
    format: Literal["mecha-pilot/1"] = "mecha-pilot/1"
    shooting: Signed = 0
    fighting: Signed = 0
    grit: Signed = 0
    abilities: Annotated[tuple[Ability, ...], Meta(max_length=40)] = ()
    note: Note = ""
