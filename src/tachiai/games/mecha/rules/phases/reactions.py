"""The phase of reaction and cover moves (base-9)."""

from collections.abc import Mapping

from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.values import hex_meant
from tachiai.games.mecha.rules.attack_numbers import plans_ram, reaches
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.events import Covering, Moved
from tachiai.games.mecha.rules.orders import Placements, Reaction
from tachiai.games.mecha.rules.phases import collisions, form_changes
from tachiai.games.mecha.rules.phases.destinations import cover_options, melee_target, reaction_destinations
from tachiai.games.mecha.rules.phases.shifts import send
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.remotes.close_order import on_its_target
from tachiai.games.mecha.rules.remotes.placement import MoveLimit, filled_in, placed, reaction_limits
from tachiai.games.mecha.rules.state import Battle, Cover, Machine
from tachiai.games.mecha.rules.turn import Turn
from tachiai.text import Message

STAY = Reaction()


def is_asked(field: Battlefield, battle: Battle, machine: Machine) -> bool:
    standing = machine.plan.standing
    if standing.reaction is None and reaction_destinations(field, battle, machine):
        return True
    if standing.shift is None and hands_in_play(field, machine):
        return True
    return standing.cover is None and bool(cover_options(field, battle, machine))


def hands_in_play(field: Battlefield, machine: Machine) -> dict[str, MoveLimit]:
    """The hand beams that are out, or are planned to fire remotely (mecha-52-6)."""
    fire = machine.plan.fire
    firing = {shot.remote for shot in fire.shots} if fire and fire.remote and machine.declared else set()
    if not (firing or machine.remotes):
        return {}
    limits = reaction_limits(field, machine)
    return {name: limit for name, limit in limits.items() if name in firing or name in machine.remotes}


def checked(field: Battlefield, battle: Battle, machine: Machine, reaction: Reaction, faults: Faults) -> Reaction:
    hands = filled_in(field, machine, reaction.remotes, reaction_limits(field, machine), faults)
    return replace(_checked_move(field, battle, machine, replace(reaction, remotes={}), faults), remotes=hands)


def _checked_move(field: Battlefield, battle: Battle, machine: Machine, reaction: Reaction, faults: Faults) -> Reaction:
    if reaction == STAY:
        return reaction
    place, facing = hex_meant(reaction.to or machine.hex), reaction.facing or machine.facing
    attacked = reaction.attacked
    if reaction.attacker is None and attacked is None:
        stations = reaction_destinations(field, battle, machine)
        if not stations:
            faults.refuse("", Message("A reaction move needs RM thrust and a declared melee."), "mecha-8-8-2")
    else:
        attacked = attacked if attacked in battle.machines else hex_meant(attacked or "")
        options = {(each.attacker, each.attacked): each.stations for each in cover_options(field, battle, machine)}
        stations = options.get((reaction.attacker or "", attacked or ""), {})
        if not stations:
            faults.refuse("attacked", Message("That attack cannot be covered."), "mecha-8-9-2")
    if stations and place not in stations:
        faults.refuse("to", Message("The move cannot end in that hex."), "base-9")
    elif stations and facing not in stations[place]:
        message = Message(
            "There is not enough thrust left to turn that far. In {hex}, you can face: {facings}.",
            hex=place,
            facings=stations[place],
        )
        faults.refuse("facing", message, "base-9")
    return Reaction(place, facing, reaction.attacker, attacked)


def closing_in(field: Battlefield, battle: Battle, machine: Machine) -> Reaction:
    """The cheapest reaction move that brings the melee into reach. Only a rammer enters the target's hex."""
    target, strike = melee_target(battle, machine), machine.plan.strike
    if target is None or strike is None:
        return STAY
    options = [
        replace(machine, hex=place, facing=facing)
        for place, facings in reaction_destinations(field, battle, machine).items()
        if place == machine.hex or place != target.hex or plans_ram(field, machine)
        for facing in sorted(facings, key=lambda facing: (facing - machine.facing) % 6)
    ]
    able = [option for option in options if reaches(field, option, strike.method, target)]
    best = min(able, key=lambda option: _cost(machine, option), default=machine)
    return Reaction(best.hex, best.facing) if _cost(machine, best) else STAY


def _cost(machine: Machine, moved: Machine) -> int:
    return hexes.distance(machine.hex, moved.hex) + hexes.turns_between(machine.facing, moved.facing)


def covering(field: Battlefield, battle: Battle, machine: Machine, whom: str) -> Reaction:
    """The nearest cover move that shields a machine, or any of the "allies", without running into it."""
    side, others = field.side(machine.id), [other for other in battle.active() if other.id != machine.id]
    wards = [other for other in others if whom == other.id or (whom == "allies" and field.side(other.id) == side)]
    covers = (
        Reaction(place, machine.facing, option.attacker, option.attacked)
        for option in cover_options(field, battle, machine)
        for ward in wards
        if option.attacked in (ward.id, ward.hex)
        for place in option.stations
        if place != ward.hex or place == machine.hex
    )
    return next(covers, STAY)


def by_standing_order(field: Battlefield, battle: Battle, machine: Machine) -> Reaction:
    standing = machine.plan.standing
    cover = covering(field, battle, machine, standing.cover) if standing.cover and machine.plan.cover else STAY
    return closing_in(field, battle, machine) if cover == STAY and standing.reaction == "close" else cover


def react(turn: Turn, answers: Mapping[str, Reaction]) -> None:
    before, arrived = turn.battle, []
    for machine in before.active():
        reaction = answers.get(machine.id, STAY)
        _send_hands(turn, before, machine, reaction.remotes)
        if reaction.to is None:
            reaction = by_standing_order(turn.field, before, machine)
        if reaction.to is None or reaction.facing is None:
            continue
        path = hexes.path(machine.hex, hexes.offset(machine.hex, reaction.to))
        turn.change(machine.id, hex=reaction.to, facing=reaction.facing)
        inertia = hexes.as_directions(machine.inertia)
        altitude = machine.altitude if turn.field.on_ground else None
        turn.log(Moved(machine.id, machine.hex, path, reaction.to, reaction.facing, inertia, "base-9", altitude))
        if reaction.attacker and reaction.attacked:
            turn.change(machine.id, cover=Cover(reaction.attacker, reaction.attacked))
            turn.log(Covering(machine.id, reaction.attacker, reaction.attacked))
        arrived += [machine.id] if path else []
    if arrived:
        collisions.collide_machines(turn, arrived)
        form_changes.bring_along(turn)
    collisions.collide_remotes(turn, before, arrived)


def _send_hands(turn: Turn, before: Battle, machine: Machine, placings: Placements) -> None:
    field = turn.field
    if not placings and machine.plan.standing.shift == "close" and (hands := hands_in_play(field, machine)):
        placings = on_its_target(field, before, machine, hands)
    if placings:
        send(turn, placed(field, machine, placings, reaction_limits(field, machine), Faults()))
