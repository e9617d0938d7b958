"""Warnings about what is legal in a plan, but probably not meant."""

from msgspec.structs import asdict

from tachiai.games.mecha import hexes
from tachiai.games.mecha.narration.thwarts import cover
from tachiai.games.mecha.rules.attack_numbers import at_hexes
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.obstacles import to_the_attack
from tachiai.games.mecha.rules.phases.targets import within_reach
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.plans.rams import first_enemy_met, is_ramming
from tachiai.games.mecha.rules.plans.review import Review
from tachiai.games.mecha.rules.plans.thrust import Travel
from tachiai.games.mecha.rules.state import Battle, Machine
from tachiai.text import Message


def warn_of_move(field: Battlefield, expected: Battle, machine: Machine, travel: Travel, faults: Faults) -> None:
    """`machine` has made its move, and in `expected` all others have coasted."""
    plan = machine.plan
    if not field.board.has(machine.hex):
        faults.warn("move", Message("This move leaves the map, for good."), "match-6")
    elif field.has("match-6") and not field.board.has(hexes.shifted(machine.hex, machine.inertia)):
        faults.warn("move", Message("Unless it slows down, the machine will leave the map next turn."), "match-6")
    if rocks := [place for place in travel.path if place in field.asteroids]:
        faults.warn("move", Message("The path runs into the asteroid in {hexes}.", hexes=rocks), "base-10")
    if is_ramming(field, machine):
        faults.warn("ram", _ram_forecast(field, expected, machine, travel), "mecha-9-5b")
    if plan.dock and plan.dock in expected.machines and not expected.machines[plan.dock].active:
        faults.warn("dock", Message("That machine is no longer there to dock with."), "base-14")


def warn_of_attack(field: Battlefield, expected: Battle, machine: Machine, faults: Faults) -> None:
    plan, enemies = machine.plan, field.enemies(expected, machine)
    if (plan.fire or plan.strike) and plan.standing.target not in field.buildings:
        if not (plan.spot or machine.spotted or at_hexes(field, plan.fire)):
            faults.warn("spot", Message("Nothing is tracked, so the attack needs a spot action."), "base-6")
        if enemies and not any(within_reach(field, machine, enemy) for enemy in enemies):
            key, rule = ("fire", "base-7") if plan.fire else ("melee", "base-9")
            faults.warn(key, _reaches_nobody(field, machine, enemies[0]), rule)
    elif enemies and not (plan.fire or plan.strike or plan.ram) and _faces_away(field, machine, enemies[0]):
        values = {"name": field.names[enemies[0].id], "facing": hexes.toward(machine.hex, enemies[0].hex)}
        message = Message("This plan faces away from {name}, if it coasts. Facing {facing} has it ahead.", **values)
        faults.warn("facing", message, "base-8")
    if (plan.reaction or plan.reaction_turns) and not plan.strike and field.has("mecha-8-8-2"):
        faults.warn("reaction", Message("A reaction move needs RM thrust and a declared melee."), "mecha-8-8-2")
    if plan.shield and plan.evasion and field.has("mecha-5-2e"):
        faults.warn("evasion", Message("With a shield plan, evasion thrust helps only in melee."), "mecha-5-2e")


def _faces_away(field: Battlefield, machine: Machine, enemy: Machine) -> bool:
    is_in_range = field.range(machine, enemy) <= field.tables.fire.ranges[-1] and field.sees(machine, enemy)
    return is_in_range and field.side_facing(machine, enemy) == "rear"


def _reaches_nobody(field: Battlefield, machine: Machine, nearest: Machine) -> Message:
    warning = Message("If the enemies coast, this attack reaches none of them.")
    obstacle = to_the_attack(field, machine, nearest)
    if obstacle.cause == "no_sight":
        why = Message("{name} would be out of sight, behind {cover}.")
    elif obstacle.cause == "out_of_arc":
        why = Message("{name} would be out of the arc, at {hour} o'clock. Facing {facing} has it ahead.")
    elif obstacle.is_too_near:
        why = Message("{name} would be at a distance of {range}, where the weapon cannot hit.")
    elif obstacle.cause == "out_of_range":
        why = Message("{name} would be at a distance of {range}, and the weapon's reach is {reach}.")
    else:
        return warning
    why = Message(why.template, name=field.names[nearest.id], cover=cover(field, obstacle), **asdict(obstacle))
    return Message("sentences::{first} {second}", first=warning, second=why)


def _ram_forecast(field: Battlefield, expected: Battle, machine: Machine, travel: Travel) -> Message:
    meeting = first_enemy_met(field, machine, travel, expected.active())
    if meeting is None:
        return Message("If the enemies coast, this attack reaches none of them.")
    values = {"name": field.names[meeting.enemy.id], "hex": meeting.enemy.hex}
    return Message("If {name} coasts, the ram meets it in {hex}, and the move ends there.", **values)


def warn_of_losses(field: Battlefield, machine: Machine, reviewed: Review, faults: Faults) -> None:
    """Warn of a fall, and of weapons that a change of form would lose. `machine` has yet to move."""
    after, hardware = reviewed.after, field.hardware(machine)
    if reviewed.travel.fall:
        faults.warn("move", Message("The machine cannot stay in the air, and will fall."), "base-13")
    for item in machine.hands.values():
        if item in after.dropped and item not in after.plan.drop:
            message = Message("{weapon} will fall and be lost, unless it is stowed.", weapon=hardware.held[item].name)
            faults.warn("transform", message, "mecha-6-1t")
