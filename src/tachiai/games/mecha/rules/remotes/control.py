"""Which remote weapons answer to their machine, and what they cost it (base-12, mecha-50a, mecha-50b, match-4)."""

from typing import Literal

from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.orders import Fire, Plan, Shot
from tachiai.games.mecha.rules.remotes.kinds import RemoteWeapon
from tachiai.games.mecha.rules.state import Machine
from tachiai.text import Message

RemoteState = Literal["aboard", "out", "adrift", "lost", "stopped"]
FORBIDDEN = Message("Remote weapons are not allowed in this match.")


def state_of(field: Battlefield, machine: Machine, remote: RemoteWeapon) -> RemoteState:
    if remote.id in machine.remotes_lost or remote.weapon.id in machine.dropped:
        return "lost"
    if remote.spot in field.condition(machine).dead or not field.setup.scenario.allows_remotes:
        return "stopped"
    if drone := machine.remotes.get(remote.id):
        return "adrift" if drone.adrift else "out"
    return "aboard"


def controlled(field: Battlefield, machine: Machine) -> dict[str, RemoteWeapon]:
    remotes = field.hardware(machine).remotes
    return {name: each for name, each in remotes.items() if state_of(field, machine, each) in ("aboard", "out")}


def able_to_fire(field: Battlefield, machine: Machine, weapon: str) -> list[RemoteWeapon]:
    """The remote weapons that can fire after the move. A hand beam that is never sent out fires from the arm."""
    own = (each for each in controlled(field, machine).values() if each.weapon.id == weapon)
    return [each for each in own if each.id in machine.remotes or each.kind == "hand"]


def with_range_checked(field: Battlefield, machine: Machine) -> Machine:
    """The machine, with its remote weapons beyond control range marked adrift. An incom, on a wire, never is."""
    remotes = field.hardware(machine).remotes
    drones = {
        name: replace(drone, adrift=remotes[name].kind != "incom" and field.range(machine, drone) > remotes[name].range)
        for name, drone in machine.remotes.items()
    }
    return replace(machine, remotes=drones)


def is_remote(field: Battlefield, machine: Machine, fire: Fire) -> bool:
    weapon = field.hardware(machine).weapons.get(fire.weapon)
    if weapon is None or weapon.remote is None:
        return False
    return weapon.remote.kind != "hand" or bool(fire.remote or any(shot.remote for shot in fire.shots))


def pp_cost(field: Battlefield, machine: Machine, plan: Plan) -> int:
    """The PP that a plan's remote weapons take, for a machine that has made its move."""
    remotes = field.hardware(machine).remotes
    if not remotes:
        return 0
    attacking = plan.fire.weapon if plan.fire and is_remote(field, machine, plan.fire) else None
    out = () if field.has("mecha-50a") else machine.remotes
    return max((each.pp for each in remotes.values() if each.weapon.id == attacking or each.id in out), default=0)


def muzzle(machine: Machine, shot: Shot) -> Machine:
    """The machine as if it stood where this shot comes from."""
    drone = machine.remotes.get(shot.remote) if shot.remote else None
    if drone is None:
        return machine
    return replace(machine, hex=drone.hex, facing=drone.facing, altitude=drone.altitude, inertia=hexes.STILL)
