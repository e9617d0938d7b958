"""The duel, as the game protocol asks for it."""

from collections.abc import Collection, Mapping
from functools import cached_property

import msgspec

from tachiai.core.events import MASTER, Data, Event, Viewer
from tachiai.core.history import as_data
from tachiai.core.protocol import Adjustable, Rules
from tachiai.core.requests import Ask
from tachiai.core.step import Step
from tachiai.games.gamebook.content.books.writer import book_as_data
from tachiai.games.gamebook.content.standard_numbers import OPENING_PAGE
from tachiai.games.gamebook.narration import endings, events
from tachiai.games.gamebook.rules import acts, corrections, orders, terms
from tachiai.games.gamebook.rules.cache import Prompt, PromptCache
from tachiai.games.gamebook.rules.closed_books import may_read
from tachiai.games.gamebook.rules.events import DuelOpened
from tachiai.games.gamebook.rules.notes import applying
from tachiai.games.gamebook.rules.paper import entries
from tachiai.games.gamebook.rules.paper.sheets import as_read_out
from tachiai.games.gamebook.rules.resolution import after_forfeit, after_orders, once_read_out
from tachiai.games.gamebook.rules.setup import Setup
from tachiai.games.gamebook.rules.state import Duel, Ending, opening_duel
from tachiai.games.gamebook.rules.view import DuelView, view_of
from tachiai.text import Message


class DuelRules(Rules[Duel, Data, Data]):
    def __init__(self, setup: Setup) -> None:
        self.setup: Setup = setup
        self._seats = tuple(setup.entrants)
        self._prompts = PromptCache(setup)
        self._opening = opening_duel(self._prompts.opening.setup)

    def as_it_stands(self, state: Duel) -> Setup:
        """The setup whose books have their fighters' growth, and what has been entered from paper."""
        return self._prompts.tables(state).setup

    def prompt(self, state: Duel) -> Prompt:
        return self._prompts.of(state)

    @cached_property
    def _terms(self) -> Data:
        return terms.terms_of(self._prompts.opening.setup)

    def terms(self) -> Data:
        return self._terms

    def start(self, step: Step) -> Duel:
        step.events.append(DuelOpened(OPENING_PAGE))
        return self._ready(self._opening, step.events)

    def load_state(self, data: Data, revision: int) -> Duel:
        return msgspec.convert(data, Duel, str_keys=True)

    def seats(self, state: Duel) -> tuple[str, ...]:
        return self._seats

    def allies(self, state: Duel, seat: str) -> tuple[str, ...]:
        return self.setup.teams.get(seat, (seat,))

    def departed(self, state: Duel) -> Collection[str]:
        return [departure.seat for departure in state.departures]

    def asks(self, state: Duel) -> Mapping[str, Ask]:
        # This and `check_order` run for every order, and nearly always on the latest prompt, so they spare the call.
        prompt = self._prompts.latest
        return {} if state.ending else (prompt if prompt.duel is state else self._prompts.of(state)).asks

    def check_order(self, state: Duel, seat: str, order: object) -> Data:
        prompt = self._prompts.latest
        if prompt.duel is not state:
            prompt = self._prompts.of(state)
        if prompt.menus:
            return orders.checked_order(order, prompt.menus[seat])
        return entries.checked_entry(prompt.tables.setup, prompt.asks[seat], order)

    def harmless_order(self, state: Duel, seat: str) -> Data:
        prompt = self._prompts.of(state)
        if not prompt.menus:
            raise entries.needs_a_reader()
        return orders.harmless_order(prompt.menus[seat])

    def resolve(self, state: Duel, orders: Mapping[str, Data], step: Step) -> Duel:
        prompt, log = self._prompts.of(state), step.events
        if prompt.menus:
            return self._ready(after_orders(prompt, state, orders, log), log)
        entered = state
        for seat in sorted(orders):
            entered = entries.after_entry(entered, seat, prompt.asks[seat], orders[seat], log)
        return self._asking_anew(state, self._settled(entered, log), step)

    def check_act(self, state: Duel, seat: str, act: object) -> Data:
        return acts.checked_act(self.as_it_stands(state), state, seat, act)

    def apply_act(self, state: Duel, seat: str, act: Data, step: Step) -> Duel:
        after = acts.after_act(self.as_it_stands(state), state, seat, act, step.events)
        return self._asking_anew(state, self._settled(after, step.events), step) if "resign" in act else after

    def forfeit(self, state: Duel, seats: tuple[str, ...], step: Step) -> Duel:
        after = after_forfeit(self._prompts.of(state), state, seats, step.events)
        return self._asking_anew(state, self._settled(after, step.events), step)

    def result(self, state: Duel) -> Data | None:
        return None if state.ending is None else as_data(state.ending)

    def view(self, state: Duel, viewer: Viewer) -> DuelView:
        return view_of(self._prompts.tables(state), state, viewer)

    def sees_everything(self, viewer: Viewer) -> bool:
        return all(may_read(entrant, viewer) for entrant in self.setup.fighters)

    def adjustables(self, state: Duel) -> Mapping[str, Adjustable]:
        return self.adjustables_in_words(state, MASTER)

    def adjustables_in_words(self, state: Duel, viewer: Viewer) -> Mapping[str, Adjustable]:
        return corrections.adjustables(self.as_it_stands(state), state, viewer)

    def amend(self, state: Duel, changes: Mapping[str, int], step: Step) -> Duel:
        return self._settled(corrections.amended(self.as_it_stands(state), state, changes, step.events), step.events)

    def apply_by_hand(self, state: Duel, change: Data, step: Step) -> Duel:
        return self._ready(
            applying.with_note_applied(self.as_it_stands(state), state, change, step.events), step.events
        )

    def conceded_by(self, change: Data) -> Collection[str]:
        return applying.conceded_by(change)

    def refit(self, state: Duel, previous: "DuelRules", step: Step) -> Duel:
        return self._ready(corrections.refitted(self.setup, previous.setup, state, step.events), step.events)

    def changes_for_rematch(self, state: Duel) -> Data | None:
        """All that has been read out of printed books (duel-34)."""
        printed = (as_read_out(each, state) for each in self.setup.fighters if each.holder)
        fighters = {each.seat: {"printed": book_as_data(each.book), "holder": each.holder} for each in printed}
        return {"fighters": fighters} if state.paper else None

    def seat_name(self, seat: str) -> object:
        return self.setup.name_of(seat)

    def narrate(self, event: Data, viewer: Viewer) -> Message | None:
        return events.narrate(self.setup, event, viewer)

    def describe_terms(self) -> list[Message]:
        return terms.terms_in_words(self._prompts.opening.setup)

    def describe_order(self, order: Data, seat: str) -> Message:
        return events.order_in_words(self.setup, order, seat)

    def describe_result(self, result: Data) -> Message:
        return endings.ending_in_words(self.setup, msgspec.convert(result, Ending))

    def _settled(self, duel: Duel, log: list[Event]) -> Duel:
        return self._ready(once_read_out(self._prompts.tables(duel), duel, log), log)

    def _asking_anew(self, before: Duel, after: Duel, step: Step) -> Duel:
        """Cancel each request that no longer asks the same thing, so that it gets a new ID."""
        asks = self.asks(after)
        step.cancel(*(seat for seat, ask in self.asks(before).items() if asks.get(seat) != ask))
        return after

    def _ready(self, duel: Duel, log: list[Event]) -> Duel:
        """Log whose restrictions are dropped for the next choice (duel-11, duel-39)."""
        if duel.ending is None:
            log += self._prompts.of(duel).waivers
        return duel
