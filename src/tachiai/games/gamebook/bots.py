"""Opponents. Neither escapes, so that a duel against one is fought to its end."""

import random

import msgspec

from tachiai.core.events import Data
from tachiai.core.requests import Request
from tachiai.games.gamebook.menus import ESCAPE
from tachiai.games.gamebook.view import DuelView, FighterView, SheetLine

RETRIEVE = 46


class RandomBot:
    def __init__(self, seed: int | None) -> None:
        self.chance = random.Random(seed)

    def choose(self, view: Data, request: Request) -> Data:
        return self.chance.choice([order for order in request.choices or [] if order != ESCAPE] or [ESCAPE])


class SteadyBot(RandomBot):
    """Plays as a sensible beginner does, from the sheet alone: picks up its weapon, and hits hard at an opening."""

    def choose(self, view: Data, request: Request) -> Data:
        duel = msgspec.convert(view, DuelView)
        own = duel.fighters[str(duel.seat)]
        opponent = next(fighter for seat, fighter in duel.fighters.items() if seat != duel.seat)
        lines = [line for line in own.sheet or () if line.bar is None]
        if not lines:
            return super().choose(view, request)
        [line] = self.chance.choices(lines, [_appeal(line, own, opponent) for line in lines])
        return {"move": line.move.page}


def _appeal(line: SheetLine, own: FighterView, opponent: FighterView) -> float:
    if line.move.page == RETRIEVE:
        return 12.0 if own.lost else 0.01
    helpless = opponent.comment is not None and bool(opponent.comment.only)
    eagerness = 1.8 if helpless else 1.3
    return eagerness ** max(-4, min(line.total, 5))
