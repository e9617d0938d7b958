"""How a duel ends, and what each fighter earns."""

from collections.abc import Collection

from msgspec.structs import replace

from tachiai.core.events import Event
from tachiai.games.gamebook.events import DuelEnded, Earned, Escaped, Fell
from tachiai.games.gamebook.setup import Edition, Setup
from tachiai.games.gamebook.state import Duel, Ending, Fate, Reason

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


def judged(setup: Setup, duel: Duel, log: list[Event]) -> Duel:
    """End the duel if a fighter has fallen (duel-15) or the exchanges have run out (duel-21)."""
    first, second = duel.fighters
    if first.body <= 0 or second.body <= 0:
        pairs = zip(setup.fighters, duel.fighters, strict=True)
        fallen = [Fell(entrant.seat, each.body, fate_at(each.body)) for entrant, each in pairs if each.body <= 0]
        log += fallen
        return ended(setup, duel, "fall", [fall.seat for fall in fallen], log)
    return ended(setup, duel, "limit", (), log) if duel.exchanges >= setup.limit else duel


def ended(setup: Setup, duel: Duel, reason: Reason, losers: Collection[str], log: list[Event]) -> Duel:
    """`losers` fell, escaped or gave up. Whoever is left wins; with no losers it is a draw."""
    seats = [entrant.seat for entrant in setup.fighters]
    fates = {seat: fate_at(fighter.body) for seat, fighter in zip(seats, duel.fighters, strict=True)}
    if reason == "escape":
        fates |= dict.fromkeys(losers, "escaped")
        log += map(Escaped, losers)
    winners = tuple(seat for seat in seats if losers and seat not in losers)
    awards = [award for place in (0, 1) if (award := _award(setup, duel, place, fates, winners))]
    log += (DuelEnded(winners, reason, RULE_OF_ENDING[reason]), *awards)
    experience = dict.fromkeys(seats, 0) | {award.seat: award.experience for award in awards}
    return replace(duel, draw_offer=None, ending=Ending(winners, reason, fates, experience))


def _award(setup: Setup, duel: Duel, place: int, fates: dict[str, Fate], winners: tuple[str, ...]) -> Earned | None:
    seat, opponent = setup.fighters[place].seat, setup.fighters[1 - place]
    maximum = opponent.book.body
    if seat not in winners:
        both_down = fates[seat] == "unconscious" and fates[opponent.seat] != "standing"
        return Earned(seat, maximum // 2, maximum, "duel-18") if both_down else None
    if fates[opponent.seat] != "escaped":
        return Earned(seat, maximum, maximum, "duel-17")
    if setup.edition is Edition.NEW:
        return Earned(seat, maximum // 2, maximum, "duel-19")
    damage = duel.fighters[1 - place].damage_taken
    return Earned(seat, damage, damage, "duel-20")
