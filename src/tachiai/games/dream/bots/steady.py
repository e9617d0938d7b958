"""A bot that plays a character, or the GM's side, sensibly. It knows only what its seat sees."""

import random

from tachiai.core.events import MASTER, Data
from tachiai.core.requests import Request

NEGLIGIBLE = 0.01
USUAL_HIT = 0.45
"""About how often an attack gets past a dodge."""
LOW_HP = 7
ALLYS_BOOST = 0.5
"""What it costs to name a PC, who then cannot boost, when someone else could be named."""
PRECAUTION = 0.1
"""Nobody can come back after the other side's skill (dream-20), so one with no limit is used beforehand."""


class SteadyBot:
    def __init__(self, seed: int | None) -> None:
        self.chance = random.Random(seed)

    def choose(self, view: Data, request: Request) -> Data:
        choices, sight = request.choices or [], ChoiceValues(view, request.ask.detail or {})
        if request.kind == "character":
            return self.chance.choice(choices)
        if request.kind == "action":
            return max(choices, key=lambda order: sight.worth_of_action(order) + self.chance.random() * NEGLIGIBLE)
        if request.kind == "interrupt":
            return max(choices, key=sight.worth_of_interrupt)
        return sight.boosted(choices) if request.kind == "dodge" and sight.is_in_danger() else choices[0]


class ChoiceValues:
    """One seat's view, and what each choice seems to be worth in it, roughly in HP."""

    def __init__(self, view: Data, detail: Data) -> None:
        self.stack: list[Data] = view["stack"]
        self.figures: dict[str, Data] = {figure["id"]: figure for figure in view["characters"]}
        self.detail = detail
        is_gm = view["viewer"] == MASTER
        self.is_opposed = any(
            each["kind"] == "interrupt" and (each["seat"] == MASTER) != is_gm for each in view["asked"]
        )

    def skill(self, figure: Data, skill_id: str) -> Data:
        skill: Data = next(held["skill"] for held in figure["sheet"]["skills"] if held["skill"]["id"] == skill_id)
        return skill

    def foes(self, figure: Data) -> list[Data]:
        return [each for each in self.figures.values() if each["side"] != figure["side"] and not each["out"]]

    def cost_of_naming(self, order: Data) -> float:
        named = self.figures.get(order.get("boost", ""))
        return ALLYS_BOOST if named and not named["npc"] else 0.0

    def boosted(self, rolls: list[Data]) -> Data:
        """The first choice is the plain one, and any others have a boost."""
        return min(rolls[1:] or rolls, key=self.cost_of_naming)

    def is_in_danger(self) -> bool:
        sheet = self.figures[self.detail["character"]]["sheet"]
        return bool(sheet["hp"] <= LOW_HP and self.detail["odds"]["chance"]["percent"] < 75)

    def worth_of_action(self, order: Data) -> float:
        me = self.figures[self.detail["character"]]
        depth = me["depth"] + order.get("move", 0)
        attacks = [each for each in self.detail.get("skills", ()) if "power" in self.skill(me, each["skill"])]
        reach = max((each["range"] or 0 for each in attacks), default=0)
        gap = min((abs(foe["depth"] - depth) for foe in self.foes(me)), default=0)
        standing: float = -0.1 * abs(gap - reach) - 0.02 * abs(order.get("move", 0))
        return standing + (self._worth_of_skill(me, order, depth) if "skill" in order else 0.0)

    def _worth_of_skill(self, me: Data, order: Data, depth: int) -> float:
        skill = self.skill(me, order["skill"])
        usable = next(each for each in self.detail["skills"] if each["skill"] == order["skill"])
        targets = self._targets(me, skill, order.get("target"), depth, usable["range"])
        chance = usable["odds"]["chance"]["percent"] / 100 if usable["odds"] else 1
        worth = sum(_worth_of_effect(effect, me, each) for effect in skill.get("effects", ()) for each in targets)
        if "power" not in skill:
            return float(worth * chance - ("boost" in order))
        damage = skill["power"] * sum(1 if each["side"] != me["side"] else -1 for each in targets)
        # Allies who all go for the first or the weakest enemy bring one down sooner.
        focus = 0.05 / (1 + min(self._rank(each) for each in targets)) if targets else 0
        if "boost" in order:
            return float(damage + worth + focus - self.cost_of_naming(order))
        return float((damage + worth) * chance * (USUAL_HIT if skill.get("dodgeable", True) else 1) + focus)

    def _rank(self, figure: Data) -> int:
        return int(figure["sheet"]["hp"]) // 6 if figure["sheet"] else list(self.figures).index(figure["id"])

    def _targets(self, me: Data, skill: Data, chosen: str | None, depth: int, reach: int | None) -> list[Data]:
        if chosen:
            return [self.figures[chosen]]
        if skill.get("target") not in ("allies", "enemies"):
            return [me]
        near = [each for each in self.figures.values() if reach is None or abs(each["depth"] - depth) <= reach]
        return [
            each for each in near if not each["out"] and (each["side"] == me["side"]) == (skill["target"] == "allies")
        ]

    def worth_of_interrupt(self, order: Data) -> float:
        if order["do"] == "pass":
            return -1 if order.get("round") else 0
        if self.detail.get("chosen") and self.stack[-1]["actor"]:
            # The stack does not show yet what the first skill will do, and a second would often be wasted.
            return -1
        me, frame = self.figures[order["character"]], self.stack[-1]
        skill = self.skill(me, order["skill"])
        target = self.figures[order.get("target") or (frame["targets"][0] if frame["what"] == "blow" else me["id"])]
        effects = skill.get("effects", ())
        worth = skill.get("power", 0) + sum(_worth_of_effect(effect, me, target) for effect in effects)
        if frame["actor"]:
            friendly = self.figures[frame["actor"]]["side"] == me["side"]
            worth += sum(_worth_of_answer(effect, frame, friendly, me, target) for effect in effects)
            if self.is_opposed and frame["rolled"] and "uses" not in skill:
                worth += PRECAUTION * sum(_leans_our_way(effect, friendly) for effect in effects)
        return float(worth - ("boost" in order) - NEGLIGIBLE)


def _worth_of_effect(effect: Data, me: Data, target: Data) -> float:
    target = me if effect.get("on") == "self" else target
    friendly, sheet = target["side"] == me["side"], target["sheet"]
    amount = effect.get("add", 0) + (0 if "roll" not in effect else -3 if effect["roll"].startswith("-") else 3)
    match effect["do"]:
        case "heal" if friendly and sheet:
            wounds = sheet["max_hp"] - sheet["hp"]
            return float(min(amount, wounds) * (0.8 if sheet["hp"] <= LOW_HP else 0.2))
        case "hp":
            gain = amount + (effect["to"] - sheet["hp"] if "to" in effect and sheet else 0)
            return float(gain if friendly else -gain)
        case "condition" if not target["conditions"]:
            return 1.0
    return 0.0


def _leans_our_way(effect: Data, friendly: bool) -> bool:
    return bool(effect["do"] == "achievement" and effect.get("add", 0) * (1 if friendly else -1) > 0)


def _worth_of_answer(effect: Data, frame: Data, friendly: bool, me: Data, victim: Data) -> float:
    rolled, add = frame["rolled"], effect.get("add", 0)
    to_be_turned = rolled is None or rolled["succeeding"] != friendly
    match effect["do"]:
        case "achievement" | "dice" if rolled:
            after = effect.get("to", rolled["achievement"]) + add
            turns = (after >= rolled["difficulty"]) == friendly and not rolled["needs_special"]
            return 2 if to_be_turned and turns and (not rolled["critical"] or "to" in effect) else 0
        case "achievement" | "dice":
            return 1 if (effect.get("to", 7) + add > 7) == friendly else -1
        case "reroll" if to_be_turned:
            return 1
        case "cancel":
            return -1 if friendly else float(to_be_turned)
        case "damage":
            return 1 if (add > 0) == friendly else -1
        case "cover" if victim["sheet"]:
            return 1 if me["sheet"]["hp"] > victim["sheet"]["hp"] + 3 else -1
    return 0
