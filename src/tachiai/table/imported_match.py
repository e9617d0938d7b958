"""A table for a match that comes from a record."""

import msgspec

from tachiai.core.causes import Note
from tachiai.core.errors import RecordError
from tachiai.core.events import MASTER, EventReader
from tachiai.core.table_match import TableMatch
from tachiai.table import events
from tachiai.table.agreement import table_for
from tachiai.table.options import Options
from tachiai.table.state import TableState
from tachiai.table.table import Table
from tachiai.table.time import Moment
from tachiai.text import Message

TABLE_EVENTS = EventReader(events)


def table_for_import(match: TableMatch, now: Moment) -> Table:
    """A closed table for a finished match, whose record is untouched. An open match's last terms are agreed again."""
    _check_notes(match)
    happened = match.events(MASTER)
    terms = [event["options"] for event in happened if event["kind"] == "terms_set"]
    options = msgspec.convert(terms[-1], Options) if terms else Options()
    called_off = any(event["kind"] == "called_off" for event in happened)
    if match.result is not None or called_off:
        state = TableState(options=options, started=True, finished_at=now.wall, closed=True, called_off=called_off)
        return Table(match, state, now).fork(now)
    if match.dice is not None:
        message = Message("An open match with dice cannot be imported, since whoever holds its record knows its seed.")
        raise RecordError(message, rule="table-12")
    return table_for(match, options, now).fork(now)


def _check_notes(match: TableMatch) -> None:
    """Refuse a note that holds other than the table's events. Verifying skips notes, so one could pose as a ruling."""
    for number, entry in enumerate(match.history.entries):
        for event in entry.events if isinstance(entry.cause, Note) else ():
            if TABLE_EVENTS.read(event) is None:
                raise RecordError(Message("Unknown event: {kind}", kind=event["kind"]), field=f"entries[{number}]")
