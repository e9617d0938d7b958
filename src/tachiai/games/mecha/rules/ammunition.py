"""Which gun of a pair a shot takes its rounds from (mecha-14-3-9b)."""

from msgspec.structs import replace

from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.orders import Fire, Shot
from tachiai.games.mecha.rules.state import Machine


def rounds_for(field: Battlefield, machine: Machine, fire: Fire, shot: Shot) -> int:
    """The rounds left that a shot could use. A remote weapon of a pair has only its own."""
    hardware = field.hardware(machine)
    weapon = hardware.weapons[fire.weapon]
    if weapon.is_paired and shot.remote in hardware.remotes:
        return hardware.loads(machine, weapon)[hardware.remotes[shot.remote].mount]
    return hardware.rounds(machine, weapon)


def after_firing(field: Battlefield, machine: Machine, fire: Fire, shot: Shot, rounds: int, aim: Hex) -> Machine:
    """The machine less the rounds of a shot. Of a pair, the fullest gun that bears on `aim` is used first."""
    hardware = field.hardware(machine)
    weapon = hardware.weapons[fire.weapon]
    fired = {**machine.fired, weapon.id: machine.fired.get(weapon.id, 0) + rounds}
    if not weapon.is_paired:
        return replace(machine, fired=fired)
    loads, guns = hardware.loads(machine, weapon), hardware.loaded_mounts(machine, weapon)
    if shot.remote:
        loads[hardware.remotes[shot.remote].mount] -= rounds
    elif fire.simultaneous and not fire.concentrated:
        loads = [load - (gun in guns) for gun, load in enumerate(loads)]
    else:
        bearing = {gun for gun, arc in guns.items() if field.in_arc(machine, aim, arc)}
        for _ in range(rounds):
            loads[max(guns, key=lambda gun: (loads[gun] > 0, gun in bearing, loads[gun]))] -= 1
    by_mount = tuple(weapon.ammunition - load for load in loads)
    return replace(machine, fired=fired, fired_by_mount={**machine.fired_by_mount, weapon.id: by_mount})
