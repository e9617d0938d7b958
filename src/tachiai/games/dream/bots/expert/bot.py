"""The `expert` bot, for a character or for the GM's side. Outside a battle it does as `steady` does."""

import msgspec

from tachiai.core.events import Data
from tachiai.core.requests import Request
from tachiai.games.dream.bots.expert.actions import Actions, price_of_a_boost
from tachiai.games.dream.bots.expert.estimates import Scene
from tachiai.games.dream.bots.expert.interrupts import helps_a_dodge, is_wasted, power_of
from tachiai.games.dream.bots.steady import NEGLIGIBLE, Sight, SteadyBot
from tachiai.games.dream.rules.asks import Detail
from tachiai.games.dream.rules.orders import Act, Use

CLOVER = 1.0
"""What the clover for a boosted dodge is worth, in HP."""


class ExpertBot(SteadyBot):
    def choose(self, view: Data, request: Request) -> Data:
        choices, usual = request.choices or [], super().choose
        if view["battle"] is None or request.kind not in ("action", "dodge", "interrupt"):
            return usual(view, request)
        scene, detail = Scene.of(view), msgspec.convert(request.ask.detail or {}, Detail)
        if request.kind == "dodge":
            return Sight(view, {}).boosted(choices) if _dodge_needs_a_boost(scene, detail) else choices[0]
        if request.kind == "interrupt":
            return _interrupt(scene, choices, usual(view, request))
        actions = Actions(scene, detail)
        worths = [actions.worth(msgspec.convert(order, Act)) + self.chance.random() * NEGLIGIBLE for order in choices]
        return choices[worths.index(max(worths))]


def _dodge_needs_a_boost(scene: Scene, detail: Detail) -> bool:
    me, dodge = scene.figure(detail.character), scene.stack[-1]
    if detail.odds is None or dodge.answers is None:
        return False
    saved = (1 - detail.odds.chance.percent / 100) * scene.wound(me, power_of(scene, scene.stack[dodge.answers]))
    return saved + CLOVER > price_of_a_boost(scene, me)


def _interrupt(scene: Scene, choices: list[Data], usual: Data) -> Data:
    uses = [(order, msgspec.convert(order, Use)) for order in choices if order["do"] == "use"]
    wanted = [(order, use) for order, use in uses if order == usual or helps_a_dodge(scene, use)]
    return next((order for order, use in wanted if not is_wasted(scene, use)), choices[0])
