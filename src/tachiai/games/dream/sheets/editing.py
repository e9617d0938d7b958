"""Changing part of a character, and leaving the rest as it was."""

from msgspec.structs import replace

from tachiai.core.errors import Problem
from tachiai.games.dream.content.characters import Entry, Sheet
from tachiai.games.dream.content.creation import creation_problems, hp_of, speed_of
from tachiai.games.dream.content.library import Library
from tachiai.games.dream.content.options import Options
from tachiai.games.dream.content.values import LARGEST


def with_skills(
    sheet: Sheet, art: Entry | None, skills: tuple[Entry, ...], library: Library, options: Options
) -> Sheet:
    """HP and speed move only by what the skills gained and lost are worth (dream-16)."""
    before = replace(sheet, hp=None, speed=None)
    after = replace(before, art=art, skills=skills)
    hp, speed = (
        number(sheet, library, options) + number(after, library, options) - number(before, library, options)
        for number in (hp_of, speed_of)
    )
    return replace(after, hp=min(max(hp, 0), LARGEST), speed=min(max(speed, 0), LARGEST))


def new_breaches(new: Sheet, old: Sheet | None, library: Library, options: Options) -> list[Problem]:
    """The problems of creation that the old sheet did not have. Those that it had were accepted with it."""
    accepted = {each.message.render("en") for each in creation_problems(old, library, options)} if old else set()
    return [each for each in creation_problems(new, library, options) if each.message.render("en") not in accepted]
