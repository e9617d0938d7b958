"""What a machine holds and has left, as a correction sees and sets it."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.core.protocol import Adjustable
from tachiai.games.mecha.content.unit import Weapon
from tachiai.games.mecha.rules.corrections.lists import yes_or_no
from tachiai.games.mecha.rules.hardware import Hardware
from tachiai.games.mecha.rules.state import Machine
from tachiai.text import Message


def adjustables(hardware: Hardware, machine: Machine) -> Iterator[tuple[str, Adjustable]]:
    holdings = {0: Message("battle::nothing")} | {
        number: Message("{name}", name=item.name) for number, item in enumerate(hardware.held.values(), 1)
    }
    for arm in hardware.arms:
        held = [None, *hardware.held].index(machine.hands.get(arm))
        yield f"hand.{arm}", Adjustable(Message("held in {arm}", arm=hardware.parts[arm].name), held, choices=holdings)
    for name, item in hardware.armament.items():
        if item.held or name in hardware.weapons or name in machine.dropped:
            label = Message("{weapon} dropped, or not carried", weapon=item.name)
            yield f"dropped.{name}", yes_or_no(label, name in machine.dropped)
    for weapon in hardware.unit.weapons:
        yield from _of_weapon(hardware, machine, weapon)
    for thruster in hardware.unit.thrusters:
        label, left = Message("{thruster} propellant", thruster=thruster.name), hardware.propellant(machine, thruster)
        yield f"propellant.{thruster.id}", Adjustable(label, left, (0, thruster.propellant), secret=True)


def _of_weapon(hardware: Hardware, machine: Machine, weapon: Weapon) -> Iterator[tuple[str, Adjustable]]:
    yield f"jammed.{weapon.id}", yes_or_no(Message("{weapon} jammed", weapon=weapon.name), weapon.id in machine.jammed)
    label, left = Message("{weapon} ammunition", weapon=weapon.name), hardware.rounds_aboard(machine, weapon)
    yield f"ammunition.{weapon.id}", Adjustable(label, left, (0, weapon.capacity), secret=True)
    for mount, load in enumerate(hardware.loads(machine, weapon) if weapon.is_paired else ()):
        spot = hardware.plating[weapon.spots[mount]].name
        label = Message("{weapon} ammunition, in the {spot}", weapon=weapon.name, spot=spot)
        yield f"ammunition.{weapon.id}.{mount + 1}", Adjustable(label, load, (0, weapon.ammunition), secret=True)
    label, left = Message("{weapon} magazines", weapon=weapon.name), hardware.magazines(machine, weapon)
    yield f"magazines.{weapon.id}", Adjustable(label, left, (0, weapon.magazines), secret=True)


def amended(hardware: Hardware, machine: Machine, values: Mapping[str, int]) -> Machine:
    weapons, thrusters = hardware.unit.weapons, hardware.unit.thrusters
    # A weapon of another form has no value here, and stays as it is.
    jammed = {name for name in (*machine.jammed, *hardware.weapons) if values.get(f"jammed.{name}", 1)}
    fired = {each.id: each.capacity - values[f"ammunition.{each.id}"] for each in weapons}
    by_mount = _fired_by_mount(hardware, machine, values)
    return replace(
        _with_hands_amended(hardware, machine, values),
        jammed=tuple(sorted(jammed)),
        fired=_nonzero(machine.fired | fired | {name: sum(each) for name, each in by_mount.items()}),
        fired_by_mount=machine.fired_by_mount | by_mount,
        magazines_used=_nonzero(
            machine.magazines_used | {each.id: each.magazines - values[f"magazines.{each.id}"] for each in weapons}
        ),
        burnt=_nonzero(
            machine.burnt | {each.id: each.propellant - values[f"propellant.{each.id}"] for each in thrusters}
        ),
    )


def _with_hands_amended(hardware: Hardware, machine: Machine, values: Mapping[str, int]) -> Machine:
    """A weapon that is now dropped leaves its hand, and one that is put in a hand is no longer dropped."""
    newly_dropped = [
        name for name in hardware.armament if values.get(f"dropped.{name}") and name not in machine.dropped
    ]
    chosen = {arm: list(hardware.held)[number - 1] for arm in hardware.arms if (number := values[f"hand.{arm}"])}
    hands = {arm: item for arm, item in chosen.items() if item not in newly_dropped}
    if len(set(hands.values())) < len(hands):
        raise OrderError(Message("Two hands cannot hold one weapon."), field="changes")
    still = (name for name in machine.dropped if values.get(f"dropped.{name}", 1) and name not in hands.values())
    return replace(machine, hands=hands, dropped=(*still, *newly_dropped))


def _fired_by_mount(hardware: Hardware, machine: Machine, values: Mapping[str, int]) -> dict[str, tuple[int, ...]]:
    """What each gun has fired, for the pairs in which one gun's own ammunition is amended (mecha-14-3-9b)."""
    fired = {}
    for weapon in (each for each in hardware.unit.weapons if each.is_paired):
        loads = [values[f"ammunition.{weapon.id}.{mount + 1}"] for mount in range(weapon.mounts)]
        if loads != hardware.loads(machine, weapon):
            fired[weapon.id] = tuple(weapon.ammunition - load for load in loads)
    return fired


def _nonzero(amounts: Mapping[str, int]) -> dict[str, int]:
    return {key: amount for key, amount in amounts.items() if amount}
