"""Blows in the attack phase (base-8, base-9)."""

from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.unit import SHIELD
from tachiai.games.mecha.rules.attack_numbers import reaches, to_strike
from tachiai.games.mecha.rules.events import Attacked
from tachiai.games.mecha.rules.orders import Melee, Parry
from tachiai.games.mecha.rules.phases.collisions import brace, struck_in_tangle
from tachiai.games.mecha.rules.phases.damage import Hit, wound
from tachiai.games.mecha.rules.phases.hit_location import land_hit, land_on
from tachiai.games.mecha.rules.phases.parries import guards, has_bonus
from tachiai.games.mecha.rules.state import Battle, Declared, Machine
from tachiai.games.mecha.rules.target_numbers import to_evade, to_parry
from tachiai.games.mecha.rules.turn import Turn


def fight(turn: Turn, before: Battle, machine: Machine, melee: Melee, declared: Declared) -> None:
    field, hardware = turn.field, turn.field.hardware(machine)
    method, target = hardware.methods[melee.method], before.machines[str(declared.target)]
    if not target.active or melee.limb not in hardware.limbs_for(machine, method):
        turn.note(machine, "prevented", "mecha-6")
        return
    in_reach = reaches(field, machine, method.id, target)
    turn.log(Attacked(machine.id, machine.hex, method.id, target.id, target.hex, 0, in_reach, "base-9"))
    for number in range(1, declared.blows + 1) if in_reach else ():
        tag = f"blow{number}"
        victim = struck_in_tangle(turn, before, machine, target, tag)
        hits = to_strike(field, machine, melee, victim)
        if not turn.test("hit", machine, hits, "base-9", tag=tag, other=victim, table=field.tables.melee).passed:
            continue
        side, shift = field.side_facing(victim, machine), field.tables.melee.stances[melee.stance].part
        hit = Hit(machine, victim, f"{victim.id} {tag}", side, method.power, method.destruction, shift)
        parry = next((each for each in victim.parries if (each.attacker, each.blow) == (machine.id, number)), None)
        made_contact = _parried_or_not(turn, hit, melee, parry, tag)
        if made_contact and method.kind == "ram":
            closing = hexes.minus(machine.inertia, victim.inertia)
            brace(turn, machine, closing, field.unit(victim).size, victim)


def _parried_or_not(turn: Turn, hit: Hit, melee: Melee, parry: Parry | None, tag: str) -> bool:
    """Land the blow as the defence leaves it. False if it was evaded."""
    field, victim = turn.field, hit.victim
    if parry and parry.limb and (parry.method, parry.limb) in guards(field, victim):
        bonus = has_bonus(field, victim, parry.bonus)
        parries = to_parry(field, victim, hit.side, melee.stance, parry.method, parry.limb, bonus)
        if turn.test("parry", victim, parries, "base-8", tag=tag, other=hit.roller).passed:
            _take_on_guard(turn, hit, parry.method, parry.limb)
            return True
    elif not victim.fainted:
        evades = to_evade(field, victim, hit.side)
        if turn.test("evade", victim, evades, "base-8", tag=tag, other=hit.roller).passed:
            return False
    land_hit(turn, hit)
    return True


def _take_on_guard(turn: Turn, hit: Hit, method: str, limb: str) -> None:
    hardware = turn.field.hardware(hit.victim)
    if method == SHIELD:
        wound(turn, hit, SHIELD)
    elif not hardware.methods[method].held:
        land_on(turn, replace(hit, power=hit.power + turn.field.tables.parry.bare_limb), hardware.parts[limb])
