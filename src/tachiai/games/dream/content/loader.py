"""Content as it was written, made ready for play: everything has an ID, and every reference leads somewhere."""

from collections.abc import Mapping

from msgspec.structs import replace

from tachiai.core.errors import Problem, not_a_choice
from tachiai.core.names import spellings
from tachiai.files import Document, conform
from tachiai.games.dream.content.characters import Entry, Sheet
from tachiai.games.dream.content.counter_validation import counter_problems
from tachiai.games.dream.content.effect_validation import effect_problems
from tachiai.games.dream.content.expressions import expression_problems
from tachiai.games.dream.content.library import Library, Listed, Shelf, by_id, find, id_taken, not_found, overlaid
from tachiai.games.dream.content.random_tables import table_problems
from tachiai.games.dream.content.scenes import Scene, Trial
from tachiai.games.dream.content.skill_validation import skill_problems
from tachiai.games.dream.content.skills import CLOVER, MELEE, Skill
from tachiai.games.dream.content.values import Path, dice_problems, key_of, refuse_errors
from tachiai.games.dream.content.verbs import ON_A_CHARACTER
from tachiai.text.spelling import fold

FORMAT = "dream/1"


def loaded_shelf(written: Shelf, library: Library, path: Path) -> Shelf:
    """Written content, checked and ready to add to a library. Raises ContentError with every problem."""
    problems: list[Problem] = []
    skills = _identified(written.skills, (*path, "skills"), problems)
    for index, skill in enumerate(skills):
        problems += skill_problems(skill, (*path, "skills", index))
        if skill.id in (MELEE.id, CLOVER.id):
            problems.append(Problem(id_taken(skill.id), (*path, "skills", index, "id")))
    known = library.with_added(Shelf(skills=skills))
    characters = _sheets(written.characters, known.listed, (*path, "characters"), problems)
    npcs = _sheets(written.npcs, known.skills, (*path, "npcs"), problems)
    scenes = tuple(
        _scene(scene, library.npcs | by_id(npcs), (*path, "scenes", index), problems)
        for index, scene in enumerate(_identified(written.scenes, (*path, "scenes"), problems))
    )
    handouts = _identified(written.handouts, (*path, "handouts"), problems)
    tables = _identified(written.tables, (*path, "tables"), problems)
    problems += table_problems(tables, library.tables, (*path, "tables"))
    refuse_errors(problems)
    shelf = Shelf(skills=skills, characters=characters, npcs=npcs, scenes=scenes, handouts=handouts, tables=tables)
    # A list that went past its limit could not be read back with the room.
    whole = overlaid(library.shelf, shelf)
    for field in Shelf.__struct_fields__:
        if getattr(shelf, field):
            conform({field: getattr(whole, field)}, Shelf, path)
    return shelf


def loaded_sheet(sheet: Sheet, skills: Mapping[str, Skill], path: Path) -> Sheet:
    """A written sheet, checked against the `skills` that its writer may know of. Raises ContentError."""
    problems: list[Problem] = []
    loaded = _sheet(sheet, skills, path, problems)
    refuse_errors(problems)
    return loaded


def trial_problems(trial: Trial, path: Path) -> list[Problem]:
    return [
        *dice_problems(trial.dice, (*path, "dice")),
        *effect_problems(trial.success, ON_A_CHARACTER, (*path, "success")),
        *effect_problems(trial.failure, ON_A_CHARACTER, (*path, "failure")),
    ]


def _identified(items: tuple[Listed, ...], path: Path, problems: list[Problem]) -> tuple[Listed, ...]:
    found: dict[str, Listed] = {}
    for index, item in enumerate(items):
        key = item.id or key_of(item.name)
        if key in found:
            problems.append(Problem(id_taken(key), (*path, index, "id")))
        found[key] = replace(item, id=key)
    return tuple(found.values())


def _sheets(
    sheets: tuple[Sheet, ...], skills: Mapping[str, Skill], path: Path, problems: list[Problem]
) -> tuple[Sheet, ...]:
    identified = enumerate(_identified(sheets, path, problems))
    return tuple(_sheet(sheet, skills, (*path, index), problems) for index, sheet in identified)


def _sheet(sheet: Sheet, skills: Mapping[str, Skill], path: Path, problems: list[Problem]) -> Sheet:
    problems += counter_problems(sheet, path)
    art = None if sheet.art is None else _entry(sheet.art, skills, (*path, "art"), problems)
    entries = [_entry(entry, skills, (*path, "skills", index), problems) for index, entry in enumerate(sheet.skills)]
    problems += expression_problems(sheet.expressions, (*path, "expressions"))
    return replace(sheet, art=art, skills=tuple(entries))


def _entry(entry: Entry, skills: Mapping[str, Skill], path: Path, problems: list[Problem]) -> Entry:
    if isinstance(entry, Skill):
        problems += skill_problems(entry, path)
        own = MELEE.id if spellings(entry.name) & spellings(MELEE.name) else entry.id or key_of(entry.name)
        if own == CLOVER.id:
            problems.append(Problem(id_taken(own), path))
        return replace(entry, id=own)
    if listed := find(skills, entry):
        return listed.id
    problems.append(Problem(not_found(entry, skills), path))
    return entry


def _scene(scene: Scene, npcs: Mapping[str, Sheet], path: Path, problems: list[Problem]) -> Scene:
    problems += effect_problems(scene.effects, ON_A_CHARACTER, (*path, "effects"))
    problems += trial_problems(scene.check, (*path, "check")) if scene.check else ()
    entrances = []
    for index, entrance in enumerate(scene.npcs):
        if npc := find(npcs, entrance.npc):
            entrances.append(replace(entrance, npc=npc.id))
        else:
            problems.append(Problem(not_a_choice(not_found(entrance.npc, npcs)), (*path, "npcs", index, "npc")))
    return replace(scene, npcs=tuple(entrances))


def shelf_in(document: Document, library: Library) -> Shelf:
    """What a file adds to a library. Raises ContentError, whose problems have their lines."""
    data = document.data
    if isinstance(data, dict):
        data = {key: value for key, value in data.items() if (fold(key), fold(str(value))) != ("format", FORMAT)}
    return document.loaded(lambda _: loaded_shelf(conform(data, Shelf), library, ()))
