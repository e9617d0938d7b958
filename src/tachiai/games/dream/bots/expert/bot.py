"""The `expert` bot, for a character or for the GM's side. Outside a battle it does as `steady` does."""

import msgspec

from tachiai.core.events import Data
from tachiai.core.requests import Request
from tachiai.games.dream.bots.expert.actions import ActionValues, price_of_a_boost
from tachiai.games.dream.bots.expert.estimates import SeenBattle
from tachiai.games.dream.bots.expert.interrupts import helps_a_dodge, is_wasted, power_of
from tachiai.games.dream.bots.steady import SteadyBot
from tachiai.games.dream.rules.asks import Detail
from tachiai.games.dream.rules.orders import UseSkill

CLOVER = 1.0
"""What the clover for a boosted dodge is worth, in HP."""


class ExpertBot(SteadyBot):
    def choose(self, view: Data, request: Request) -> Data:
        choices, usual = request.choices or [], super().choose
        if view["battle"] is None or request.kind not in ("action", "dodge", "interrupt"):
            return usual(view, request)
        seen, detail = msgspec.convert(view, SeenBattle), msgspec.convert(request.ask.detail or {}, Detail)
        if request.kind == "dodge":
            return seen.boosted(choices) if _dodge_needs_a_boost(seen, detail) else choices[0]
        if request.kind == "interrupt":
            return _interrupt(seen, choices, usual(view, request))
        return self._best(choices, ActionValues(seen, detail).worth)


def _dodge_needs_a_boost(seen: SeenBattle, detail: Detail) -> bool:
    me, dodge = seen.figure(detail.character), seen.stack[-1]
    if detail.odds is None or dodge.answers is None:
        return False
    saved = (1 - detail.odds.chance.percent / 100) * seen.wound(me, power_of(seen, seen.stack[dodge.answers]))
    return saved + CLOVER > price_of_a_boost(seen, me)


def _interrupt(seen: SeenBattle, choices: list[Data], usual: Data) -> Data:
    uses = [(order, msgspec.convert(order, UseSkill)) for order in choices if order["do"] == "use"]
    wanted = [(order, use) for order, use in uses if order == usual or helps_a_dodge(seen, use)]
    return next((order for order, use in wanted if not is_wasted(seen, use)), choices[0])
