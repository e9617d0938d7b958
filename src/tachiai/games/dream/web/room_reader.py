"""A table's room with its content, for the routes that need more than its view."""

from tachiai.games.dream.rules.dream_rules import DreamRules
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.server.errors import no_such_match
from tachiai.table.table import Table


def reader_of(table: Table) -> RoomReader:
    rules = table.match.rules
    if not isinstance(rules, DreamRules):
        raise no_such_match()
    return rules.reader(table.match.state)
