"""The `steady` bot. It moves to where it can do most harm for the least, and then plays the odds from there."""

import random

from msgspec.structs import replace

from tachiai.core.events import Data
from tachiai.core.history import as_data
from tachiai.core.requests import Request
from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.attacks import hidden_blows
from tachiai.games.mecha.bots.engagement import Engagement
from tachiai.games.mecha.bots.firepower import Firepower
from tachiai.games.mecha.bots.forecast import Forecast, forecast
from tachiai.games.mecha.bots.forms import change_of_form, rendezvous
from tachiai.games.mecha.bots.knowledge import Knowledge, knowledge_in
from tachiai.games.mecha.bots.moves import Course, course
from tachiai.games.mecha.bots.patience import set_aside
from tachiai.games.mecha.bots.tactics import Tactics
from tachiai.games.mecha.content.scenario import Goal
from tachiai.games.mecha.guided.bots import steadily
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.orders import RULINGS, Placement, Plan, StandingOrders
from tachiai.games.mecha.rules.phases import parries, reactions, targets
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.plans.forms import outfitted
from tachiai.games.mecha.rules.plans.ground_moves import flies
from tachiai.games.mecha.rules.plans.review import actions_of
from tachiai.games.mecha.rules.remotes.close_order import closing_on, on_its_target
from tachiai.games.mecha.rules.remotes.placement import plan_limits, shift_limits
from tachiai.games.mecha.rules.state import Machine

THREATENED_WITHIN = 10


class SteadyBot:
    def __init__(self, seed: int | None) -> None:
        self.chance = random.Random(seed)

    def choose(self, view: Data, request: Request) -> Data:
        if request.kind == RULINGS:
            return {RULINGS: {}}  # In the master's seat, a bot accepts the referee's answers (base-15).
        if view["start"]:
            return steadily(view, request, self.chance)
        known = knowledge_in(view, request)
        answers = {machine.id: self._answer(known, machine, request.kind) for machine in known.asked}
        order: Data = {request.kind: as_data(answers)}
        return order | {"accept_resignation": True} if request.kind == "plans" else order

    def _answer(self, known: Knowledge, machine: Machine, kind: str) -> object:
        """One machine's answer. The bot's plans have standing orders, so only a person's leads to later questions."""
        field, battle = known.field, known.battle
        match kind:
            case "targets":
                return targets.by_standing_order(field, battle, machine, None)
            case "reactions":
                hands = on_its_target(field, battle, machine, reactions.hands_in_play(field, machine))
                return replace(reactions.closing_in(field, battle, machine), remotes=hands)
            case "shifts":
                return on_its_target(field, battle, machine, shift_limits(field, machine))
            case "parries":
                return parries.best_parries(field, battle, machine)
        return self._plan(known, machine)

    def _plan(self, known: Knowledge, machine: Machine) -> Plan:
        field, enemy = known.field, _quarry(known, machine)
        building = _building_to_demolish(known, machine)
        standing = StandingOrders(building or enemy.id, "close", "stay", "parry", "close")
        if (docking := rendezvous(known, machine)) and known.is_legal(machine, docking):
            return replace(docking, standing=standing)
        mark = replace(enemy, hex=building, altitude=field.altitude(building)) if building else enemy
        change = change_of_form(known, machine, mark)
        ready = outfitted(field, machine, change, Faults())
        spot = int(enemy.id not in machine.spotted or not field.has("mecha-11-4"))
        actions = field.condition(machine).actions - spot - actions_of(field, change)
        rested = set_aside(machine, field.unit(ready).melee, known.battle.turn)
        own = Firepower(field, ready, actions, mark, rested)
        if building:
            tactics = Tactics(field, own, Forecast(mark), None, self.chance)
        else:
            threat = Firepower(field, enemy, 0 if enemy.fainted else field.condition(enemy).actions, ready)
            tactics = Tactics(field, own, forecast(field, enemy, ready), threat, self.chance)
        route, end = course(known, machine, tactics, land=not flies(field, ready))
        own = Firepower(field, ready, actions - route.actions, mark, rested) if route.actions else own
        moved = replace(ready, hex=end.hex, facing=end.facing, inertia=end.inertia, altitude=end.altitude)
        engagement = Engagement(tactics, own, Course(route, moved), _others_in_range(known, moved, mark))
        bare = replace(change, move=route.move, spot=spot, look_for=(enemy.id,), standing=standing)
        remotes = _deployment(known, machine, moved, tactics.quarry.machine)
        return _first_legal(known, machine, engagement, replace(bare, remotes=remotes))


def _first_legal(known: Knowledge, machine: Machine, engagement: Engagement, bare: Plan) -> Plan:
    for plan in engagement.plans(bare):
        with_blows = hidden_blows(known.field, engagement.moved, plan) if engagement.distance <= 2 else ()
        for each in (*with_blows, plan, replace(plan, shield=False)):
            if known.is_legal(machine, each):
                return each
    return Plan(bare.move, standing=bare.standing)


def _others_in_range(known: Knowledge, machine: Machine, mark: Machine) -> int:
    """How many enemies could fire on a machine, besides the one that it is fighting."""
    field = known.field
    others = (enemy for enemy in field.enemies(known.battle, machine) if enemy.hex != mark.hex)
    return sum(field.range(machine, enemy) <= THREATENED_WITHIN for enemy in others)


def _deployment(known: Knowledge, machine: Machine, moved: Machine, enemy: Machine) -> dict[str, Placement]:
    """Where remote weapons go: at the enemy once it is within control range, and until then by their machine."""
    field, remotes = known.field, known.field.hardware(moved).remotes
    limits = plan_limits(field, machine, moved)
    if not limits:
        return {}
    if hexes.distance(moved.hex, enemy.hex) <= max(remotes[name].range for name in limits):
        return closing_on(field, known.battle, enemy.hex, enemy.facing, limits)
    out = {name: limit for name, limit in limits.items() if name in machine.remotes}
    return closing_on(field, known.battle, moved.hex, moved.facing, out)


def _goals(field: Battlefield, machine: Machine, kind: str) -> list[Goal]:
    return [goal for goal in field.setup.scenario.goals if (goal.side, goal.kind) == (field.side(machine.id), kind)]


def _quarry(known: Knowledge, machine: Machine) -> Machine:
    wanted = {name for goal in _goals(known.field, machine, "destroy") for name in goal.machines}
    return min(known.field.enemies(known.battle, machine), key=lambda enemy: enemy.id not in wanted)


def _building_to_demolish(known: Knowledge, machine: Machine) -> Hex | None:
    field = known.field
    standing = [
        place for goal in _goals(field, machine, "demolish") for place in goal.hexes if place not in field.fallen
    ]
    return min(standing, key=lambda place: hexes.distance(machine.hex, place), default=None)
