"""What an exchange does to each fighter's body, gear, attributes and pages."""

from tachiai.core.events import Event
from tachiai.games.gamebook.content.books.model import Book, Page
from tachiai.games.gamebook.content.standard_numbers import OPENING_PAGE
from tachiai.games.gamebook.rules.clash import Clash, Part
from tachiai.games.gamebook.rules.damage import blow_of
from tachiai.games.gamebook.rules.events import (
    CriticalSuffered,
    EffectHurt,
    GearChanged,
    Healed,
    Recoiled,
    ScoreIgnored,
)
from tachiai.games.gamebook.rules.lasting import Effects, Onset, an_exchange_later, of_a_critical
from tachiai.games.gamebook.rules.legality import gear_lost_after, taken_by_criticals
from tachiai.games.gamebook.rules.points import gained, paid
from tachiai.games.gamebook.rules.setup import Setup
from tachiai.games.gamebook.rules.state import Duel, Facing, Fighter

PAGES_BEFORE_AN_ESCAPE = (21, 23, OPENING_PAGE)
Wounds = tuple[int, dict[str, int]]
"""A fighter's body, and the damage that each opponent has dealt them."""


def after_exchange(setup: Setup, duel: Duel, clash: Clash, log: list[Event]) -> Duel:
    """The duel after an exchange. All blows land at once, so each is worked out from the state before (duel-6)."""
    log += clash.events
    before = duel.fighters
    fighters = before.copy()
    for part in clash.parts:
        fighters[part.seat] = fighter_after(setup, before, part, log)
    log += clash.range_changes
    return Duel(duel.exchanges + 1, fighters, duel.departures, duel.raises, duel.paper, (), None, duel.notes)


def fighter_after(setup: Setup, before: dict[str, Fighter], part: Part, log: list[Event]) -> Fighter:
    fighter = before[part.seat]
    facings = _facings(setup, before, part) if part.may_escape or part.may_linger else part.facings
    if part.only_turns_pages and not (fighter.effects or fighter.criticals):
        # Most exchanges do no more than this.
        body, taken, dealt = fighter.body, fighter.damage_taken, fighter.damage_by
        return Fighter(body, facings, fighter.lost, fighter.attributes, taken, dealt, (), part.move, part.targets)
    return _changed(setup, before, part, facings, log)


def _changed(
    setup: Setup, before: dict[str, Fighter], part: Part, facings: tuple[Facing, ...], log: list[Event]
) -> Fighter:
    seat = part.seat
    fighter = before[seat]
    attributes = paid(part, fighter.attributes, log) if part.costs else fighter.attributes
    body, damage_by, criticals, effects = fighter.body, fighter.damage_by, fighter.criticals, fighter.effects
    for hit in part.hits:
        striker = hit.by
        if not hit.is_target:
            log.append(ScoreIgnored(seat, striker))
            continue
        blow = blow_of(setup, hit, before[striker], seat, fighter, body)
        log.append(blow)
        body, damage_by = blow.body, {**damage_by, striker: damage_by.get(striker, 0) + blow.damage}
        if hit.critical and blow.damage >= hit.critical.at and hit.page not in criticals:
            criticals += (hit.page,)
            log.append(CriticalSuffered(seat, hit.page))
    if effects or part.recoil:
        body, damage_by = _other_wounds(part, effects, (body, damage_by), log)
    damage_taken = fighter.damage_taken + fighter.body - body
    if part.heal and body > 0 and (healed := min(part.heal, setup.entrants[seat].book.body - body)) > 0:
        body += healed
        log.append(Healed(seat, healed, body))
    lost = fighter.lost
    if part.lose or part.regain or criticals:
        lost = _gear_lost(setup.entrants[seat].book, part, lost, criticals, log)
    if part.gains:
        attributes = gained(part, attributes, setup.entrants[seat].book.attributes, log)
    if effects or part.onsets or criticals:
        onsets = _onsets(setup.entrants[seat].book, part, criticals[len(fighter.criticals) :])
        effects = an_exchange_later(seat, effects, onsets, log)
    return Fighter(
        body, facings, lost, attributes, damage_taken, damage_by, criticals, part.move, part.targets, effects
    )


def _other_wounds(part: Part, effects: Effects, wounds: Wounds, log: list[Event]) -> Wounds:
    """Damage over time, which counts as dealt by whoever caused it (duel-40), and then recoil (duel-42)."""
    body, damage_by = wounds
    for each in effects:
        if damage := each.effect.damage * each.count:
            body -= damage
            log.append(EffectHurt(part.seat, each.effect.name, damage, body))
            if each.by:
                damage_by = damage_by | {each.by: damage_by.get(each.by, 0) + damage}
    if part.recoil:
        body -= part.recoil
        log.append(Recoiled(part.seat, part.recoil, body))
    return body, damage_by


def _onsets(book: Book, part: Part, new_criticals: tuple[int, ...]) -> list[Onset]:
    criticals = ((page, book.pages[page].critical) for page in new_criticals)
    maiming = (Onset(of_a_critical(each), part.seat, page) for page, each in criticals if each and each.modifier)
    return [*part.onsets, *maiming]


def _gear_lost(
    book: Book, part: Part, before: tuple[str, ...], criticals: tuple[int, ...], log: list[Event]
) -> tuple[str, ...]:
    """The gear that a fighter lacks after an exchange. No page gives back what a critical took (duel-35)."""
    after = gear_lost_after(Page("", lose=part.lose, regain=part.regain), before)
    if criticals:
        after = tuple(sorted(taken_by_criticals(book, criticals).union(after)))
    if after != before:
        dropped = tuple(gear for gear in after if gear not in before)
        log.append(GearChanged(part.seat, dropped, tuple(gear for gear in before if gear not in after)))
    return after


def _facings(setup: Setup, before: dict[str, Fighter], part: Part) -> tuple[Facing, ...]:
    facings = []
    for facing in part.facings:
        opponent = facing.opponent
        may_escape = facing.may_escape and _opens_an_escape(setup, opponent, before[opponent].toward(part.seat).page)
        lingering = _lingering(setup, part.seat, before[part.seat].toward(opponent)) if part.may_linger else ()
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
