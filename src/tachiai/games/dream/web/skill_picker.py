"""The skills that the builder and the editor offer, each with the copies that the character holds."""

from collections import Counter
from collections.abc import Collection, Sequence

from msgspec import Struct

from tachiai.games.dream.content.characters import FACTIONS, Sheet
from tachiai.games.dream.content.library import Library, by_id
from tachiai.games.dream.content.skills import MELEE, Skill
from tachiai.games.dream.rules.view.figures import SkillView
from tachiai.text import Message

COPIES_OFFERED = 3
LISTS: dict[str, object] = {
    "general": Message("faction::General"),
    **{str(faction): name for faction, name in FACTIONS.items()},
    "art": Message("Secret art"),
    "npc": Message("For NPCs only"),
}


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


def giveable(skills: Sequence[Skill], held: Sequence[SkillView]) -> list[tuple[object, list[Skill]]]:
    """What the GM could give a character, list by list. A second copy is offered only where it counts (dream-15)."""
    keys = {each.skill.id for each in held}
    lists: dict[str, list[Skill]] = {key: [] for key in LISTS}
    for skill in skills:
        if skill.multiple or skill.id not in keys:
            lists["npc" if skill.npc else "art" if skill.art else skill.faction or "general"].append(skill)
    return [(LISTS[key], found) for key, found in lists.items() if found]
