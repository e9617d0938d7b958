"""When a dazzle beam may be declared, and whom it works on (base-14, mecha-33)."""

from tachiai.games.mecha.rules.attack_numbers import is_dazzling, solution
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.state import Battle, Machine, Phase
from tachiai.text import Message

PHASES: tuple[Phase, ...] = ("move", "spot", "targets", "reactions", "shifts", "parries", "attack")
TOO_LATE = Message("Too few phases are left to use every planned shot of the dazzle beam.")


def phases_from(phase: Phase) -> int:
    """How many phases can still have a flash, this one among them."""
    return len(PHASES) - PHASES.index(phase) if phase in PHASES else 0


def flashes_at_will(field: Battlefield, machine: Machine) -> bool:
    return is_dazzling(field, machine) and field.has("mecha-33-1")


def shots_left(field: Battlefield, machine: Machine) -> int:
    fire = machine.plan.fire
    return len(fire.shots) - len(machine.flashes) if fire and flashes_at_will(field, machine) else 0


def obstacle(field: Battlefield, battle: Battle, machine: Machine) -> Message | None:
    """Why a machine cannot declare its dazzle beam now, if it cannot."""
    fire, hardware = machine.plan.fire, field.hardware(machine)
    if fire is None or not shots_left(field, machine) or battle.phase not in PHASES:
        return Message("No shot of a dazzle beam is planned and still unused.")
    weapon = hardware.weapons[fire.weapon]
    is_working = weapon.id not in machine.jammed and hardware.loaded_mounts(machine, weapon)
    if not (machine.in_action and is_working and hardware.rounds(machine, weapon)):
        return Message("The machine cannot fire now.")
    if battle.phase in machine.flashes:
        return Message("A dazzle beam is declared at most once a phase.")
    return TOO_LATE if not machine.flashes and shots_left(field, machine) > phases_from(battle.phase) else None


def targets_now(field: Battlefield, battle: Battle, machine: Machine) -> list[Machine]:
    """The enemies on whom a machine can declare its dazzle beam now, nearest first."""
    if obstacle(field, battle, machine):
        return []
    return [enemy for enemy in field.enemies(battle, machine) if enemy.id in machine.spotted]


def reaches(field: Battlefield, machine: Machine, target: Machine) -> bool:
    """Whether the target is in the beam's range, arc and sight."""
    fire, table = machine.plan.fire, field.tables.special
    if field.has("mecha-33-2"):
        near = field.range(machine, target) <= table.dazzle_range
        return near and field.in_arc(machine, target.hex, table.dazzle_arc) and field.sees(machine, target)
    return bool(fire and solution(field, machine, fire, target))


def shines_on(field: Battlefield, machine: Machine, target: Machine) -> bool:
    """Whether the beam reaches the target and, without mecha-33-2, strikes its front."""
    is_facing = field.has("mecha-33-2") or field.side_facing(target, machine) == "front"
    return is_facing and reaches(field, machine, target)


def would_dazzle(field: Battlefield, machine: Machine, target: Machine) -> bool:
    return not target.dazzle_proof and shines_on(field, machine, target)
