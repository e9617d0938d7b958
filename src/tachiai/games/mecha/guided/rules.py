"""A battle that begins with the guided start. From turn 1 it is the ordinary battle that the choices describe."""

import copy
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import msgspec
from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.core.events import Data, Viewer
from tachiai.core.protocol import Adjustable
from tachiai.core.requests import Ask
from tachiai.core.step import Step
from tachiai.games.mecha.content.scenario import Setup
from tachiai.games.mecha.guided import narration, validation
from tachiai.games.mecha.guided.choices import Choices, StartOrder
from tachiai.games.mecha.guided.final_setup import settled
from tachiai.games.mecha.guided.referee import StartReferee
from tachiai.games.mecha.narration.house_terms import additions_in_words
from tachiai.games.mecha.narration.summaries import terms_in_words
from tachiai.games.mecha.rules.battle_rules import FIXED_START, BattleRules
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.order_validation import typed
from tachiai.games.mecha.rules.state import Battle
from tachiai.text import Message

FIELDS_KEPT = 64


def rules_for(setup: Setup) -> BattleRules:
    return GuidedRules(setup) if setup.scenario.guided else BattleRules(setup)


class GuidedRules(BattleRules):
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.field = self._unchosen = Battlefield(settled(setup, Choices()))
        self._informed = lru_cache(FIELDS_KEPT)(self._inform)

    def _inform(self, chosen: bytes) -> "GuidedRules":
        informed, choices = copy.copy(self), msgspec.json.decode(chosen, type=Choices)
        informed.field = Battlefield(settled(self.setup, choices)) if choices.units else self._unchosen
        return informed

    def _knowing(self, choices: Choices) -> "GuidedRules":
        return self._informed(msgspec.json.encode(choices, order="sorted"))

    def during(self, state: Battle) -> "GuidedRules":
        """The same rules, whose `field` has the machines and the map that were chosen."""
        return self._knowing(state.choices or Choices())

    def _waiting(self, choices: Choices) -> Battle:
        """The state during the start, in which no machine is on the map yet."""
        opening = self._knowing(choices).field.opening()
        machines = {name: replace(machine, entering=True) for name, machine in opening.machines.items()}
        return Battle(1, "field", machines, choices=choices)

    def start(self, step: Step) -> Battle:
        return self._waiting(Choices())

    def asks(self, state: Battle) -> Mapping[str, Ask]:
        if (choices := state.choosing) and not state.ending:
            return validation.asks(self.field_in(state), choices)
        return super().asks(state)

    def check_order(self, state: Battle, seat: str, order: object) -> Any:
        if choices := state.choosing:
            return validation.checked(self.field_in(state), choices, validation.machine_of(self.field, seat), order)
        return super().check_order(state, seat, order)

    def harmless_order(self, state: Battle, seat: str) -> Data:
        if choices := state.choosing:
            return validation.harmless(self.field_in(state), choices, validation.machine_of(self.field, seat))
        return super().harmless_order(state, seat)

    def resolve(self, state: Battle, orders: Mapping[str, Any], step: Step) -> Battle:
        if not state.choosing:
            return super().resolve(state, orders, step)
        answers = {validation.machine_of(self.field, seat): order for seat, order in orders.items()}
        choices = StartReferee(self.field_in(state), state.choosing, step).take(answers)
        if choices.stage != "done":
            return self._waiting(choices)
        return replace(self.opening(self._knowing(choices).field, step), choices=choices)

    def adjustables(self, state: Battle) -> Mapping[str, Adjustable]:
        """Nothing can be adjusted during the start. A mistake in it is put right by going back."""
        return {} if state.choosing else super().adjustables(state)

    def refit(self, state: Battle, previous: BattleRules, step: Step) -> Battle:
        if self.setup.scenario.map != previous.setup.scenario.map:
            raise OrderError(FIXED_START, field="setup")
        refitted = super().refit(state, previous, step)
        return self._waiting(state.choosing) if state.choosing and not state.ending else refitted

    def narrate(self, event: Data, viewer: Viewer) -> Message | None:
        return narration.narrate(self.setup, event) or super().narrate(event, viewer)

    def describe_terms(self) -> list[Message]:
        field = self._unchosen
        return [*terms_in_words(field), *additions_in_words(field), *narration.terms_in_words(self.setup)]

    def describe_order(self, order: Data, seat: str) -> Message:
        if order.keys() & set(StartOrder.__struct_fields__):
            return narration.choice_in_words(self.setup, typed(order, StartOrder))
        return super().describe_order(order, seat)
