"""Bonds and the Kizuna Boost (dream-9 to dream-12)."""

import re

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.names import spellings
from tachiai.games.dream.content.values import key_of
from tachiai.games.dream.rules.events.skills import Boosted, BoostLapsed
from tachiai.games.dream.rules.referee.checks import Check
from tachiai.games.dream.rules.referee.room_reader import RoomReader, is_pc
from tachiai.games.dream.rules.referee.room_writer import RoomWriter
from tachiai.games.dream.rules.state import Figure
from tachiai.text import Name

BEFORE_A_FEELING = re.compile(r"\s*[(（:：/／→]")


class Partner(Struct, frozen=True):
    """Whom a bond names. They need not be in the room (dream-12)."""

    id: str
    """How an order names them."""
    name: Name
    is_present: bool
    checked: bool
    feeling: str
    """All that follows the name in the bond."""


def _readings(bond: str) -> list[tuple[Name, str]]:
    """Each way to part a bond into a name and a feeling, the longest name first, since a name may have brackets too."""
    ends = [found.start() for found in BEFORE_A_FEELING.finditer(bond) if found.start()]
    return [(bond[:end].strip(), bond[end:]) for end in (len(bond), *reversed(ends))]


def partner_in(room: RoomReader, bond: str) -> Partner:
    readings = _readings(bond)
    # A ready-made character's ID stands for its name, unless only somebody else here is called that.
    ready_made = [(room.library.bond_text(bond), "")] if bond in room.library.characters else []
    for name, feeling in (*ready_made, *readings):
        meant = spellings(name)
        for figure in room.state.figures:
            if meant & spellings(room.name(figure.id)):
                return Partner(figure.id, room.name(figure.id), True, figure.checked, feeling)
    readings = ready_made or readings
    marked = [each for each in readings if is_checked_in_absence(room, each[0])]
    name, feeling = marked[0] if marked else readings[-1]
    return Partner(key_of(name), name, is_present=False, checked=bool(marked), feeling=feeling)


def bonded(room: RoomReader, figure: Figure) -> list[Partner]:
    """Whom each bond on a figure's sheet names, in the sheet's order."""
    return [partner_in(room, bond) for bond in room.sheet(figure).bonds]


def partners(room: RoomReader, figure: Figure, bonds: list[Partner] | None = None) -> dict[str, Partner]:
    """Whom a figure may name in a boost, by ID. A checked character can neither boost nor be named."""
    if not room.options.boosts or not is_pc(figure) or figure.checked:
        return {}
    named = {partner.id: partner for partner in bonds or bonded(room, figure)}
    return {key: partner for key, partner in named.items() if key != figure.id and not partner.checked}


def is_checked_in_absence(room: RoomReader, name: Name) -> bool:
    return any(spellings(name) & spellings(each) for each in room.state.checked_absent)


def mark_absent(room: RoomWriter, name: Name, checked: bool) -> None:
    others = tuple(each for each in room.state.checked_absent if not spellings(name) & spellings(each))
    room.change(checked_absent=(*others, name) if checked else others)


def hand_over_mark(room: RoomWriter, name: Name, figure_id: str) -> None:
    """Give a character the boost's check that was made under this name while they were absent."""
    if is_checked_in_absence(room, name):
        mark_absent(room, name, checked=False)
        room.change_figure(figure_id, checked=True)


def boosted(room: RoomReader, check: Check, partner: str | None) -> Check:
    """A check with the boost that is declared for it. Nobody is marked yet."""
    return check if partner is None else replace(check, boost=room.options.boost_value)


def spend(room: RoomWriter, figure: Figure, check: Check, named: str) -> Check:
    """Check both partners as a boosted check is made. It lapses if either has been checked since it was declared."""
    if (partner := partners(room, figure).get(named)) is None:
        room.log(BoostLapsed(room.name(figure.id)))
        return replace(check, boost=None)
    room.change_figure(figure.id, checked=True)
    if partner.is_present:
        room.change_figure(partner.id, checked=True)
    else:
        mark_absent(room, partner.name, checked=True)
    room.note(figure.id, "boosted")
    room.log(Boosted(room.name(figure.id), partner.name, room.options.boost_value))
    return boosted(room, check, named)
