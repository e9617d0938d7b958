"""The mecha game's implementation of the protocol that every game shares."""

from collections.abc import Mapping
from typing import Any

import msgspec

from tachiai.core.errors import OrderError
from tachiai.core.events import MASTER, Data, Viewer
from tachiai.core.history import as_data
from tachiai.core.protocol import Adjustable, Rules
from tachiai.core.requests import Ask
from tachiai.core.step import Step
from tachiai.games.mecha.content.scenario import Setup
from tachiai.games.mecha.narration import events, rulings, summaries
from tachiai.games.mecha.narration.house_terms import additions_in_words, costs_in_words
from tachiai.games.mecha.rules import order_validation, resignation, upgrade
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.by_hand import entries, play
from tachiai.games.mecha.rules.corrections import amending, refitting
from tachiai.games.mecha.rules.events import TurnBegan
from tachiai.games.mecha.rules.house import occasions
from tachiai.games.mecha.rules.orders import RULINGS, BattleAct, MasterOrder, Order
from tachiai.games.mecha.rules.phases import dazzle, sequence
from tachiai.games.mecha.rules.questions import FINAL_ANSWERS
from tachiai.games.mecha.rules.state import Battle, Ending
from tachiai.games.mecha.rules.turn import Turn
from tachiai.games.mecha.view import view_of
from tachiai.text import Message

FIXED_START = Message("A guided start cannot be added or removed, or its map changed, once the match has begun.")
FIXED_STEPS = Message("Which steps the master rules by hand was agreed before play, and cannot be changed.")
MASTER_IS_RULING = Message("The master is ruling. Nothing can be declared until that is done.")


class BattleRules(Rules[Battle, Order | MasterOrder, BattleAct]):
    def __init__(self, setup: Setup) -> None:
        self.setup: Setup = setup
        self.field = Battlefield(setup)

    def field_in(self, state: Battle) -> Battlefield:
        return self.during(state).field

    def terms(self) -> Data:
        setup = self.setup_data
        units = {
            name: {key: unit[key] for key in ("name", "cost") if unit[key] is not None}
            for name, unit in setup["units"].items()
        }
        public = {key: setup[key] for key in ("pilots", "uploaded", "house_rules")}
        return {**setup["scenario"], **public, "units": units}

    def start(self, step: Step) -> Battle:
        return self.opening(self.field, step)

    @staticmethod
    def opening(field: Battlefield, step: Step) -> Battle:
        step.log(TurnBegan(turn=1))
        return field.opening()

    def load_state(self, data: Data, revision: int) -> Battle:
        battle = msgspec.convert(data, Battle)
        return battle if revision >= upgrade.REVISION else upgrade.upgraded_battle(self.field_in(battle), battle)

    def seats(self, state: Battle) -> tuple[str, ...]:
        return (*self.field.sides, MASTER) if self.setup.scenario.by_hand else tuple(self.field.sides)

    def allies(self, state: Battle, seat: str) -> tuple[str, ...]:
        return self.field.seats_of(self.field.sides.get(seat)) or (seat,)

    def departed(self, state: Battle) -> set[str]:
        present = {self.field.seat(name) for name, machine in state.machines.items() if machine.present}
        return set(self.field.sides) - present

    def asks(self, state: Battle) -> Mapping[str, Ask]:
        if state.sheet and state.awaits_master:
            return {MASTER: Ask(RULINGS, detail={"sheet": state.sheet.id}, shows_rolls=True)}
        asked: dict[str, list[str]] = {}
        for machine in state.asked:
            asked.setdefault(self.field.seat(machine), []).append(machine)
        # In the middle of a turn, who is asked depends on the plans (base-2).
        hidden, final = state.phase != "plan", "base-2" if state.phase in FINAL_ANSWERS else None
        return {
            seat: Ask(order_validation.KINDS[state.phase], detail={"machines": own}, hidden=hidden, final_by=final)
            for seat, own in asked.items()
        }

    def check_order(self, state: Battle, seat: str, order: object) -> Order | MasterOrder:
        if state.sheet and seat == MASTER:
            return entries.checked_order(self.field_in(state), state.sheet, order)
        return order_validation.checked_order(self.field_in(state).during(state), state, seat, order)

    def harmless_order(self, state: Battle, seat: str) -> Data:
        return {RULINGS if seat == MASTER else order_validation.KINDS[state.phase]: {}}

    def resolve(self, state: Battle, orders: Mapping[str, Any], step: Step) -> Battle:
        if state.sheet and MASTER in orders:
            return play.follow(self.field_in(state), state, state.sheet, orders[MASTER], step)
        turn, answers = Turn(self.field_in(state), state, step), order_validation.answers_in(orders.values())
        if state.phase == "plan":
            sequence.take_plans(turn, answers)
            for seat in sorted(seat for seat, order in orders.items() if order.accept_resignation):
                resignation.accept(turn, seat)
            resignation.lapse(turn)
            sequence.update_status(turn)
            if turn.battle.asked or turn.battle.ending:
                return turn.battle
            answers = {}  # The plans have been taken.
        if self.setup.scenario.by_hand:
            return play.play_on(turn.field, turn.battle, answers, step)
        sequence.resolve_phases(turn, answers)
        return turn.battle

    def check_act(self, state: Battle, seat: str, act: object) -> BattleAct:
        checked = order_validation.typed(act, BattleAct)
        if checked.roll and checked == BattleAct(roll=checked.roll):
            return BattleAct(roll=occasions.checked(self.field, checked.roll))
        if state.awaits_master:
            raise OrderError(MASTER_IS_RULING, field="act", rule="base-15")
        if checked.dazzle and checked == BattleAct(checked.dazzle):
            dazzle.check(self.field_in(state).during(state), state, seat, checked.dazzle)
        else:
            resignation.check(self.field_in(state), state, seat, checked)
        return checked

    def apply_act(self, state: Battle, seat: str, act: BattleAct, step: Step) -> Battle:
        turn = Turn(self.field_in(state), state, step)
        if act.roll:
            occasions.roll_as_asked(turn, seat, act.roll)
            return state
        if act.dazzle:
            logged = len(step.events)
            dazzle.flash(turn, state, act.dazzle.machine, act.dazzle.target)
            occasions.roll_after(turn, step.events[logged:])
            return turn.battle
        resignation.apply(turn, seat, act)
        sequence.update_status(turn)
        return turn.battle

    def forfeit(self, state: Battle, seats: tuple[str, ...], step: Step) -> Battle:
        turn = Turn(self.field_in(state), play.before_a_change(state), step)
        resignation.withdraw(turn, seats, "forfeited", "table-11")
        sequence.update_status(turn)
        return turn.battle

    def result(self, state: Battle) -> Data | None:
        return None if state.ending is None else as_data(state.ending)

    def view(self, state: Battle, viewer: Viewer) -> Data:
        view: Data = msgspec.to_builtins(view_of(self.field_in(state), state, viewer))
        return view

    def adjustables(self, state: Battle) -> Mapping[str, Adjustable]:
        return amending.adjustables(self.field_in(state), state)

    def adjustables_in_words(self, state: Battle, viewer: Viewer) -> Mapping[str, Adjustable]:
        return {} if state.choosing else amending.adjustables(self.field_in(state), state, past_too=True)

    def amend(self, state: Battle, changes: Mapping[str, int], step: Step) -> Battle:
        turn = Turn(self.field_in(state), play.before_a_change(state), step)
        amending.amend(turn, changes)
        return turn.battle

    def refit(self, state: Battle, previous: "BattleRules", step: Step) -> Battle:
        if self.setup.scenario.guided != previous.setup.scenario.guided:
            raise OrderError(FIXED_START, field="setup")
        if self.setup.scenario.by_hand != previous.setup.scenario.by_hand:
            raise OrderError(FIXED_STEPS, field="setup", rule="base-15")
        refitting.require_same_seating(self.field, previous.field)
        field = self.field_in(state)
        turn = Turn(field, refitting.on_the_new_map(field, play.before_a_change(state)), step)
        refitting.refit(turn)
        return turn.battle

    def seat_name(self, seat: str) -> object:
        return summaries.seat_name(self.field, seat)

    def narrate(self, event: Data, viewer: Viewer) -> Message | None:
        return events.narrate(self.field, event, viewer)

    def describe_terms(self) -> list[Message]:
        field = self.field
        return [*summaries.terms_in_words(field), *costs_in_words(field), *additions_in_words(field)]

    def describe_result(self, result: Data) -> Message:
        return summaries.ending_in_words(self.field, msgspec.convert(result, Ending))

    def describe_order(self, order: Data, seat: str) -> Message:
        if RULINGS in order:
            return rulings.order_in_words(order_validation.typed(order, MasterOrder))
        return summaries.order_in_words(self.field, order_validation.typed(order, Order))
