"""The skills that the builder and the editor offer, each with the copies that the character holds."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.library import Library
from tachiai.games.dream.content.skills import MELEE, Skill

COPIES_OFFERED = 3


class OfferedSkill(Struct, frozen=True):
    skill: Skill
    held: int = 0
    is_listed: bool = True

    @property
    def copies(self) -> int:
        return max(self.held, COPIES_OFFERED if self.skill.multiple and self.is_listed else 1)


class SkillPicker(Struct, frozen=True):
    arts: list[OfferedSkill]
    skills: list[OfferedSkill]

    @property
    def held(self) -> list[str]:
        return [offer.skill.id for offer in self.skills for _ in range(offer.held)]


def blank_draft(lists: Iterable[Skill]) -> SkillPicker:
    offers = list(map(OfferedSkill, lists))
    return SkillPicker([each for each in offers if each.skill.art], [each for each in offers if not each.skill.art])


def draft_of(sheet: Sheet, library: Library, lists: Iterable[Skill]) -> SkillPicker:
    """What is held comes first, as the sheet has it, in place of the list's skill of that ID."""
    blank = blank_draft(lists)
    art = [] if sheet.art is None else [library.skill(sheet.art)]
    skills = [skill for skill in map(library.skill, sheet.skills) if skill.id != MELEE.id]
    return SkillPicker(_held_first(art, blank.arts), _held_first(skills, blank.skills))


def _held_first(held: list[Skill], listed: list[OfferedSkill]) -> list[OfferedSkill]:
    copies, keys = Counter(skill.id for skill in held), {offer.skill.id for offer in listed}
    own = [
        OfferedSkill(next(each for each in held if each.id == key), count, key in keys) for key, count in copies.items()
    ]
    return own + [offer for offer in listed if offer.skill.id not in copies]
