"""A match in play."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Self

from tachiai.core import corrections, record, transitions
from tachiai.core.causes import Act, Cause, Entered, Opening, Orders, Position, Ruling, Upgrade
from tachiai.core.dice import DiceState, check_entered
from tachiai.core.errors import OrderError, StaleRequestError, no_such_seat
from tachiai.core.events import MASTER, Data, Viewer
from tachiai.core.history import History, as_data, as_object
from tachiai.core.protocol import AnyRules, Game
from tachiai.core.requests import Request, Sealed
from tachiai.core.seeds import Seeds
from tachiai.text import Message


class Match:
    """One match of a game, made by `tachiai.start` or `tachiai.replay`. A call that raises has changed nothing."""

    def __init__(self, history: History, rules: AnyRules, position: Position) -> None:
        self._history = history
        self._rules = rules
        self._position = position
        self._open: dict[str, Request] = {}
        self._sealed: dict[str, Sealed] = {}
        self._held = False
        self._now: str | None = None

    @classmethod
    def _begin(cls, game: Game, rules: AnyRules, seeds: Seeds, real_dice: bool = False, now: str | None = None) -> Self:
        outcome = transitions.opening(rules, seeds, DiceState(real_dice) if game.rolls_dice else None, {})
        match = cls(History(game, seeds), rules, outcome[0])
        match._now = now
        match._commit(Opening(rules.setup_data, real_dice), outcome)
        return match

    @classmethod
    def _resume(
        cls, history: History, sealed: Mapping[str, Sealed], now: str | None = None, rules: AnyRules | None = None
    ) -> Self:
        """Go on from the last checkpoint. No rule is run on the past."""
        rules = rules or history.rules_before()
        position = history.position_before(None, rules)
        match = cls(history, rules, position)
        match._now = now
        match._sealed = dict(sealed)
        if history.revision_before() < history.game.revision and rules.result(position.state) is None:
            match._commit(Upgrade(), corrections.upgrade(rules, position, history.game.revision))
        else:
            match._commit(None, (position, []))
        return match

    @property
    def game(self) -> str:
        return self._history.game.name

    @property
    def seats(self) -> tuple[str, ...]:
        """Every seat that gives orders."""
        return self._rules.seats(self._position.state)

    @property
    def result(self) -> Data | None:
        """None, or `{"winners": [seat, …], …}`."""
        return self._rules.result(self._position.state)

    @property
    def head(self) -> str:
        """The hash that pins down the record as far as its last public event."""
        return self._history.summary.head

    def request(self, seat: str) -> Request | None:
        """The seat's open request. None when nothing is asked of it, or it has answered."""
        request = self._open.get(seat)
        if request is None:
            self._check_viewer(seat)
            return None
        return None if seat in self._sealed and self._sealed[seat].request == request.id else request

    def sealed(self, seat: str) -> Data | None:
        """The seat's sealed order, as `{"request", "order"}`. It can be replaced until the last one arrives."""
        self._check_viewer(seat)
        sealed: Data | None = as_data(self._sealed.get(seat))
        return sealed

    def waiting(self, viewer: Viewer = MASTER) -> list[str]:
        """The seats that have yet to answer: all of them, or those that a viewer may know of."""
        self._check_viewer(viewer)
        waiting = []
        for seat, request in self._open.items():
            is_answered = seat in self._sealed and self._sealed[seat].request == request.id
            if not is_answered and (not request.ask.hidden or viewer in (seat, MASTER)):
                waiting.append(seat)
        return waiting

    def submit(self, seat: str, order: Mapping[str, object], request: str | None = None) -> None:
        """Seal an order, or replace the one sealed. With `request`, it is refused unless that request is open."""
        asked = self._open.get(seat)
        if asked is None or (request is not None and request != asked.id):
            raise self._not_asked(seat)
        position = self._position
        if position.rolling is not None:
            self._enter_dice(Entered(check_entered(position.rolling.roll, order)))
            return
        sealed = self._sealed.copy()
        sealed[seat] = Sealed(asked.id, self._rules.check_order(position.state, seat, order))
        if self._held or not self._resolve(asked.ask.group, sealed):
            self._sealed = sealed

    def act(self, seat: str, act: Mapping[str, object]) -> None:
        """Do something that nobody asked for, such as offering a draw."""
        if seat != MASTER and seat not in self.seats:
            raise self._no_such_seat(seat)
        self._check_in_play()
        self._rule_on(Act(seat, self._rules.check_act(self._position.state, seat, act)))
        self._settle()

    def view(self, viewer: Viewer) -> Data:
        """The state of the game, as a seat, the master or a spectator (None) may know it."""
        self._check_viewer(viewer)
        return as_object(self._rules.view(self._position.state, viewer))

    def preview(self, viewer: Viewer, query: Mapping[str, object]) -> Data:
        """What a draft order would do, legal or not. Each game that has previews documents its queries."""
        self._check_viewer(viewer)
        answer = self._history.game.preview
        if answer is None:
            raise OrderError(Message("This game has no previews."), field="query")
        return as_object(answer(self._rules, self._position.state, viewer, query))

    def events(self, viewer: Viewer, after: int = 0) -> list[Data]:
        """The events that the viewer may know, oldest first, from just after the `seq` given."""
        self._check_viewer(viewer)
        return self._history.events(viewer, max(after, 0))

    def record(self) -> Data:
        """The full record, with every secret."""
        return record.whole(self._history, self._sealed, with_secret=True)

    def __eq__(self, other: object) -> bool:
        return self.record() == other.record() if isinstance(other, Match) else NotImplemented

    def __repr__(self) -> str:
        return f"<Match {self.game} seats={self.seats} result={self.result}>"

    def _resolve(self, group: str, sealed: Mapping[str, Sealed]) -> bool:
        """Resolve a group of requests if all of it is answered."""
        orders, waiting = {}, []
        for seat, request in self._open.items():
            if request.ask.group != group:
                waiting.append(seat)
            elif seat in sealed:
                orders[seat] = sealed[seat].order
            else:
                return False
        ruling = Orders(orders)
        outcome = transitions.rule_on(self._rules, self._history.seeds, self._position, ruling, waiting)
        self._sealed = {seat: sealed[seat] for seat in waiting if seat in sealed} if waiting else {}
        self._commit(ruling, outcome)
        if self._sealed:
            self._settle()
        return True

    def _rule_on(self, ruling: Ruling) -> None:
        self._commit(ruling, transitions.rule_on(self._rules, self._history.seeds, self._position, ruling, self._open))

    def _settle(self) -> None:
        """Resolve whatever needs no more orders."""
        if not self._held and self._position.rolling is None and self.result is None:
            groups = dict.fromkeys(request.ask.group for request in self._open.values()) or [""]
            for group in groups:
                if self._resolve(group, self._sealed):
                    return

    def _enter_dice(self, cause: Entered) -> None:
        self._check_not_held()
        self._commit(cause, transitions.enter_dice(self._rules, self._history.seeds, self._position, cause))
        self._settle()

    def _commit(self, cause: Cause | None, outcome: transitions.Transition) -> None:
        position, events = outcome
        if cause is not None:
            self._history.unwritten.append((cause, events, position, self._now))
        self._position = position
        self._open = transitions.open_requests(self._rules, position)
        if self._sealed and position.rolling is None:
            self._keep_orders_that_stand()

    def _keep_orders_that_stand(self) -> None:
        """Drop the sealed orders that have become illegal, so that their seats are asked again."""
        sealed, self._sealed = self._sealed, {}
        for seat, request in self._open.items():
            if seat in sealed and sealed[seat].request == request.id:
                with suppress(OrderError):
                    order = self._rules.check_order(self._position.state, seat, as_data(sealed[seat].order))
                    self._sealed[seat] = Sealed(request.id, order)

    def _check_viewer(self, viewer: Viewer) -> None:
        if viewer is not None and viewer != MASTER and viewer not in self.seats:
            raise self._no_such_seat(viewer)

    def _no_such_seat(self, seat: str) -> OrderError:
        message = no_such_seat(seat, self.seats)
        return OrderError(message, code="unknown_seat", field="seat")

    def _check_in_play(self) -> None:
        if self.result is not None:
            raise StaleRequestError(Message("The match is over."))
        if self._position.rolling is not None:
            raise OrderError(Message("A roll is being waited for. Enter it first, or go back."))

    def _check_not_held(self) -> None:
        if self._held:
            raise OrderError(Message("Play is on hold, so dice cannot be entered now."))

    def _not_asked(self, seat: str) -> OrderError:
        self._check_viewer(seat)
        if self.result is not None:
            return StaleRequestError(Message("The match is over."))
        if seat not in self._open:
            return StaleRequestError(Message("Nothing is being asked of this seat."))
        return StaleRequestError(Message("That request is no longer open: the match has moved on."), field="request")
