"""Skills whose conditions can never hold together. Content that is already in play is not judged again."""

from collections.abc import Iterator

from tachiai.core.errors import Problem
from tachiai.games.dream.content.library import Shelf
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.skills import OF_A_ROUND, Skill, Trigger
from tachiai.games.dream.content.values import Path
from tachiai.text import Message


def never_offered(shelf: Shelf, options: RoomOptions, path: Path) -> Iterator[Problem]:
    for place, skill in _skills_on(shelf, path):
        if reason := _why_never(skill, options):
            message = Message("{skill} could never be used. {reason}", skill=skill.name, reason=reason)
            yield Problem(message, (*place, "when"))


def _skills_on(shelf: Shelf, path: Path) -> Iterator[tuple[Path, Skill]]:
    for index, skill in enumerate(shelf.skills):
        yield (*path, "skills", index), skill
    for field, sheets in (("characters", shelf.characters), ("npcs", shelf.npcs)):
        for index, sheet in enumerate(sheets):
            entries = sheet.entries().items()
            yield from (((*path, field, index, *at), each) for at, each in entries if isinstance(each, Skill))


def _why_never(skill: Skill, options: RoomOptions) -> Message | None:
    when = skill.when
    if options.knockout and when.hp_at_most == 0 and not _answers_its_own_fall(skill):
        return Message(
            "At 0 HP its holder is out, and can only answer that very blow: make it a support skill for after damage"
            ' (trigger = "hurt") that is aimed at oneself.'
        )
    if not skill.trigger or set(skill.trigger) & set(OF_A_ROUND):
        return None
    if when.against and set(when.of) == {"check"}:
        return Message("A check that the GM calls is aimed at nobody.")
    if (
        skill.aim == "attacker"
        and when.whose == "self"
        and not any(_may_be_a_dodge(skill, each) for each in skill.trigger)
    ):
        return Message("It answers only what its holder does, so there is no attacker for it to aim at.")
    return None


def _answers_its_own_fall(skill: Skill) -> bool:
    return "hurt" in skill.trigger and skill.when.against not in ("enemy", "other")


def _may_be_a_dodge(skill: Skill, trigger: Trigger) -> bool:
    return trigger == "rolled" and (not skill.when.of or "dodge" in skill.when.of)
