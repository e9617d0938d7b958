"""Attributes: paying from them, and getting them back."""

from collections.abc import Mapping

from tachiai.core.events import Event
from tachiai.games.gamebook.rules.clash import Part
from tachiai.games.gamebook.rules.events import Boosted, CostPaid, CountChanged
from tachiai.games.gamebook.rules.state import Attributes


def paid(part: Part, attributes: Attributes, log: list[Event]) -> Attributes:
    """A move and a boost are paid for whether or not they help (duel-23, duel-45)."""
    if part.boost:
        log.append(Boosted(part.seat, part.boost))
    left = dict(attributes)
    for name, price in part.costs:
        # Revealed moves are played out, even if a correction has since taken their points (duel-21).
        if cost := price and min(price, left[name]):
            left[name] -= cost
            log.append(CostPaid(part.seat, name, cost, left[name]))
    return tuple(left.items())


def gained(part: Part, attributes: Attributes, most: Mapping[str, int], log: list[Event]) -> Attributes:
    """A fighter can pick up only what has gone, and drop only what is there (duel-44)."""
    left = dict(attributes)
    for name, amount in part.gains:
        if name in left and (change := min(max(amount, -left[name]), most[name] - left[name])):
            left[name] += change
            log.append(CountChanged(part.seat, name, change, left[name]))
    return tuple(left.items())
