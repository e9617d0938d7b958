"""What becomes of a campaign when one of its rooms is deleted."""

from sqlalchemy import Connection

from tachiai.games.dream.web.campaigns import store
from tachiai.table.table import Table
from tachiai.text import Message


def deletion_notes(connection: Connection, match_id: str, table: Table) -> list[Message]:
    evening = store.evening_in(connection, match_id)
    if evening is None:
        return []
    *earlier, latest = store.evenings_of(connection, evening.campaign)
    if latest != evening:
        return [Message("Its campaign loses this evening's log, and keeps its characters and library.")]
    if not earlier:
        return [Message("This is its campaign's only evening, so the campaign is deleted too.")]
    message = Message(
        "Its campaign goes back to the characters and library of evening {number}. All changes since then are lost.",
        number=earlier[-1].number,
    )
    return [message]


def drop_if_only_evening(connection: Connection, match_id: str, table: Table) -> None:
    evening = store.evening_in(connection, match_id)
    if evening and store.evenings_of(connection, evening.campaign) == [evening]:
        store.remove(connection, evening.campaign)
