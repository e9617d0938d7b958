"""The `expert` bot, for a character or for the GM's side. Outside a battle it does as `steady` does."""

import msgspec

from tachiai.analysis.bots.dream.actions import Actions, price_of_a_boost
from tachiai.analysis.bots.dream.reckoning import Scene, skills_of
from tachiai.core.events import Data
from tachiai.core.requests import Request
from tachiai.games.dream.asks import Detail
from tachiai.games.dream.bots import NEGLIGIBLE, SteadyBot
from tachiai.games.dream.orders import Act

UNSEEN_BLOW = 5
"""The damage that is expected of an attack whose sheet is hidden."""
CLOVER = 1.0
WORTH_STOPPING = 5
"""A blow, in HP, for which a skill of limited uses is spent."""


class ExpertBot(SteadyBot):
    def choose(self, view: Data, request: Request) -> Data:
        choices, usual = request.choices or [], super().choose
        if view["battle"] is None or request.kind not in ("action", "dodge", "interrupt"):
            return usual(view, request)
        scene, detail = Scene.of(view), msgspec.convert(request.ask.detail or {}, Detail)
        if request.kind == "dodge":
            return choices[-1] if _dodge_needs_a_boost(scene, detail) else choices[0]
        if request.kind == "interrupt":
            order = usual(view, request)
            return choices[0] if order["do"] == "use" and _is_wasted(scene, order) else order
        actions = Actions(scene, detail)
        worths = [actions.worth(msgspec.convert(order, Act)) + self.chance.random() * NEGLIGIBLE for order in choices]
        return choices[worths.index(max(worths))]


def _dodge_needs_a_boost(scene: Scene, detail: Detail) -> bool:
    me, dodge = scene.figure(detail.character), scene.stack[-1]
    if detail.odds is None or dodge.answers is None:
        return False
    attack = scene.stack[dodge.answers]
    known = (skill.power for skill in skills_of(scene.figure(attack.actor)) if skill.name == attack.name)
    saved = (1 - detail.odds.chance.percent / 100) * scene.wound(me, next(known, None) or UNSEEN_BLOW)
    return saved + CLOVER > price_of_a_boost(scene, me)


def _is_wasted(scene: Scene, order: Data) -> bool:
    """Whether it would spend a scarce answer on a light blow, when a heavy one may come."""
    me, frame = scene.figure(order["character"]), scene.stack[-1]
    skill = next(each for each in skills_of(me) if each.id == order["skill"])
    if order.get("boost"):
        return True
    if frame.damage is None or skill.uses is None or skill.per == "round" or skill.power:
        return False
    takes_all = any(effect.do == "cancel" or effect.roll for effect in skill.effects)
    return takes_all and scene.wound(scene.figure(frame.targets[0]), frame.damage) < WORTH_STOPPING
