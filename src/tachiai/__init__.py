"""A referee for tabletop games of secret, simultaneous choices.

The names listed here are the public API. Every module below is internal unless docs/api.md lists it.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from tachiai.api import bot, replay, scenarios, start, verify
from tachiai.core.errors import OrderError, RecordError, SetupError, StaleRequestError, TachiaiError
from tachiai.core.match import Match
from tachiai.core.protocol import Bot
from tachiai.core.requests import Request
from tachiai.core.verification import Verdict

if TYPE_CHECKING:
    from tachiai import dice
else:

    def __getattr__(name: str) -> object:
        """`tachiai.dice` is imported on first use, which keeps `tachiai --help` quick."""
        if name == "dice":
            return import_module("tachiai.dice")
        raise AttributeError(f"module 'tachiai' has no attribute {name!r}")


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
    "dice",
    "replay",
    "scenarios",
    "start",
    "verify",
]
