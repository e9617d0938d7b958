"""What a player may do at any time for their own character, and the GM for any."""

from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.core.events import MASTER
from tachiai.core.names import spellings
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.creation import creation_problems
from tachiai.games.dream.content.values import refuse_errors
from tachiai.games.dream.rules.acts import lookups, types
from tachiai.games.dream.rules.acts.bonds import change_bond
from tachiai.games.dream.rules.acts.character_edits import NAME_IS_FIXED, edit_character, has_a_roll_coming
from tachiai.games.dream.rules.acts.chat import roll_in_chat
from tachiai.games.dream.rules.acts.skill_use import use_unasked
from tachiai.games.dream.rules.events import ModeSet, Ruled, SheetRevised, Suggested
from tachiai.games.dream.rules.orders import UseSkill
from tachiai.games.dream.rules.referee import roster
from tachiai.games.dream.rules.referee.room_writer import RoomWriter
from tachiai.games.dream.rules.resolution import set_passing
from tachiai.text import Message


def do_as_player(room: RoomWriter, seat: str, act: types.PlayerAct) -> None:
    match act:
        case types.MakeCharacter():
            _make_character(room, seat, act)
        case types.EditCharacter():
            edit_character(room, seat, act)
        case types.ChangeBond():
            change_bond(room, seat, act)
        case types.Customise():
            _dress(room, seat, act)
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
        case types.Suggest(text=text):
            room.log(Suggested(seat, text))


def _make_character(room: RoomWriter, seat: str, act: types.MakeCharacter) -> None:
    """Give a seat its character. One that the GM hands over is not held to the creation rules."""
    if seat != MASTER and act.seat not in (None, seat):
        raise OrderError(lookups.ONLY_THE_GM, field="seat", rule="dream-2")
    owner = lookups.named_seat(room, act.seat or seat)
    if seat != MASTER and room.figure_of(seat) and (room.state.battle or room.state.stack):
        raise OrderError(Message("In a battle or a chain, only the GM can replace a character."), rule="dream-14")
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
    """A new sheet, with the picture and palette of the same character's old one, for which text has no place."""
    if not spellings(new.name) & spellings(old.name):
        return new
    return replace(new, picture=new.picture or old.picture, palette=new.palette or old.palette)


def _dress(room: RoomWriter, seat: str, act: types.Customise) -> None:
    figure = lookups.own_figure(room, seat, act.character)
    sheet = room.sheet(figure)
    picture = None if act.remove_picture else act.picture or sheet.picture
    palette = sheet.palette if act.palette is None else act.palette
    room.change_figure(figure.id, sheet=replace(sheet, picture=picture, palette=palette))
    room.log(SheetRevised(room.name(figure.id), audience=(figure.seat,) if picture == sheet.picture else None))
