"""The `steady` bot. Like `random`, it escapes only when it must."""

import math
from collections.abc import Collection
from statistics import fmean

from tachiai.core.events import Data
from tachiai.core.requests import Request
from tachiai.games.gamebook.bots.random import RandomBot
from tachiai.games.gamebook.content.books.model import Book, Move, Page
from tachiai.games.gamebook.content.fighters import BUNDLED, bundled_book
from tachiai.games.gamebook.rules.damage import damage_of
from tachiai.games.gamebook.rules.legality import gear_lost_after, options
from tachiai.games.gamebook.rules.view import FighterView, SheetLine, read_view

STANDARD_FIGHTER = "knight"
"""It has every standard move, so a bot expects a book that it cannot see to be like it."""
# Worth is counted in points of body.
WORTH_OF_GEAR = 3.0
WORTH_OF_A_POINT_SPENT = 0.5
WHIM = 0.4
"""A move worth this much less than another is chosen about a third as often."""


class SteadyBot(RandomBot):
    """Looks one exchange ahead, at every reply that the opponent's page allows, and leans to the moves that do best."""

    def choose(self, view: Data, request: Request) -> Data:
        duel = read_view(view)
        own = duel.fighters[str(duel.seat)]
        lines = [line for line in own.sheet or () if line.bar is None]
        if not lines or request.kind != "move":
            return super().choose(view, request)
        # Of several opponents it attends to the weakest that is close, and aims at the next weakest too if it can.
        others = own.facings or [seat for seat in duel.fighters if seat != duel.seat]
        ranked = sorted(others, key=lambda seat: (duel.fighters[seat].range != "close", duel.fighters[seat].body))
        opponent = duel.fighters[ranked[0]]
        book = _book_expected(opponent)
        legal = options(book, [opponent.comment or Page("")], duel.range, opponent.lost, opponent.attributes).legal
        replies = [move for move in book.moves if move.page in legal]
        worths = [_worth(line, replies, own, opponent) for line in lines]
        best = max(worths)
        [line] = self.chance.choices(lines, [math.exp((worth - best) / WHIM) for worth in worths])
        targets = {"targets": sorted(ranked[: own.attacks])} if len(ranked) > own.attacks else {}
        return {"move": line.move.page, **targets}


def _book_expected(fighter: FighterView) -> Book:
    return bundled_book(fighter.bundled if fighter.bundled in BUNDLED else STANDARD_FIGHTER)


def _worth(line: SheetLine, replies: list[Move], own: FighterView, opponent: FighterView) -> float:
    own_book, their_book, move = _book_expected(own), _book_expected(opponent), line.move.page
    gains = []
    for reply in replies:
        own_page = own_book.matrix.get(reply.page, {}).get(move)
        their_page = their_book.matrix.get(move, {}).get(reply.page)
        if own_page and their_page:
            dealt = _harm(their_book.pages[their_page], line.total, opponent.lost)
            gains.append(dealt - _harm(own_book.pages[own_page], reply.modifier, own.lost))
    return fmean(gains or [0]) - WORTH_OF_A_POINT_SPENT * sum(line.move.costs.values())


def _harm(page: Page, blow: int, lost: Collection[str]) -> float:
    """What arriving at a page costs its fighter."""
    gear = len(gear_lost_after(page, lost)) - len(lost) if page.lose or page.regain else 0
    return damage_of(page.score, blow) + WORTH_OF_GEAR * gear
