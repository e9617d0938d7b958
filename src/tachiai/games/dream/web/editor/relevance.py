"""Which fields mean anything, given what the rest of a skill says. The checker has the last word."""

from collections.abc import Collection
from typing import Any, get_args

from tachiai.editor.place import Place
from tachiai.games.dream.content.skills import CHOSEN_AIMS, OF_A_ROUND, SET_AIMS, Trigger
from tachiai.games.dream.content.verbs import ANSWERS, ON_A_CHARACTER, ONLY_ADDED, STANDING, WITHOUT_A_NUMBER
from tachiai.games.dream.web.editor.labels import NAMED_BY

CARRIED_OVER = ("carried", "secret_clovers", "modes", "past")
"""What only an earlier room writes."""
OF_A_LISTED_SKILL = ("id", "faction", "art", "npc")
"""What a sheet's own skill has no use for."""
Written = dict[str, Any]
OF_A_PASSIVE = (
    "id",
    "name",
    "text",
    "faction",
    "art",
    "npc",
    "timing",
    "when",
    "needs",
    "range",
    "multiple",
    "effects",
)


def applies(field: Place) -> bool:
    assert field.parent
    group, key, written = field.parent, str(field.key), field.parent.value or {}
    match group.model:
        case "Skill":
            return _in_a_skill(key, written) and not (group.arms and key in OF_A_LISTED_SKILL)
        case "When":
            assert group.parent
            return key == "hp_at_most" or _in_a_when(key, group.parent.value or {})
        case "Effect":
            has_a_user = _holder_of(group).model == "Skill"
            return _in_an_effect(key, written, is_standing(group)) and (has_a_user or key != "on")
        case "Requirement":
            return _in_a_requirement(key, written)
        case "Condition":
            return key != "unit" or "lasts" in written
    return key not in CARRIED_OVER


def _in_a_skill(key: str, skill: Written) -> bool:
    timing, is_an_attack = skill.get("timing"), "power" in skill
    if timing == "passive":
        return key in OF_A_PASSIVE
    has_a_check = skill.get("check", is_an_attack)
    aim = skill.get("target", "enemy" if is_an_attack and timing != "support" else None)
    conditions = {
        **dict.fromkeys(("trigger", "when", "mode"), timing == "support"),
        **dict.fromkeys(("style", "strikes", "dodgeable"), is_an_attack),
        **dict.fromkeys(("dice", "difficulty", "bonus"), has_a_check),
        **dict.fromkeys(("at_depth", "random"), aim in SET_AIMS),
        "spread": aim in CHOSEN_AIMS,
        "not_self": aim not in ("self", "enemy", "enemies"),
        "per": "uses" in skill,
    }
    return bool(conditions.get(key, True))


def _in_a_when(key: str, skill: Written) -> bool:
    if key == "outcome":
        return "rolled" in skill.get("trigger", ())
    # A round's start or end is nobody's doing.
    if skill.get("trigger") and set(skill["trigger"]) <= set(OF_A_ROUND):
        return False
    return skill.get("timing") == "support" or (skill.get("timing") == "passive" and key != "against")


def _in_an_effect(key: str, effect: Written, standing: bool) -> bool:
    verb = effect.get("do")
    has_a_number = verb not in WITHOUT_A_NUMBER
    conditions = {
        "name": verb in NAMED_BY,
        "add": has_a_number,
        **dict.fromkeys(("to", "percent"), has_a_number and verb not in ONLY_ADDED),
        "round_up": "percent" in effect,
        # A formula says the same.
        "roll": False,
        "on": not standing and verb in ON_A_CHARACTER,
        "of": standing,
        "style": standing,
        "condition": verb == "condition",
    }
    return key == "do" or (verb is not None and conditions.get(key, True))


def _in_a_requirement(key: str, requirement: Written) -> bool:
    """It is about just one thing, so the first that is filled in hides the others."""
    about = {"value": "value", "at_least": "value", "at_most": "value", "has": "has", "happened": "happened"}
    chosen = {about[each] for each in requirement if each in about}
    if key == "during":
        return "happened" in chosen
    return key not in about or not chosen or about[key] in chosen


def is_standing(effect: Place) -> bool:
    """Whether an effect is one of a passive or of a condition."""
    holder = _holder_of(effect)
    return holder.model == "Condition" or holder.value.get("timing") == "passive"


def verbs_for(effect: Place) -> Collection[str]:
    """What an effect could do where it stands. A support skill that has no trigger yet may come to have any."""
    written = _holder_of(effect).value
    if is_standing(effect):
        return STANDING
    triggers = (written.get("trigger") or get_args(Trigger)) if written.get("timing") == "support" else ()
    return [*(verb for trigger in triggers for verb in ANSWERS.get(trigger, ())), *ON_A_CHARACTER]


def _holder_of(effect: Place) -> Place:
    assert effect.parent
    assert effect.parent.parent
    return effect.parent.parent
