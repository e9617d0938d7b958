"""How fighters leave, and how a fight ends."""

from collections.abc import Collection

from msgspec.structs import replace

from tachiai.core.events import Event
from tachiai.games.gamebook.rules.events import DuelEnded, Escaped, Fell, Withdrew
from tachiai.games.gamebook.rules.experience import earnings
from tachiai.games.gamebook.rules.setup import Setup
from tachiai.games.gamebook.rules.state import Departure, Duel, Ending, Fate, Reason, present

DEAD_AT = -5
RULE_OF_ENDING: dict[Reason, str] = {
    "fall": "duel-15",
    "escape": "duel-16",
    "limit": "duel-21",
    "agreement": "duel-21",
    "resignation": "duel-21",
    "forfeit": "table-11",
}


def fate_at(body: int) -> Fate:
    if body > 0:
        return "standing"
    return "dead" if body <= DEAD_AT else "unconscious"


def fates_in(setup: Setup, duel: Duel) -> dict[str, Fate]:
    fighters = duel.fighters
    fates = {seat: fate_at(fighters[seat].body) for seat in setup.entrants}
    for departure in duel.departures:
        if departure.reason == "escape":
            fates[departure.seat] = "escaped"
    return fates


def judged(setup: Setup, duel: Duel, log: list[Event]) -> Duel:
    """The fallen leave (duel-15), and the fight is a draw once the exchanges have run out (duel-21)."""
    for fighter in duel.fighters.values():
        if fighter.body <= 0:
            duel = without_the_fallen(setup, duel, log)
            break
    return ended(setup, duel, "limit", (), log) if duel.exchanges >= setup.limit and not duel.ending else duel


def without_the_fallen(setup: Setup, duel: Duel, log: list[Event]) -> Duel:
    fallen = {seat: body for seat in present(setup, duel.departures) if (body := duel.fighters[seat].body) <= 0}
    for seat, body in fallen.items():
        log.append(Fell(seat, body, fate_at(body)))
    return without(setup, duel, fallen, "fall", log)


def without(setup: Setup, duel: Duel, seats: Collection[str], reason: Reason, log: list[Event]) -> Duel:
    """These fighters leave together. The last team present wins (duel-30)."""
    left = [seat for seat in present(setup, duel.departures) if seat not in seats]
    departures = duel.departures
    for seat in seats:
        remaining = tuple(filter(left.__contains__, setup.opponents[seat]))
        departures += (Departure(seat, reason, duel.exchanges, remaining),)
    duel = replace(duel, departures=departures, draw_offers=())
    if reason == "escape":
        log += map(Escaped, seats)
    elif reason != "fall" and not setup.is_one_on_one:
        log += (Withdrew(seat, reason) for seat in seats)
    if left and not set(left).isdisjoint(setup.opponents[left[0]]):
        return duel
    return ended(setup, duel, duel.departures[-1].reason, setup.teams[left[0]] if left else (), log)


def ended(setup: Setup, duel: Duel, reason: Reason, winners: tuple[str, ...], log: list[Event]) -> Duel:
    fates = fates_in(setup, duel)
    awards = earnings(setup, duel, fates)
    log += (DuelEnded(winners, reason, RULE_OF_ENDING[reason]), *awards)
    experience = dict.fromkeys(fates, 0)
    for award in awards:
        experience[award.seat] += award.experience
    raises = {seat: duel.raises_of(seat) for seat, _ in duel.raises} if duel.raises else {}
    return replace(duel, draw_offers=(), ending=Ending(winners, reason, fates, experience, raises))
