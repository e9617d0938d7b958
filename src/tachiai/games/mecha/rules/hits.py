"""A hit: what causes it, where it lands and what it does (base-11)."""

from typing import NamedTuple

from msgspec import Struct

from tachiai.games.mecha.content.tables import FireTable
from tachiai.games.mecha.content.values import Side
from tachiai.games.mecha.hexes import Vector
from tachiai.games.mecha.rules.attack_numbers import Solution
from tachiai.games.mecha.rules.house.circumstances import Attack
from tachiai.games.mecha.rules.orders import Fire, Melee, Parry, Shot
from tachiai.games.mecha.rules.state import Machine


class Volley(NamedTuple):
    """What comes of a shot."""

    rounds: int
    """How many are on target. 0 for a miss."""
    jams: bool


class Firing(Struct, frozen=True):
    """One shot."""

    attacker: Machine
    """Who fires, as from the muzzle: a remote weapon's hex and facing stand in for its own."""
    tag: str
    fire: Fire
    shot: Shot
    solved: Solution
    rounds: int

    @property
    def attack(self) -> Attack:
        return Attack(self.attacker, self.fire.weapon, None, bool(self.fire.remote))

    @property
    def rounds_bearing(self) -> int:
        return 1 if self.solved.half_a_pair and not self.fire.concentrated else self.rounds

    def volley(self, table: FireTable, number: int, roll: int, passed: bool) -> Volley:
        """What a roll to hit makes of it (base-7)."""
        landing = min(self.rounds_bearing, 1 + max(0, number - roll) // table.extra_hit) if passed else 0
        return Volley(landing, roll >= table.jam)


class Striking(Struct, frozen=True):
    """One blow, and the parry that is planned against it."""

    attacker: Machine
    tag: str
    melee: Melee
    parry: Parry | None

    @property
    def attack(self) -> Attack:
        return Attack(self.attacker, self.melee.method, self.melee.stance)


class Impact(Struct, frozen=True):
    closing: Vector
    size: int
    """That of what is met."""
    other: Machine | str
    """A machine, or a word for anything else."""
    rams: bool


class Explosion(Struct, frozen=True):
    spot: str


HitCause = Firing | Striking | Impact | Explosion


class Harm(NamedTuple):
    """The force of an impact or a blast. Only a blast has a spot of its own."""

    power: int
    destruction: int
    spot: str | None = None


class Hit(Struct, frozen=True):
    roller: Machine
    victim: Machine
    """The machine that is hit, as it stood when the phase began."""
    tag: str
    """What tells this hit's rolls from the roller's others."""
    cause: HitCause
    side: Side
    power: int
    destruction: int
    shift: int = 0
    """What is added to the roll for the part."""
    blamed: tuple[str, ...] = ()
    """The sides that caused it, where the victim rolls for itself (match-8)."""


class Landing(NamedTuple):
    rolled: str
    """The part or the spot that was found."""
    spot: str | None
    """Where the hit lands. None if it does nothing."""
    rule: str


class Wound(NamedTuple):
    """What a hit does. It has no roll and no cell if the master gave the damage (base-15)."""

    roll: int | None
    cell: int | None
    damage: int
    lpp: int
