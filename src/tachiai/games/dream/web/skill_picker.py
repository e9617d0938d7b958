"""The skills that the builder and the editor offer, each with the copies that the character holds."""

from collections import Counter
from collections.abc import Collection, Sequence

from msgspec import Struct

from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.library import Library, by_id
from tachiai.games.dream.content.skills import MELEE, Skill

COPIES_OFFERED = 3


class OfferedSkill(Struct, frozen=True):
    skill: Skill
    held: int = 0
    is_listed: bool = True

    @property
    def copies(self) -> int:
        return max(self.held, COPIES_OFFERED if self.skill.multiple and self.is_listed else 1)


class SkillPicker:
    """What is held comes first, as the sheet has it, in place of the list's skill of that ID."""

    def __init__(self, listed: Collection[Skill], art: Sequence[Skill] = (), skills: Sequence[Skill] = ()) -> None:
        self.arts = _held_first(art, [each for each in listed if each.art])
        self.skills = _held_first(skills, [each for each in listed if not each.art])
        self.held = [offer.skill.id for offer in self.skills for _ in range(offer.held)]


def draft_of(sheet: Sheet, library: Library, listed: Collection[Skill]) -> SkillPicker:
    art = [] if sheet.art is None else [library.skill(sheet.art)]
    return SkillPicker(listed, art, [skill for skill in map(library.skill, sheet.skills) if skill.id != MELEE.id])


def _held_first(held: Sequence[Skill], listed: list[Skill]) -> list[OfferedSkill]:
    copies, first, keys = Counter(skill.id for skill in held), by_id(reversed(held)), by_id(listed)
    own = [OfferedSkill(first[key], count, key in keys) for key, count in copies.items()]
    return own + [OfferedSkill(skill) for skill in listed if skill.id not in copies]
