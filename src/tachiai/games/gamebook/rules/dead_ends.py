"""Refusing a correction after which a fighter could be left with no legal move (duel-11)."""

from itertools import chain, combinations

from tachiai.core.errors import OrderError
from tachiai.games.gamebook.content.books.checks import explained
from tachiai.games.gamebook.content.books.conditions import Condition, Conditions
from tachiai.games.gamebook.content.books.faults import Fault, NoSureMove, always_has_a_move
from tachiai.games.gamebook.content.books.model import RANGES
from tachiai.games.gamebook.content.books.reach import Search, Stance, conditions_of, is_safe_anywhere
from tachiai.games.gamebook.rules.setup import Entrant, Setup
from tachiai.games.gamebook.rules.state import Duel, Fighter, present


def refuse_dead_ends(setup: Setup, duel: Duel) -> None:
    """Check the books again from a corrected state, since starting checked only what the opening can reach."""
    fighting = [setup.entrants[seat] for seat in present(setup, duel.departures)]
    for one, other in combinations(fighting, 2):
        if not one.opposes(other):
            continue
        if one.holder or other.holder:
            own, theirs = _unsure_ranges(one, duel), _unsure_ranges(other, duel)
        else:
            own, theirs = _found_by_search(setup, duel, one, other)
        for problem in chain(explained(own, one.book, other.book), explained(theirs, other.book, one.book)):
            raise OrderError(problem.message, field="changes")


def _unsure_ranges(entrant: Entrant, duel: Duel) -> list[Fault]:
    """The ranges at which lost gear could leave no move. Against paper, all else was checked at the start."""
    lost = duel.fighters[entrant.seat].lost
    return [NoSureMove(at_range) for at_range in RANGES if not always_has_a_move(entrant.book, at_range, lost)]


def _found_by_search(setup: Setup, duel: Duel, one: Entrant, other: Entrant) -> tuple[list[Fault], list[Fault]]:
    first, second = duel.fighters[one.seat], duel.fighters[other.seat]
    if is_safe_anywhere(one.book, other.book, first.lost) and is_safe_anywhere(other.book, one.book, second.lost):
        return [], []
    among_several = not setup.is_one_on_one
    own = conditions_of(one.book, among_several, lost=first.lost)
    theirs = conditions_of(other.book, among_several, lost=second.lost)
    search, at_range = Search(own, theirs), first.toward(other.seat).range
    search.queue.append((_place(own, first, other.seat), _place(theirs, second, one.seat), at_range))
    return search.findings().faults


def _place(side: Conditions, fighter: Fighter, opponent: str) -> Stance:
    held = dict(fighter.attributes)
    lost = tuple(gear for gear in fighter.lost if gear in side.needed)
    points = tuple(pool.opening(held.get(pool.name, 0)) for pool in side.pools)
    return fighter.toward(opponent).page, Condition(lost, points)
