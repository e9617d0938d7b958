"""A referee for tabletop games of secret, simultaneous choices.

The names listed here are the public API. Every module below is internal unless docs/api.md lists it.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tachiai import dice
    from tachiai.api import bot, replay, scenarios, start, verify
    from tachiai.core.errors import OrderError, RecordError, SetupError, StaleRequestError, TachiaiError
    from tachiai.core.match import Match
    from tachiai.core.protocol import Bot
    from tachiai.core.requests import Request
    from tachiai.core.verification import Verdict
else:

    def __getattr__(name: str) -> object:
        """The API is imported on first use, which keeps `tachiai --help` and the start of a worker quick."""
        if name not in __all__:
            raise AttributeError(f"module 'tachiai' has no attribute {name!r}")
        if name == "dice":
            return import_module("tachiai.dice")
        modules = (import_module(f"tachiai.{module}") for module in ("core.errors", "core.requests", "api"))
        globals()[name] = next(vars(module)[name] for module in modules if name in vars(module))
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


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
