"""Skills that are well formed, and yet could never be used in their room."""

from collections.abc import Iterator

from tachiai.core.errors import Problem
from tachiai.games.dream.content.library import Library, Shelf, find, not_found
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.skills import (
    OF_A_ROUND,
    Skill,
)
from tachiai.games.dream.content.values import Path
from tachiai.text import Message, Technical


def never_offered(shelf: Shelf, options: RoomOptions, path: Path) -> Iterator[Problem]:
    """Skills whose conditions can never hold together. Content that is already in play is not judged again."""
    for place, skill in _skills_on(shelf, path):
        if reason := _why_never(skill, options):
            message = Message("{skill} could never be used. {reason}", skill=skill.name, reason=reason)
            yield Problem(message, (*place, "when"))


def unknown_summons(shelf: Shelf, library: Library, path: Path) -> Iterator[Problem]:
    """Listed skills that summon an NPC which the library lacks. A sheet's own may be for another room."""
    for index, skill in enumerate(shelf.skills):
        for place, effect in enumerate(skill.effects):
            if effect.do == "summon" and effect.name and not find(library.npcs, effect.name):
                yield Problem(not_found(effect.name, library.npcs), (*path, "skills", index, "effects", place, "name"))


def _skills_on(shelf: Shelf, path: Path) -> Iterator[tuple[Path, Skill]]:
    for index, skill in enumerate(shelf.skills):
        yield (*path, "skills", index), skill
    for field, sheets in (("characters", shelf.characters), ("npcs", shelf.npcs)):
        for index, sheet in enumerate(sheets):
            entries = sheet.entries().items()
            yield from (((*path, field, index, *at), each) for at, each in entries if isinstance(each, Skill))


def _why_never(skill: Skill, options: RoomOptions) -> Message | None:
    when = skill.when
    answers_its_own_fall = "hurt" in skill.trigger and when.against not in ("enemy", "other")
    if options.knockout and skill.is_for_no_hp and not answers_its_own_fall:
        return Technical(
            Message(
                "At 0 HP its holder is out, and can only answer that very blow:"
                ' make it a support skill for after damage (trigger = "hurt") that is aimed at oneself.'
            ),
            Message(
                "At 0 HP its holder is out, and can only answer that very blow:"
                " make it a support skill for after damage that is aimed at oneself."
            ),
        )
    if not skill.trigger or set(skill.trigger) & set(OF_A_ROUND):
        return None
    if when.against and set(when.of) == {"check"}:
        return Message("A check that the GM calls is aimed at nobody.")
    may_be_a_dodge = "rolled" in skill.trigger and (not when.of or "dodge" in when.of)
    if skill.aim == "attacker" and when.whose == "self" and not may_be_a_dodge:
        return Message("It answers only what its holder does, so there is no attacker for it to aim at.")
    return None
