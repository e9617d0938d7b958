"""The experience that each fighter earns from each opponent who has left."""

from tachiai.games.gamebook.rules.events import Earned
from tachiai.games.gamebook.rules.setup import Edition, Setup
from tachiai.games.gamebook.rules.state import Departure, Duel, Fate


def earnings(setup: Setup, duel: Duel, fates: dict[str, Fate]) -> list[Earned]:
    """Every award of experience at the end of a duel. The dead earn nothing (duel-18)."""
    return [
        award
        for seat, fate in fates.items()
        for departure in duel.departures
        if fate != "dead" and seat in setup.opponents[departure.seat]
        if (award := _award(setup, duel, seat, fate, departure))
    ]


def _award(setup: Setup, duel: Duel, seat: str, fate: Fate, departure: Departure) -> Earned | None:
    opponent = departure.seat
    if departure.reason == "escape":
        return _share_of_an_escape(setup, duel, seat, departure) if seat in departure.remaining else None
    if len(setup.opponents[opponent]) > 1:
        dealt = duel.fighters[opponent].damage_by.get(seat, 0)
        return Earned(seat, opponent, dealt, dealt, "duel-33") if dealt else None
    maximum = setup.entrants[opponent].book.body
    if seat in departure.remaining:
        return Earned(seat, opponent, maximum, maximum, "duel-17")
    both_down = departure.reason == "fall" and fate == "unconscious"
    return Earned(seat, opponent, maximum // 2, maximum, "duel-18") if both_down else None


def _share_of_an_escape(setup: Setup, duel: Duel, seat: str, departure: Departure) -> Earned:
    """A fighter's share of what an opponent's escape earns, which those who remain share equally (duel-33)."""
    escaper, sharers = departure.seat, len(departure.remaining)
    if setup.edition is Edition.NEW:
        maximum = setup.entrants[escaper].book.body
        return Earned(seat, escaper, maximum // 2 // sharers, maximum, "duel-19")
    damage = duel.fighters[escaper].damage_taken
    return Earned(seat, escaper, damage // sharers, damage, "duel-20")
