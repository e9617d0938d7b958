"""A duel that a correction has moved must still be playable to its end (duel-11)."""

from tachiai.core.errors import OrderError, Problem
from tachiai.games.gamebook.books.checks import explained, no_sure_move
from tachiai.games.gamebook.books.conditions import Condition, Conditions
from tachiai.games.gamebook.books.faults import has_lasting_effects, losable_gear
from tachiai.games.gamebook.books.model import RANGES, Book
from tachiai.games.gamebook.books.reach import Place, Search, is_safe_anywhere
from tachiai.games.gamebook.setup import Setup
from tachiai.games.gamebook.state import Duel, Fighter


def refuse_dead_ends(setup: Setup, duel: Duel) -> None:
    """Starting a duel checks only what can be reached from the opening, and a correction can go anywhere."""
    can_search = setup.is_one_on_one and not duel.paper and not any(has_lasting_effects(e.book) for e in setup.fighters)
    if can_search:
        problems = _found_by_search(setup, duel)
    else:
        problems = [gap for each in setup.fighters for gap in _unsure_ranges(each.book, duel.fighters[each.seat])]
    if problems:
        raise OrderError(problems[0].message, field="changes")


def _unsure_ranges(book: Book, fighter: Fighter) -> list[Problem]:
    """Such books were found whole at the start, so only gear that the correction took can leave no move."""
    gone = losable_gear(book).union(fighter.lost)
    sure = {move.range for move in book.moves if gone.isdisjoint(move.needs) and not any(move.costs.values())}
    used = {move.range for move in book.moves}
    return [no_sure_move(book, at_range) for at_range in RANGES if at_range in used - sure]


def _found_by_search(setup: Setup, duel: Duel) -> list[Problem]:
    one, other = (entrant.book for entrant in setup.fighters)
    first, second = (duel.fighters[seat] for seat in setup.entrants)
    # That quick check trusts gear that no page can take away, but a correction can.
    if not (first.lost or second.lost) and is_safe_anywhere(one, other) and is_safe_anywhere(other, one):
        return []
    sides = (Conditions(one), Conditions(other))
    search = Search(*sides)
    search.queue.append((_place(sides[0], first), _place(sides[1], second), first.facings[0].range))
    faults = search.findings().faults
    return [*explained(faults[0], one, other), *explained(faults[1], other, one)]


def _place(side: Conditions, fighter: Fighter) -> Place:
    held = dict(fighter.attributes)
    lost = tuple(gear for gear in fighter.lost if gear in side.needed)
    return fighter.facings[0].page, Condition(lost, tuple(pool.opening(held.get(pool.name, 0)) for pool in side.pools))
