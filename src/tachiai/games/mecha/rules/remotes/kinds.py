"""Each remote weapon of a unit, with the numbers that the tables and the amendments give it."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.mecha.content.amendments import Amendments
from tachiai.games.mecha.content.tables import Tables
from tachiai.games.mecha.content.unit import RemoteKind, Weapon
from tachiai.text import Message

CLAUSES = {"funnel": "base-12", "incom": "mecha-52-2", "hand": "mecha-52-6"}


class RemoteWeapon(Struct, frozen=True):
    id: str
    weapon: Weapon
    mount: int
    kind: RemoteKind
    """How it moves. Without its amendment, an incom or a hand beam moves as a funnel."""
    is_hand: bool
    range: int
    pp: int
    active: int
    move: int

    @property
    def spot(self) -> str:
        return self.weapon.spots[self.mount]

    @property
    def name(self) -> Message:
        return numbered(self.weapon.name, self.id)

    @property
    def rule(self) -> str:
        return CLAUSES[self.kind]


def numbered(weapon_name: object, remote: str) -> Message:
    return Message("remote::{weapon} {number}", weapon=weapon_name, number=remote.rpartition("-")[2])


def remotes_of(weapon: Weapon, tables: Tables, amendments: Amendments) -> Iterator[RemoteWeapon]:
    card, table = weapon.remote, tables.remote
    if card is None:
        return
    kind: RemoteKind = card.kind if CLAUSES[card.kind] in amendments.in_force else "funnel"
    reach, cost = card.range or table.range, table.pp if card.pp is None else card.pp
    if kind == "incom":
        weapon = replace(weapon, hit=table.incom.hit or weapon.hit, power=table.incom.power or weapon.power)
        reach = table.incom.range
    for index in range(card.count):
        yield RemoteWeapon(
            id=f"{weapon.id}-{index + 1}",
            weapon=weapon,
            mount=index % len(weapon.spots),
            kind=kind,
            is_hand=card.kind == "hand",
            range=reach,
            pp=table.hand_pp if kind == "hand" else cost,
            active=card.active or table.active,
            move=card.move or table.move,
        )
