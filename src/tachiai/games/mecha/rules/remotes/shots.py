"""Checking a remote attack, and saying which remote weapon makes each shot (base-12, mecha-50c)."""

from collections import Counter

from msgspec.structs import replace

from tachiai.games.mecha.rules.ammunition import rounds_for
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.hardware import Hardware
from tachiai.games.mecha.rules.orders import Fire, Shot
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.remotes.control import FORBIDDEN, able_to_fire
from tachiai.games.mecha.rules.remotes.kinds import RemoteWeapon, numbered
from tachiai.games.mecha.rules.state import Machine
from tachiai.text import Message


def assigned(field: Battlefield, machine: Machine, fire: Fire, faults: Faults) -> Fire:
    """The fire plan with a remote weapon for each shot: by default the least used, within the limit on active ones."""
    able = {each.id: each for each in able_to_fire(field, machine, fire.weapon)}
    weapon = field.hardware(machine).weapons[fire.weapon]
    if not field.setup.scenario.allows_remotes:
        faults.refuse("fire.weapon", FORBIDDEN, "match-4")
        return fire
    if not able:
        adrift = any(drone.adrift and drone.weapon == weapon.id for drone in machine.remotes.values())
        message = Message("No {weapon} is out and within control range.", weapon=weapon.name)
        faults.refuse("fire.weapon", message, "mecha-50b" if adrift else "base-12")
        return fire
    active, uses = next(iter(able.values())).active, Counter(shot.remote for shot in fire.shots if shot.remote)
    for name in sorted(uses.keys() - able.keys()):
        message = Message("{remote} is not out and within control range.", remote=numbered(weapon.name, name))
        faults.refuse("fire.shots", message, "mecha-50b" if name in machine.remotes else "base-12")
    loaded = [name for name in able if rounds_for(field, machine, fire, Shot(remote=name))] or list(able)
    shots = []
    for shot in fire.shots:
        name = shot.remote or min(loaded if len(uses) < active else uses, key=uses.__getitem__)
        uses[name] += shot.remote is None
        shots.append(replace(shot, remote=name))
    if len(uses) > active:
        faults.refuse("fire.shots", Message("No more than {count} can be active in a turn.", count=active), "base-12")
    if max(uses.values()) > weapon.shots:
        message = Message("Each {weapon} fires no more than {shots} a turn.", weapon=weapon.name, shots=weapon.shots)
        faults.refuse("fire.shots", message, "mecha-50c")
    if weapon.is_paired:
        _check_loads(field.hardware(machine), machine, [able[name] for name in uses.elements() if name in able], faults)
    return replace(fire, shots=tuple(shots))


def _check_loads(hardware: Hardware, machine: Machine, firing: list[RemoteWeapon], faults: Faults) -> None:
    """Check each gun of a pair against its own ammunition (mecha-14-3-9b). `firing` has an entry for each shot."""
    shots = Counter(each.mount for each in firing)
    for each in {each.mount: each for each in firing}.values():
        if shots[each.mount] > (left := hardware.loads(machine, each.weapon)[each.mount]):
            message = Message("{remote} has too little ammunition: {have} left.", remote=each.name, have=left)
            faults.refuse("fire.shots", message, "mecha-14-3-9b")


def fire_actions(field: Battlefield, fire: Fire) -> int:
    """The actions that the shots take. Without mecha-50c, one action fires every remote weapon once."""
    if fire.remote and not field.has("mecha-50c"):
        return max(Counter(shot.remote for shot in fire.shots).values())
    return len(fire.shots)
