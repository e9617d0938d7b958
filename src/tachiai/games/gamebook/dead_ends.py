"""A duel that a correction has moved must still be playable to its end (duel-11)."""

from tachiai.core.errors import OrderError
from tachiai.games.gamebook.books.checks import explained
from tachiai.games.gamebook.books.conditions import Condition, Conditions
from tachiai.games.gamebook.books.reach import Place, Search, is_safe_anywhere
from tachiai.games.gamebook.setup import Setup
from tachiai.games.gamebook.state import Duel, Fighter


def refuse_dead_ends(setup: Setup, duel: Duel) -> None:
    """Starting a duel checks only what can be reached from the opening, and a correction can go anywhere."""
    one, other = (entrant.book for entrant in setup.fighters)
    # That quick check trusts gear that no page can take away, but a correction can.
    fully_armed = not any(fighter.lost for fighter in duel.fighters)
    if fully_armed and is_safe_anywhere(one, other) and is_safe_anywhere(other, one):
        return
    sides = (Conditions(one), Conditions(other))
    search = Search(*sides)
    search.queue.append((_place(sides[0], duel.fighters[0]), _place(sides[1], duel.fighters[1]), duel.range))
    faults = search.findings().faults
    if problems := [*explained(faults[0], one, other), *explained(faults[1], other, one)]:
        raise OrderError(problems[0].message, field="changes")


def _place(side: Conditions, fighter: Fighter) -> Place:
    held = dict(fighter.attributes)
    lost = tuple(gear for gear in fighter.lost if gear in side.needed)
    return fighter.page, Condition(lost, tuple(pool.opening(held.get(pool.name, 0)) for pool in side.pools))
