"""A table's room with its content, for the routes that need more than its view."""

from tachiai.games.dream.rules.dream_rules import DreamRules
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.server.calls import HttpCall
from tachiai.server.errors import no_such_match
from tachiai.table.table import Table


def reader_of(table: Table) -> RoomReader:
    rules = table.match.rules
    if not isinstance(rules, DreamRules):
        raise no_such_match()
    return rules.reader(table.match.state)


def masters_room(call: HttpCall) -> RoomReader:
    """Anyone but the GM is refused."""
    stored, actor = call.actor()
    stored.table.require_master(actor)
    return reader_of(stored.table)
