"""The orders that bots are working out for this process.

Nothing here is stored. A match stays due until its bots have moved, so after a restart, or in another process, the
thinking simply begins again. Whichever order comes first is taken.
"""

import logging
import time
from collections.abc import Callable, Mapping
from dataclasses import replace

from cachetools import LRUCache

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
"""All the matches that no person plays in count as one client of a worker pool."""
log = logging.getLogger("tachiai")


class BotRunner:
    """Sends bots' requests to workers and collects their orders, without waiting. For the scheduler's thread alone."""

    def __init__(self, jobs: WorkerPools) -> None:
        self.wake: Callable[[], object] = lambda: None
        """Called from any thread when a bot has finished."""
        self._jobs = jobs
        self._tasks: dict[str, dict[str, BotTask]] = {}
        """By match and seat."""
        self._kept: LRUCache[tuple[str, str, str], Bot] = LRUCache(BOTS_KEPT)
        """By match, seat and name. An expert that is kept remembers its opponent's mistakes."""

    def __len__(self) -> int:
        return len(self._tasks)

    def finished(self) -> list[str]:
        return [match_id for match_id in self._tasks if self.busy_for(match_id) is None]

    def busy_for(self, match_id: str) -> float | None:
        """The seconds for which a match's bots have been thinking, if any still is."""
        tasks = self._tasks.get(match_id, {}).values()
        return max((time.monotonic() - each.begun_at for each in tasks if not each.future.done()), default=None)

    def forget(self, match_id: str) -> None:
        self._tasks.pop(match_id, None)

    def orders_for(self, stored: StoredMatch, wanted: Mapping[str, str]) -> dict[str, Sealed] | None:
        """The orders of the bots that `wanted` names by seat, or None while any is thinking. Raises TooManyError."""
        earlier, orders = self._tasks.pop(stored.id, {}), {}
        tasks = self._tasks[stored.id] = {}
        for seat, name in wanted.items():
            task = earlier.get(seat)
            is_current = task is not None and task.request.id == stored.table.match.open_requests[seat].id
            tasks[seat] = task if task and is_current else self._begin(stored, seat, name)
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
        pool = self._jobs.searches if isinstance(bot, Searcher) else self._jobs.bots
        request, client = match.open_requests[seat], stored.id if table.people else UNATTENDED
        future = pool.submit(client, think, bot, match.view(seat), request, time.time() + SECONDS_TO_SEARCH)
        future.add_done_callback(lambda _: self.wake())
        return BotTask(request, name, time.monotonic(), future)

    def _order_of(self, stored: StoredMatch, seat: str) -> Sealed | None:
        """An expert that fails or overruns gives way to the usual bot, and any other to the harmless order.

        Each failure is an error in the server's log, and the table tells the players who gave the order instead.
        """
        tasks, usual = self._tasks[stored.id], usual_bot(stored.table.game)
        while (task := tasks[seat]).future.done():
            try:
                order, bot = task.future.result()
                stored.table.match.checked(seat, order)
            except Exception:
                log.exception("the bot %s gave no legal order", task.bot)
                failed = task.in_place_of or task.bot
                if task.bot != EXPERT:
                    return StandIn(task.request.id, None, failed, None)
                tasks[seat] = replace(self._begin(stored, seat, usual), in_place_of=failed)
            else:
                self._kept[stored.id, seat, task.bot] = bot
                if task.in_place_of:
                    return StandIn(task.request.id, order, task.in_place_of, task.bot)
                return Sealed(task.request.id, order)
        return None
