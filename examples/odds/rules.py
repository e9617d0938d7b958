"""Both players show one finger or two. An odd sum is a point for Odds, and an even one for Evens."""

from collections.abc import Mapping

import msgspec
from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.core.events import Data, EventReader, Viewer
from tachiai.core.protocol import Adjustable, Rules
from tachiai.core.requests import Ask
from tachiai.core.step import Step
from tachiai.files import conform
from tachiai.text import Message

from . import events
from .state import SEATS, Hand, Score, Setup

EVENTS = EventReader(events)
NAMES = {"odds": Message("Odds"), "evens": Message("Evens")}
SHOW = Ask("show", choices=({"fingers": 1}, {"fingers": 2}))


class OddsRules(Rules[Score, Hand, Data]):
    def __init__(self, setup: Setup) -> None:
        self.setup: Setup = setup

    # The setup and the state

    def terms(self) -> Data:
        return self.setup_data

    def start(self, step: Step) -> Score:
        return Score(dict.fromkeys(SEATS, 0))

    def load_state(self, data: Data, revision: int) -> Score:
        return msgspec.convert(data, Score)

    def seats(self, state: Score) -> tuple[str, ...]:
        return SEATS

    def departed(self, state: Score) -> tuple[str, ...]:
        return state.resigned

    def view(self, state: Score, viewer: Viewer) -> Score:
        return state

    def sees_everything(self, viewer: Viewer) -> bool:
        return True

    # Play

    def asks(self, state: Score) -> Mapping[str, Ask]:
        return {} if self.result(state) else dict.fromkeys(SEATS, SHOW)

    def check_order(self, state: Score, seat: str, order: object) -> Hand:
        if order not in (SHOW.choices or ()):
            raise OrderError(Message("Show one finger or two."), field="fingers", rule="odds-1")
        return conform(order, Hand)

    def harmless_order(self, state: Score, seat: str) -> Data:
        return {"fingers": 1}

    def resolve(self, state: Score, orders: Mapping[str, Hand], step: Step) -> Score:
        odds, evens = orders["odds"].fingers, orders["evens"].fingers
        winner = "odds" if (odds + evens) % 2 else "evens"
        step.log(events.PointWon(winner, odds, evens))
        return replace(state, points=state.points | {winner: state.points[winner] + 1})

    def check_act(self, state: Score, seat: str, act: object) -> Data:
        if seat not in SEATS or act != {"resign": True}:
            raise OrderError(Message("The only act is a player's resignation."), field="act", rule="odds-2")
        return {"resign": True}

    def apply_act(self, state: Score, seat: str, act: Data, step: Step) -> Score:
        return self.forfeit(state, (seat,), step)

    def forfeit(self, state: Score, seats: tuple[str, ...], step: Step) -> Score:
        step.log(*map(events.Resigned, seats))
        return replace(state, resigned=seats)

    def result(self, state: Score) -> Data | None:
        if state.resigned:
            return {"winners": [seat for seat in SEATS if seat not in state.resigned]}
        winners = [seat for seat in SEATS if state.points[seat] >= self.setup.points_to_win]
        return {"winners": winners} if winners else None

    # Corrections

    def adjustables(self, state: Score) -> Mapping[str, Adjustable]:
        return {seat: Adjustable(NAMES[seat], state.points[seat], (0, self.setup.points_to_win)) for seat in SEATS}

    def amend(self, state: Score, changes: Mapping[str, int], step: Step) -> Score:
        return replace(state, points={**state.points, **changes})

    def refit(self, state: Score, previous: "OddsRules", step: Step) -> Score:
        return state

    # Words

    def seat_name(self, seat: str) -> Message:
        return NAMES[seat]

    def narrate(self, event: Data, viewer: Viewer) -> Message | None:
        match EVENTS.read(event):
            case events.PointWon(seat, odds, evens):
                return Message("{odds} + {evens}: a point for {name}.", odds=odds, evens=evens, name=NAMES[seat])
            case events.Resigned(seat):
                return Message("{name} gives up.", name=NAMES[seat])
        return None

    def describe_terms(self) -> list[Message]:
        return [Message("Points to win: {points}", points=self.setup.points_to_win)]

    def describe_result(self, result: Data) -> Message:
        names = [NAMES[seat] for seat in result["winners"]]
        return Message("Won by {names}.", names=names) if names else Message("Nobody has won.")

    def describe_order(self, order: Data, seat: str) -> Message:
        return Message("Show {fingers}", fingers=order["fingers"])
