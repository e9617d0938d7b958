"""Who holds which skills, indexed so that a step costs no more for the skills that have nothing to do with it."""

from functools import lru_cache

from msgspec import Struct

from tachiai.games.dream.content.holdings import Holdings
from tachiai.games.dream.content.skills import CLOVER, Effect, Kinds, Skill, Verb
from tachiai.games.dream.content.values import Side
from tachiai.games.dream.rules.state import HeldSkill

Holder = tuple[str, Side, Holdings]


class Support(Struct, frozen=True):
    held: HeldSkill
    skill: Skill
    place: int


Supports = dict[tuple[str, str], Support]
"""By the IDs of holder and skill."""


class SkillIndex:
    def __init__(self, holders: tuple[Holder, ...]) -> None:
        self.passive_holders: dict[Verb, set[str]] = {}
        self.settings: list[Effect] = []
        """The passives' effects that set a value, once for each holder."""
        self.supports: Supports = {}
        self.fitting: dict[tuple[str, Kinds, str | None], Supports] = {}
        """Those that have been found to fit a trigger, a kind of thing, and whose it is."""
        passives = [skill for _, _, holdings in holders for skill in holdings.passives]
        self.reads_targets = any(each.reads_the_target for skill in passives for each in skill.needs) or any(
            effect.reads_the_target for skill in passives for effect in skill.effects
        )
        for figure_id, _, holdings in holders:
            for effect in (effect for skill in holdings.passives for effect in skill.effects):
                self.passive_holders.setdefault(effect.do, set()).add(figure_id)
                if effect.to is not None:
                    self.settings.append(effect)
            for skill in (*holdings.by_id.values(), CLOVER):
                if skill.trigger:
                    held = HeldSkill(character=figure_id, skill=skill.id)
                    self.supports[figure_id, skill.id] = Support(held, skill, len(self.supports))


@lru_cache(maxsize=256)
def index_of(holders: tuple[Holder, ...]) -> SkillIndex:
    """One index lasts while the same figures have the same sheets and sides, whatever their numbers."""
    return SkillIndex(holders)
