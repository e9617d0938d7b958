"""Who has a say in deleting a match. Its owner asks, and everyone who holds a seat must agree."""

from dataclasses import dataclass

from tachiai.server.calls import HttpCall
from tachiai.server.deletion.expiry import expires_at
from tachiai.server.matches import StoredMatch
from tachiai.server.routes.seats import is_creator, own_seats
from tachiai.table.table import Table


@dataclass(frozen=True)
class DeletionRights:
    """A caller's part in deleting a match: the owner may ask, and a seat's holder must agree."""

    is_owner: bool
    seats: frozenset[str]

    def __bool__(self) -> bool:
        return self.is_owner or bool(self.seats)


@dataclass(frozen=True)
class DeletionStatus:
    """How far a match is from being deleted, as one caller sees it."""

    say: DeletionRights
    is_asked: bool
    awaited: list[str]
    """The seats that have not agreed."""
    expires_at: float | None

    @property
    def others(self) -> list[str]:
        return [seat for seat in self.awaited if seat not in self.say.seats]

    @property
    def is_up_to_caller(self) -> bool:
        return self.is_asked and self.others != self.awaited


def rights_of(call: HttpCall, stored: StoredMatch) -> DeletionRights:
    """Goes by the token and the cookie together. A rematch was made by nobody, so all who sit at it own it."""
    seats, has_owners_token = set(own_seats(call)), False
    if call.token is not None:
        caller = call.caller()
        seats.update([caller.seat] if caller.seat else [])
        has_owners_token = caller.is_owner
    is_rematch = stored.origin.series != stored.id
    return DeletionRights(has_owners_token or is_creator(call) or (is_rematch and bool(seats)), frozenset(seats))


def yet_to_agree(table: Table) -> list[str]:
    agreed = table.state.deletion or []
    return [seat for seat in table.places if table.is_person(seat) and seat not in agreed]


def deletion_status_of(call: HttpCall, stored: StoredMatch) -> DeletionStatus:
    table = stored.table
    return DeletionStatus(
        rights_of(call, stored), table.state.deletion is not None, yet_to_agree(table), expires_at(call.site, stored)
    )
