"""The `steady` bot, which plays a character or the GM's side sensibly. It values each choice, roughly in HP."""

import random
from collections.abc import Callable

import msgspec

from tachiai.core.events import MASTER, Data
from tachiai.core.requests import Request
from tachiai.games.dream.bots.knowledge import Knowledge, usual_amount
from tachiai.games.dream.content.skills import Effect
from tachiai.games.dream.rules.asks import Detail, Usable
from tachiai.games.dream.rules.orders import TakeAction, UseSkill
from tachiai.games.dream.rules.view.figures import FigureView
from tachiai.games.dream.rules.view.stack import FrameView

NEGLIGIBLE = 0.01
USUAL_HIT = 0.45
"""About how often an attack gets past a dodge."""
LOW_HP = 7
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
    skill = known.skill(me.id, usable.skill)
    targets = known.targets(me, skill, order.target, me.depth + order.move, usable.range)
    chance = usable.odds.chance.percent / 100 if usable.odds else 1
    worth = sum(_worth_of_effect(effect, me, each) for effect in skill.effects for each in targets)
    if skill.power is None:
        return worth * chance - bool(order.boost)
    damage = skill.power * sum(1 if each.side != me.side else -1 for each in targets)
    # Allies who all go for the first or the weakest enemy bring one down sooner.
    ranks = [each.sheet.hp // 6 if each.sheet else known.characters.index(each) for each in targets]
    focus = 0.05 / (1 + min(ranks)) if targets else 0
    if order.boost:
        return damage + worth + focus - known.cost_of_naming(order.boost)
    return (damage + worth) * chance * (USUAL_HIT if skill.dodgeable else 1) + focus


def _worth_of_interrupt(known: Knowledge, detail: Detail, order: Data) -> float:
    if order["do"] == "pass":
        return -1 if order.get("round") else 0
    use, frame = msgspec.convert(order, UseSkill), known.stack[-1]
    if detail.chosen and frame.actor:
        # The stack does not show yet what the first skill will do, and a second would often be wasted.
        return -1
    me, skill = known.figure(use.character), known.skill(use.character, use.skill)
    target = known.figure(use.target or (frame.targets[0] if frame.what == "blow" else me.id))
    worth = (skill.power or 0) + sum(_worth_of_effect(effect, me, target) for effect in skill.effects)
    if frame.actor:
        friendly, is_gm = known.figure(frame.actor).side == me.side, known.viewer == MASTER
        worth += sum(_worth_of_answer(effect, frame, friendly, me, target) for effect in skill.effects)
        is_opposed = any(each.kind == "interrupt" and (each.seat == MASTER) != is_gm for each in known.asked)
        if is_opposed and frame.rolled and skill.uses is None:
            our_way = 1 if friendly else -1
            worth += PRECAUTION * sum(each.do == "achievement" and each.add * our_way > 0 for each in skill.effects)
    return worth - bool(use.boost) - NEGLIGIBLE


def _worth_of_effect(effect: Effect, me: FigureView, target: FigureView) -> float:
    target = me if effect.on == "self" else target
    friendly, sheet = target.side == me.side, target.sheet
    match effect.do:
        case "heal" if friendly and sheet:
            return min(usual_amount(effect), sheet.max_hp - sheet.hp) * (0.8 if sheet.hp <= LOW_HP else 0.2)
        case "hp":
            gain = usual_amount(effect) + (effect.to - sheet.hp if effect.to is not None and sheet else 0)
            return gain if friendly else -gain
        case "condition" if not target.conditions:
            return 1.0
    return 0.0


def _worth_of_answer(effect: Effect, frame: FrameView, friendly: bool, me: FigureView, victim: FigureView) -> float:
    rolled, add = frame.rolled, effect.add
    to_be_turned = rolled is None or rolled.succeeding != friendly
    match effect.do:
        case "achievement" | "dice" if rolled:
            after = (rolled.achievement if effect.to is None else effect.to) + add
            turns = (after >= rolled.difficulty) == friendly and not rolled.needs_special
            return 2 if to_be_turned and turns and (not rolled.critical or effect.to is not None) else 0
        case "achievement" | "dice":
            return 1 if ((7 if effect.to is None else effect.to) + add > 7) == friendly else -1
        case "reroll" if to_be_turned:
            return 1
        case "cancel":
            return -1 if friendly else float(to_be_turned)
        case "damage":
            return 1 if (add > 0) == friendly else -1
        case "cover" if me.sheet and victim.sheet:
            return 1 if me.sheet.hp > victim.sheet.hp + 3 else -1
    return 0
