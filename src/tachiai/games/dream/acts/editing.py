"""Editing a character in the room. Whatever the act does not name stays as it is (dream-17)."""

from msgspec import UNSET
from msgspec.structs import replace

from tachiai.core.errors import OrderError, Problem
from tachiai.core.events import MASTER
from tachiai.core.files import conform
from tachiai.core.history import as_data
from tachiai.games.dream.acts import naming
from tachiai.games.dream.acts.shapes import Edit
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.loading import loaded_sheet
from tachiai.games.dream.content.values import refuse_errors
from tachiai.games.dream.events import Ruled, SheetRewritten
from tachiai.games.dream.referee import casting
from tachiai.games.dream.referee.play import Play, sheet_audience
from tachiai.games.dream.referee.renaming import rename
from tachiai.games.dream.referee.stage import Stage, is_pc
from tachiai.games.dream.sheets.editing import exchanged, new_breaches, with_skills
from tachiai.games.dream.state import Figure
from tachiai.text import Message

WORDS = ("name", "faction", "persona", "dream_form", "notes")


def edit_character(play: Play, seat: str, act: Edit) -> None:
    figure = naming.own_figure(play, seat, act.character)
    old, new = as_it_stands(play, figure), edited(play, figure, act)
    if new == old:
        return
    refuse_errors(breaches(play, seat, new, old))
    if new.name != old.name and play.room.stack:
        raise OrderError(Message("A name can be changed once the skill or check under way is over."), field="name")
    is_rewritten = replace(new, name=old.name) != old
    audience = sheet_audience(figure)
    if seat == MASTER:
        play.log(Ruled("", audience=audience if new.name == old.name else None))
    play.change_figure(figure.id, **casting.with_sheet(play, figure, replace(new, name=old.name)))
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
    known = library.listed if is_pc(figure) else library.skills
    art = old.art if act.art is UNSET else act.art
    chosen = loaded_sheet(replace(old, art=art, skills=exchanged(old.skills, act.drop, act.add, library)), known, ())
    words = {field: value for field in WORDS if (value := getattr(act, field)) is not UNSET}
    new = replace(with_skills(old, chosen.art, chosen.skills, library, stage.options), **words)
    return conform(as_data(new), Sheet)


def breaches(stage: Stage, seat: str, new: Sheet, old: Sheet) -> list[Problem]:
    """What bars an edit. The GM is held to nothing."""
    if seat == MASTER:
        return []
    if (stage.room.battle or stage.room.stack) and (new.art, new.skills) != (old.art, old.skills):
        return [Problem(Message("In a battle or a chain, only the GM can change a character's skills."), ("skills",))]
    return [] if stage.options.waive_creation else new_breaches(new, old, stage.library, stage.options)
