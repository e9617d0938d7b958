"""The plans of all of a seat's machines. Each is searched for in turn, knowing those that are already made."""

from msgspec.structs import replace

from tachiai.core.searcher import SearchTimer
from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.expert.attack_values import AttackValues
from tachiai.games.mecha.bots.expert.dazzles import best_phase
from tachiai.games.mecha.bots.expert.declarations import wary
from tachiai.games.mecha.bots.expert.evaluation import PlanEvaluator
from tachiai.games.mecha.bots.expert.exchanges import Exchanges
from tachiai.games.mecha.bots.expert.guesses import Guess, Guesser
from tachiai.games.mecha.bots.expert.search import Search
from tachiai.games.mecha.bots.expert.stakes import Stakes
from tachiai.games.mecha.bots.knowledge import Knowledge, after
from tachiai.games.mecha.rules.attack_numbers import is_dazzling
from tachiai.games.mecha.rules.orders import Plan
from tachiai.games.mecha.rules.plans.thrust import end_of
from tachiai.games.mecha.rules.state import Machine

ENEMIES_WEIGHED = 3
CLOSING_IN_A_TURN = 5
"""How many hexes two machines can close by in a turn, besides their inertia."""


class SidePlanner:
    def __init__(self, known: Knowledge, usual: dict[str, Plan], guesser: Guesser, timer: SearchTimer) -> None:
        """`usual` has the plan that `steady` would make for each machine."""
        self.known, self.field, self.usual, self.guesser, self.timer = known, known.field, usual, guesser, timer
        self.attacks, self.stakes = AttackValues(known.field), Stakes(known, known.field.side(known.asked[0].id))
        self._moved: dict[str, Machine] = {}

    def plans(self) -> dict[str, Plan]:
        """Those that a goal hangs on go first, so that the others know where to cover them, and dazzlers last."""
        ordered = sorted(self.known.asked, key=lambda each: (each.id not in self.stakes.wards, self._dazzles(each)))
        return {machine.id: self._plan(machine) for machine in ordered}

    def _dazzles(self, machine: Machine) -> bool:
        return any(weapon.dazzle for weapon in self.field.unit(machine).weapons)

    def _plan(self, machine: Machine) -> Plan:
        usual, enemies = self.usual[machine.id], self._in_contact(machine)
        if self.timer.has_run_out or usual.dock or not enemies:
            return usual
        guessed = {each.id: [Guess(self.guesser.likeliest(each), 1)] for each in enemies}
        guessed[enemies[0].id] = self.guesser.wide(enemies[0])
        exchanges = Exchanges(self.attacks, self.stakes, self._allies(machine))
        evaluator = PlanEvaluator(self.known, exchanges, machine, guessed)
        best = Search(self.known, evaluator, usual, self.timer).best(keeps_course=machine.id in self.stakes.runners)
        if best is None:
            return usual
        plan = self._with_orders(evaluator, best.moved, best.target)
        self._moved[machine.id] = replace(best.moved, plan=plan)
        return replace(plan, outcome=None)

    def _with_orders(self, evaluator: PlanEvaluator, moved: Machine, target: str) -> Plan:
        """The plan with its target and standing orders. Its reaction, cover and parries wait for the declarations."""
        plan = moved.plan
        guard = None if self.field.has("mecha-19-1a") else plan.standing.guard
        standing = replace(plan.standing, target=target, reaction=None, cover=None, guard=guard)
        if is_dazzling(self.field, moved):
            phase = best_phase(self.field, evaluator.machine, moved, self.known.battle.machines[target])
            standing = replace(standing, dazzle=phase)
        watched = (evaluator.saved(moved)[1], target) if plan.cover else (target,)
        return replace(plan, look_for=tuple(dict.fromkeys(watched)), standing=standing)

    def _allies(self, machine: Machine) -> list[Machine]:
        field = self.field
        allies = (each for each in self.known.battle.active() if field.side(each.id) == self.stakes.side)
        return [self._after_its_move(ally, machine) for ally in allies if ally.id != machine.id]

    def _after_its_move(self, ally: Machine, planner: Machine) -> Machine:
        """An ally where its plan takes it. Another seat's coasts, unless it is a ward or a dazzler counts on it."""
        if ally.id in self.usual and ally.id not in self._moved:
            self._moved[ally.id] = after(self.field, ally, self.usual[ally.id]) or ally
        if ally.id in self._moved:
            return self._moved[ally.id]
        if ally.id in self.stakes.wards or self._dazzles(planner):
            return self.guesser.likeliest(ally)
        return replace(ally, hex=end_of(ally, ally.inertia), plan=wary(self.field, ally))

    def _in_contact(self, machine: Machine) -> list[Machine]:
        """The enemies that could be in range after the move, its target first. Empty if that is a building."""
        field, battle = self.field, self.known.battle
        quarry = battle.machines.get(self.usual[machine.id].standing.target or "")
        if quarry is None:
            return []
        reach = field.tables.fire.ranges[-1] + CLOSING_IN_A_TURN
        near = [
            enemy
            for enemy in field.enemies(battle, machine)
            if field.range(machine, enemy) <= reach + hexes.length(hexes.minus(machine.inertia, enemy.inertia))
        ]
        return [quarry, *(enemy for enemy in near if enemy.id != quarry.id)][:ENEMIES_WEIGHED] if near else []
