"""What a draft plan would do, legal or not, from nothing but what the viewer knows."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.errors import FaultyOrderError, OrderError, Problem
from tachiai.core.events import Viewer
from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.unit import FormName
from tachiai.games.mecha.content.unit_checks import not_among
from tachiai.games.mecha.content.values import Count, Direction, Id, WrittenHex, hex_meant
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.attack_numbers import arcs_of, reaches, solution, weapon_of
from tachiai.games.mecha.rules.attack_odds import AttackOdds, attack_odds
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.events import Need
from tachiai.games.mecha.rules.obstacles import longest_range
from tachiai.games.mecha.rules.order_validation import typed
from tachiai.games.mecha.rules.orders import COAST, Melee, OrderPart, Plan, Shot
from tachiai.games.mecha.rules.phases.spot import attempts
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.plans.forms import outfitted
from tachiai.games.mecha.rules.plans.ground_moves import flies
from tachiai.games.mecha.rules.plans.ground_routes import ground_routes
from tachiai.games.mecha.rules.plans.moves import in_moving_form
from tachiai.games.mecha.rules.plans.review import review
from tachiai.games.mecha.rules.plans.space_routes import Route, engines_of, reachable, route_to
from tachiai.games.mecha.rules.plans.surplus import warn_of_surplus
from tachiai.games.mecha.rules.plans.thrust import ThrustSupply, end_of, launched, path_of
from tachiai.games.mecha.rules.plans.warnings import warn_of_attack, warn_of_losses, warn_of_move
from tachiai.games.mecha.rules.remotes.control import muzzle, pp_cost
from tachiai.games.mecha.rules.remotes.placement import hexes_within, plan_limits
from tachiai.games.mecha.rules.state import Battle, Drone, Machine
from tachiai.games.mecha.rules.target_numbers import to_spot
from tachiai.games.mecha.view import Stores, as_known, knows, stores_of
from tachiai.text import Message, as_name, plainly


class Query(OrderPart, frozen=True):
    machine: Id
    plan: dict[str, Any] = msgspec.field(default_factory=dict)
    to: WrittenHex | None = None
    facing: Direction | None = None
    """With `to` or `facing`, the plan's move is replaced by the cheapest that ends so."""
    reachable: bool = False
    altitude: Count | None = None
    """The altitude at which `to` and `reachable` end, for a machine that can fly. By default, its present one."""


class Remark(Struct, frozen=True, omit_defaults=True):
    field: str
    rule: str | None
    text: dict[str, str]
    """The message in each language."""
    plain: dict[str, str] | None = None
    """The same for a page, where `text` names ids."""


class Budget(Struct, frozen=True):
    have: int
    left: int
    """Less than 0 if the plan takes too much."""


class PlanPreview(Struct, frozen=True):
    plan: Plan
    """The draft with its defaults filled in, as it would be sealed."""
    path: tuple[Hex, ...]
    hex: Hex
    facing: int
    inertia: str
    altitude: int
    form: FormName
    remotes: dict[str, Drone]
    drift: tuple[Hex, ...]
    """The path that inertia would then give in the next turn."""
    walk: Budget
    thrust: Budget
    turners: Budget
    actions: Budget
    points: Budget
    stores: Stores
    """What the machine has left after the move and the swaps, and before any shot."""
    arc: dict[Hex, int]
    """The hexes that the planned attack covers, with its unmodified hit number in each."""
    spotting: dict[str, Need]
    prospects: tuple[AttackOdds, ...]
    """The attack's odds against each enemy. Like `spotting`, they assume that every enemy coasts."""
    reachable: dict[Hex, dict[int, Route]] | None
    placings: dict[str, tuple[Hex, ...]] | None
    """With `reachable`: where the plan can put each remote weapon."""
    problems: tuple[Remark, ...]
    warnings: tuple[Remark, ...]


class Departure(Struct, frozen=True):
    """All that a plan's routes depend on, on one battlefield."""

    machine: Machine
    """With its starting inertia, and in the form that moves."""
    kept_turns: int
    altitude: int | None
    """Where the routes end. None in space, or for as high as the machine is."""


def preview(field: Battlefield, state: Battle, viewer: Viewer, data: object, with_arc: bool = True) -> PlanPreview:
    """The arc is most of the work, so a caller that may not need it can leave it empty, and use `arc_of`."""
    field = field.during(state)
    battle, query = as_known(field, state, viewer), typed(data, Query)
    own = [machine.id for machine in battle.active() if knows(field, machine.id, viewer)]
    if battle.phase != "plan" or battle.ending:
        raise OrderError(Message("Plans are not being written now."), field="query", rule="base-2")
    if query.machine not in own:
        raise OrderError(not_among(query.machine, own), field="machine", rule="base-2")
    start, faults = battle.machines[query.machine], Faults()
    draft = _drafted(query, faults)
    machine, moving = launched(field, start, draft, Faults()), departure_of(field, start, draft).machine
    plan = _steered(field, machine, moving, draft, query, faults)
    reviewed = review(field, machine, plan, faults)
    after, supply, actions = reviewed.after, ThrustSupply(field, moving), field.condition(machine).actions
    coasted = {each.id: replace(each, hex=end_of(each, each.inertia)) for each in battle.active()}
    expected, path = replace(battle, machines=coasted | {after.id: after}), reviewed.travel.path
    warn_of_move(field, expected, after, reviewed.travel, faults)
    warn_of_attack(field, expected, after, faults)
    warn_of_losses(field, machine, reviewed, faults)
    warn_of_surplus(field, plan, after.plan, faults)
    walk = stores_of(field, moving).walk
    spent, points = after.plan.points, field.points(machine) - pp_cost(field, after, after.plan)
    return PlanPreview(
        plan=after.plan,
        path=path,
        hex=after.hex,
        facing=after.facing,
        inertia=hexes.as_directions(after.inertia),
        altitude=after.altitude,
        form=after.form,
        remotes=after.remotes,
        walk=Budget(walk, walk - reviewed.travel.walked),
        drift=path_of(after, after.inertia),
        thrust=Budget(supply.ordinary, supply.ordinary - reviewed.travel.thrust),
        turners=Budget(supply.turners, supply.turners - reviewed.travel.turners),
        actions=Budget(actions, actions - reviewed.actions),
        points=Budget(field.points(machine), points - spent.hit - spent.defence - spent.spot),
        stores=stores_of(field, after),
        arc=arc_of(field, attacker_of(field, start, plan)) if with_arc else {},
        spotting={enemy.id: to_spot(field, after, enemy) for enemy in attempts(field, expected, after)},
        prospects=tuple(attack_odds(field, expected, after, enemy) for enemy in field.enemies(expected, after)),
        reachable=routes_from(field, departure_of(field, start, plan, query.altitude)) if query.reachable else None,
        placings=placings_of(field, start, plan) if query.reachable else None,
        problems=_remarks(faults.errors),
        warnings=_remarks(faults.warnings),
    )


def _drafted(query: Query, faults: Faults) -> Plan:
    """The draft without any key that cannot be read."""
    try:
        return typed(query.plan, Plan)
    except FaultyOrderError as error:
        faults.errors += error.problems
        unreadable = {problem.path[0] for problem in error.problems if problem.path}
    try:
        return typed({key: value for key, value in query.plan.items() if key not in unreadable}, Plan)
    except FaultyOrderError:
        return COAST


def _steered(field: Battlefield, machine: Machine, moving: Machine, plan: Plan, query: Query, faults: Faults) -> Plan:
    """The plan with the cheapest move to where the query asks. `moving` is the machine in the form that moves."""
    if query.to is None and query.facing is None and (query.altitude is None or query.reachable):
        return plan
    drafted = review(field, machine, plan, Faults()).after
    place = hex_meant(query.to) if query.to else drafted.hex
    if field.on_ground:
        if query.altitude is None and not query.to:
            query = replace(query, altitude=drafted.altitude if field.is_airborne(drafted) else 0)
        routes = routes_from(field, departure_of(field, machine, plan, query.altitude)).get(place, {})
        cheapest = min(routes.values(), key=lambda each: (each.thrust, each.walk, len(each.move)), default=None)
        route = routes.get(query.facing) if query.facing else cheapest
    else:
        engines = engines_of(field, moving, plan.reaction_turns)
        route = route_to(engines, moving, place, query.facing) if not query.to or field.board.has(place) else None
    if route is None:
        rule = "base-13" if field.on_ground else "base-4"
        faults.refuse("move", Message("No move ends in that hex with that facing."), rule)
    return replace(plan, move=route.move) if route else plan


def departure_of(field: Battlefield, machine: Machine, plan: Plan, altitude: int | None = None) -> Departure:
    machine = launched(field, machine, plan, Faults())
    moving = in_moving_form(machine, outfitted(field, machine, plan, Faults()), plan)
    if not field.on_ground:
        return Departure(moving, plan.reaction_turns, None)
    landing = plan.transform == "after" and not flies(field, outfitted(field, moving, plan, Faults()))
    return Departure(moving, plan.reaction_turns, 0 if landing else altitude)


def routes_from(field: Battlefield, departure: Departure) -> dict[Hex, dict[int, Route]]:
    """The cheapest move to each hex of the map and each facing."""
    machine = departure.machine
    if field.on_ground:
        return ground_routes(field, machine, departure.altitude, kept_turns=departure.kept_turns)
    routes = reachable(engines_of(field, machine, departure.kept_turns), machine)
    return {place: by_facing for place, by_facing in routes.items() if field.board.has(place)}


def placings_of(field: Battlefield, machine: Machine, plan: Plan) -> dict[str, tuple[Hex, ...]]:
    """Where the plan can put each remote weapon."""
    machine = launched(field, machine, plan, Faults())
    return hexes_within(field, plan_limits(field, machine, review(field, machine, plan, Faults()).after))


def attacker_of(field: Battlefield, machine: Machine, plan: Plan) -> Machine:
    """The machine as the plan leaves it, without what has no bearing on its arc."""
    after = review(field, launched(field, machine, plan, Faults()), plan, Faults()).after
    fire, strike = after.plan.fire, after.plan.strike
    sources = tuple(dict.fromkeys(Shot(remote=shot.remote) for shot in fire.shots)) if fire else ()
    attack = Plan(fire=fire and replace(fire, shots=sources), melee=strike and Melee(strike.method))
    return replace(after, burnt={}, plan=attack)


def arc_of(field: Battlefield, machine: Machine) -> dict[Hex, int]:
    """`machine` comes from `attacker_of`."""
    fire, strike, arc = machine.plan.fire, machine.plan.strike, dict[Hex, int]()
    if fire:
        reach = longest_range(field, weapon_of(field, machine, fire))
        for shot in {shot.remote: shot for shot in fire.shots}.values():
            source = muzzle(machine, shot)
            for place in _covered(field, source, reach, arcs_of(field, source, fire)):
                if solved := solution(field, source, fire, place):
                    arc[place] = max(solved.hit, arc.get(place, 0))
    if strike:
        method = field.hardware(machine).methods[strike.method]
        its = field.tables.melee.reaches[method.reach]
        for place in _covered(field, machine, its.range, [its.arc]):
            if reaches(field, machine, method.id, place):
                arc.setdefault(place, method.hit)
    return arc


def _covered(field: Battlefield, source: Machine, reach: int, arcs: Iterable[str]) -> Iterator[Hex]:
    """The map's hexes in these arcs. Only they are worth trying an attack on."""
    hours = {hour for arc in arcs for hour in field.tables.arcs[arc]}
    steps = (step for step in hexes.within(reach) if hexes.hour_of(step, source.facing) in hours)
    return filter(field.board.has, (hexes.shifted(source.hex, step) for step in steps))


def _remarks(problems: Iterable[Problem]) -> tuple[Remark, ...]:
    return tuple(map(_remark, problems))


def _remark(problem: Problem) -> Remark:
    text, plain = as_name(problem.message), as_name(plainly(problem.message))
    return Remark(problem.field, problem.rule, text, None if plain == text else plain)
