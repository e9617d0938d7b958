"""Turning the dials that the GM has left alone until the skill can be used, and all its effects apply."""

from collections.abc import Collection, Iterator
from itertools import islice

from tachiai.games.dream.content.formulas import leaves, term_of
from tachiai.games.dream.dummy.dials import Dial, Values, span_of
from tachiai.games.dream.dummy.obstacles import Obstacle, obstacles
from tachiai.games.dream.dummy.scratch_room import ScratchRoom

MOST_TURNS = 400
SMALL_NUMBERS = range(21)


def assumed(scratch: ScratchRoom, values: Values, fixed: Collection[Dial]) -> Values:
    """The nearest values with the fewest obstacles. One dial is turned at a time, so some puzzles stay unsolved."""
    turns_left, found = MOST_TURNS, obstacles(scratch, values)
    while found:
        for turned in islice(_turns(scratch, values, found, fixed), turns_left):
            turns_left -= 1
            if _weight(fewer := obstacles(scratch, turned)) < _weight(found):
                values, found = turned, fewer
                break
        else:
            break
    return values


def _weight(found: list[Obstacle]) -> tuple[int, int]:
    return sum(each.bars_it for each in found), len(found)


def _turns(scratch: ScratchRoom, values: Values, found: list[Obstacle], fixed: Collection[Dial]) -> Iterator[Values]:
    free = {dial.key: dial for dial in values if dial not in fixed}
    for obstacle in found:
        for dial in (free[each.key] for each in obstacle.dials if each.key in free):
            span, now = span_of(dial, scratch.options), values[dial]
            wanted = {number for number in (*SMALL_NUMBERS, *_numbers_in(obstacle)) if number in span and number != now}
            yield from (values | {dial: number} for number in sorted(wanted, key=lambda each: (abs(each - now), each)))


def _numbers_in(obstacle: Obstacle) -> Iterator[int]:
    """Those that it names, and their neighbours."""
    if (shortfall := obstacle.shortfall) is None:
        return
    written = shortfall.need.values if shortfall.need else (shortfall.cost.amount,) if shortfall.cost else ()
    for leaf in (leaf for value in written if value is not None for leaf in leaves(term_of(value))):
        if isinstance(leaf, int):
            yield from (leaf - 1, leaf, leaf + 1)
