"""What a player may do at any time for their own character, and the GM for any."""

from msgspec.structs import replace

from tachiai.core.errors import ContentError, OrderError, Problem
from tachiai.core.events import MASTER
from tachiai.core.names import spellings
from tachiai.games.dream.content.characters import MOST_BONDS, Sheet
from tachiai.games.dream.content.creation import creation_problems
from tachiai.games.dream.content.library import find
from tachiai.games.dream.content.values import refuse_errors
from tachiai.games.dream.rules.acts import lookups, types
from tachiai.games.dream.rules.acts.character_edits import NAME_IS_FIXED, edit_character, has_a_roll_coming
from tachiai.games.dream.rules.acts.chat import roll_in_chat
from tachiai.games.dream.rules.acts.counter_edits import change_counter
from tachiai.games.dream.rules.acts.expressions import change_expression
from tachiai.games.dream.rules.acts.memo import splice_memo
from tachiai.games.dream.rules.acts.skill_use import use_unasked
from tachiai.games.dream.rules.events.characters import BondChanged, BondLinked, SheetRevised
from tachiai.games.dream.rules.events.rulings import ModeSet, Ruled, Suggested
from tachiai.games.dream.rules.orders import UseSkill
from tachiai.games.dream.rules.referee import roster
from tachiai.games.dream.rules.referee.boosts import hand_over_mark, partner_in
from tachiai.games.dream.rules.referee.name_changes import relink
from tachiai.games.dream.rules.referee.room_writer import RoomWriter, sheet_audience
from tachiai.games.dream.rules.resolution import set_passing
from tachiai.games.dream.rules.state import Figure
from tachiai.text import Message


def do_as_player(room: RoomWriter, seat: str, act: types.PlayerAct) -> None:  # noqa: C901 (one case for each act)
    match act:
        case types.MakeCharacter():
            _make_character(room, seat, act)
        case types.EditCharacter():
            edit_character(room, seat, act)
        case types.ChangeBond():
            _change_bond(room, seat, act)
        case types.Customise():
            _dress(room, seat, act)
        case types.SetExpression() | types.RemoveExpression() | types.ShowExpression():
            change_expression(room, seat, act)
        case types.ChangeCounter():
            change_counter(room, seat, act)
        case types.SetMode():
            figure = lookups.own_figure(room, seat, act.character)
            skill = lookups.named_skill(room, figure, act.skill)
            room.change_figure(figure.id, modes=figure.modes | {skill.id: act.mode})
            room.log(ModeSet(room.name(figure.id), skill.name, act.mode, audience=(figure.seat,)))
        case types.SetPassing(on=passing):
            set_passing(room, seat, passing)
        case UseSkill():
            use_unasked(room, seat, act)
        case types.Chat():
            roll_in_chat(room, seat, act)
        case types.SpliceMemo():
            splice_memo(room, seat, act)
        case types.Suggest(text=text):
            room.log(Suggested(seat, text))


def _refuse_skills_of_npcs(room: RoomWriter, sheet: Sheet) -> None:
    """Only the GM is told why. To a player there is no such skill."""
    for entry in (sheet.art, *sheet.skills):
        if not isinstance(entry, str) or find(room.library.listed, entry):
            continue
        if skill := find(room.library.skills, entry):
            message = Message("Only an NPC can have {skill}.", skill=skill.name)
            raise ContentError([Problem(message, ("sheet", "skills"))])


def _make_character(room: RoomWriter, seat: str, act: types.MakeCharacter) -> None:
    """Give a seat its character. One that the GM hands over is not held to the creation rules."""
    if seat != MASTER and act.seat not in (None, seat):
        raise OrderError(lookups.ONLY_THE_GM, field="seat", rule="dream-2")
    owner = lookups.named_seat(room, act.seat or seat)
    if seat != MASTER and room.figure_of(seat) and (room.state.battle or room.state.stack):
        raise OrderError(Message("In a battle or a chain, only the GM can replace a character."), rule="dream-14")
    if seat == MASTER and isinstance(act.sheet, Sheet):
        _refuse_skills_of_npcs(room, act.sheet)
    written = lookups.named_sheet(room, act.sheet, room.library.characters, room.library.listed)
    if seat == MASTER:
        room.log(Ruled(""))
    elif isinstance(written, Sheet) and not room.options.waive_creation:
        refuse_errors(creation_problems(written, room.library, room.options))
    if old := room.figure_of(owner):
        is_renamed = room.library.character(written).name != room.sheet(old).name
        if seat != MASTER and is_renamed and has_a_roll_coming(room, old):
            raise OrderError(NAME_IS_FIXED, field="sheet")
        if isinstance(written, Sheet):
            written = _pasted_over(written, room.sheet(old))
    roster.seat_character(room, owner, written)


def _pasted_over(new: Sheet, old: Sheet) -> Sheet:
    """A new sheet, with the pictures and palette of the same character's old one, for which text has no place."""
    if not spellings(new.name) & spellings(old.name):
        return new
    new = replace(new, expressions=new.expressions or old.expressions)
    return replace(new, picture=new.picture or old.picture, palette=new.palette or old.palette)


def _dress(room: RoomWriter, seat: str, act: types.Customise) -> None:
    figure = lookups.own_figure(room, seat, act.character)
    sheet = room.sheet(figure)
    picture = None if act.remove_picture else act.picture or sheet.picture
    palette = sheet.palette if act.palette is None else act.palette
    room.change_figure(figure.id, sheet=replace(sheet, picture=picture, palette=palette))
    room.log(SheetRevised(room.name(figure.id), audience=(figure.seat,) if picture == sheet.picture else None))


def _change_bond(room: RoomWriter, seat: str, act: types.ChangeBond) -> None:
    """Form a bond, let one go, or say who in the room is meant by one (dream-9)."""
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
