"""The `steady` bot. It closes to its best range, faces the enemy, aims, and spends what is left on defence."""

import random
from functools import cache

from msgspec.structs import replace

from tachiai.core.events import Data
from tachiai.core.history import as_data
from tachiai.core.requests import Request
from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.attacks import AttackOption, attack_options, hidden_blows, worth_of
from tachiai.games.mecha.bots.forms import change_of_form, rendezvous
from tachiai.games.mecha.bots.knowledge import Knowledge, knowledge_in
from tachiai.games.mecha.bots.moves import course, propellant_of
from tachiai.games.mecha.content.scenario import Goal
from tachiai.games.mecha.content.unit import Weapon
from tachiai.games.mecha.guided.bots import steadily
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.orders import Placement, Plan, StandingOrders
from tachiai.games.mecha.rules.phases import parries, reactions, targets
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.plans.forms import outfitted
from tachiai.games.mecha.rules.plans.ground_moves import flies
from tachiai.games.mecha.rules.plans.review import actions_of
from tachiai.games.mecha.rules.plans.space_routes import Route
from tachiai.games.mecha.rules.plans.thrust import ThrustSupply, end_of
from tachiai.games.mecha.rules.remotes.close_order import closing_on, on_its_target
from tachiai.games.mecha.rules.remotes.placement import plan_limits, shift_limits
from tachiai.games.mecha.rules.state import Machine
from tachiai.games.mecha.rules.target_numbers import to_block, to_evade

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
        own, armour = _attack_options(field, ready, actions, enemy), field.hardware(enemy).body.armour
        theirs = [] if building else _attack_options(field, enemy, field.condition(enemy).actions, machine)

        @cache
        def worth_at(distance: int) -> float:
            dealt = max((worth_of(field, option, distance, armour) for option in own), default=0)
            own_armour = field.hardware(ready).body.armour
            taken = max((worth_of(field, option, distance, own_armour) for option in theirs), default=0)
            return dealt - CAUTION * taken + WHIM * self.chance.random()

        chosen = course(known, machine, mark, worth_at, land=not flies(field, ready))
        own = _attack_options(field, ready, actions - chosen.route.actions, enemy) if chosen.route.actions else own
        moved, ahead = replace(ready, hex=chosen.hex), end_of(mark, mark.inertia)
        distance = hexes.distance(chosen.hex, ahead)
        worths = {index: worth_of(field, option, distance, armour) for index, option in enumerate(own)}
        ranked = [
            own[index] for index in sorted(worths, key=worths.__getitem__, reverse=True) if worths[index] > WORTH_A_SHOT
        ]
        remotes = _deployment(known, machine, moved, replace(mark, hex=ahead))
        for option in (*ranked, None):
            draft = _rounded_out(known, machine, option, chosen.route, distance)
            draft = replace(draft, transform=change.transform, undock=change.undock, stow=change.stow + draft.stow)
            plan = replace(draft, spot=spot, look_for=(enemy.id,), standing=standing, remotes=remotes)
            with_blows = hidden_blows(field, ready, plan) if distance <= 2 else ()
            for each in (*with_blows, plan, replace(plan, shield=False)):
                if known.is_legal(machine, each):
                    return each
        return Plan(chosen.route.move, standing=standing)


def _attack_options(field: Battlefield, machine: Machine, actions: int, enemy: Machine) -> list[AttackOption]:
    """The attacks that a machine could ready, but for a dazzle beam if the enemy is immune."""
    every = attack_options(field, machine, actions)
    return [
        each for each in every if not (enemy.dazzle_proof and isinstance(each.weapon, Weapon) and each.weapon.dazzle)
    ]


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


def _rounded_out(known: Knowledge, machine: Machine, option: AttackOption | None, route: Route, distance: int) -> Plan:
    """A plan of the attack and the move, with the spare thrust spent and a defence chosen."""
    field, hardware = known.field, known.field.hardware(machine)
    plan = replace(option.plan if option else Plan(), move=route.move)
    spare = ThrustSupply(field, machine).ordinary - route.thrust
    if plan.melee:
        plan, spare = replace(plan, reaction=min(spare, 3)), spare - min(spare, 3)
    pressed = distance <= THREATENED_WITHIN and propellant_of(field, machine) > PROPELLANT_RESERVE
    evading = replace(machine, plan=replace(plan, evasion=min(spare, MOST_EVASION) if pressed else 0))
    shield = hardware.shield(machine)
    if shield and to_block(field, evading, shield, "front").number > to_evade(field, evading, "front").number:
        return replace(plan, shield=True)
    return evading.plan
