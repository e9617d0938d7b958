"""The `steady` bot. Like `random`, it escapes only when it must."""

from statistics import fmean

from tachiai.core.events import Data
from tachiai.core.requests import Request
from tachiai.games.gamebook.bots.random import RandomBot
from tachiai.games.gamebook.bots.repetition import repeats_among, stale_move
from tachiai.games.gamebook.bots.search.leaning import leaning
from tachiai.games.gamebook.bots.situation import Situation


class SteadyBot(RandomBot):
    """Looks one exchange ahead, at every reply that the opponent's page allows, and leans to the moves that do best."""

    def choose(self, view: Data, request: Request) -> Data:
        situation = Situation.of(view, request) if request.kind == "move" else None
        if situation is None or not situation.choices:
            return super().choose(view, request)
        return self.order_in(situation)

    def order_in(self, situation: Situation) -> Data:
        # Of several opponents it attends to the weakest that is close.
        _, gains = situation.gains(situation.opponents[0])
        return self.order_by(situation, [fmean(row) for row in gains])

    def order_by(self, situation: Situation, worths: list[float]) -> Data:
        """An order that leans to the choices that are worth most, in points of body."""
        [(move, boost)] = self.chance.choices(situation.choices, leaning(worths))
        if move == stale_move(situation):
            move, boost = self._answer_to_a_repeat(situation, move)
        order: Data = {"move": move, "boost": boost} if boost else {"move": move}
        is_a_choice = len(situation.targets) < len(situation.opponents)
        return order | {"targets": sorted(situation.targets)} if is_a_choice else order

    def _answer_to_a_repeat(self, situation: Situation, stale: int) -> tuple[int, str | None]:
        opponent = situation.opponents[0]
        replies, gains = situation.gains(opponent)
        expected = repeats_among(replies, situation.duel.fighters[opponent])
        rows = {choice: row for choice, row in zip(situation.choices, gains, strict=True) if choice[0] != stale}
        worths = [fmean(row[place] for place in expected) for row in rows.values()]
        return self.chance.choices(list(rows), leaning(worths))[0]
