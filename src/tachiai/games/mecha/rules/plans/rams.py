"""A ram: what it rules out of a plan, and where it meets an enemy in the move phase (mecha-9-5b)."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.orders import Plan
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.plans.thrust import Travel
from tachiai.games.mecha.rules.state import Machine
from tachiai.text import Message


class Interception(Struct, frozen=True):
    enemy: Machine
    steps: int
    """How many hexes of its path the rammer has entered."""


Travels = Mapping[str, Travel]


def check_ram(field: Battlefield, machine: Machine, plan: Plan, faults: Faults) -> None:
    if not field.has("mecha-9-5b"):
        return
    method = field.hardware(machine).methods.get(plan.melee.method) if plan.melee else None
    if plan.ram and plan.melee:
        faults.refuse("melee", Message("A plan that rams in the move is never melee."), "mecha-9-5b")
    if plan.fire and (plan.ram or (method and method.kind == "ram")):
        faults.refuse("fire", Message("A ram is the turn's attack, so the plan cannot also fire."), "mecha-9-5b")


def is_ramming(field: Battlefield, machine: Machine) -> bool:
    return machine.plan.ram and field.has("mecha-9-5b")


def oncoming(field: Battlefield, rammer: Machine, others: Iterable[Machine], travels: Travels) -> Iterator[Machine]:
    """The other rammers that are on a head-on course with this one, each placed where the two meet halfway."""
    own = travels[rammer.id].path
    for other in others:
        travel = travels[other.id]
        if other is rammer or not (
            own and is_ramming(field, other) and own[-1] in travel.path and travel.end(other) in own
        ):
            continue
        shared = sorted(set(own) & set(travel.path))
        place = min(shared, key=lambda each: max(own.index(each), travels[other.id].path.index(each)))
        yield replace(other, hex=place, altitude=travel.altitudes[travel.path.index(place)] if field.on_ground else 0)


def first_enemy_met(
    field: Battlefield, rammer: Machine, travel: Travel, others: Iterable[Machine]
) -> Interception | None:
    """The first enemy on a rammer's path, if any. The `others` stand where their moves end."""
    side = field.side(rammer.id)
    enemies = {(other.hex, other.altitude): other for other in others if field.side(other.id) != side}
    for index, place in enumerate(travel.path):
        levels = [travel.altitudes[index] if field.on_ground else 0]
        if index == len(travel.path) - 1:
            levels.append(travel.altitude)
        for level in levels:
            if (place, level) in enemies and field.board.has(place):
                return Interception(enemies[place, level], index + 1)
    return None


def order_of_moves(field: Battlefield, machines: list[Machine], travels: Travels) -> Iterator[list[Machine]]:
    """In groups, each machine after the enemies that could end on its path.

    Who rams matters only among those that wait for each other, or the log's order would show a ram that met nobody.
    """
    ends = {machine.id: {travels[machine.id].end(machine)} for machine in machines}
    every_end = set[Hex]().union(*ends.values())
    stops = {machine.id: _possible_stops(field, machine, travels[machine.id], every_end) for machine in machines}
    while machines:
        group = _unhindered(field, machines, travels, stops) or _unhindered(field, machines, travels, ends)
        group = group or [machine for machine in machines if not is_ramming(field, machine)] or machines
        yield group
        moved = {machine.id for machine in group}
        machines = [machine for machine in machines if machine.id not in moved]


def _unhindered(
    field: Battlefield, machines: list[Machine], travels: Travels, stops: Mapping[str, set[Hex]]
) -> list[Machine]:
    """The machines whose paths pass through no hex where an enemy among them `stops`."""
    sides_stopping: dict[Hex, set[str]] = defaultdict(set)
    for machine in machines:
        for place in stops[machine.id]:
            sides_stopping[place].add(field.side(machine.id))
    return [
        machine
        for machine in machines
        if all(sides_stopping[place] <= {field.side(machine.id)} for place in travels[machine.id].path[:-1])
    ]


def _possible_stops(field: Battlefield, machine: Machine, travel: Travel, ends: set[Hex]) -> set[Hex]:
    """Where a move could stop: its own end, the hex before each asteroid, and any hex where it could ram."""
    short = {place for place, following in pairwise((machine.hex, *travel.path)) if following in field.asteroids}
    return {travel.end(machine), *short, *ends.intersection(travel.path)}
