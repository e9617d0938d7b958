"""Refusing a correction after which a fighter could be left with no legal move (duel-11)."""

from itertools import chain, combinations

from tachiai.core.errors import OrderError
from tachiai.games.gamebook.content.books.checks import explained, unsure_ranges
from tachiai.games.gamebook.content.books.faults import Fault, gear_taken
from tachiai.games.gamebook.content.books.reach import Search, Stance, is_safe_anywhere, stocks_of
from tachiai.games.gamebook.content.books.stocks import Stock, Stocks
from tachiai.games.gamebook.rules.setup import Entrant, Setup
from tachiai.games.gamebook.rules.state import Duel, Fighter, present


def refuse_dead_ends(setup: Setup, duel: Duel) -> None:
    """Check the books again from a corrected state, since starting checked only what the opening can reach."""
    fighting = [setup.entrants[seat] for seat in present(setup, duel.departures)]
    for one, other in combinations(fighting, 2):
        if not one.opposes(other):
            continue
        if one.holder or other.holder:
            # Against paper, all else was checked at the start.
            problems = chain(*(unsure_ranges(each.book, _at_risk(setup, duel, each)) for each in (one, other)))
        else:
            own, theirs = _found_by_search(setup, duel, one, other)
            problems = chain(explained(own, one.book, other.book), explained(theirs, other.book, one.book))
        for problem in problems:
            raise OrderError(problem.message, field="changes")


def _taken_from(setup: Setup, entrant: Entrant) -> set[str]:
    return gear_taken(entrant.book, (setup.entrants[seat].book for seat in setup.opponents[entrant.seat]))


def _at_risk(setup: Setup, duel: Duel, entrant: Entrant) -> set[str]:
    """What a fighter lacks now, counted things too, and what opponents can take."""
    fighter = duel.fighters[entrant.seat]
    return _taken_from(setup, entrant).union(fighter.lost, (name for name, left in fighter.attributes if not left))


def _found_by_search(setup: Setup, duel: Duel, one: Entrant, other: Entrant) -> tuple[list[Fault], list[Fault]]:
    first, second = duel.fighters[one.seat], duel.fighters[other.seat]
    own_risk, their_risk = _at_risk(setup, duel, one), _at_risk(setup, duel, other)
    if is_safe_anywhere(one.book, other.book, own_risk) and is_safe_anywhere(other.book, one.book, their_risk):
        return [], []
    among_several = not setup.is_one_on_one
    own = stocks_of(one.book, _taken_from(setup, one), among_several, lost=own_risk)
    theirs = stocks_of(other.book, _taken_from(setup, other), among_several, lost=their_risk)
    search, at_range = Search(own, theirs), first.toward(other.seat).range
    search.queue.append((_place(own, first, other.seat), _place(theirs, second, one.seat), at_range))
    return search.findings().faults


def _place(side: Stocks, fighter: Fighter, opponent: str) -> Stance:
    held = dict(fighter.attributes)
    lost = tuple(gear for gear in fighter.lost if gear in side.needed)
    points = tuple(pool.opening(held.get(pool.name, 0)) for pool in side.pools)
    return fighter.toward(opponent).page, Stock(lost, points)
