"""The orders that bots are working out for this process.

Nothing here is stored. A match stays due until its bots have moved, so after a restart, or in another process, the
thinking simply begins again. Whichever order comes first is taken.
"""

import logging
import time
from collections import OrderedDict
from collections.abc import Callable, Mapping
from dataclasses import replace

from tachiai.core.bots import EXPERT, bot_for, usual_bot
from tachiai.core.protocol import Bot
from tachiai.core.requests import Sealed
from tachiai.core.searcher import Searcher
from tachiai.server.bots.task import BotTask, think
from tachiai.server.game_hooks import hooks_of
from tachiai.server.jobs.pools import WorkerPools
from tachiai.server.matches import StoredMatch
from tachiai.table.orders import StandIn

SECONDS_TO_SEARCH = 2
BOTS_KEPT = 2000
UNATTENDED = "bots alone"
"""All the matches that no person plays in share one turn in a lane."""
log = logging.getLogger("tachiai")


class BotRunner:
    """For the scheduler's thread alone. It never waits for a worker."""

    def __init__(self, jobs: WorkerPools) -> None:
        self.wake: Callable[[], object] = lambda: None
        """Called from any thread when a bot has finished."""
        self._jobs = jobs
        self._thoughts: dict[str, dict[str, BotTask]] = {}
        """By match and seat."""
        self._kept: OrderedDict[tuple[str, str, str], Bot] = OrderedDict()
        """By match, seat and name. An expert that is kept remembers its opponent's mistakes."""

    def __len__(self) -> int:
        return len(self._thoughts)

    def finished(self) -> list[str]:
        return [match_id for match_id in self._thoughts if self.busy_for(match_id) is None]

    def busy_for(self, match_id: str) -> float | None:
        """The seconds for which a match's bots have been thinking, if any still is."""
        thoughts = self._thoughts.get(match_id, {}).values()
        return max((time.monotonic() - each.begun_at for each in thoughts if not each.future.done()), default=None)

    def forget(self, match_id: str) -> None:
        self._thoughts.pop(match_id, None)

    def orders_for(self, stored: StoredMatch, wanted: Mapping[str, str]) -> dict[str, Sealed] | None:
        """From the bots named by seat, or None while any is thinking. Raises TooManyError if a lane is full."""
        earlier, orders = self._thoughts.pop(stored.id, {}), {}
        thoughts = self._thoughts[stored.id] = {}
        for seat, name in wanted.items():
            thought = earlier.get(seat)
            is_current = thought is not None and thought.request.id == stored.table.match.open_requests[seat].id
            thoughts[seat] = thought if thought and is_current else self._begin(stored, seat, name)
            if order := self._order_of(stored, seat):
                orders[seat] = order
        if len(orders) < len(wanted):
            return None
        self.forget(stored.id)
        return orders

    def _begin(self, stored: StoredMatch, seat: str, name: str) -> BotTask:
        table, match = stored.table, stored.table.match
        bot = self._kept.get((stored.id, seat, name)) or bot_for(table.game, name)
        hooks_of(table.game.name).prepare_bot(self._jobs, table, name)
        lane = self._jobs.searches if isinstance(bot, Searcher) else self._jobs.bots
        request, client = match.open_requests[seat], stored.id if table.people else UNATTENDED
        future = lane.submit(client, think, bot, match.view(seat), request, time.time() + SECONDS_TO_SEARCH)
        future.add_done_callback(lambda _: self.wake())
        return BotTask(request, name, time.monotonic(), future)

    def _order_of(self, stored: StoredMatch, seat: str) -> Sealed | None:
        """An expert that fails or overruns gives way to the usual bot, and any other to the harmless order.

        Each failure is an error in the server's log, and the table tells the players who gave the order instead.
        """
        thoughts, usual = self._thoughts[stored.id], usual_bot(stored.table.game)
        while (thought := thoughts[seat]).future.done():
            try:
                order, bot = thought.future.result()
                stored.table.match.checked(seat, order)
            except Exception:
                log.exception("the bot %s gave no legal order", thought.bot)
                failed = thought.in_place_of or thought.bot
                if thought.bot != EXPERT:
                    return StandIn(thought.request.id, None, failed, None)
                thoughts[seat] = replace(self._begin(stored, seat, usual), in_place_of=failed)
            else:
                self._keep((stored.id, seat, thought.bot), bot)
                if thought.in_place_of:
                    return StandIn(thought.request.id, order, thought.in_place_of, thought.bot)
                return Sealed(thought.request.id, order)
        return None

    def _keep(self, key: tuple[str, str, str], bot: Bot) -> None:
        self._kept[key] = bot
        self._kept.move_to_end(key)
        if len(self._kept) > BOTS_KEPT:
            self._kept.popitem(last=False)
