"""Editing a character in the room. Whatever the act does not name stays as it is (dream-17)."""

from collections import Counter
from collections.abc import Iterable

from msgspec import UNSET
from msgspec.structs import replace

from tachiai.core.errors import OrderError, Problem
from tachiai.core.events import MASTER
from tachiai.core.history import as_data
from tachiai.core.names import spellings
from tachiai.files import conform
from tachiai.games.dream.content.characters import Entry, Sheet
from tachiai.games.dream.content.creation import creation_problems, hp_of, speed_of
from tachiai.games.dream.content.library import Library, by_id
from tachiai.games.dream.content.loader import loaded_sheet
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.values import LARGEST, refuse_errors
from tachiai.games.dream.rules.acts import lookups
from tachiai.games.dream.rules.acts.types import EditCharacter
from tachiai.games.dream.rules.events.characters import SheetRewritten
from tachiai.games.dream.rules.events.rulings import Ruled
from tachiai.games.dream.rules.referee import roster
from tachiai.games.dream.rules.referee.counters import with_counters
from tachiai.games.dream.rules.referee.name_changes import rename
from tachiai.games.dream.rules.referee.room_reader import RoomReader, is_pc
from tachiai.games.dream.rules.referee.room_writer import RoomWriter, sheet_audience
from tachiai.games.dream.rules.state import Figure
from tachiai.text import Message, Name

WORDS = ("name", "faction", "persona", "dream_form", "notes")
SKILLS_ARE_FIXED = Message("In a battle or a chain, only the GM can change a character's skills.")
NAME_IS_FIXED = Message("In a battle, or with a check to roll, only the GM can change a character's name.")


def edit_character(room: RoomWriter, seat: str, act: EditCharacter) -> None:
    figure = lookups.own_figure(room, seat, act.character)
    old, new = as_it_stands(room, figure), edited(room, figure, act)
    if new == old:
        return
    if problems := breaches(room, seat, figure, new):
        raise OrderError(problems[0].message, field=problems[0].field)
    is_rewritten = replace(new, name=old.name) != old
    audience = sheet_audience(figure)
    if seat == MASTER:
        room.log(Ruled("", audience=audience if new.name == old.name else None))
    room.change_figure(figure.id, **roster.with_sheet(room, figure, replace(new, name=old.name)))
    if is_rewritten:
        room.log(SheetRewritten(room.name(figure.id), audience=audience))
    if new.name != old.name:
        rename(room, figure.id, new.name)
    room.prune_chain()


def as_it_stands(room: RoomReader, figure: Figure) -> Sheet:
    return replace(with_counters(room.sheet(figure), figure), hp=figure.max_hp, speed=figure.speed)


def edited(room: RoomReader, figure: Figure, act: EditCharacter) -> Sheet:
    """The sheet as an edit would leave it. Raises ContentError."""
    old, library = as_it_stands(room, figure), room.library
    refuse_errors(_unheld(old.skills, act.drop, act.add, library))
    # A skill that has left the players' list is still its holder's.
    held = (library.skill(entry) for entry in (old.art, *old.skills) if isinstance(entry, str))
    known = library.listed | by_id(held) if is_pc(figure) else library.skills
    art = old.art if act.art is UNSET else act.art
    chosen = loaded_sheet(replace(old, art=art, skills=_exchanged(old.skills, act.drop, act.add, library)), known, ())
    words = {field: value for field in WORDS if (value := getattr(act, field)) is not UNSET}
    new = replace(with_skills(old, chosen.art, chosen.skills, library, room.options), **words)
    return conform(as_data(new), Sheet)


def breaches(room: RoomReader, seat: str, figure: Figure, new: Sheet) -> list[Problem]:
    """The problems that bar an edit. The GM is held to no rule of creation."""
    old = as_it_stands(room, figure)
    if new.name != old.name and (reason := _against_the_name(room, seat, figure, new.name)):
        return [Problem(reason, ("name",))]
    if seat == MASTER:
        return []
    if (room.state.battle or room.state.stack) and (new.art, new.skills) != (old.art, old.skills):
        return [Problem(SKILLS_ARE_FIXED, ("skills",))]
    return [] if room.options.waive_creation else _new_breaches(new, old, room.library, room.options)


def has_a_roll_coming(room: RoomReader, figure: Figure) -> bool:
    """Whether a character has dice to come. They go by its name, so a new name would draw other dice."""
    return room.state.battle is not None or any(call.character == figure.id for call in room.state.calls)


def _against_the_name(room: RoomReader, seat: str, figure: Figure, name: Name) -> Message | None:
    if room.state.stack:
        return Message("A name can be changed once the skill or check under way is over.")
    if seat != MASTER and has_a_roll_coming(room, figure):
        return NAME_IS_FIXED
    # Bonds go by name. NPCs of one name are told apart by their numbers.
    others = (each for each in room.state.figures if each.id != figure.id and (is_pc(each) or is_pc(figure)))
    if any(spellings(name) & spellings(room.name(each.id)) for each in others):
        return Message("Somebody in the room is already called {name}.", name=name)
    return None


def _exchanged(held: tuple[Entry, ...], drop: Iterable[str], add: Iterable[str], library: Library) -> tuple[Entry, ...]:
    """The skills after some are dropped and added. One that is both stays in its place, as the sheet has it."""
    dropped, added = Counter(drop), Counter(add)
    leaving, kept = dropped - added, []
    for entry in reversed(held):
        if leaving[key := library.skill(entry).id]:
            leaving[key] -= 1
        else:
            kept.append(entry)
    return (*reversed(kept), *(added - dropped).elements())


def _unheld(held: tuple[Entry, ...], drop: Iterable[str], add: Iterable[str], library: Library) -> list[Problem]:
    """A problem for each dropped skill that the sheet lacks, as when another tab has made the exchange already."""
    lacking = Counter(drop) - Counter(add) - Counter(library.skill(entry).id for entry in held)
    names = (library.listed[key].name if key in library.listed else key for key in lacking)
    return [Problem(Message("The sheet has no {skill} left to give up.", skill=name), ("drop",)) for name in names]


def with_skills(
    sheet: Sheet, art: Entry | None, skills: tuple[Entry, ...], library: Library, options: RoomOptions
) -> Sheet:
    """The sheet with other skills. HP and speed move only by what those gained and lost are worth (dream-16)."""
    before = replace(sheet, hp=None, speed=None)
    after = replace(before, art=art, skills=skills)
    hp, speed = (
        number(sheet, library, options) + number(after, library, options) - number(before, library, options)
        for number in (hp_of, speed_of)
    )
    return replace(after, hp=min(max(hp, 0), LARGEST), speed=min(max(speed, 0), LARGEST))


def _new_breaches(new: Sheet, old: Sheet, library: Library, options: RoomOptions) -> list[Problem]:
    """The errors of creation that the old sheet did not have. Those that it had were accepted with it."""
    # Written out, a skill that has left the players' list is judged as the sheet's own.
    new, old = new.with_entries(library.skill), old.with_entries(library.skill)
    accepted = {each.message.render("en") for each in creation_problems(old, library, options)}
    errors = (each for each in creation_problems(new, library, options) if each.severity == "error")
    return [each for each in errors if each.message.render("en") not in accepted]
