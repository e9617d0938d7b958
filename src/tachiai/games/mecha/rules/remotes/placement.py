"""Where remote weapons can go: in the plan, with the reaction moves, and in the shift."""

from collections.abc import Mapping
from itertools import product, starmap

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.maps import not_on_the_map
from tachiai.games.mecha.content.unit_checks import not_among
from tachiai.games.mecha.content.values import hex_meant
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.orders import Placement, Placements, Plan
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.remotes.control import FORBIDDEN, controlled, state_of
from tachiai.games.mecha.rules.state import Drone, Machine
from tachiai.text import Message


class MoveLimit(Struct, frozen=True):
    """How far a remote weapon may move: to anywhere within `radius` of `centre`."""

    centre: Hex
    radius: int
    rule: str

    def reaches(self, place: Hex) -> bool:
        return hexes.distance(self.centre, place) <= self.radius


Limits = Mapping[str, MoveLimit]
"""The limit of each remote weapon that can move, by its id."""


def is_open(field: Battlefield, place: Hex) -> bool:
    return field.board.has(place) and place not in field.asteroids


def hexes_within(field: Battlefield, limits: Limits) -> dict[str, tuple[Hex, ...]]:
    def around(limit: MoveLimit) -> tuple[Hex, ...]:
        (column, row), radius = hexes.coordinates(limit.centre), limit.radius
        columns = range(max(1, column - radius), min(field.board.columns, column + radius) + 1)
        rows = range(max(1, row - radius), min(field.board.rows, row + radius) + 1)
        places = starmap(hexes.hex_at, product(columns, rows))
        return tuple(place for place in places if limit.reaches(place) and is_open(field, place))

    return {name: around(limit) for name, limit in limits.items()}


def _whereabouts(machine: Machine, remote: str) -> Hex:
    return machine.remotes.get(remote, machine).hex


def plan_limits(field: Battlefield, start: Machine, moved: Machine) -> dict[str, MoveLimit]:
    limits = {}
    for name, remote in controlled(field, moved).items():
        if remote.kind == "incom":
            limits[name] = MoveLimit(moved.hex, remote.range, remote.rule)
        elif remote.kind == "funnel":
            limits[name] = MoveLimit(_whereabouts(start, name), remote.move, remote.rule)
    return limits


def reaction_limits(field: Battlefield, machine: Machine) -> dict[str, MoveLimit]:
    hands = [each for each in controlled(field, machine).values() if each.kind == "hand" and machine.in_action]
    return {each.id: MoveLimit(_whereabouts(machine, each.id), each.move, each.rule) for each in hands}


def shift_limits(field: Battlefield, machine: Machine) -> dict[str, MoveLimit]:
    if not (machine.remotes and machine.in_action):
        return {}
    funnels = (name for name, each in controlled(field, machine).items() if each.kind == "funnel")
    shift = field.tables.remote.shift
    return {name: MoveLimit(machine.remotes[name].hex, shift, "base-12") for name in funnels if name in machine.remotes}


def placed(field: Battlefield, machine: Machine, placings: Placements, limits: Limits, faults: Faults) -> Machine:
    """The machine with each legal placement made, at its own altitude. The others are refused."""
    drones, remotes = dict(machine.remotes), field.hardware(machine).remotes
    for name, placement in sorted(placings.items()):
        limit, now = limits.get(name), drones.get(name, machine)
        if limit is None:
            faults.refuse(f"remotes.{name}", *_why_not(field, machine, name))
            continue
        place = hex_meant(placement.to) if placement.to else drones[name].hex if name in drones else limit.centre
        if not field.board.has(place):
            faults.refuse(f"remotes.{name}", not_on_the_map(place), "base-12")
        elif place in field.asteroids:
            faults.refuse(f"remotes.{name}", Message("There is an asteroid in {hex}.", hex=place), "base-12")
        elif not limit.reaches(place):
            values = {"remote": remotes[name].name, "count": limit.radius, "hex": limit.centre}
            message = Message("{remote} must end within {count} hexes of {hex}.", **values)
            faults.refuse(f"remotes.{name}", message, limit.rule)
        else:
            weapon, altitude = remotes[name].weapon, max(machine.altitude, field.altitude(place))
            drones[name] = Drone(weapon.id, place, placement.facing or now.facing, altitude)
    return replace(machine, remotes=drones)


def filled_in(field: Battlefield, machine: Machine, wanted: Placements, limits: Limits, faults: Faults) -> Placements:
    """The legal placements, each with its hex and its facing."""
    drones = placed(field, machine, wanted, limits, faults).remotes
    return {name: Placement(drone.hex, drone.facing) for name, drone in drones.items() if name in wanted}


def _why_not(field: Battlefield, machine: Machine, name: str) -> tuple[Message, str]:
    remotes = field.hardware(machine).remotes
    if name not in remotes:
        return not_among(name, remotes), "base-12"
    if not field.setup.scenario.allows_remotes:
        return FORBIDDEN, "match-4"
    if state_of(field, machine, remotes[name]) == "adrift":
        return Message("{remote} is out of control range.", remote=remotes[name].name), "mecha-50b"
    return Message("{remote} cannot move now.", remote=remotes[name].name), remotes[name].rule


def deployed(field: Battlefield, start: Machine, moved: Machine, plan: Plan, faults: Faults) -> Machine:
    """The machine after its plan's placements and recalls. What its form lacks, or a wire cannot hold, comes aboard."""
    if not (moved.remotes or plan.remotes or plan.recall):
        return moved
    limits, remotes = plan_limits(field, start, moved), field.hardware(moved).remotes
    for name in plan.recall:
        if name not in moved.remotes or name not in controlled(field, moved) or name in plan.remotes:
            faults.refuse("recall", *_why_not(field, moved, name))
        elif name in limits and not limits[name].reaches(moved.hex):
            faults.refuse(
                "recall", Message("{remote} is too far away to come aboard.", remote=remotes[name].name), "base-12"
            )
        else:
            moved = replace(moved, remotes={other: drone for other, drone in moved.remotes.items() if other != name})
    moved = placed(field, moved, plan.remotes, limits, faults)
    kept = {
        name: drone
        for name, drone in moved.remotes.items()
        if name in remotes and (remotes[name].kind != "incom" or name not in limits or limits[name].reaches(drone.hex))
    }
    return replace(moved, remotes=kept)
