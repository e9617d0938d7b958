"""A whole match, packed for a worker. Going over all of it there holds up nobody's move."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

import msgspec
from msgspec import Struct

from tachiai.core import record
from tachiai.core.entries import Entry
from tachiai.core.history import History
from tachiai.core.registry import find_game
from tachiai.core.seeds import Seeds
from tachiai.core.summary import HistorySummary
from tachiai.core.table_match import TableMatch
from tachiai.server.calls import HttpCall
from tachiai.server.errors import HttpError, no_such_match
from tachiai.server.matches import StoredMatch
from tachiai.store import entry_texts
from tachiai.store.matches import Origin, Snapshot
from tachiai.table.state import TableState
from tachiai.table.table import Table
from tachiai.table.time import Moment
from tachiai.text import Message
from tachiai.text.own_words import speaking

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")


class PackedMatch(Struct, frozen=True):
    origin: Origin
    snapshot: Snapshot
    entries: list[str]
    now: Moment

    def unpack(self) -> Table:
        """The table to read, with all its entries in memory."""
        summary = msgspec.json.decode(self.snapshot.summary, type=HistorySummary)
        game = record.game_of(self.origin.game, summary.newest_revision, find_game)
        entries = [msgspec.json.decode(text, type=Entry) for text in self.entries]
        match = TableMatch.resume(History.archived(game, Seeds(self.origin.secret), summary, None, entries), {})
        return Table(match, msgspec.json.decode(self.snapshot.table_state, type=TableState), self.now)


def export(
    call: HttpCall,
    stored: StoredMatch,
    most_steps: int,
    write: Callable[[PackedMatch, *Arguments], Answer],
    *arguments: *Arguments,
) -> Answer:
    """Have a worker `write` a file from a whole match."""
    if stored.table.match.history.summary.step > most_steps:
        message = Message(
            "A match of over {most} steps is too long for one file. You can still step through it.", most=most_steps
        )
        raise HttpError(413, "too_large", message)
    entries = call.site.database.read(entry_texts.first, stored.id, stored.snapshot.entry_count)
    if len(entries) < stored.snapshot.entry_count:
        raise no_such_match()
    packed = PackedMatch(stored.origin, stored.snapshot, entries, stored.table.now)
    return call.site.jobs.exports.run(call.client, _in_own_words, write, packed, *arguments)


def _in_own_words(
    write: Callable[[PackedMatch, *Arguments], Answer], packed: PackedMatch, *arguments: *Arguments
) -> Answer:
    with speaking(find_game(packed.origin.game).own_words):
        return write(packed, *arguments)
