"""A match with its people."""

from dataclasses import dataclass
from typing import Self

import msgspec

from tachiai.core.errors import OrderError
from tachiai.core.events import MASTER, Event
from tachiai.core.hosted import HostedMatch
from tachiai.core.protocol import Game
from tachiai.table.commands import Correct
from tachiai.table.errors import NotAllowedError, NotNowError
from tachiai.table.moments import Moment, timestamp
from tachiai.table.state import TableState
from tachiai.text import Message


@dataclass
class Table:
    """Changes are made to a `fork`, which is thrown away if one is refused."""

    match: HostedMatch
    state: TableState
    now: Moment

    def fork(self, now: Moment) -> Self:
        state = msgspec.json.decode(msgspec.json.encode(self.state), type=TableState)
        fork = type(self)(self.match.fork(timestamp(now.wall)), state, now)
        # A match that has just been resumed is on hold, whatever the table is.
        fork.match.hold(fork.is_held)
        return fork

    @property
    def game(self) -> Game:
        return self.match.history.game

    @property
    def players(self) -> list[str]:
        return [seat for seat in self.match.seats if seat != MASTER]

    @property
    def places(self) -> list[str]:
        """Every seat that someone can be invited to."""
        return [*self.players, MASTER] if self.state.options.master else self.players

    @property
    def people(self) -> list[str]:
        """The playing seats that a person holds."""
        return [seat for seat in self.players if self.is_person(seat)]

    def is_person(self, seat: str) -> bool:
        return seat in self.state.occupants and self.state.occupants[seat].bot is None

    @property
    def has_master(self) -> bool:
        """Until a master comes, the players settle things among themselves."""
        return self.is_person(MASTER)

    @property
    def is_held(self) -> bool:
        """Orders can be sealed meanwhile, but nothing resolves and no deadline runs."""
        state = self.state
        return not state.started or state.paused or self.is_disputed

    @property
    def is_disputed(self) -> bool:
        return bool(self.state.objections) or self.correction_proposed is not None

    @property
    def correction_proposed(self) -> Correct | None:
        motion = self.state.motion
        return motion.command if motion and isinstance(motion.command, Correct) else None

    def note(self, *events: Event) -> None:
        self.match.note(*events)

    def require_master(self, actor: str) -> None:
        if actor != MASTER:
            raise NotAllowedError(Message("Only the master can do that."), rule="table-9")

    def require_present(self, actor: str) -> None:
        """A correction or new terms can take a seat out of the match, while somebody still holds it."""
        if actor not in self.places:
            raise NotAllowedError(Message("Your seat is no longer in this match."))

    def require_player(self, actor: str) -> None:
        if actor not in self.players:
            raise NotAllowedError(Message("Only a player can do that."))

    def require_place(self, seat: str) -> None:
        if seat not in self.places:
            message = Message("There is no seat {seat}. The seats are {seats}.", seat=seat, seats=self.places)
            raise OrderError(message, code="unknown_seat", field="seat")

    def require_not_closed(self) -> None:
        if self.state.closed:
            raise NotNowError(Message("The match is closed, and its result is final."), code="closed")
