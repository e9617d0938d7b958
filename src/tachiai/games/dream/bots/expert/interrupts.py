"""Where the expert differs from `steady` in answering a skill or a blow."""

from tachiai.games.dream.bots.expert.estimates import SeenBattle
from tachiai.games.dream.bots.guesses import Guess
from tachiai.games.dream.bots.knowledge import skills_of
from tachiai.games.dream.rules.orders import UseSkill
from tachiai.games.dream.rules.view.stack import FrameView

UNSEEN_BLOW = 5
"""The damage that is expected of an attack whose sheet is hidden."""
WORTH_STOPPING = 5
"""A blow, in HP, for which a skill of limited uses is spent."""
PATIENT_ROUNDS = 2


def power_of(seen: SeenBattle, attack: FrameView) -> float:
    attacker = seen.figure(attack.actor)
    guess = Guess(seen, attacker, seen.figure(attack.targets[0]) if attack.targets else attacker)
    known = (guess.value(skill.power) for skill in skills_of(attacker) if skill.name == attack.name)
    return next(known, None) or UNSEEN_BLOW


def is_wasted(seen: SeenBattle, use: UseSkill) -> bool:
    """Whether it would spend a scarce answer on a light attack, when a heavy one may come."""
    skill, frame = seen.skill(use.character, use.skill), seen.stack[-1]
    if use.boost:
        return True
    if skill.uses is None or skill.power or frame.actor is None:
        return False
    if skill.per == "round":
        return _weakens_an_attack(seen, use) and _a_heavier_one_is_coming(seen, frame)
    if not any(effect.do == "cancel" or effect.roll or effect.to == 0 or effect.percent for effect in skill.effects):
        return False
    if frame.damage is not None:
        return seen.wound(seen.figure(frame.targets[0]), frame.damage) < WORTH_STOPPING
    is_early = seen.battle.round <= PATIENT_ROUNDS
    is_narrow = len(frame.targets) < min(2, len(seen.foes(seen.figure(frame.actor))))
    return "attack" in frame.kinds and is_early and is_narrow


def helps_a_dodge(seen: SeenBattle, use: UseSkill) -> bool:
    """Whether a skill that renews would lower an attack, which is worth it where a dodge must match the attack."""
    skill, frame = seen.skill(use.character, use.skill), seen.stack[-1]
    is_free = skill.uses is None or skill.per == "round"
    return is_free and seen.options.dodge == "opposed" and _weakens_an_attack(seen, use) and not frame.boosted


def _weakens_an_attack(seen: SeenBattle, use: UseSkill) -> bool:
    frame = seen.stack[-1]
    if frame.rolled is None or "attack" not in frame.kinds:
        return False
    effects = seen.skill(use.character, use.skill).effects
    guess = Guess(seen, seen.figure(use.character), seen.figure(frame.actor))
    lowers = all(each.do in ("achievement", "dice") and guess.value(each.add) < 0 for each in effects)
    return lowers and seen.figure(frame.actor).side != seen.figure(use.character).side


def _a_heavier_one_is_coming(seen: SeenBattle, attack: FrameView) -> bool:
    waiting = (each for each in seen.friends(seen.figure(attack.actor)) if each.id not in seen.battle.acted)
    powers = (
        Guess(seen, each, each).value(skill.power)
        for each in waiting
        for skill in skills_of(each)
        if skill.timing == "action"
    )
    return max(powers, default=0) > power_of(seen, attack) * len(attack.targets) + 1
