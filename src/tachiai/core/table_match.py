"""A match with the powers that a table needs, which the public `Match` does not offer."""

from collections.abc import Mapping
from typing import Any, Self

from msgspec.structs import replace

from tachiai.core import corrections, record, transitions
from tachiai.core.causes import (
    Act,
    Attendance,
    Cause,
    Correction,
    Entered,
    Entropy,
    Foreroll,
    Forfeit,
    Note,
    Opening,
    Orders,
    Position,
    Reveal,
    Ruling,
    dice_counter,
)
from tachiai.core.dice import DiceState, Override, check_entered
from tachiai.core.errors import OrderError
from tachiai.core.events import MASTER, Data, Event, Viewer
from tachiai.core.history import History, as_data, as_object
from tachiai.core.match import Match
from tachiai.core.protocol import Adjustable, AnyRules, Game
from tachiai.core.requests import Request, Sealed
from tachiai.core.seeds import Seeds
from tachiai.text import Message

LONGEST_COUNT = 20


class TableMatch(Match):
    """A match as a table runs it. It starts on hold: orders are sealed, but nothing resolves until `hold(False)`."""

    # A table asks for these dozens of times at each order, so they are worked out when the position changes.
    seats: tuple[str, ...] = ()
    result: Data | None = None

    @classmethod
    def begin(cls, game: Game, rules: AnyRules, seeds: Seeds, real_dice: bool = False, now: str | None = None) -> Self:
        match = cls._begin(game, rules, seeds, real_dice, now)
        match.hold(True)
        return match

    @classmethod
    def resume(
        cls, history: History, sealed: Mapping[str, Sealed], now: str | None = None, earlier: Self | None = None
    ) -> Self:
        """Go on from a stored history. The same match at an `earlier` point spares reading its content again."""
        if earlier is not None:
            history.take_chunks_of(earlier.history)
        has_same_setup = earlier is not None and earlier.history.summary.setups == history.summary.setups
        match = cls._resume(history, sealed, now, earlier._rules if earlier and has_same_setup else None)
        match.hold(True)
        return match

    def fork(self, now: str | None = None) -> Self:
        """A copy to change, at this time, while others read the original. Entries and states are immutable."""
        fork = type(self)(self._history.fork(), self._rules, self._position)
        fork._open, fork._sealed, fork._held, fork._now = self._open, dict(self._sealed), self._held, now
        fork.seats, fork.result = self.seats, self.result
        return fork

    def _commit(self, cause: Cause | None, outcome: transitions.Transition) -> None:
        state = outcome[0].state
        self.seats, self.result = self._rules.seats(state), self._rules.result(state)
        super()._commit(cause, outcome)

    @property
    def history(self) -> History:
        return self._history

    @property
    def rules(self) -> AnyRules:
        return self._rules.during(self._position.state)

    @property
    def state(self) -> Any:
        return self._position.state

    @property
    def dice(self) -> DiceState | None:
        return self._position.dice

    @property
    def master_plays(self) -> bool:
        """Whether the master plays a side. In a contest, one who gives orders only rules on the players'."""
        return MASTER in self.seats and not self._history.game.is_contest

    @property
    def awaits_dice(self) -> bool:
        """Whether real dice are being waited for. Other requests are set aside meanwhile, and keep their IDs."""
        return self._position.rolling is not None

    @property
    def open_requests(self) -> Mapping[str, Request]:
        """Each seat's open request, whether or not it has been answered."""
        return self._open

    @property
    def sealed_orders(self) -> Mapping[str, Sealed]:
        return self._sealed

    @property
    def is_held(self) -> bool:
        return self._held

    def hold(self, held: bool) -> None:
        self._held = held
        self._settle()

    def ask_nothing(self) -> None:
        """Close every request of a match that is called off. Orders that were sealed are never played, or shown."""
        self._open, self._sealed = {}, {}

    def note(self, *events: Event) -> None:
        self._history.unwritten.append((Note(), events, None, self._now))

    def reopen(self, rules: AnyRules, real_dice: bool) -> None:
        """Start again with other options. The seeds stay, since their hashes are already published."""
        dice = self.dice and DiceState(real_dice, self.dice.entropy)
        outcome = transitions.opening(rules, self._history.seeds, dice, self._position.asked)
        self._rules = rules
        self._commit(Opening(rules.setup_data, real_dice), outcome)

    def checked(self, seat: str, order: object, request: str | None = None) -> Data:
        """An order as it would be understood, without sealing it (table-8)."""
        asked = self._open.get(seat)
        if asked is None or request not in (None, asked.id):
            raise self._not_asked(seat)
        rolling = self._position.rolling
        return as_object(
            {"dice": check_entered(rolling.roll, order)}
            if rolling
            else self._rules.check_order(self.state, seat, order)
        )

    def withdraw(self, seat: str) -> None:
        self._sealed.pop(seat, None)

    def forfeit(self, seats: tuple[str, ...]) -> None:
        self._check_in_play()
        self._rule_on(Forfeit(seats))
        self._settle()

    def attend(self, away: tuple[str, ...]) -> None:
        self._check_in_play()
        self._rule_on(Attendance(away))
        self._settle()

    def add_entropy(self, seat: str, value: str) -> None:
        """Mix a player's randomness into the dice, except in mid-ruling, whose earlier rolls it would change."""
        if self.dice and self._position.rolling is None:
            self._handle_dice(Entropy(seat, value))

    def override_next_roll(self, override: Override) -> None:
        """Set the next roll that fits. While real dice are being waited for, only that roll can be set."""
        if not self.dice:
            raise OrderError(Message("This game has no dice."))
        rolling = self._position.rolling
        if rolling is None or not override.fits(rolling.roll, rolling.index):
            self._check_in_play()
            self._handle_dice(Foreroll(override))
            return
        roll = rolling.roll
        pinned = replace(override, actor=roll.actor, purpose=roll.purpose, turn=roll.turn, index=rolling.index)
        if override.values:
            self._check_not_held()
        self._handle_dice(Foreroll(pinned))
        if override.values:
            self._enter_dice(Entered(None))

    def reveal_seeds(self, closed: bool, secret: bool = False) -> None:
        """Reveal the seeds that no roll to come and no correction can use (table-12)."""
        if epochs := self.spent_epochs(closed, secret):
            self._handle_dice(Reveal(epochs, secret))

    def spent_epochs(self, closed: bool, secret: bool) -> tuple[str, ...]:
        dice = self.dice
        if dice is None:
            return ()
        hidden = dice.unrevealed_of(secret)
        if closed or hidden in ((), (dice.epoch,)):
            return hidden if closed else ()
        spent_before = self._earliest_open_epoch(dice)
        return tuple(epoch for epoch in hidden if tuple(map(int, epoch.split("."))) < spent_before)

    def _earliest_open_epoch(self, dice: DiceState) -> tuple[int, int]:
        """The line and scene that a correction could go back to."""
        summary = self._history.summary
        if summary.open_steps:
            if summary.epoch_before_open_steps:
                return summary.epoch_before_open_steps
            # The summaries of 0.1.0 do not say.
            start = corrections.start_of_ruling(self._history, summary.open_steps[0])
            dice = self._history.checkpoint_before(start)[0].dice or dice
        return dice.line, dice.scene

    def correct(self, correction: Correction, keep_orders: bool) -> None:
        """Apply a correction. After going back, `keep_orders` replays the orders and acts that are still legal."""
        self._check_reachable(correction)
        redo: list[Ruling] = []
        if correction.back_to is not None:
            start = corrections.start_of_ruling(self._history, correction.back_to)
            redo = [entry.cause for entry in self._history.between(start) if isinstance(entry.cause, Ruling)]
            redo = [ruling for ruling in redo if not self._writes_a_note(ruling)]
        self._rules, outcome = corrections.correct(self._history, self._history.summary.count, correction)
        self._sealed = {}
        self._commit(correction, outcome)
        for ruling in redo if keep_orders else ():
            if not self._play_again(ruling):
                break
        self._settle()

    def _writes_a_note(self, ruling: Ruling) -> bool:
        notes = self._history.game.note_acts
        return bool(notes) and isinstance(ruling, Act) and as_object(ruling.act).get("do") in notes

    def adjustables_in(self, correction: Correction) -> Mapping[str, Adjustable]:
        """What a correction can amend, once it has gone back and replaced the content."""
        self._check_reachable(correction)
        end = self._history.summary.count
        rules, (position, _) = corrections.correct(self._history, end, replace(correction, changes={}))
        return rules.adjustables(position.state)

    def _check_reachable(self, correction: Correction) -> None:
        if correction.back_to not in (None, *self.open_steps()):
            raise OrderError(Message("That ruling is no longer open."), field="back_to", rule="table-2")

    def _play_again(self, ruling: Ruling) -> bool:
        if self.result is not None or self._position.rolling is not None:
            return False
        if isinstance(ruling, Orders):
            if ruling.orders and not self._open:
                # The correction has left work that needs dice, and that comes before anyone is asked.
                self._resolve("", {})
                return self._play_again(ruling)
            if self._open and not ruling.orders:
                return False
            asked = {seat: self._open[seat] for seat in ruling.orders if seat in self._open}
            self._sealed = {seat: Sealed(request.id, ruling.orders[seat]) for seat, request in asked.items()}
            self._keep_orders_that_stand()
            group = next((request.ask.group for request in asked.values()), "")
            return len(self._sealed) == len(ruling.orders) and self._resolve(group, self._sealed)
        try:
            self._rule_on(transitions.checked(self._rules, self.state, ruling))
        except OrderError:
            return False
        return True

    def open_steps(self) -> list[int]:
        return list(self._history.summary.open_steps)

    def has_played(self, seat: str, request: str, order: object) -> bool:
        """Whether this very order answered this request, with no correction since."""
        counter, _, count = request.rpartition("-")
        if counter not in (seat, dice_counter(seat)) or not (count.isdecimal() and len(count) < LONGEST_COUNT):
            return False
        following = None
        for number, entry in self._history.newest_first():
            if entry.checkpoint is None:
                continue
            if entry.checkpoint.asked.get(counter, 0) < int(count):
                return False
            if following is not None and self._answers(entry.checkpoint, following, seat, request):
                try:
                    return self._is_same(number + 1, following, seat, order)
                except OrderError:
                    return False
            if isinstance(entry.cause, Correction | Opening):
                return False
            following = entry.cause if isinstance(entry.cause, Orders | Entered) else None
        return False

    @staticmethod
    def _answers(before: Position, cause: Orders | Entered, seat: str, request: str) -> bool:
        if isinstance(cause, Orders):
            return seat in cause.orders and request == f"{seat}-{before.asked.get(seat)}"
        counter = dice_counter(seat)
        was_asked = before.rolling is not None and before.rolling.roll.seat == seat
        return was_asked and request == f"{counter}-{before.asked.get(counter)}"

    def _is_same(self, end: int, cause: Orders | Entered, seat: str, order: object) -> bool:
        before = self._history.position_before(end, self._rules)
        if isinstance(cause, Entered):
            return before.rolling is not None and check_entered(before.rolling.roll, order) == cause.values
        return bool(as_data(self._rules.check_order(before.state, seat, order)) == cause.orders[seat])

    def view_at(self, step: int, viewer: Viewer) -> Data:
        """The view as it was just after a step."""
        following = self._history.number_of_step(max(step, 1) + 1)
        has_present_setup = following is None or following > self._history.summary.setups[-1]
        rules = self._rules if has_present_setup else self._history.rules_before(following)
        return as_object(rules.view(self._history.position_before(following, rules).state, viewer))

    def record_for(self, viewer: Viewer, closed: bool = False) -> Data:
        """The whole record if it holds nothing that the viewer may not know, and otherwise an excerpt.

        Once a match is `closed`, its players may know all, unless the master played in it (table-15).
        """
        seeds_out = self.dice is None or not (self.dice.unrevealed or self.dice.unrevealed_secret)
        if closed and viewer is not None and not self.master_plays:
            return record.whole(self._history, self._sealed, with_secret=not seeds_out)
        if seeds_out and (viewer == MASTER or (self.result is not None and self._always_saw_everything(viewer))):
            return record.whole(self._history, self._sealed, with_secret=False)
        return record.excerpt(self._history, viewer)

    def _always_saw_everything(self, viewer: Viewer) -> bool:
        """Whether the viewer may read every setup that the match has had, since replaced ones stay in the record."""
        history = self._history
        return all(history.rules_before(number + 1).sees_everything(viewer) for number in history.summary.setups)

    def _handle_dice(self, cause: Entropy | Foreroll | Reveal) -> None:
        self._commit(cause, transitions.handle_dice(self._history.seeds, self._position, cause))
