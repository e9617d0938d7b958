"""Dropping, stowing, reloading and drawing, in that order (base-3, mecha-6-1)."""

from collections.abc import Mapping

from msgspec.structs import replace

from tachiai.core.errors import not_a_choice
from tachiai.games.mecha.content.unit import Method, Part, Weapon
from tachiai.games.mecha.content.unit_checks import not_among
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.orders import Plan
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.state import Machine
from tachiai.text import Message


def swap_actions(field: Battlefield, plan: Plan) -> int:
    drops = 0 if field.has("mecha-6-1w") else len(plan.drop)
    return drops + len(plan.stow) + len(plan.draw) + len(plan.reload)


def after_swaps(field: Battlefield, machine: Machine, plan: Plan, faults: Faults) -> Machine:
    for weapon in plan.drop:
        machine = _released(field, machine, weapon, "drop", faults)
    for weapon in plan.stow:
        if weapon in machine.hands.values() and not field.hardware(machine).arm_holding(machine, weapon):
            faults.refuse("stow", Message("A broken weapon, or one in a broken arm, can only be dropped."), "base-11")
        machine = _released(field, machine, weapon, "stow", faults)
    # The hand that swaps a magazine can draw a weapon afterwards.
    free_hands = field.hardware(machine).free_hands(machine) if plan.reload else []
    for arm, weapon in sorted(plan.draw.items()):
        machine = _drawn(field, machine, arm, weapon, faults)
    for weapon in plan.reload:
        machine = _reloaded(field, machine, weapon, free_hands, faults)
    return machine


def _released(field: Battlefield, machine: Machine, weapon: str, key: str, faults: Faults) -> Machine:
    if weapon not in machine.hands.values():
        named = _by_name(Message("{weapon} is not in a hand.", weapon=weapon), field.hardware(machine).armament)
        faults.refuse(key, named, "mecha-6-1w")
        return machine
    hands = {arm: held for arm, held in machine.hands.items() if held != weapon}
    return replace(machine, hands=hands, dropped=(*machine.dropped, weapon) if key == "drop" else machine.dropped)


def _drawn(field: Battlefield, machine: Machine, arm: str, weapon: str, faults: Faults) -> Machine:
    hardware = field.hardware(machine)
    if arm not in hardware.free_hands(machine):
        faults.refuse(f"draw.{arm}", _by_name(Message("{arm} has no free hand.", arm=arm), hardware.parts), "base-3")
    elif weapon not in hardware.stowed(machine):
        faults.refuse(
            f"draw.{arm}", _by_name(Message("{weapon} is not stowed.", weapon=weapon), hardware.armament), "base-3"
        )
    else:
        return replace(machine, hands={**machine.hands, arm: weapon})
    return machine


def _reloaded(field: Battlefield, machine: Machine, name: str, free_hands: list[str], faults: Faults) -> Machine:
    hardware = field.hardware(machine)
    weapon = hardware.weapons.get(name)
    if weapon is None:
        faults.refuse("reload", not_among(name, hardware.weapons), "base-3")
    elif not (hardware.mounts(machine, weapon) or weapon.remote):
        faults.refuse("reload", unusable(weapon.name), "base-3")
    elif name in machine.jammed:
        return replace(machine, jammed=tuple(other for other in machine.jammed if other != name))
    elif not hardware.magazines(machine, weapon):
        faults.refuse("reload", Message("{weapon} has no spare magazine.", weapon=weapon.name), "base-3")
    else:
        if field.has("mecha-6-1m") and not set(free_hands) - {hardware.arm_holding(machine, name)}:
            faults.refuse("reload", Message("A magazine swap needs the other hand free."), "mecha-6-1m")
        used = {**machine.magazines_used, name: machine.magazines_used.get(name, 0) + 1}
        by_mount = {other: each for other, each in machine.fired_by_mount.items() if other != name}
        return replace(machine, fired={**machine.fired, name: 0}, fired_by_mount=by_mount, magazines_used=used)
    return machine


def _by_name(message: Message, things: Mapping[str, Weapon | Method | Part]) -> Message:
    """A message about one thing, with the thing's name in place of its id."""
    [(key, wanted)] = message.values.items()
    thing = things.get(str(wanted))
    return Message(message.template, **{key: thing.name}) if thing else not_a_choice(message)


def unusable(weapon: object) -> Message:
    return Message("{weapon} cannot be used: it is broken, or not in a working hand.", weapon=weapon)
