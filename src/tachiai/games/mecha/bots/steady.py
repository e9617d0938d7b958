"""The `steady` bot. It closes to its best range, faces the enemy, aims, and spends what is left on defence."""

import random
from functools import cache

from msgspec.structs import replace

from tachiai.core.events import Data
from tachiai.core.history import as_data
from tachiai.core.requests import Request
from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.arming import Arming, armings, worth_of
from tachiai.games.mecha.bots.knowledge import Knowledge, knowledge_in
from tachiai.games.mecha.bots.steering import course
from tachiai.games.mecha.needs import to_block, to_evade
from tachiai.games.mecha.orders import Plan, Standing
from tachiai.games.mecha.phases import parries, reactions, targets
from tachiai.games.mecha.planning.routes import Route
from tachiai.games.mecha.planning.thrust import Tanks, end_of
from tachiai.games.mecha.state import Machine

WHIM = 0.6
CAUTION = 0.3
"""How much the enemy's best attack at a range counts against one's own."""
WORTH_A_SHOT = 0.6
THREATENED_WITHIN = 12
MOST_EVASION = 2
PROPELLANT_RESERVE = 20


class SteadyBot:
    def __init__(self, seed: int | None) -> None:
        self.chance = random.Random(seed)

    def choose(self, view: Data, request: Request) -> Data:
        known = knowledge_in(view, request)
        answers = {machine.id: self._answer(known, machine, request.kind) for machine in known.asked}
        order: Data = {request.kind: as_data(answers)}
        return order | {"accept_resignation": True} if request.kind == "plans" else order

    def _answer(self, known: Knowledge, machine: Machine, kind: str) -> object:
        """Its own plans have standing orders, so only a plan that a person wrote leads to the later questions."""
        field, battle = known.field, known.battle
        match kind:
            case "targets":
                return targets.by_standing_order(field, battle, machine, None)
            case "reactions":
                return reactions.closing_in(field, battle, machine)
            case "parries":
                return parries.best_parries(field, battle, machine)
        return self._plan(known, machine)

    def _plan(self, known: Knowledge, machine: Machine) -> Plan:
        field, enemy = known.field, _quarry(known, machine)
        frame, spot = field.frame(machine), int(enemy.id not in machine.spotted or not field.has("mecha-11-4"))
        own = list(armings(field, machine, frame.condition(machine).actions - spot))
        theirs = list(armings(field, enemy, field.frame(enemy).condition(enemy).actions))
        armour = field.frame(enemy).body.armour

        @cache
        def worth_at(distance: int) -> float:
            dealt = max((worth_of(field, arming, distance, armour) for arming in own), default=0)
            taken = max((worth_of(field, arming, distance, frame.body.armour) for arming in theirs), default=0)
            return dealt - CAUTION * taken + WHIM * self.chance.random()

        chosen = course(known, machine, enemy, worth_at)
        distance = hexes.distance(chosen.hex, end_of(enemy, enemy.inertia))
        worths = {index: worth_of(field, arming, distance, armour) for index, arming in enumerate(own)}
        ranked = [
            own[index] for index in sorted(worths, key=worths.__getitem__, reverse=True) if worths[index] > WORTH_A_SHOT
        ]
        standing = Standing(enemy.id, "close", "stay", "parry")
        drafts = (_rounded_out(known, machine, arming, chosen.route, distance) for arming in (*ranked, None))
        plans = (replace(draft, spot=spot, look_for=(enemy.id,), standing=standing) for draft in drafts)
        return next((plan for plan in plans if known.is_legal(machine, plan)), Plan(chosen.route.move))


def _quarry(known: Knowledge, machine: Machine) -> Machine:
    field = known.field
    goals = (goal for goal in field.setup.scenario.goals if goal.side == field.side(machine.id))
    wanted = {name for goal in goals if goal.kind == "destroy" for name in goal.machines}
    return min(field.enemies(known.battle, machine), key=lambda enemy: enemy.id not in wanted)


def _rounded_out(known: Knowledge, machine: Machine, arming: Arming | None, route: Route, distance: int) -> Plan:
    """The attack and the move, with the spare thrust and a defence."""
    field, frame = known.field, known.field.frame(machine)
    plan = replace(arming.plan if arming else Plan(), move=route.move)
    spare = Tanks(field, machine).ordinary - route.thrust
    if plan.melee:
        plan, spare = replace(plan, reaction=min(spare, 3)), spare - min(spare, 3)
    propellant = sum(frame.propellant(machine, each) for each in frame.unit.thrusters if each.direction != "T")
    pressed = distance <= THREATENED_WITHIN and propellant > PROPELLANT_RESERVE
    evading = replace(machine, plan=replace(plan, evasion=min(spare, MOST_EVASION) if pressed else 0))
    shield = frame.unit.shield if frame.has_shield(machine) else None
    if shield and to_block(field, evading, shield, "front").number > to_evade(field, evading, "front").number:
        return replace(plan, shield=True)
    return evading.plan
