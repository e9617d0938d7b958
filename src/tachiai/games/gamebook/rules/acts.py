"""What a fighter may do without being asked: offer a draw, resign, or buy a raise."""

from collections.abc import Mapping

from msgspec.structs import replace

from tachiai.core.errors import OUT_OF_DATE, OrderError
from tachiai.core.events import Data, Event
from tachiai.games.gamebook.rules.events import DrawDeclined, DrawOffered, MoveRaised
from tachiai.games.gamebook.rules.growth import lowest_moves
from tachiai.games.gamebook.rules.orders import is_move_number
from tachiai.games.gamebook.rules.result import ended, without
from tachiai.games.gamebook.rules.setup import Edition, Entrant, Setup
from tachiai.games.gamebook.rules.state import Duel, Reason, present
from tachiai.text import Message, Technical

ACTS = ({"draw": True}, {"draw": False}, {"resign": True})
EXAMPLES = ['{"draw": true}', '{"draw": false}', '{"resign": true}', '{"raise": 24}']
PLAY_IT_OUT = Message("The moves have been revealed, so this exchange must be played out first.")


def checked_act(setup: Setup, duel: Duel, seat: str, act: object) -> Data:
    checked = _well_formed(act)
    if seat not in present(setup, duel.departures):
        raise OrderError(Message("Only a fighter can do that."), field="act")
    if duel.is_mid_exchange and (checked.get("resign") or checked.get("draw")):
        raise OrderError(PLAY_IT_OUT, field="act", rule="duel-21")
    if checked.get("draw") is False and not duel.draw_offers:
        raise OrderError(Message("No draw has been offered."), field="act", rule="duel-21")
    if checked.get("draw") and seat in duel.draw_offers:
        raise OrderError(Message("You have already offered a draw."), field="act", rule="duel-21")
    if "raise" in checked and checked["raise"] not in (raises := raises_now(setup.entrants[seat], duel)):
        if raises:
            message = Message("Only these moves can be raised now: {moves}.", moves=raises)
            raise OrderError(message, field="act", rule="duel-27")
        message = Message("A raise in a duel takes the old edition, enough experience, and a moment between exchanges.")
        raise OrderError(message, field="act", rule="duel-28")
    return checked


def _well_formed(act: object) -> Data:
    if isinstance(act, Mapping) and len(act) == 1:
        is_plain = all(type(value) is bool for value in act.values()) and act in ACTS
        if is_plain or is_move_number(act.get("raise")):
            return dict(act)
    raise OrderError(
        Technical(Message("An act is one of {acts}.", acts=EXAMPLES), OUT_OF_DATE), code="malformed", field="act"
    )


def raises_now(entrant: Entrant, duel: Duel) -> list[int]:
    """The moves that an entrant, as grown so far, can raise now: between exchanges, in the old edition (duel-28)."""
    career = entrant.career
    if career is None or career.edition is Edition.NEW or duel.ending or duel.is_mid_exchange:
        return []
    return lowest_moves(entrant.book, career.growth) if career.growth.experience >= entrant.book.body else []


def after_act(setup: Setup, duel: Duel, seat: str, act: Data, log: list[Event]) -> Duel:
    if "resign" in act:
        return given_up(setup, duel, (seat,), "resignation", log)
    entrant = setup.entrants[seat]
    if "raise" in act and entrant.career:
        cost = entrant.book.body
        log.append(MoveRaised(seat, act["raise"], cost, entrant.career.growth.experience - cost))
        return replace(duel, raises=(*duel.raises, (seat, act["raise"])))
    offers = (*duel.draw_offers, seat) if act["draw"] else ()
    if set(offers) == set(present(setup, duel.departures)):
        return ended(setup, duel, "agreement", (), log)
    log.append(DrawOffered(seat) if offers else DrawDeclined(seat))
    return replace(duel, draw_offers=offers)


def given_up(setup: Setup, duel: Duel, seats: tuple[str, ...], reason: Reason, log: list[Event]) -> Duel:
    fighting = present(setup, duel.departures)
    if not (leaving := [seat for seat in seats if seat in fighting]):
        return duel
    if paper := duel.paper:
        revealed = tuple(intent for intent in paper.revealed if intent.seat not in seats)
        duel = replace(duel, paper=replace(paper, revealed=revealed, last=None))
    return without(setup, duel, leaving, reason, log)
