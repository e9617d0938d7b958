"""A ram: what it rules out of a plan, and where it meets an enemy in the move phase (mecha-9-5b)."""

from collections.abc import Iterable

from msgspec import Struct

from tachiai.games.mecha.field import Field
from tachiai.games.mecha.orders import Plan
from tachiai.games.mecha.planning.faults import Faults
from tachiai.games.mecha.planning.thrust import Burn
from tachiai.games.mecha.state import Machine
from tachiai.text import Message


class Meeting(Struct, frozen=True):
    enemy: Machine
    steps: int
    """How many hexes of its path the rammer has entered."""


def check_ram(field: Field, machine: Machine, plan: Plan, faults: Faults) -> None:
    if not field.has("mecha-9-5b"):
        return
    method = field.frame(machine).methods.get(plan.melee.method) if plan.melee else None
    if plan.ram and plan.melee:
        faults.refuse("melee", Message("A plan that rams in the move is never melee."), "mecha-9-5b")
    if plan.fire and (plan.ram or (method and method.kind == "ram")):
        faults.refuse("fire", Message("A ram is the turn's attack, so the plan cannot also fire."), "mecha-9-5b")


def first_enemy_met(field: Field, rammer: Machine, burn: Burn, others: Iterable[Machine]) -> Meeting | None:
    """The `others` stand where their moves end."""
    side = field.side(rammer.id)
    enemies = {(other.hex, other.altitude): other for other in others if field.side(other.id) != side}
    for index, place in enumerate(burn.path):
        levels = [burn.altitudes[index] if field.on_ground else 0]
        if index == len(burn.path) - 1:
            levels.append(burn.altitude)
        for level in levels:
            if (place, level) in enemies and field.board.has(place):
                return Meeting(enemies[place, level], index + 1)
    return None
