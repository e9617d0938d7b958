"""Forming a bond, letting one go, and saying who in the room is meant by one (dream-9)."""

from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.games.dream.content.characters import MOST_BONDS
from tachiai.games.dream.rules.acts import lookups
from tachiai.games.dream.rules.acts.types import ChangeBond
from tachiai.games.dream.rules.events import BondChanged, BondLinked
from tachiai.games.dream.rules.referee.boosts import hand_over_mark, partner_in
from tachiai.games.dream.rules.referee.name_changes import relink
from tachiai.games.dream.rules.referee.room_writer import RoomWriter, sheet_audience
from tachiai.games.dream.rules.state import Figure
from tachiai.text import Message


def change_bond(room: RoomWriter, seat: str, act: ChangeBond) -> None:
    figure = lookups.own_figure(room, seat, act.character)
    if act.link is not None:
        _link(room, figure, act.to, lookups.named_figure(room, act.link, "link"))
        return
    sheet, other = room.sheet(figure), partner_in(room, act.to)
    kept = tuple(bond for bond in sheet.bonds if partner_in(room, bond).id != other.id)
    bonds = kept if act.remove else (*kept, act.to)
    if len(bonds) > MOST_BONDS:
        raise OrderError(Message("A character has up to {limit} bonds.", limit=MOST_BONDS), field="to")
    room.change_figure(figure.id, sheet=replace(sheet, bonds=bonds))
    room.log(BondChanged(room.name(figure.id), act.to, not act.remove, audience=sheet_audience(figure)))


def _link(room: RoomWriter, figure: Figure, bond: str, other: Figure) -> None:
    """Rewrite a bond with the name of someone in the room. Its feeling stays, and a boost's check goes with it."""
    sheet, absent = room.sheet(figure), partner_in(room, bond)
    if bond not in sheet.bonds or absent.is_present:
        raise OrderError(Message("That bond is no longer waiting to be linked."), field="to")
    if other.id == figure.id:
        raise OrderError(Message("A bond is with somebody else."), field="link")
    relink(room, figure.id, bond, room.name(other.id), absent.feeling, "link")
    hand_over_mark(room, absent.name, other.id)
    room.log(BondLinked(room.name(figure.id), absent.name, room.name(other.id), audience=sheet_audience(figure)))
