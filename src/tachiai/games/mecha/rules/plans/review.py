"""A whole plan, legal or not: what it costs, where it leads and what is wrong with it (mecha-5-2a)."""

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.unit_checks import not_among
from tachiai.games.mecha.content.values import hex_meant
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.orders import MoveEnd, Plan, Points
from tachiai.games.mecha.rules.plans.attacks import checked_fire, checked_melee, shared_out, shares
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.plans.forms import as_if_docked, form_actions
from tachiai.games.mecha.rules.plans.ground_moves import piloting_actions
from tachiai.games.mecha.rules.plans.moves import planned_move
from tachiai.games.mecha.rules.plans.rams import check_ram
from tachiai.games.mecha.rules.plans.thrust import Travel, as_move
from tachiai.games.mecha.rules.plans.weapon_swaps import swap_actions
from tachiai.games.mecha.rules.remotes.control import is_remote, pp_cost
from tachiai.games.mecha.rules.remotes.placement import deployed
from tachiai.games.mecha.rules.remotes.shots import fire_actions
from tachiai.games.mecha.rules.state import Machine
from tachiai.text import Message


class Review(Struct, frozen=True):
    after: Machine
    """The machine as it will stand after its move if nothing is in the way, with its plan filled in."""
    travel: Travel
    actions: int


def review(field: Battlefield, machine: Machine, plan: Plan, faults: Faults) -> Review:
    plan = replace(plan, move=as_move(plan.move))
    ready, travel = planned_move(field, machine, plan, faults)
    after = as_if_docked(field, travel.applied_to(ready, travel.end(machine)), plan)
    after = deployed(field, machine, after, plan, faults)
    hardware = field.hardware(after)
    plan = shared_out(field, after, replace(plan, pp=_points(field, after, plan, faults)), faults)
    if plan.shield and not hardware.shield(machine):
        faults.refuse("shield", Message("There is no working shield to block with."), "mecha-5-2e")
    _check_names(field, plan, faults)
    check_ram(field, after, plan, faults)
    propellant = sum(hardware.propellant(after, thruster) for thruster in hardware.unit.thrusters)
    fire = plan.fire and checked_fire(field, after, plan, plan.fire, faults)
    actions = actions_of(field, replace(plan, fire=fire or plan.fire)) + piloting_actions(field, travel.manoeuvres)
    if actions > (have := field.condition(machine).actions):
        message = Message("The plan takes {used} actions, but there are {have}.", used=actions, have=have)
        faults.refuse("", message, "base-3")
    altitude = after.altitude if field.on_ground else None
    plan = replace(
        plan,
        fire=fire,
        melee=plan.melee and checked_melee(field, after, plan, plan.melee, faults),
        outcome=MoveEnd(after.hex, after.facing, hexes.as_directions(after.inertia)[:99], propellant, altitude),
    )
    if mistaken := mistaken_in(plan):
        complain = faults.warn if field.has("mecha-5-2b") else faults.refuse
        for key in mistaken:
            complain(
                f"stated.{key}", Message("The move gives {value}.", value=getattr(plan.outcome, key) or 0), "mecha-5-2b"
            )
    return Review(replace(after, plan=plan), travel, actions)


def actions_of(field: Battlefield, plan: Plan) -> int:
    """The actions that a plan takes, without the piloting (C) actions of its move."""
    firing = fire_actions(field, plan.fire) + sum(shot.aim for shot in plan.fire.shots) if plan.fire else 0
    handling = swap_actions(field, plan) + form_actions(field, plan)
    return firing + (plan.melee.blows if plan.melee else 0) + plan.spot + handling


def mistaken_in(plan: Plan) -> list[str]:
    """The keys of a filled-in plan's `stated` that its move does not bear out (mecha-5-2b)."""
    stated = plan.stated
    if stated is None:
        return []
    meant = replace(
        stated,
        hex=stated.hex and hex_meant(stated.hex),
        inertia=stated.inertia and hexes.as_directions(hexes.from_directions(stated.inertia)),
    )
    return [key for key in MoveEnd.__struct_fields__ if getattr(meant, key) not in (None, getattr(plan.outcome, key))]


def _points(field: Battlefield, machine: Machine, plan: Plan, faults: Faults) -> Points:
    have, cost = field.points(machine), pp_cost(field, machine, plan)
    if cost > have and plan.fire and is_remote(field, machine, plan.fire):
        message = Message("A remote attack takes {used} PP, but there is {have}.", used=cost, have=have)
        faults.refuse("fire.weapon", message, "mecha-50a")
    have = max(0, have - cost)
    if plan.pp is None or not field.has("mecha-5-2a"):
        uses = 1 + bool(plan.fire or plan.strike) + bool(plan.spot)
        share = shares(have, uses)[-1]
        hit, spot = share if plan.fire or plan.strike else 0, share if plan.spot else 0
        even = Points(hit, have - hit - spot, spot)
        if plan.pp not in (None, even):
            faults.warn("pp", Message("In this match PP are divided evenly, whatever the plan says."), "mecha-5-2a")
        return even
    if (used := plan.pp.hit + plan.pp.defence + plan.pp.spot) > have:
        faults.refuse("pp", Message("The plan takes {used} PP, but there is {have}.", used=used, have=have), "base-5")
    return plan.pp


def _check_names(field: Battlefield, plan: Plan, faults: Faults) -> None:
    named = [("look_for", name, ()) for name in plan.look_for]
    standing = [
        ("standing.target", None if plan.standing.target in field.buildings else plan.standing.target, ("nearest",)),
        ("standing.cover", plan.standing.cover, ("allies", "stay")),
    ]
    for key, name, words in (*named, *standing):
        if name is not None and name not in words and name not in field.entrants:
            faults.refuse(key, not_among(name, [*field.entrants, *words]), "base-2")
