"""Blows in the attack phase (base-8, base-9)."""

from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.unit import SHIELD
from tachiai.games.mecha.rules import thwarts
from tachiai.games.mecha.rules.attack_numbers import reaches, to_strike
from tachiai.games.mecha.rules.events import Attacked
from tachiai.games.mecha.rules.hits import Hit, Striking
from tachiai.games.mecha.rules.house.rolls import adjusted
from tachiai.games.mecha.rules.orders import Melee
from tachiai.games.mecha.rules.phases.collisions import brace, struck_in_tangle
from tachiai.games.mecha.rules.phases.damage import land_hit, wound
from tachiai.games.mecha.rules.phases.parries import guards, has_bonus
from tachiai.games.mecha.rules.state import Battle, Declared, Machine
from tachiai.games.mecha.rules.target_numbers import to_evade, to_parry
from tachiai.games.mecha.rules.turn import Turn


def fight(turn: Turn, before: Battle, machine: Machine, melee: Melee, declared: Declared) -> None:
    field, hardware = turn.field, turn.field.hardware(machine)
    method, target = hardware.methods[melee.method], before.machines[str(declared.target)]
    if not target.active or melee.limb not in hardware.limbs_for(machine, method):
        turn.note(machine, "prevented", "mecha-6")
        thwarts.tell(turn, machine, "weapon_lost" if target.active else "target_gone", method.id)
        return
    in_reach = reaches(field, machine, method.id, target)
    turn.log(Attacked(machine.id, machine.hex, method.id, target.id, target.hex, 0, in_reach, "base-9"))
    if not in_reach:
        thwarts.blow_short(turn, machine, method.id, target)
    for number in range(1, declared.blows + 1) if in_reach else ():
        tag = f"blow{number}"
        victim = struck_in_tangle(turn, before, machine, target, tag)
        parry = next((each for each in victim.parries if (each.attacker, each.blow) == (machine.id, number)), None)
        hits, blow = to_strike(field, machine, melee, victim), Striking(machine, tag, melee, parry)
        if not turn.test("hit", machine, hits, "base-9", tag=tag, other=victim, table=field.tables.melee, cause=blow):
            continue
        side, shift = field.side_facing(victim, machine), field.tables.melee.stances[melee.stance].part
        hit = Hit(machine, victim, f"{victim.id} {tag}", blow, side, method.power, method.destruction, shift)
        made_contact = _parried_or_not(turn, hit, blow)
        if made_contact and method.kind == "ram":
            closing = hexes.minus(machine.inertia, victim.inertia)
            brace(turn, machine, closing, field.unit(victim).size, victim)


def _parried_or_not(turn: Turn, hit: Hit, blow: Striking) -> bool:
    """Land the blow as the defence leaves it. False if it was evaded."""
    field, victim, melee, parry = turn.field, hit.victim, blow.melee, blow.parry
    if parry and parry.limb and (parry.method, parry.limb) in guards(field, victim):
        bonus = has_bonus(field, victim, parry.bonus)
        parries = to_parry(field, victim, hit.side, melee.stance, parry.method, parry.limb, bonus, blow.attack)
        if turn.test("parry", victim, parries, "base-8", tag=blow.tag, other=hit.roller, cause=blow):
            _take_on_guard(turn, hit, parry.method, parry.limb)
            return True
    elif not victim.fainted:
        evades = to_evade(field, victim, hit.side, blow.attack)
        if turn.test("evade", victim, evades, "base-8", tag=blow.tag, other=hit.roller, cause=blow):
            return False
    land_hit(turn, _at_its_power(turn, hit))
    return True


def _at_its_power(turn: Turn, hit: Hit) -> Hit:
    return replace(hit, power=adjusted(turn, "power", hit.power, hit.cause, hit.victim, hit.tag))


def _take_on_guard(turn: Turn, hit: Hit, method: str, limb: str) -> None:
    hardware = turn.field.hardware(hit.victim)
    if method == SHIELD:
        wound(turn, _at_its_power(turn, hit), SHIELD)
    elif not hardware.methods[method].held:
        hit = _at_its_power(turn, hit)
        land_hit(turn, replace(hit, power=hit.power + turn.field.tables.parry.bare_limb), hardware.parts[limb])
