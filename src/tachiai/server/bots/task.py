"""One bot at work on one request."""

import time
from concurrent.futures import Future
from dataclasses import dataclass

from tachiai.core.events import Data
from tachiai.core.protocol import Bot
from tachiai.core.requests import Request
from tachiai.core.searcher import Searcher


@dataclass(frozen=True)
class BotTask:
    request: Request
    bot: str
    begun_at: float
    """By the monotonic clock."""
    future: Future[tuple[Data, Bot]]
    in_place_of: str | None = None
    """The seat's own bot, if that has failed."""


def think(bot: Bot, view: Data, request: Request, until: float) -> tuple[Data, Bot]:
    """Runs in a worker, and gives the order and the bot, with what it has learnt.

    Time spent in the queue counts, so a busy server's searches grow shorter and its replies stay prompt.
    """
    if isinstance(bot, Searcher):
        bot.seconds = max(0, until - time.time())
    return bot.choose(view, request), bot
