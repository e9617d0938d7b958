"""The `steady` bot, which plays a character or the GM's side sensibly. It values each choice, roughly in HP."""

import random
from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from tachiai.core.events import MASTER, Data
from tachiai.core.requests import Request
from tachiai.games.dream.bots.guesses import Guess
from tachiai.games.dream.bots.knowledge import Knowledge, after_moving
from tachiai.games.dream.bots.prices import LOW_HP, USUAL_HIT, is_harmful, price_of, worth_to_its_side
from tachiai.games.dream.content.skills import Effect, Skill
from tachiai.games.dream.rules.asks import Detail, Usable
from tachiai.games.dream.rules.orders import TakeAction, UseSkill
from tachiai.games.dream.rules.view.figures import FigureView
from tachiai.games.dream.rules.view.stack import FrameView

NEGLIGIBLE = 0.01
USUAL_BLOW = 3
FRIENDLY_FIRE = 1.5
PER_DODGE = 0.1
"""About how much less often an attack hits, for each point that is added to the dodge."""
PRECAUTION = 0.1
"""What an unlimited skill is worth in advance, since nobody can answer after the other side's (dream-20)."""


class SteadyBot:
    def __init__(self, seed: int | None) -> None:
        self.chance = random.Random(seed)

    def choose(self, view: Data, request: Request) -> Data:
        choices = request.choices or []
        if request.kind == "character":
            return self.chance.choice(choices)
        known, detail = msgspec.convert(view, Knowledge), msgspec.convert(request.ask.detail or {}, Detail)
        if request.kind == "action":
            return self._best(choices, lambda action: _worth_of_action(known, detail, action))
        if request.kind == "interrupt":
            return max(choices, key=lambda order: _worth_of_interrupt(known, detail, order))
        return known.boosted(choices) if request.kind == "dodge" and _is_in_danger(known, detail) else choices[0]

    def _best(self, actions: list[Data], worth: Callable[[TakeAction], float]) -> Data:
        """The action that is worth most. Chance breaks ties."""
        return max(
            actions, key=lambda each: worth(msgspec.convert(each, TakeAction)) + self.chance.random() * NEGLIGIBLE
        )


def _is_in_danger(known: Knowledge, detail: Detail) -> bool:
    sheet = known.figure(detail.character).sheet
    return bool(sheet and detail.odds and sheet.hp <= LOW_HP and detail.odds.chance.percent < 75)


def _worth_of_action(known: Knowledge, detail: Detail, order: TakeAction) -> float:
    me = known.figure(detail.character)
    attacks = [each for each in detail.skills if known.skill(me.id, each.skill).power is not None]
    reach = max((each.range or 0 for each in attacks), default=0)
    gap = min((abs(foe.depth - me.depth - order.move) for foe in known.foes(me)), default=0)
    of_place = -0.1 * abs(gap - reach) - 0.02 * abs(order.move)
    usable = next((each for each in detail.skills if each.skill == order.skill), None)
    return of_place + (_worth_of_skill(known, me, usable, order) if usable else 0.0)


def _worth_of_skill(known: Knowledge, me: FigureView, usable: Usable, order: TakeAction) -> float:
    skill, user = known.skill(me.id, usable.skill), after_moving(me, order.move)
    guess = Guess(known, user, known.figure(order.target) if order.target else user)
    reached = guess.reached(skill, usable.range)
    chance = usable.odds.chance.percent / 100 if usable.odds else 1
    worth = _worth_on(guess, skill, reached, chance, is_boosted=bool(order.boost)) - price_of(guess, skill)
    if skill.power is None:
        return worth - bool(order.boost)
    # Allies who all go for the first or the weakest enemy bring one down sooner.
    ranks = [each.sheet.hp // 6 if each.sheet else known.characters.index(each) for each, _ in reached]
    focus = 0.05 / (1 + min(ranks)) if reached else 0
    return worth + focus - known.cost_of_naming(order.boost)


def _worth_on(
    guess: Guess, skill: Skill, reached: list[tuple[FigureView, float]], chance: float, is_boosted: bool = False
) -> float:
    """What a skill does to those it reaches. A boost makes the first strike all but certain."""
    worth = 0.0
    for target, share in reached:
        aimed, times = guess.on(target), chance
        if skill.power is not None:
            aimed = replace(aimed, damage=aimed.damage_of(skill))
            hit = min(max(USUAL_HIT - PER_DODGE * aimed.dodge_bonus(skill), PER_DODGE), 1) if skill.dodgeable else 1
            times = chance * hit * (guess.value(skill.strikes) - is_boosted) + is_boosted
            worth += share * times * aimed.damage * (1 if target.side != guess.user.side else -FRIENDLY_FIRE)
        worth += share * times * sum(_worth_of_effect(aimed, skill, effect) for effect in skill.effects)
    return worth


def _worth_of_interrupt(known: Knowledge, detail: Detail, order: Data) -> float:
    if order["do"] == "pass":
        return -1 if order.get("round") else 0
    use, frame = msgspec.convert(order, UseSkill), known.stack[-1]
    if detail.chosen and frame.actor:
        # The stack does not show yet what the first skill will do, and a second would often be wasted.
        return -1
    me, skill = known.figure(use.character), known.skill(use.character, use.skill)
    guess = Guess(known, me, known.figure(use.target or _target_in(frame, skill) or me.id), frame.damage or 0)
    reached = guess.reached(skill, skill.range)
    worth = _worth_on(guess, skill, reached, 1)
    if frame.actor and reached:
        friendly, is_gm = known.figure(frame.actor).side == me.side, known.viewer == MASTER
        effects = [effect for effect in skill.effects if guess.meets(effect.needs)]
        worth += sum(_worth_of_answer(guess, effect, frame, friendly) for effect in effects)
        is_opposed = any(each.kind == "interrupt" and (each.seat == MASTER) != is_gm for each in known.asked)
        if is_opposed and frame.rolled and skill.uses is None:
            our_way = 1 if friendly else -1
            worth += PRECAUTION * sum(
                each.do == "achievement" and guess.value(each.add) * our_way > 0 for each in effects
            )
    return worth - bool(use.boost) - price_of(guess, skill) - NEGLIGIBLE


def _target_in(frame: FrameView, skill: Skill) -> str | None:
    """Whom a skill that leaves no choice is aimed at, unless that is its user."""
    if skill.aim == "attacker":
        return frame.targets[0] if frame.what == "dodge" else frame.actor
    if skill.aim == "subject":
        return frame.targets[0] if frame.what == "blow" else frame.actor
    return None


def _worth_of_effect(guess: Guess, skill: Skill, effect: Effect) -> float:
    if not guess.meets(effect.needs):
        return 0.0
    target = guess.user if effect.on == "self" else guess.target
    sign, sheet = 1 if target.side == guess.user.side else -1, target.sheet
    match effect.do:
        case "heal" if sheet:
            return sign * min(guess.gain(effect, 0), sheet.max_hp - sheet.hp) * (0.8 if sheet.hp <= LOW_HP else 0.2)
        case "hp":
            return sign * guess.gain(effect, guess.hp_of(target))
        case "condition" if effect.condition and guess.on(target).would_take(effect.condition):
            is_misplaced = sign > 0 and is_harmful(guess.on(target), effect.condition)
            return -1.0 if is_misplaced else float(not target.conditions)
    return sign * worth_to_its_side(guess, skill, effect)


def _worth_of_answer(guess: Guess, effect: Effect, frame: FrameView, friendly: bool) -> float:
    rolled, me, victim = frame.rolled, guess.user, guess.target
    to_be_turned = rolled is None or rolled.succeeding != friendly
    match effect.do:
        case "achievement" | "dice" if rolled:
            after = rolled.achievement + guess.gain(effect, rolled.achievement)
            turns = (after >= rolled.difficulty) == friendly and not rolled.needs_special
            return 2 if to_be_turned and turns and (not rolled.critical or effect.to is not None) else 0
        case "achievement" | "dice":
            return 1 if (guess.gain(effect, 7) > 0) == friendly else -1
        case "reroll" if to_be_turned:
            return 1
        case "cancel":
            return -1 if friendly else float(to_be_turned)
        case "damage":
            gain = guess.gain(effect, USUAL_BLOW if frame.damage is None else frame.damage)
            return gain if friendly else -gain
        case "cover" if me.sheet and victim.sheet:
            return 1 if me.sheet.hp > victim.sheet.hp + 3 else -1
    return 0
