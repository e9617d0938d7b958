"""A character takes a new name, and keeps its place in everything that named it."""

from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.games.dream.content.values import LONGEST_LINE, key_of
from tachiai.games.dream.rules.events.characters import Renamed
from tachiai.games.dream.rules.referee import boosts
from tachiai.games.dream.rules.referee.room_writer import RoomWriter
from tachiai.games.dream.rules.referee.roster import free_id
from tachiai.games.dream.rules.state import HeldSkill, Room, with_id
from tachiai.text import Message, Name, render


def rename(room: RoomWriter, old_id: str, name: Name) -> None:
    """Give a character a new name and ID. Not for use in a chain, whose frames would go on naming the old ID."""
    before, figure = room.name(old_id), room.figure(old_id)
    new_id = old_id if key_of(name) == old_id else free_id(room, name)
    bonded = [
        (holder.id, bond, partner.feeling)
        for holder in room.state.figures
        for bond in room.sheet(holder).bonds
        if holder.id != old_id and (partner := boosts.partner_in(room, bond)).id == old_id
    ]
    room.change_figure(old_id, id=new_id, sheet=replace(room.sheet(figure), id="", name=name))
    room.state = _with_id(room.state, old_id, new_id)
    for holder, bond, feeling in bonded:
        relink(room, holder, bond, room.name(new_id), feeling, "name")
    boosts.hand_over_mark(room, room.name(new_id), new_id)
    room.log(Renamed(before, room.name(new_id)))


def relink(room: RoomWriter, holder: str, bond: str, name: Name, feeling: str, field: str) -> None:
    """Rewrite the name in one of a holder's bonds, and keep its feeling."""
    linked = render(name, "en" if bond.isascii() else "ja") + feeling
    if len(linked) > LONGEST_LINE:
        message = Message("With that name, the bond would be over {limit} characters long.", limit=LONGEST_LINE)
        raise OrderError(message, field=field)
    sheet = room.sheet(room.figure(holder))
    bonds = tuple(linked if each == bond else each for each in sheet.bonds)
    room.change_figure(holder, sheet=replace(sheet, bonds=bonds))


def _with_id(state: Room, old: str, new: str) -> Room:
    def held(skill: HeldSkill) -> HeldSkill:
        return replace(skill, character=new) if skill.character == old else skill

    verdicts = (
        replace(each, rivals=tuple(map(held, each.rivals)), winner=held(each.winner)) for each in state.verdicts
    )
    return replace(
        state,
        battle=state.battle and state.battle.with_id(old, new),
        calls=tuple(replace(call, character=new) if call.character == old else call for call in state.calls),
        precedence=with_id(state.precedence, old, new),
        suppressors=with_id(state.suppressors, old, new),
        prevailing=with_id(state.prevailing, old, new),
        verdicts=tuple(verdicts),
    )
