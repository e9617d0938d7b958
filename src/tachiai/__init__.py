"""A referee for tabletop games of secret, simultaneous choices.

The names listed here are the public API. Every module below is internal unless docs/api.md lists it.
"""

from tachiai.api import bot, replay, scenarios, start, verify
from tachiai.core.errors import OrderError, RecordError, SetupError, StaleRequestError, TachiaiError
from tachiai.core.match import Match
from tachiai.core.protocol import Bot
from tachiai.core.requests import Request
from tachiai.core.verification import Verdict

__all__ = [
    "Bot",
    "Match",
    "OrderError",
    "RecordError",
    "Request",
    "SetupError",
    "StaleRequestError",
    "TachiaiError",
    "Verdict",
    "bot",
    "replay",
    "scenarios",
    "start",
    "verify",
]
