"""The duel, as the game protocol asks for it."""

from collections.abc import Mapping
from functools import cached_property

import msgspec
from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.core.events import Data, Event, Viewer
from tachiai.core.history import as_data
from tachiai.core.protocol import Adjustable
from tachiai.core.requests import Ask
from tachiai.core.step import Step
from tachiai.games.gamebook import amending, narration, orders
from tachiai.games.gamebook.clash import Clash, clash_of
from tachiai.games.gamebook.ending import ended, judged
from tachiai.games.gamebook.events import CommentDropped, DrawDeclined, DrawOffered, DuelOpened
from tachiai.games.gamebook.exchange import after_exchange
from tachiai.games.gamebook.menus import ESCAPE, Menus
from tachiai.games.gamebook.numbering import OPENING_PAGE
from tachiai.games.gamebook.setup import Setup
from tachiai.games.gamebook.state import Duel, opening_duel
from tachiai.games.gamebook.view import may_read, move_name, view_of
from tachiai.games.gamebook.wording import EDITION_NAMES
from tachiai.text import Message


class DuelRules:
    """It remembers each clash and menu that it has worked out, since they depend on the books alone."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._seats = (setup.fighters[0].seat, setup.fighters[1].seat)
        self._opponents = dict(zip(self._seats, reversed(self._seats), strict=True))
        self._opening = opening_duel(setup)
        self._clashes: dict[tuple[int, int], Clash] = {}
        self._menus = Menus(setup)

    @cached_property
    def _setup_data(self) -> Data:
        data: Data = as_data(self.setup)
        return data

    @cached_property
    def _terms(self) -> Data:
        fighters = {
            each.seat: {"name": book.name, "bundled": each.bundled, "body": book.body, "height": book.height}
            for each in self.setup.fighters
            for book in [each.book]
        }
        return {"edition": self.setup.edition.value, "limit": self.setup.limit, "fighters": fighters}

    def setup_data(self) -> Data:
        return self._setup_data

    def terms(self) -> Data:
        return self._terms

    def start(self, step: Step) -> Duel:
        step.events.append(DuelOpened(OPENING_PAGE))
        return self._ready(self._opening, step.events)

    def load_state(self, data: Data, revision: int) -> Duel:
        return msgspec.convert(data, Duel)

    def seats(self, state: Duel) -> tuple[str, ...]:
        return self._seats

    def allies(self, state: Duel, seat: str) -> tuple[str, ...]:
        return (seat,)

    def asks(self, state: Duel) -> Mapping[str, Ask]:
        return {} if state.ending else self._menus.turn(state).asks

    def check_order(self, state: Duel, seat: str, order: object) -> Data:
        return orders.checked_order(order, self._menus.turn(state).menus[seat], self._opponents[seat])

    def harmless_order(self, state: Duel, seat: str) -> Data:
        return orders.harmless_order(self._menus.turn(state).menus[seat])

    def resolve(self, state: Duel, orders: Mapping[str, Data], step: Step) -> Duel:
        first, second = self._seats
        log = step.events
        if "escape" in orders[first] or "escape" in orders[second]:
            # An escape comes before any blow (duel-16).
            return ended(self.setup, state, "escape", [seat for seat in self._seats if orders[seat] == ESCAPE], log)
        moves = (orders[first]["move"], orders[second]["move"])
        clash = self._clashes.get(moves) or self._clashes.setdefault(moves, clash_of(self.setup, *moves))
        return self._ready(judged(self.setup, after_exchange(state, clash, log), log), log)

    def check_act(self, state: Duel, seat: str, act: object) -> Data:
        checked = orders.checked_act(act)
        if seat not in self._seats:
            raise OrderError(Message("Only a fighter can do that."), field="act")
        if checked.get("draw") is False and state.draw_offer is None:
            raise OrderError(Message("No draw has been offered."), field="act", rule="duel-21")
        if checked.get("draw") and state.draw_offer == seat:
            raise OrderError(Message("You have already offered a draw."), field="act", rule="duel-21")
        return checked

    def apply_act(self, state: Duel, seat: str, act: Data, step: Step) -> Duel:
        if "resign" in act:
            return ended(self.setup, state, "resignation", [seat], step.events)
        if act["draw"] and state.draw_offer is not None:
            return ended(self.setup, state, "agreement", [], step.events)
        step.log(DrawOffered(seat) if act["draw"] else DrawDeclined(seat))
        return replace(state, draw_offer=seat if act["draw"] else None)

    def forfeit(self, state: Duel, seats: tuple[str, ...], step: Step) -> Duel:
        return ended(self.setup, state, "forfeit", seats, step.events)

    def result(self, state: Duel) -> Data | None:
        return None if state.ending is None else as_data(state.ending)

    def view(self, state: Duel, viewer: Viewer) -> Data:
        view: Data = msgspec.to_builtins(view_of(self.setup, state, viewer))
        return view

    def sees_everything(self, viewer: Viewer) -> bool:
        return all(may_read(entrant, viewer) for entrant in self.setup.fighters)

    def adjustables(self, state: Duel) -> Mapping[str, Adjustable]:
        return amending.adjustables(self.setup, state)

    def amend(self, state: Duel, changes: Mapping[str, int], step: Step) -> Duel:
        return self._ready(amending.amended(self.setup, state, changes, step.events), step.events)

    def refit(self, state: Duel, previous: "DuelRules", step: Step) -> Duel:
        return self._ready(amending.refitted(self.setup, previous.setup, state, step.events), step.events)

    def seat_name(self, seat: str) -> object:
        return self.setup.name_of(seat)

    def narrate(self, event: Data, viewer: Viewer) -> Message | None:
        return narration.narrate(self.setup, event, viewer)

    def describe_terms(self) -> list[Message]:
        fighters = [
            Message(
                "{name}: body {body}, height {height}",
                name=self.seat_name(each.seat),
                body=each.book.body,
                height=each.book.height,
            )
            for each in self.setup.fighters
        ]
        limit = Message("A draw after {limit} exchanges", limit=self.setup.limit)
        return [*fighters, EDITION_NAMES[self.setup.edition], limit]

    def describe_order(self, order: Data, seat: str) -> Message:
        if order == ESCAPE:
            return Message("Escape")
        entrant, number = self.setup.fighters[self._seats.index(seat)], order["move"]
        return Message("{move} ({number})", move=move_name(entrant, number, seat), number=number)

    def describe_result(self, result: Data) -> Message:
        return narration.ending_in_words(self.setup, result)

    def _ready(self, duel: Duel, log: list[Event]) -> Duel:
        """Before the next choice, the log says whose comment is dropped (duel-11)."""
        if duel.ending is None and (turn := self._menus.turn(duel)).any_comment_dropped:
            for seat, fighter in zip(self._seats, duel.fighters, strict=True):
                if turn.menus[seat].options.comment_dropped:
                    log.append(CommentDropped(seat, fighter.page))
        return duel
