"""A match with its people."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Self

import msgspec

from tachiai.core.errors import OrderError, no_such_seat
from tachiai.core.events import MASTER, Data, Event, Viewer
from tachiai.core.protocol import Game
from tachiai.core.table_match import TableMatch
from tachiai.table.commands import Correct
from tachiai.table.errors import NotAllowedError, NotNowError
from tachiai.table.options import Options
from tachiai.table.state import TableState
from tachiai.table.time import Moment, timestamp
from tachiai.text import Message, Name

_encode, _decode_state = msgspec.json.Encoder().encode, msgspec.json.Decoder(TableState).decode


@dataclass
class Table:
    """A match with its people and options. Changes are made to a `fork`, which is thrown away if one is refused."""

    match: TableMatch
    state: TableState
    now: Moment

    def fork(self, now: Moment) -> Self:
        state = _decode_state(_encode(self.state))
        fork = type(self)(self.match.fork(timestamp(now.wall)), state, now)
        # A match that has just been resumed is on hold, whatever the table is.
        if self.match.is_held or fork.is_held:
            fork.hold_play()
        return fork

    def hold_play(self) -> None:
        """Put the match on hold if the table is, and otherwise let it go on."""
        self.match.hold(self.is_held)
        if self.state.called_off:
            self.match.ask_nothing()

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

    @property
    def rollers(self) -> Mapping[str, Name]:
        return self.game.rollers(self.match.rules, self.match.state)

    def is_person(self, seat: str) -> bool:
        occupant = self.state.occupants.get(seat)
        return occupant is not None and occupant.bot is None

    def is_alone(self, seat: str) -> bool:
        """Whether this person has only bots for company. An empty seat, the master's too, may yet get a person."""
        others = (self.state.occupants.get(place) for place in self.places if place != seat)
        return self.is_person(seat) and all(other is not None and other.bot is not None for other in others)

    def options_agreed_by(self, seat: str) -> Options:
        return self.state.last_agreed.get(seat, self.state.options)

    def is_absent(self, seat: str) -> bool:
        call = self.state.calls.get(seat)
        return call is not None and call.absent

    def is_away(self, seat: str) -> bool:
        """Whether a game with open seating goes on without this seat for now (table-16)."""
        state = self.state
        is_there = seat in state.occupants and seat in state.agreed
        return self.game.open_seating and (not is_there or seat in state.expected or seat in state.excused)

    @property
    def departed(self) -> Collection[str]:
        """The seats that have resigned, fallen or left. Those whose going ended the match still have a say on that."""
        match = self.match
        return match.rules.departed(match.state) if match.result is None else self.state.departed

    @property
    def voters(self) -> list[str]:
        """The people whose consent counts (table-14)."""
        departed = self.departed
        return [seat for seat in self.people if seat not in departed and not self.is_away(seat)]

    @property
    def is_master_here(self) -> bool:
        return self.is_person(MASTER) and not self.is_absent(MASTER)

    @property
    def has_master(self) -> bool:
        """Whether a master decides things, in place of the players. One who plays a side does so even when absent."""
        return self.is_master_here or (self.is_person(MASTER) and self.match.master_plays)

    @property
    def is_held(self) -> bool:
        """Whether play is on hold. Orders can be sealed meanwhile, but nothing resolves and no deadline runs."""
        state = self.state
        return not state.started or state.paused or state.called_off or self.is_disputed

    @property
    def is_disputed(self) -> bool:
        return bool(self.state.objections or (self.state.motion and self.correction_proposed))

    @property
    def correction_proposed(self) -> Correct | None:
        motion = self.state.motion
        return motion.command if motion and isinstance(motion.command, Correct) else None

    def record_for(self, viewer: Viewer) -> Data:
        return self.match.record_for(viewer, self.state.closed)

    def note(self, *events: Event) -> None:
        self.match.note(*events)

    def require_master(self, actor: str) -> None:
        if actor != MASTER:
            raise NotAllowedError(Message("Only the master can do that."), rule="table-9")

    def require_present(self, actor: str) -> None:
        """Refuse someone whose seat has been taken out of the match by a correction or by new terms."""
        if actor not in self.places:
            raise NotAllowedError(Message("Your seat is no longer in this match."))

    def require_player(self, actor: str) -> None:
        if actor not in self.players:
            raise NotAllowedError(Message("Only a player can do that."))

    def require_place(self, seat: str) -> None:
        if seat not in self.places:
            message = no_such_seat(seat, self.places)
            raise OrderError(message, code="unknown_seat", field="seat")

    def require_not_closed(self) -> None:
        if self.state.closed:
            raise NotNowError(Message("The match is closed, and its result is final."), code="closed")
