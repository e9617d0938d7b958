"""Choosing a defence against each blow (base-8, mecha-19-1)."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.mecha.content.unit import SHIELD
from tachiai.games.mecha.content.unit_checks import not_among
from tachiai.games.mecha.content.values import Stance
from tachiai.games.mecha.rules.attack_numbers import reaches
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.house.circumstances import Attack
from tachiai.games.mecha.rules.orders import PARRY, Parry
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.state import Battle, Machine
from tachiai.games.mecha.rules.target_numbers import to_evade, to_parry
from tachiai.games.mecha.rules.turn import Turn
from tachiai.text import Message


class Blow(Struct, frozen=True):
    attacker: Machine
    number: int
    stance: Stance
    method: str

    @property
    def attack(self) -> Attack:
        return Attack(self.attacker, self.method, self.stance)


def incoming(field: Battlefield, battle: Battle, machine: Machine) -> list[Blow]:
    """The blows that will reach a machine. All of this is public."""
    return [
        Blow(attacker, number, declared.stance, declared.method)
        for attacker in battle.active()
        if (declared := attacker.declared) and declared.target == machine.id and declared.method and declared.stance
        if attacker.in_action and reaches(field, attacker, declared.method, machine)
        for number in range(1, declared.blows + 1)
    ]


def guards(field: Battlefield, machine: Machine) -> list[tuple[str, str]]:
    """Each method and limb that the machine can parry with."""
    hardware = field.hardware(machine)
    if not machine.in_action:
        return []
    able = [(each.id, limb) for each in hardware.unit.melee if each.parry for limb in hardware.limbs_for(machine, each)]
    return [*able, (SHIELD, shield.arm)] if (shield := hardware.shield(machine)) else able


def bonuses(machine: Machine) -> int:
    melee = machine.plan.melee
    return melee.blows if melee and melee.method == PARRY else 0


def is_asked(field: Battlefield, battle: Battle, machine: Machine) -> bool:
    undecided = machine.plan.standing.guard is None and field.has("mecha-19-1a")
    return undecided and bool(incoming(field, battle, machine)) and bool(guards(field, machine))


def checked(
    field: Battlefield, battle: Battle, machine: Machine, parries: tuple[Parry, ...], faults: Faults
) -> tuple[Parry, ...]:
    unanswered = {(blow.attacker.id, blow.number) for blow in incoming(field, battle, machine)}
    able, filled = guards(field, machine), []
    for index, parry in enumerate(parries):
        if (parry.attacker, parry.blow) not in unanswered:
            faults.refuse(f"{index}.blow", Message("No such blow is coming, or it is parried twice."), "mecha-19-1a")
        unanswered.discard((parry.attacker, parry.blow))
        limbs = [limb for method, limb in able if method == parry.method]
        if not limbs:
            faults.refuse(f"{index}.method", not_among(parry.method, dict(able)), "mecha-19-1a")
        elif parry.limb not in (None, *limbs):
            faults.refuse(f"{index}.limb", not_among(str(parry.limb), limbs), "mecha-19-1a")
        else:
            filled.append(replace(parry, limb=parry.limb or limbs[0]))
    if field.has("mecha-19-1b") and sum(parry.bonus for parry in parries) > bonuses(machine):
        message = Message("The planned parry's bonus serves no more blows than {count}.", count=bonuses(machine))
        faults.refuse("", message, "mecha-19-1b")
    return tuple(filled)


def has_bonus(field: Battlefield, machine: Machine, chosen: bool) -> bool:
    return chosen if field.has("mecha-19-1b") else bonuses(machine) > 0


def best_parries(field: Battlefield, battle: Battle, machine: Machine) -> tuple[Parry, ...]:
    """The likeliest parry for each blow, unless evading is likelier. Bonuses go to the first blows."""
    parries: list[Parry] = []
    for blow in incoming(field, battle, machine):
        side, bonus = field.side_facing(machine, blow.attacker), len(parries) < bonuses(machine)
        is_helped = has_bonus(field, machine, bonus)
        numbers = {
            guard: to_parry(field, machine, side, blow.stance, *guard, is_helped, blow.attack).chance
            for guard in guards(field, machine)
        }
        if numbers and max(numbers.values()) >= to_evade(field, machine, side, blow.attack).chance:
            method, limb = max(numbers, key=numbers.__getitem__)
            parries.append(Parry(blow.attacker.id, method, blow.number, limb, bonus))
    return tuple(parries)


def choose(turn: Turn, answers: Mapping[str, tuple[Parry, ...]]) -> None:
    field, before = turn.field, turn.battle
    under_attack = {each.declared.target for each in before.active() if each.declared and each.declared.blows}
    for machine in before.active():
        if machine.id not in under_attack:
            continue
        guard = machine.plan.standing.guard
        planned = guard is None and bonuses(machine) and not field.has("mecha-19-1a")
        chosen = best_parries(field, before, machine) if guard == "parry" or planned else answers.get(machine.id, ())
        turn.change(machine.id, parries=chosen)
