"""The move phase (base-4, mecha-9-5b)."""

from tachiai.games.mecha import hexes
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules import thwarts
from tachiai.games.mecha.rules.events import Handled, Moved
from tachiai.games.mecha.rules.phases import collisions, form_changes
from tachiai.games.mecha.rules.phases.damage import settle
from tachiai.games.mecha.rules.phases.shifts import send
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.plans.ground_moves import piloting_actions
from tachiai.games.mecha.rules.plans.moves import in_moving_form, planned_move
from tachiai.games.mecha.rules.plans.rams import first_enemy_met, is_ramming, oncoming, order_of_moves
from tachiai.games.mecha.rules.plans.thrust import Travel
from tachiai.games.mecha.rules.remotes.placement import deployed
from tachiai.games.mecha.rules.state import Machine
from tachiai.games.mecha.rules.turn import Turn


def move(turn: Turn) -> None:
    before = turn.battle
    arrived = _travel_all(turn)
    for machine in turn.battle.active():
        if not turn.field.board.has(machine.hex):
            turn.remove(machine.id, "left", "match-6")
    form_changes.dock(turn)
    for machine in turn.battle.active():
        send(turn, deployed(turn.field, before.machines[machine.id], machine, machine.plan, Faults()))
        if machine.plan.recall or machine.plan.remotes or machine.plan.ram:
            thwarts.after_the_move(turn, turn[machine.id])
    collisions.collide_machines(turn, arrived)
    collisions.collide_remotes(turn, before, arrived)
    form_changes.bring_along(turn)


def _travel_all(turn: Turn) -> list[str]:
    """Make every planned move, and return the machines that came to another hex or altitude."""
    field, arrived, moved = turn.field, [], set[str]()
    machines = turn.battle.active()
    moves = {machine.id: planned_move(field, machine, machine.plan, Faults()) for machine in machines}
    travels = {name: travel for name, (_, travel) in moves.items()}
    for group in order_of_moves(field, machines, travels):
        before = turn.battle
        in_the_way = [other for other in before.active() if other.id in moved]
        for machine in group:
            ready, travel = moves[machine.id]
            others = (*in_the_way, *oncoming(field, machine, group, travels)) if is_ramming(field, machine) else ()
            if others and (meeting := first_enemy_met(field, machine, travel, others)):
                travel = travel.cut_short(meeting.steps, meeting.enemy.altitude)
            if _travel(turn, machine, ready, travel):
                arrived.append(machine.id)
            moved.add(machine.id)
        settle(turn, before)
    return arrived


def _travel(turn: Turn, machine: Machine, ready: Machine, travel: Travel) -> bool:
    """Make one machine's swaps and move, and say whether it came to another hex or altitude."""
    field = turn.field
    _log_swaps(turn, machine)
    moving = in_moving_form(machine, ready, machine.plan)
    if moving.form != machine.form:
        form_changes.log_change(turn, machine, ready)
    turn.put(ready)
    rock = _first_asteroid_hit(turn, moving, travel.path)
    travelled = travel.path[: travel.path.index(rock)] if rock else travel.path
    end = travelled[-1] if travelled else machine.hex
    moved = turn.put(travel.applied_to(ready, end))
    start, rule = (None, "match-3") if machine.entering else (machine.hex, "base-13" if field.on_ground else "base-4")
    inertia = "" if rock else hexes.as_directions(travel.inertia)
    altitude = travel.altitude if field.on_ground else None
    turn.log(Moved(machine.id, start, travelled, end, travel.facing, inertia, rule, altitude))
    if piloting_actions(field, travel.manoeuvres):
        turn.note(moved, "piloting", "mecha-6-1c", secret=True)
    if moving.form != ready.form:
        form_changes.log_change(turn, machine, moved)
    if rock:
        collisions.crash(turn, moved, rock)
    if travel.fall:
        collisions.fall(turn, moved, travel.fall)
    return bool(travelled) or moved.altitude != machine.altitude


def _first_asteroid_hit(turn: Turn, machine: Machine, path: tuple[Hex, ...]) -> Hex | None:
    rocks = (place for place in path if place in turn.field.asteroids)
    return next((rock for rock in rocks if collisions.hits_asteroid(turn, machine, rock)), None)


def _log_swaps(turn: Turn, machine: Machine) -> None:
    plan = machine.plan
    for weapon in plan.drop:
        turn.log(Handled(machine.id, weapon, "dropped", "mecha-6-1w"))
    for weapon in plan.stow:
        turn.log(Handled(machine.id, weapon, "stowed", "mecha-6-1w"))
    for _, weapon in sorted(plan.draw.items()):
        turn.log(Handled(machine.id, weapon, "drawn", "mecha-5-2g"))
    for index, weapon in enumerate(plan.reload):
        if weapon in machine.jammed and weapon not in plan.reload[:index]:
            turn.log(Handled(machine.id, weapon, "cleared", "base-3"))
        else:
            turn.log(Handled(machine.id, weapon, "reloaded", "mecha-6-1m", audience=turn.field.own_side(machine)))
