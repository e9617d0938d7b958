"""The few figures of a skill that a player scans a list for, as the game's own skill blocks have them."""

from tachiai.games.dream.content.skills import Skill
from tachiai.games.dream.narration.skill_sentences.formulas import quantity
from tachiai.games.dream.narration.skill_sentences.requirements import price
from tachiai.games.dream.narration.skill_sentences.skills import roles_in
from tachiai.games.dream.narration.skill_sentences.terms import styles_named
from tachiai.text import Message


def marks_of(skill: Skill, reach: int | None = None) -> list[Message]:
    """Its style, range, power and costs. `reach` is its range with its holder's passives, where that is known."""
    roles, farthest = roles_in(skill), skill.range if reach is None else reach
    marks = [styles_named(skill.style)] if skill.style else []
    if skill.min_range and skill.min_range != farthest:
        marks.append(_span(skill.min_range, farthest))
    elif farthest is not None:
        marks.append(Message("mark::Range {range}", range=farthest))
    if skill.power is not None:
        marks.append(Message("mark::Power {power}", power=quantity(skill.power, roles)))
    if skill.costs:
        marks.append(Message("mark::Cost: {costs}", costs=[price(cost, roles) for cost in skill.costs]))
    return marks


def is_all_in_its_marks(skill: Skill) -> bool:
    """Whether it is a plain attack on one enemy, so that a prompt can spare its sentence."""
    marked = ("id", "text", "faction", "art", "npc", "multiple", "style", "min_range", "range", "power", "costs")
    plain = Skill(name=skill.name, **{key: getattr(skill, key) for key in marked})
    return skill.power is not None and skill == plain


def _span(least: int, most: int | None) -> Message:
    if most is None:
        return Message("mark::Range {least} or more", least=least)
    return Message("mark::Range {least}–{most}", least=least, most=most)
