"""Editing a character in the room. Whatever the act does not name stays as it is (dream-17)."""

from msgspec import UNSET
from msgspec.structs import replace

from tachiai.core.errors import OrderError, Problem
from tachiai.core.events import MASTER
from tachiai.core.history import as_data
from tachiai.core.names import spellings
from tachiai.files import conform
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.library import by_id
from tachiai.games.dream.content.loader import loaded_sheet
from tachiai.games.dream.content.sheets.changes import exchanged, new_breaches, unheld, with_skills
from tachiai.games.dream.content.values import refuse_errors
from tachiai.games.dream.rules.acts import lookups
from tachiai.games.dream.rules.acts.types import Edit
from tachiai.games.dream.rules.events import Ruled, SheetRewritten
from tachiai.games.dream.rules.referee import roster
from tachiai.games.dream.rules.referee.name_changes import rename
from tachiai.games.dream.rules.referee.room_reader import Stage, is_pc
from tachiai.games.dream.rules.referee.room_writer import Play, sheet_audience
from tachiai.games.dream.rules.state import Figure
from tachiai.text import Message, Name

WORDS = ("name", "faction", "persona", "dream_form", "notes")
SKILLS_ARE_FIXED = Message("In a battle or a chain, only the GM can change a character's skills.")
NAME_IS_FIXED = Message("In a battle, or with a check to roll, only the GM can change a character's name.")


def edit_character(play: Play, seat: str, act: Edit) -> None:
    figure = lookups.own_figure(play, seat, act.character)
    old, new = as_it_stands(play, figure), edited(play, figure, act)
    if new == old:
        return
    if problems := breaches(play, seat, figure, new):
        raise OrderError(problems[0].message, field=problems[0].field)
    is_rewritten = replace(new, name=old.name) != old
    audience = sheet_audience(figure)
    if seat == MASTER:
        play.log(Ruled("", audience=audience if new.name == old.name else None))
    play.change_figure(figure.id, **roster.with_sheet(play, figure, replace(new, name=old.name)))
    if is_rewritten:
        play.log(SheetRewritten(play.name(figure.id), audience=audience))
    if new.name != old.name:
        rename(play, figure.id, new.name)
    play.mend_chain()


def as_it_stands(stage: Stage, figure: Figure) -> Sheet:
    return replace(stage.sheet(figure), hp=figure.max_hp, speed=figure.speed)


def edited(stage: Stage, figure: Figure, act: Edit) -> Sheet:
    """Raises ContentError."""
    old, library = as_it_stands(stage, figure), stage.library
    refuse_errors(unheld(old.skills, act.drop, act.add, library))
    # A skill that has left the players' list is still its holder's.
    held = (library.skill(entry) for entry in (old.art, *old.skills) if isinstance(entry, str))
    known = library.listed | by_id(held) if is_pc(figure) else library.skills
    art = old.art if act.art is UNSET else act.art
    chosen = loaded_sheet(replace(old, art=art, skills=exchanged(old.skills, act.drop, act.add, library)), known, ())
    words = {field: value for field in WORDS if (value := getattr(act, field)) is not UNSET}
    new = replace(with_skills(old, chosen.art, chosen.skills, library, stage.options), **words)
    return conform(as_data(new), Sheet)


def breaches(stage: Stage, seat: str, figure: Figure, new: Sheet) -> list[Problem]:
    """What bars an edit. The GM is held to no rule of creation."""
    old = as_it_stands(stage, figure)
    if new.name != old.name and (reason := _against_the_name(stage, seat, figure, new.name)):
        return [Problem(reason, ("name",))]
    if seat == MASTER:
        return []
    if (stage.room.battle or stage.room.stack) and (new.art, new.skills) != (old.art, old.skills):
        return [Problem(SKILLS_ARE_FIXED, ("skills",))]
    return [] if stage.options.waive_creation else new_breaches(new, old, stage.library, stage.options)


def has_a_roll_coming(stage: Stage, figure: Figure) -> bool:
    """Dice go by the roller's name, so a new name would draw others than those that were kept or set for it."""
    return stage.room.battle is not None or any(call.character == figure.id for call in stage.room.calls)


def _against_the_name(stage: Stage, seat: str, figure: Figure, name: Name) -> Message | None:
    if stage.room.stack:
        return Message("A name can be changed once the skill or check under way is over.")
    if seat != MASTER and has_a_roll_coming(stage, figure):
        return NAME_IS_FIXED
    # Bonds go by name. NPCs of one name are told apart by their numbers.
    others = (each for each in stage.room.figures if each.id != figure.id and (is_pc(each) or is_pc(figure)))
    if any(spellings(name) & spellings(stage.name(each.id)) for each in others):
        return Message("Somebody in the room is already called {name}.", name=name)
    return None
