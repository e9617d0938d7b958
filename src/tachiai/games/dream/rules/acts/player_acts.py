"""What a player may do at any time for their own character, and the GM for any."""

from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.core.events import MASTER
from tachiai.core.names import spellings
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.creation import creation_problems
from tachiai.games.dream.content.values import refuse_errors
from tachiai.games.dream.rules.acts import lookups
from tachiai.games.dream.rules.acts.bonds import change_bond
from tachiai.games.dream.rules.acts.character_edits import NAME_IS_FIXED, edit_character, has_a_roll_coming
from tachiai.games.dream.rules.acts.chat import roll_in_chat
from tachiai.games.dream.rules.acts.skill_use import use_unasked
from tachiai.games.dream.rules.acts.types import Bond, Character, Chat, Dress, Edit, Passing, PlayerAct, Prefer, Suggest
from tachiai.games.dream.rules.events import ModeSet, Ruled, SheetRevised, Suggested
from tachiai.games.dream.rules.orders import Use
from tachiai.games.dream.rules.referee import roster
from tachiai.games.dream.rules.referee.room_writer import Play
from tachiai.games.dream.rules.resolution import set_passing
from tachiai.text import Message


def do_as_player(play: Play, seat: str, act: PlayerAct) -> None:
    match act:
        case Character():
            _make_character(play, seat, act)
        case Edit():
            edit_character(play, seat, act)
        case Bond():
            change_bond(play, seat, act)
        case Dress():
            _dress(play, seat, act)
        case Prefer():
            figure = lookups.own_figure(play, seat, act.character)
            skill = lookups.named_skill(play, figure, act.skill)
            play.change_figure(figure.id, modes=figure.modes | {skill.id: act.mode})
            play.log(ModeSet(play.name(figure.id), skill.name, act.mode, audience=(figure.seat,)))
        case Passing(on=passing):
            set_passing(play, seat, passing)
        case Use():
            use_unasked(play, seat, act)
        case Chat():
            roll_in_chat(play, seat, act)
        case Suggest(text=text):
            play.log(Suggested(seat, text))


def _make_character(play: Play, seat: str, act: Character) -> None:
    """A character that the GM hands to a seat is not held to the creation rules."""
    if seat != MASTER and act.seat not in (None, seat):
        raise OrderError(lookups.ONLY_THE_GM, field="seat", rule="dream-2")
    owner = lookups.named_seat(play, act.seat or seat)
    if seat != MASTER and play.figure_of(seat) and (play.room.battle or play.room.stack):
        raise OrderError(Message("In a battle or a chain, only the GM can replace a character."), rule="dream-14")
    written = lookups.named_sheet(play, act.sheet, play.library.characters, play.library.listed)
    if seat == MASTER:
        play.log(Ruled(""))
    elif isinstance(written, Sheet) and not play.options.waive_creation:
        refuse_errors(creation_problems(written, play.library, play.options))
    if old := play.figure_of(owner):
        name = (play.library.characters[written] if isinstance(written, str) else written).name
        if seat != MASTER and name != play.sheet(old).name and has_a_roll_coming(play, old):
            raise OrderError(NAME_IS_FIXED, field="sheet")
        if isinstance(written, Sheet):
            written = _pasted_over(written, play.sheet(old))
    roster.seat_character(play, owner, written)


def _pasted_over(new: Sheet, old: Sheet) -> Sheet:
    """Text has no place for a picture or a palette, so a new sheet of the same character keeps the old ones."""
    if not spellings(new.name) & spellings(old.name):
        return new
    return replace(new, picture=new.picture or old.picture, palette=new.palette or old.palette)


def _dress(play: Play, seat: str, act: Dress) -> None:
    figure = lookups.own_figure(play, seat, act.character)
    sheet = play.sheet(figure)
    picture = None if act.remove_picture else act.picture or sheet.picture
    palette = sheet.palette if act.palette is None else act.palette
    play.change_figure(figure.id, sheet=replace(sheet, picture=picture, palette=palette))
    play.log(SheetRevised(play.name(figure.id), audience=(figure.seat,) if picture == sheet.picture else None))
