"""The rules for making a character (dream-13 to dream-16)."""

from collections.abc import Iterator

from tachiai.core.errors import ContentError, Problem
from tachiai.games.dream.content.characters import FACTIONS, Sheet
from tachiai.games.dream.content.library import Library
from tachiai.games.dream.content.loader import loaded_sheet
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.skills import MELEE, Skill, Verb
from tachiai.games.dream.content.values import LARGEST, Path
from tachiai.text import Message


def creation_problems(sheet: Sheet, library: Library, options: RoomOptions) -> list[Problem]:
    """Everything amiss with a character, finished or not. Errors bar it unless the GM waives them; warnings do not."""
    try:
        sheet = loaded_sheet(sheet, library.listed, ())
    except ContentError as error:
        return list(error.problems)
    return [
        *_faction_problems(sheet, library),
        *_slot_problems(sheet, library, options),
        *_copy_warnings(sheet, library),
        *_number_warnings(sheet, library, options),
    ]


def hp_of(sheet: Sheet, library: Library, options: RoomOptions) -> int:
    return _with_skills(options.starting_hp, "max_hp", sheet, library) if sheet.hp is None else sheet.hp


def speed_of(sheet: Sheet, library: Library, options: RoomOptions) -> int:
    return _with_skills(options.starting_speed, "speed", sheet, library) if sheet.speed is None else sheet.speed


def skills_taken(sheet: Sheet, library: Library) -> int:
    """How many of its slots a sheet has filled. Everyone has the melee attack, so its own version takes none."""
    return sum(library.skill(entry).id != MELEE.id for entry in sheet.skills)


def _with_skills(start: int, verb: Verb, sheet: Sheet, library: Library) -> int:
    passives = [skill for skill in library.held(sheet) if skill.timing == "passive"]
    total = start + sum(int(effect.add) for skill in passives for effect in skill.effects if effect.do == verb)
    return min(max(total, 0), LARGEST)


def _slots(sheet: Sheet, library: Library) -> list[tuple[Path, Skill]]:
    return [(path, library.skill(entry)) for path, entry in sheet.entries().items()]


def _faction_problems(sheet: Sheet, library: Library) -> Iterator[Problem]:
    """Skills of another faction. The template has no line for one, so by default the first such skill sets it."""
    faction = sheet.faction
    if faction is None:
        yield Problem(Message("No faction is stated."), ("faction",), severity="warning")
    for path, skill in _slots(sheet, library):
        faction = faction or skill.faction
        if skill.faction and skill.faction != faction:
            message = Message("{skill} is only for {faction}.", skill=skill.name, faction=FACTIONS[skill.faction])
            yield Problem(message, path)


def _slot_problems(sheet: Sheet, library: Library, options: RoomOptions) -> Iterator[Problem]:
    if sheet.art is None:
        yield Problem(Message("Choose one secret art."), ("art",))
    count = skills_taken(sheet, library)
    if count != options.skill_count:
        message = Message("Choose {wanted} skills. This sheet has {count}.", wanted=options.skill_count, count=count)
        yield Problem(message, ("skills",))
    for path, skill in _slots(sheet, library):
        if library.listed.get(skill.id) != skill:
            message = Message("{skill} is in no list, so it is played as the sheet has it.", skill=skill.name)
            yield Problem(message, path, severity="warning")
        elif skill.art and path != ("art",):
            yield Problem(Message("{skill} is a secret art, not a skill.", skill=skill.name), path)
        elif not skill.art and path == ("art",):
            yield Problem(Message("{skill} is not a secret art.", skill=skill.name), path)


def _copy_warnings(sheet: Sheet, library: Library) -> Iterator[Problem]:
    seen = set()
    for path, skill in _slots(sheet, library):
        if skill.id in seen and not skill.multiple:
            yield Problem(Message("A second {skill} has no effect.", skill=skill.name), path, severity="warning")
        seen.add(skill.id)


def _number_warnings(sheet: Sheet, library: Library, options: RoomOptions) -> Iterator[Problem]:
    hp = _with_skills(options.starting_hp, "max_hp", sheet, library)
    speed = _with_skills(options.starting_speed, "speed", sheet, library)
    if sheet.hp not in (None, hp):
        message = Message("The sheet has {stated} HP, but its skills give {due}.", stated=sheet.hp, due=hp)
        yield Problem(message, ("hp",), severity="warning")
    if sheet.speed not in (None, speed):
        message = Message("The sheet has speed {stated}, but its skills give {due}.", stated=sheet.speed, due=speed)
        yield Problem(message, ("speed",), severity="warning")
