"""What ties a match to the rest of the site: the browser's seats in it, its series, and how near it is to deletion."""

from dataclasses import dataclass
from typing import Self

from tachiai.server.calls import HttpCall
from tachiai.server.deletion.consent import DeletionStatus, deletion_status_of
from tachiai.server.matches import StoredMatch
from tachiai.server.routes.matches import Series, series_of
from tachiai.server.routes.seats import own_seats


@dataclass(frozen=True)
class MatchTies:
    own_seats: list[str]
    series: Series
    fate: DeletionStatus
    _read_at: object

    @classmethod
    def of(cls, call: HttpCall, stored: StoredMatch, earlier: Self | None) -> Self:
        """These take five queries, so the earlier ones stand while the match is only being played."""
        table, state = stored.table, stored.table.state
        people = table.places, state.occupants, stored.seating.bearers
        moment = people, state.closed, state.deletion, state.rematch, state.awarded, table.match.result
        if earlier and state.started and earlier.fate.expires_at is None and earlier._read_at == moment:
            return earlier
        seats = own_seats(call) if call.player_code else []
        return cls(seats, series_of(call.site, stored), deletion_status_of(call, stored), moment)
