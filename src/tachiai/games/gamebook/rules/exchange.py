"""What an exchange does to each fighter's body, gear, attributes and pages."""

from tachiai.core.events import Event
from tachiai.games.gamebook.content.books.model import Book
from tachiai.games.gamebook.content.standard_numbers import OPENING_PAGE
from tachiai.games.gamebook.rules.clash import Clash, Effects
from tachiai.games.gamebook.rules.damage import blow_of
from tachiai.games.gamebook.rules.events import CostPaid, CriticalSuffered, GearChanged, Healed, ScoreIgnored
from tachiai.games.gamebook.rules.legality import gear_lost_after
from tachiai.games.gamebook.rules.setup import Setup
from tachiai.games.gamebook.rules.state import Attributes, Duel, Facing, Fighter

PAGES_BEFORE_AN_ESCAPE = (21, 23, OPENING_PAGE)


def after_exchange(setup: Setup, duel: Duel, clash: Clash, log: list[Event]) -> Duel:
    """The duel after an exchange. All blows land at once, so each is worked out from the state before (duel-6)."""
    log += clash.events
    before = duel.fighters
    fighters = before.copy()
    for effects in clash.parts:
        fighters[effects.seat] = fighter_after(setup, before, effects, log)
    log += clash.range_changes
    return Duel(duel.exchanges + 1, fighters, duel.departures, duel.raises, duel.paper)


def fighter_after(setup: Setup, before: dict[str, Fighter], effects: Effects, log: list[Event]) -> Fighter:
    seat = effects.seat
    fighter = before[seat]
    attributes = _pay(effects, fighter.attributes, log) if effects.costs else fighter.attributes
    body, damage_by, criticals = fighter.body, fighter.damage_by, fighter.criticals
    for hit in effects.hits:
        striker = hit.by
        if not hit.is_target:
            log.append(ScoreIgnored(seat, striker))
            continue
        blow = blow_of(setup, striker, hit.move, before[striker].toward(seat), hit.score, body)
        log.append(blow)
        body, damage_by = blow.body, {**damage_by, striker: damage_by.get(striker, 0) + blow.damage}
        if hit.critical and blow.damage >= hit.critical.at and hit.page not in criticals:
            criticals += (hit.page,)
            log.append(CriticalSuffered(seat, hit.page))
    damage_taken = fighter.damage_taken + fighter.body - body
    if effects.heal and body > 0 and (healed := min(effects.heal, setup.entrants[seat].book.body - body)) > 0:
        body += healed
        log.append(Healed(seat, healed, body))
    lost = fighter.lost
    if effects.gear or criticals:
        lost = _gear_lost(setup.entrants[seat].book, effects, lost, criticals, log)
    facings = _facings(setup, before, effects) if effects.may_escape or effects.may_linger else effects.facings
    return Fighter(body, facings, lost, attributes, damage_taken, damage_by, criticals, effects.move, effects.targets)


def _pay(effects: Effects, attributes: Attributes, log: list[Event]) -> Attributes:
    left = dict(attributes)
    for name, cost in effects.costs:
        if cost:
            left[name] -= cost
            log.append(CostPaid(effects.seat, name, cost, left[name]))
    return tuple(left.items())


def _gear_lost(
    book: Book, effects: Effects, before: tuple[str, ...], criticals: tuple[int, ...], log: list[Event]
) -> tuple[str, ...]:
    """The gear that a fighter lacks after an exchange. No page gives back what a critical took (duel-35)."""
    after = gear_lost_after(effects.gear, before) if effects.gear else before
    if criticals:
        for_good = (critical.lose for number in criticals if (critical := book.pages[number].critical))
        after = tuple(sorted(set(after).union(*for_good)))
    if after != before:
        dropped = tuple(gear for gear in after if gear not in before)
        log.append(GearChanged(effects.seat, dropped, tuple(gear for gear in before if gear not in after)))
    return after


def _facings(setup: Setup, before: dict[str, Fighter], effects: Effects) -> tuple[Facing, ...]:
    facings = []
    for facing in effects.facings:
        opponent = facing.opponent
        may_escape = facing.may_escape and _opens_an_escape(setup, opponent, before[opponent].toward(effects.seat).page)
        lingering = _lingering(setup, effects.seat, before[effects.seat].toward(opponent)) if effects.may_linger else ()
        is_as_met = may_escape == facing.may_escape and not lingering
        facings.append(facing if is_as_met else Facing(opponent, facing.page, facing.range, may_escape, lingering))
    return tuple(facings)


def _opens_an_escape(setup: Setup, opponent: str, previous_page: int) -> bool:
    """Whether going from this page to 57 allows an escape. A player looks at the opponent's pages (duel-16)."""
    if previous_page in PAGES_BEFORE_AN_ESCAPE:
        return True
    return setup.entrants[opponent].book.pages[previous_page].range == "extended"


def _lingering(setup: Setup, seat: str, previous: Facing) -> tuple[tuple[int, int], ...]:
    """The earlier pages whose restrictions still hold, each for as many exchanges as it `lasts` (duel-35)."""
    held = dict(previous.lingering) | {previous.page: setup.entrants[seat].book.pages[previous.page].lasts}
    return tuple((page, left - 1) for page, left in held.items() if left > 1)
