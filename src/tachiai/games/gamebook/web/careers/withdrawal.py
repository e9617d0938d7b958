"""Taking a fighter out of a match, so that one which never ends cannot hold a career for ever (duel-22)."""

from functools import partial

from sqlalchemy import Connection

from tachiai.core.history import as_data
from tachiai.games.gamebook.rules.acts import PLAY_IT_OUT
from tachiai.games.gamebook.web.careers import store
from tachiai.games.gamebook.web.careers.on_commit import give_up
from tachiai.games.gamebook.web.careers.store import StoredFighter
from tachiai.server.matches import MatchChange
from tachiai.table import agreement
from tachiai.table.commands import Propose
from tachiai.table.errors import NotNowError
from tachiai.table.table import Table
from tachiai.text import Message


def withdraw(change: MatchChange, kept: StoredFighter, match_id: str, seat: str) -> None:
    table = change.table
    if not table.state.started:
        plain = {"book": as_data(kept.journal.book), "career": None}
        agreement.propose(table, seat, Propose({"fighters": {seat: plain}}))
    elif table.match.result is None:
        require_played_out(table)
        change.writes.append(partial(give_up, table, match_id, seat))


def require_played_out(table: Table) -> None:
    """Refuses in the middle of an exchange, so that no career dodges a blow that has been seen coming (duel-21)."""
    has_careers = any(each.career and each.career.id for each in table.match.rules.setup.fighters)
    if has_careers and table.match.state.is_mid_exchange and not table.state.called_off:
        raise NotNowError(PLAY_IT_OUT, rule="duel-21")


def give_up_all(connection: Connection, match_id: str, table: Table) -> None:
    """Counts an unfinished duel as lost for every career in it, so that deleting it spares nobody a loss."""
    if table.state.started and table.match.result is None:
        for seat in store.enlisted(connection, match_id):
            give_up(table, match_id, seat, connection)


def deletion_notes(connection: Connection, match_id: str, table: Table) -> list[Message]:
    if not store.enlisted(connection, match_id):
        return []
    if table.state.started and table.match.result is None and not table.state.called_off:
        return [Message("A fighter's career counts an unfinished duel as lost.")]
    return [Message("Fighters keep their careers and experience.")]
