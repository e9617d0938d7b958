"""What any bot does in the master's seat (base-15)."""

from collections.abc import Callable

from tachiai.core.events import Data
from tachiai.core.protocol import Bot
from tachiai.core.requests import Request
from tachiai.games.mecha.rules.by_hand.entries import KIND


class AcceptingBot:
    """A bot that flies as its `pilot` does and, having no rulebook, accepts every sheet as it stands."""

    def __init__(self, pilot: Callable[[int | None], Bot], seed: int | None) -> None:
        self.pilot = pilot(seed)

    def choose(self, view: Data, request: Request) -> Data:
        return {KIND: {}} if request.kind == KIND else self.pilot.choose(view, request)
