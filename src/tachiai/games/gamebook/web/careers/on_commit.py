"""Keeping careers in step with a match. This runs in the match's own transaction, which a refusal undoes."""

from msgspec.structs import replace
from sqlalchemy import Connection

from tachiai.games.gamebook.careers.history import Fought, fought_in, given_up_in
from tachiai.games.gamebook.rules.setup import Entrant, Setup
from tachiai.games.gamebook.web.careers import store
from tachiai.games.gamebook.web.careers.store import StoredFighter
from tachiai.store import ledger, seats
from tachiai.table.errors import NotNowError
from tachiai.table.table import Table
from tachiai.text import Message


def update_careers(
    connection: Connection, match_id: str, before: Table | None, table: Table, has_changed_seats: bool
) -> None:
    """Enlists the fighters before a duel, and afterwards enters its result, or the loss of a seat, in each career."""
    if before is None or not before.state.started:
        # A match that was imported half fought counts for nobody, or one result could be had many times.
        if not table.match.state.exchanges:
            _enlist(connection, match_id, table.match.rules.setup)
    elif before.match.result != table.match.result or _has_lost_its_awards(before, table):
        _enter_result(connection, match_id, table)
    elif table.state.called_off and not before.state.called_off:
        _call_off(connection, match_id, table)
    elif has_changed_seats and table.match.result is None:
        _give_up_lost_seats(connection, match_id, table)


def _call_off(connection: Connection, match_id: str, table: Table) -> None:
    """A duel that is called off counts only for those who had already left the fight (table-14)."""
    for departure in table.match.state.departures:
        give_up(table, match_id, departure.seat, connection)
    store.discharge(connection, match_id)


def _give_up_lost_seats(connection: Connection, match_id: str, table: Table) -> None:
    """A career neither dies nor wins by the hand of whoever has taken over its player's seat."""
    enlisted = store.enlisted(connection, match_id)
    rows = seats.of_match(connection, match_id) if enlisted else {}
    for seat, fighter_id in enlisted.items():
        kept, row = store.find(connection, fighter_id), rows.get(seat)
        if kept and (row is None or row.player != kept.player):
            give_up(table, match_id, seat, connection)


def _has_lost_its_awards(before: Table, table: Table) -> bool:
    has_just_been = table.state.corrected_against_bot and not before.state.corrected_against_bot
    return has_just_been and table.match.result is not None


def _enlist(connection: Connection, match_id: str, setup: Setup) -> None:
    """A duel counts for a career only if its own player sits in its seat. Anyone else plays a mere copy."""
    store.discharge(connection, match_id)
    for entrant in setup.fighters:
        kept = store.find(connection, entrant.career.id) if entrant.career and entrant.career.id else None
        row = kept and seats.of_match(connection, match_id).get(entrant.seat)
        if kept is None or row is None or row.player != kept.player:
            continue
        require_free(kept)
        if not kept.journal.is_entered_as(entrant):
            message = Message("{name} has changed since being chosen. Choose again.", name=kept.journal.name)
            raise NotNowError(message, code="stale", rule="duel-22")
        store.enlist(connection, match_id, entrant.seat, kept.id)


def require_free(kept: StoredFighter) -> None:
    if kept.duel:
        message = Message("{name} is in a duel that has not ended.", name=kept.journal.name)
        raise NotNowError(message, code="fighter_busy", rule="duel-22")


def _enter_result(connection: Connection, match_id: str, table: Table) -> None:
    """Enters the result in each career. The experience is what the ledger has given and not taken back (table-4)."""
    setup, result = table.match.rules.setup, table.match.result
    store.set_open(connection, match_id, result is None)
    for seat, fighter_id in store.enlisted(connection, match_id).items():
        if _death_stands(connection, match_id, fighter_id, table):
            store.discharge(connection, match_id, seat)
            continue
        earned = {"experience": {seat: ledger.balance(connection, match_id, seat, "experience")}}
        duel = fought_in(setup, result | earned, seat) if result else None
        if duel and table.state.corrected_against_bot:
            duel = replace(duel, corrected_against_bot=True)
        enter(connection, match_id, fighter_id, setup.entrants[seat], duel)


def _death_stands(connection: Connection, match_id: str, fighter_id: str, table: Table) -> bool:
    """A player who is alone with bots cannot correct a death away, unless a mistyped page may have caused it."""
    if table.has_master or len(table.people) > 1 or table.match.state.paper:
        return False
    kept = store.find(connection, fighter_id)
    earlier = kept.journal.duel_in(match_id) if kept else None
    return earlier is not None and earlier.fate == "dead" and not earlier.taken_back


def enter(connection: Connection, match_id: str, fighter_id: str, entrant: Entrant, duel: Fought | None) -> None:
    """Saves a duel in a career. With no `duel`, or another fighter in the seat, it takes any earlier result back."""
    if (kept := store.find(connection, fighter_id)) is None:
        return
    if duel and entrant.career and entrant.career.id == fighter_id:
        store.save(connection, fighter_id, kept.journal.after(replace(duel, match=match_id), entrant.career.growth))
    else:
        store.save(connection, fighter_id, kept.journal.taking_back(match_id))


def give_up(table: Table, match_id: str, seat: str, connection: Connection) -> None:
    """Counts the duel as lost in this seat's career. The match is untouched, and the seat goes on with a copy."""
    setup, fighter_id = table.match.rules.setup, store.enlisted(connection, match_id).get(seat)
    if fighter_id:
        enter(connection, match_id, fighter_id, setup.entrants[seat], given_up_in(setup, table.match.state, seat))
        store.discharge(connection, match_id, seat)
