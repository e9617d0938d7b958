"""The plan that is suggested in a scenario that teaches melee: close in, fire on the way, and strike once near.

It uses no bot, so the lesson comes whatever a bot would think best.
"""

from collections.abc import Callable

from tachiai.core.events import Data
from tachiai.games.mecha import hexes
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.plans.space_routes import Route
from tachiai.games.mecha.web.edits import edited
from tachiai.games.mecha.web.machine_draft import MachineDraft

STAND_OFF = 2
"""A move that ends nearer risks a collision. The reaction move closes the rest."""
NEAR_ENOUGH = 3
CRUISING_SPEED = 3
WORTH_A_SHOT = 0.25


def closing_plan(drafted: Callable[[Data], MachineDraft]) -> Data:
    """`drafted` gives what the referee says of a plan for this machine."""
    idle = drafted({})
    enemy = idle.nearest_enemy
    if enemy is None:
        return {"move": ""}
    ends = [(place, facing) for place, by_facing in idle.reach.by_facing.items() for facing in by_facing]
    best = min(ends, key=lambda end: _awkwardness(idle, end[0], end[1], enemy.drift), default=None)
    route = idle.reach.by_facing[best[0]][best[1]] if best else Route("", 0)
    is_tracked = enemy.state.id in idle.machine.state.spotted and "mecha-11-4" in idle.view.amendments
    moving = drafted({"move": route.move} | ({} if is_tracked or not idle.machine.actions else {"spot": 1}))
    gap = hexes.distance(moving.preview.hex, enemy.drift)
    for attack in (*(_blows(moving, gap) if gap <= NEAR_ENOUGH else ()), *_shots(moving)):
        armed = drafted(edited(moving.written, attack))
        chances = [need.chance for each in armed.preview.prospects for need in each.shots]
        if not armed.preview.problems and (armed.draft.strike or max(chances, default=0) >= WORTH_A_SHOT):
            return armed.written
    return moving.written


def _awkwardness(plot: MachineDraft, place: Hex, facing: int, enemy: Hex) -> float:
    board, thrust = plot.view.scenario.map, plot.reach.by_facing[place][facing].thrust
    inertia = hexes.STILL if board.on_ground else hexes.offset(plot.machine.state.hex, place)
    gap, hour = hexes.distance(place, enemy), hexes.hour_of(hexes.offset(place, enemy), facing)
    return (
        2 * max(0, gap - STAND_OFF)
        + 2 * max(0, STAND_OFF - gap) ** 2
        + thrust
        + 4 * max(0, hexes.length(inertia) - CRUISING_SPEED)
        + 1.5 * min(hour, 12 - hour)
        + (0 if board.has(hexes.shifted(place, inertia)) else 10)
    )


def _blows(plot: MachineDraft, gap: int) -> list[Data]:
    """The edit for each melee method, hardest first, with thrust kept in case the enemy does not coast."""
    edits = {attack.id: attack.edit for attack in plot.arsenal.attacks}
    methods = [each for each in plot.unit.melee if each.id in edits and each.kind != "ram"]
    methods.sort(key=lambda each: each.power * each.destruction, reverse=True)
    return [edits[each.id] | {"reaction": max(0, min(plot.preview.thrust.left, gap + 1))} for each in methods]


def _shots(plot: MachineDraft) -> list[Data]:
    return [attack.edit for attack in plot.arsenal.attacks if attack.rounds is not None]
