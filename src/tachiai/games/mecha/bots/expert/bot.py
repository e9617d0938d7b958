"""The `expert` bot. It improves on the plans of `steady`, which also stands in for the enemy and for a lack of time."""

from msgspec.structs import replace

from tachiai.core.events import Data
from tachiai.core.requests import Request
from tachiai.core.searcher import Searcher, SearchTimer
from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.expert.evaluation import PlanEvaluator
from tachiai.games.mecha.bots.expert.guesses import Guess, guesses
from tachiai.games.mecha.bots.expert.search import Search
from tachiai.games.mecha.bots.knowledge import Knowledge
from tachiai.games.mecha.bots.steady import SteadyBot
from tachiai.games.mecha.rules.orders import Plan
from tachiai.games.mecha.rules.plans.thrust import end_of
from tachiai.games.mecha.rules.state import Machine

ENEMIES_WEIGHED = 3
DRAWS = 3
"""How many plans are sampled for the chief enemy. Each of the others has one."""
CLOSING_IN_A_TURN = 5
"""How many hexes two machines can close by in a turn, besides their inertia."""


class ExpertBot(Searcher, SteadyBot):
    def choose(self, view: Data, request: Request) -> Data:
        self._timer = SearchTimer(self.seconds)
        self._guessed: dict[tuple[str, int], list[Guess]] = {}
        self._planned: dict[str, Machine] = {}
        try:
            return super().choose(view, request)
        finally:
            self._guessed, self._planned = {}, {}

    def _plan(self, known: Knowledge, machine: Machine) -> Plan:
        field, usual = known.field, super()._plan(known, machine)
        enemies = _in_contact(known, machine, usual)
        if self._timer.has_run_out or usual.dock or not enemies:
            return usual
        guessed = {enemy.id: self._guesses(known, enemy, DRAWS if enemy is enemies[0] else 1) for enemy in enemies}
        evaluator = PlanEvaluator(field, machine, self._allies(known, machine), guessed)
        has_errand = any(goal.kind == "reach" and machine.id in goal.machines for goal in field.setup.scenario.goals)
        if (best := Search(known, evaluator, usual, self._timer).best(keeps_course=has_errand)) is None:
            return usual
        self._planned[machine.id] = best.moved
        return best.plan

    def _allies(self, known: Knowledge, machine: Machine) -> list[Machine]:
        """The allies where their plans take them. Those yet to plan coast or, for a dazzler, are guessed at."""
        field, allies = known.field, []
        dazzles = any(weapon.dazzle for weapon in field.unit(machine).weapons)
        for ally in known.battle.active():
            if ally.id != machine.id and field.side(ally.id) == field.side(machine.id):
                coasting = replace(ally, hex=end_of(ally, ally.inertia))
                allies.append(
                    self._planned.get(ally.id) or (self._guesses(known, ally, 1)[0].machine if dazzles else coasting)
                )
        return allies

    def _guesses(self, known: Knowledge, other: Machine, draws: int) -> list[Guess]:
        if (other.id, draws) not in self._guessed:
            self._guessed[other.id, draws] = guesses(known, other, super()._plan, draws)
        return self._guessed[other.id, draws]


def _in_contact(known: Knowledge, machine: Machine, usual: Plan) -> list[Machine]:
    """The enemies that could be in range after the move, its target first. Empty if that is a building."""
    field, quarry = known.field, known.battle.machines.get(usual.standing.target or "")
    if quarry is None:
        return []
    reach = field.tables.fire.ranges[-1] + CLOSING_IN_A_TURN
    near = [
        enemy
        for enemy in field.enemies(known.battle, machine)
        if field.range(machine, enemy) <= reach + hexes.length(hexes.minus(machine.inertia, enemy.inertia))
    ]
    return [quarry, *(enemy for enemy in near if enemy.id != quarry.id)][:ENEMIES_WEIGHED] if near else []
