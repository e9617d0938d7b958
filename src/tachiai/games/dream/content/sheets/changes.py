"""Changing part of a character, and leaving the rest as it was."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from tachiai.core.errors import Problem
from tachiai.games.dream.content.characters import Entry, Sheet
from tachiai.games.dream.content.creation import creation_problems, hp_of, speed_of
from tachiai.games.dream.content.library import Library
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.values import LARGEST
from tachiai.text import Message


def exchanged(held: tuple[Entry, ...], drop: Iterable[str], add: Iterable[str], library: Library) -> tuple[Entry, ...]:
    """The skills after some are dropped and added. One that is both stays in its place, as the sheet has it."""
    dropped, added = Counter(drop), Counter(add)
    leaving, kept = dropped - added, []
    for entry in reversed(held):
        if leaving[key := library.skill(entry).id]:
            leaving[key] -= 1
        else:
            kept.append(entry)
    return (*reversed(kept), *(added - dropped).elements())


def unheld(held: tuple[Entry, ...], drop: Iterable[str], add: Iterable[str], library: Library) -> list[Problem]:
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


def new_breaches(new: Sheet, old: Sheet, library: Library, options: RoomOptions) -> list[Problem]:
    """The errors of creation that the old sheet did not have. Those that it had were accepted with it."""
    # Written out, a skill that has left the players' list is judged as the sheet's own.
    new, old = new.with_entries(library.skill), old.with_entries(library.skill)
    accepted = {each.message.render("en") for each in creation_problems(old, library, options)}
    errors = (each for each in creation_problems(new, library, options) if each.severity == "error")
    return [each for each in errors if each.message.render("en") not in accepted]
