"""A whole plan, legal or not: what it costs, where it leads and what is wrong with it (mecha-5-2a)."""

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.kinds import hex_meant
from tachiai.games.mecha.content.unit_checks import not_among
from tachiai.games.mecha.field import Field
from tachiai.games.mecha.orders import Outcome, Plan, Points
from tachiai.games.mecha.planning.attacks import checked_fire, checked_melee, shares
from tachiai.games.mecha.planning.faults import Faults
from tachiai.games.mecha.planning.hands import after_swaps, swap_actions
from tachiai.games.mecha.planning.thrust import Burn, as_move, burn_for, end_of
from tachiai.games.mecha.state import Machine
from tachiai.text import Message


class Review(Struct, frozen=True):
    after: Machine
    """As it will stand after its move if nothing is in the way, with its plan filled in."""
    burn: Burn
    actions: int


def review(field: Field, machine: Machine, plan: Plan, faults: Faults) -> Review:
    frame = field.frame(machine)
    plan = replace(plan, move=as_move(plan.move), pp=_points(field, machine, plan, faults))
    burn = burn_for(field, machine, plan, faults)
    after = burn.applied_to(after_swaps(field, machine, plan, faults), end_of(machine, burn.inertia))
    actions = actions_of(field, plan)
    if actions > (have := frame.condition(machine).actions):
        faults.refuse(
            "", Message("The plan takes {used} actions, but there are {have}.", used=actions, have=have), "base-3"
        )
    if plan.fire and plan.melee and field.has("mecha-12-1"):
        faults.refuse("melee", Message("A plan has fire or melee, never both."), "mecha-12-1")
    if plan.shield and not frame.has_shield(machine):
        faults.refuse("shield", Message("There is no working shield to block with."), "mecha-5-2e")
    _check_names(field, plan, faults)
    propellant = sum(frame.propellant(after, thruster) for thruster in frame.unit.thrusters)
    plan = replace(
        plan,
        fire=plan.fire and checked_fire(field, after, plan, plan.fire, faults),
        melee=plan.melee and checked_melee(field, after, plan, plan.melee, faults),
        outcome=Outcome(after.hex, after.facing, hexes.as_directions(after.inertia)[:99], propellant),
    )
    if mistaken := mistaken_in(plan):
        complain = faults.warn if field.has("mecha-5-2b") else faults.refuse
        for key in mistaken:
            complain(
                f"stated.{key}", Message("The move gives {value}.", value=getattr(plan.outcome, key) or 0), "mecha-5-2b"
            )
    return Review(replace(after, plan=plan), burn, actions)


def actions_of(field: Field, plan: Plan) -> int:
    firing = sum(1 + shot.aim for shot in plan.fire.shots) if plan.fire else 0
    return firing + (plan.melee.blows if plan.melee else 0) + plan.spot + swap_actions(field, plan)


def mistaken_in(plan: Plan) -> list[str]:
    """What a filled-in plan states that its move does not give (mecha-5-2b)."""
    stated = plan.stated
    if stated is None:
        return []
    meant = replace(
        stated,
        hex=stated.hex and hex_meant(stated.hex),
        inertia=stated.inertia and hexes.as_directions(hexes.from_directions(stated.inertia)),
    )
    return [key for key in Outcome.__struct_fields__ if getattr(meant, key) not in (None, getattr(plan.outcome, key))]


def _points(field: Field, machine: Machine, plan: Plan, faults: Faults) -> Points:
    have = field.points(machine)
    if plan.pp is None or not field.has("mecha-5-2a"):
        uses = 1 + bool(plan.fire or plan.strike) + bool(plan.spot)
        share = shares(have, uses)[-1]
        hit, spot = share if plan.fire or plan.strike else 0, share if plan.spot else 0
        return Points(hit, have - hit - spot, spot)
    if (used := plan.pp.hit + plan.pp.defence + plan.pp.spot) > have:
        faults.refuse("pp", Message("The plan takes {used} PP, but there is {have}.", used=used, have=have), "base-5")
    return plan.pp


def _check_names(field: Field, plan: Plan, faults: Faults) -> None:
    named = [("look_for", name, ()) for name in plan.look_for]
    standing = [
        ("standing.target", plan.standing.target, ("nearest",)),
        ("standing.cover", plan.standing.cover, ("allies", "stay")),
    ]
    for key, name, words in (*named, *standing):
        if name is not None and name not in words and name not in field.entrants:
            faults.refuse(key, not_among(name, [*field.entrants, *words]), "base-2")
