"""Checking a fire or melee plan, after the swaps, and filling in what it leaves out (mecha-5-2c, mecha-12-1)."""

from msgspec.structs import replace

from tachiai.games.mecha.content.unit import Method, Weapon
from tachiai.games.mecha.content.unit_checks import not_among
from tachiai.games.mecha.rules.attack_numbers import rounds_of, volley
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.dazzle_beams import TOO_LATE, phases_from
from tachiai.games.mecha.rules.orders import PARRY, Fire, Melee, Plan, Shot
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.plans.weapon_swaps import unusable
from tachiai.games.mecha.rules.remotes.control import is_remote
from tachiai.games.mecha.rules.remotes.shots import assigned
from tachiai.games.mecha.rules.state import Machine
from tachiai.text import Message


def shares(total: int, count: int) -> list[int]:
    """A total divided as evenly as can be, with the larger shares first."""
    return [total // count + (index < total % count) for index in range(count)]


def checked_fire(field: Battlefield, machine: Machine, plan: Plan, fire: Fire, faults: Faults) -> Fire | None:
    hardware = field.hardware(machine)
    weapon = hardware.weapons.get(fire.weapon)
    if weapon is None:
        faults.refuse("fire.weapon", not_among(fire.weapon, hardware.weapons), "mecha-5-2c")
        return None
    remote = is_remote(field, machine, fire)
    if not remote and not hardware.mounts(machine, weapon):
        faults.refuse("fire.weapon", unusable(weapon.name), "base-7")
    if not remote and (fire.remote or any(shot.remote for shot in fire.shots)):
        faults.refuse("fire.remote", Message("{weapon} is no remote weapon.", weapon=weapon.name), "base-12")
    if weapon.id in machine.jammed or weapon.mode_of in machine.jammed:
        faults.refuse("fire.weapon", Message("{weapon} is jammed.", weapon=weapon.name), "base-7")
    _check_ready(field, plan, hardware.gun(weapon), "fire.weapon", faults)
    fire = replace(fire, concentrated=weapon.circled if fire.concentrated is None else fire.concentrated)
    fire = assigned(field, machine, replace(fire, remote=True), faults) if remote else replace(fire, remote=None)
    if weapon.dazzle:
        _check_dazzle(field, plan, fire, faults)
    _check_manner(field, machine, fire, weapon, faults)
    fire = replace(fire, shots=_filled_in(field, plan, fire, faults))
    rounds = sum(rounds_of(field, machine, fire, shot) for shot in fire.shots)
    if not remote and (rounds if fire.concentrated else len(fire.shots)) > weapon.shots:
        message = Message("{weapon} fires no more than {shots} a turn.", weapon=weapon.name, shots=weapon.shots)
        faults.refuse("fire.shots", message, "mecha-14-3-8a" if fire.concentrated else "base-7")
    if rounds > (left := hardware.rounds(machine, weapon)):
        message = Message("The plan takes {used} ammunition, but there is {have}.", used=rounds, have=left)
        faults.refuse("fire.shots", message, "base-7")
    return fire


def _check_dazzle(field: Battlefield, plan: Plan, fire: Fire, faults: Faults) -> None:
    if not field.has("mecha-33-1"):
        return
    if any(shot.aim for shot in fire.shots):
        faults.refuse("fire.shots", Message("A dazzle beam takes no aim."), "mecha-33-1")
    if len(fire.shots) > phases_from(plan.standing.dazzle or "targets"):
        faults.refuse("fire.shots", TOO_LATE, "mecha-33-1")


def _check_ready(field: Battlefield, plan: Plan, weapon: Weapon | Method, key: str, faults: Faults) -> None:
    if not field.has("mecha-5-2g") and weapon.id in (*plan.draw.values(), *plan.reload):
        faults.refuse(key, Message("{weapon} will not be ready until the next turn.", weapon=weapon.name), "mecha-5-2g")


def _check_manner(field: Battlefield, machine: Machine, fire: Fire, weapon: Weapon, faults: Faults) -> None:
    name, hardware = weapon.name, field.hardware(machine)
    held, free_hands = hardware.gun(weapon).held, len(hardware.free_hands(machine))
    if weapon.both_hands and held + free_hands < 2 and field.has("mecha-52-5"):
        faults.refuse("fire.weapon", Message("{weapon} takes both hands.", weapon=name), "mecha-52-5")
    if fire.concentrated and not weapon.circled:
        faults.refuse("fire.concentrated", Message("{weapon} cannot fire concentrated.", weapon=name), "mecha-14-3-8a")
    if weapon.circled and not fire.concentrated and field.has("mecha-14-3-8a"):
        faults.refuse("fire.concentrated", Message("{weapon} fires only concentrated.", weapon=name), "mecha-14-3-8a")
    if fire.simultaneous and (fire.remote or weapon.dazzle or volley(field, machine, weapon) < 2):
        message = Message("{weapon} cannot fire simultaneously.", weapon=name)
        faults.refuse("fire.simultaneous", message, "mecha-14-3-9a")
    if fire.two_handed and not (held and free_hands):
        faults.refuse("fire.two_handed", Message("Two hands need a held weapon, and the other hand free."), "base-7")


def _filled_in(field: Battlefield, plan: Plan, fire: Fire, faults: Faults) -> tuple[Shot, ...]:
    aims = [shot.aim for shot in fire.shots]
    if not field.has("mecha-5-2c"):
        written, aims = aims, shares(sum(aims), len(aims))
        if aims != written:
            message = Message("In this match aim is divided evenly among the shots, whatever the plan says.")
            faults.warn("fire.shots", message, "mecha-5-2c")
    if not fire.concentrated:
        if any(shot.missiles or shot.pp is not None for shot in fire.shots):
            message = Message("Only concentrated shots have missiles and PP of their own.")
            faults.refuse("fire.shots", message, "mecha-14-3-8b")
        return tuple(Shot(aim, remote=shot.remote) for aim, shot in zip(aims, fire.shots, strict=True))
    if not field.has("mecha-14-3-8b"):
        if any(shot.pp is not None for shot in fire.shots):
            message = Message("In this match a shot has no hit PP of its own, whatever the plan says.")
            faults.warn("fire.shots", message, "mecha-14-3-8b")
        return tuple(Shot(aim, shot.missiles or 1) for aim, shot in zip(aims, fire.shots, strict=True))
    given = [shot.pp for shot in fire.shots if shot.pp is not None]
    if sum(given) > plan.fire_points:
        message = Message("The shots take {used} hit PP, but there is {have}.", used=sum(given), have=plan.fire_points)
        faults.refuse("fire.shots", message, "mecha-14-3-8b")
    rest = iter(shares(max(0, plan.fire_points - sum(given)), len(aims) - len(given)))
    return tuple(
        Shot(aim, shot.missiles or 1, next(rest) if shot.pp is None else shot.pp)
        for aim, shot in zip(aims, fire.shots, strict=True)
    )


def checked_melee(field: Battlefield, machine: Machine, plan: Plan, melee: Melee, faults: Faults) -> Melee | None:
    hardware = field.hardware(machine)
    if melee.method == PARRY:
        return melee
    method = hardware.methods.get(melee.method)
    if method is None:
        faults.refuse("melee.method", not_among(melee.method, [*hardware.methods, PARRY]), "mecha-5-2c")
        return None
    _check_ready(field, plan, method, "melee.method", faults)
    if melee.blows > method.blows:
        message = Message("{weapon} strikes no more than {blows} a turn.", weapon=method.name, blows=method.blows)
        faults.refuse("melee.blows", message, "base-9")
    limbs = hardware.limbs_for(machine, method)
    if not limbs:
        faults.refuse("melee.method", unusable(method.name), "base-9")
    elif melee.limb is None:
        return replace(melee, limb=limbs[0])
    elif melee.limb not in limbs:
        faults.refuse("melee.limb", not_among(melee.limb, limbs), "base-9")
    return melee


def shared_out(field: Battlefield, machine: Machine, plan: Plan, faults: Faults) -> Plan:
    """Check a plan with both fire and melee, and give the melee its hit PP: by default the smaller half (card-106)."""
    melee, hardware, have = plan.melee, field.hardware(machine), plan.points.hit
    if melee is None:
        return plan
    if melee.pp is not None and plan.fire is None:
        faults.refuse("melee.pp", Message("A melee has PP of its own only in a plan that also fires."), "card-106")
    elif melee.pp and melee.pp > have:
        message = Message("The melee takes {used} hit PP, but there is {have}.", used=melee.pp, have=have)
        faults.refuse("melee.pp", message, "card-106")
    if plan.fire is None or not field.has("mecha-12-1"):
        return plan
    if "fire_and_melee" not in hardware.unit.traits:
        faults.refuse("melee", Message("A plan has fire or melee, never both."), "mecha-12-1")
        return plan
    if plan.reaction or plan.reaction_turns:
        faults.refuse("reaction", Message("A plan with both fire and melee has no reaction move."), "card-106")
    if melee.method not in (method.id for method in hardware.unit.melee if method.hidden):
        faults.refuse("melee.method", Message("Only the hidden arms can strike in a turn of fire."), "card-106")
    return replace(plan, melee=replace(melee, pp=have // 2)) if melee.pp is None else plan
