"""What a clash does to each fighter."""

from tachiai.core.events import Event
from tachiai.games.gamebook.books.model import Move
from tachiai.games.gamebook.clash import Clash, Side, bonus_for
from tachiai.games.gamebook.events import BlowLanded, CostPaid, GearChanged, Healed, MovesRevealed, RangeChanged
from tachiai.games.gamebook.legality import gear_lost_after
from tachiai.games.gamebook.numbering import OPENING_PAGE
from tachiai.games.gamebook.state import Attributes, Duel, Fighter

PAGES_BEFORE_AN_ESCAPE = (21, 23, OPENING_PAGE)


def after_exchange(duel: Duel, clash: Clash, log: list[Event]) -> Duel:
    """Both blows land at once: each fighter is worked out from the state before the exchange (duel-6)."""
    number = duel.exchanges + 1
    log.append(MovesRevealed(number, clash.moves))
    log += clash.events
    first, second = duel.fighters
    first_side, second_side = clash.sides
    fighters = (
        _fighter_after(first, first_side, second, second_side, log),
        _fighter_after(second, second_side, first, first_side, log),
    )
    if clash.range != duel.range:
        log.append(RangeChanged(clash.range))
    return Duel(number, clash.range, fighters)


def _fighter_after(fighter: Fighter, own: Side, opponent: Fighter, theirs: Side, log: list[Event]) -> Fighter:
    page, move = own.page, own.move
    attributes = _pay(own.seat, fighter.attributes, move, log) if move.costs else fighter.attributes
    body, damage = fighter.body, 0
    if page.score is not None:
        blow = _blow(own.seat, body, page.score, opponent, theirs)
        log.append(blow)
        body, damage = blow.body, blow.damage
    if page.heal and body > 0 and (healed := min(page.heal, own.book.body - body)) > 0:
        body += healed
        log.append(Healed(own.seat, healed, body))
    lost = _gear_lost(fighter.lost, own, log) if page.lose or page.regain else fighter.lost
    may_escape = theirs.page_number == OPENING_PAGE and _opens_an_escape(opponent.page, theirs)
    return Fighter(body, own.page_number, lost, attributes, fighter.damage_taken + damage, may_escape, move.page)


def _blow(seat: str, body: int, score: int, striker: Fighter, side: Side) -> BlowLanded:
    move, height = side.move, side.height_adjustment
    bonus = bonus_for(move, side.book.pages[striker.page])
    damage = max(0, score + move.modifier + height + bonus)
    return BlowLanded(seat, side.seat, move.page, score, move.modifier, height, bonus, damage, body - damage)


def _pay(seat: str, attributes: Attributes, move: Move, log: list[Event]) -> Attributes:
    left = {name: value - move.costs.get(name, 0) for name, value in attributes}
    log += (CostPaid(seat, name, cost, left[name]) for name, cost in sorted(move.costs.items()) if cost)
    return tuple(left.items())


def _gear_lost(before: tuple[str, ...], side: Side, log: list[Event]) -> tuple[str, ...]:
    after = gear_lost_after(side.page, before)
    if after != before:
        dropped = tuple(gear for gear in after if gear not in before)
        log.append(GearChanged(side.seat, dropped, tuple(gear for gear in before if gear not in after)))
    return after


def _opens_an_escape(previous_page: int, opponent: Side) -> bool:
    """The pages that count are those that the player looks at, which are the opponent's (duel-16)."""
    return previous_page in PAGES_BEFORE_AN_ESCAPE or opponent.book.pages[previous_page].range == "extended"
