"""Damage, what it destroys once a phase's hits are added up, and who is credited (base-11, mecha-20-2, match-8)."""

from collections.abc import Mapping

from msgspec.structs import replace

from tachiai.games.mecha.content.unit import Blast, Part
from tachiai.games.mecha.content.values import Side
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.condition import JOINT_CLAUSES, effect_of
from tachiai.games.mecha.rules.events import (
    BarrierStruck,
    BuildingDamaged,
    Damaged,
    DamageShared,
    SpotDestroyed,
    Struck,
)
from tachiai.games.mecha.rules.hardware import Hardware
from tachiai.games.mecha.rules.hit_location import Locator
from tachiai.games.mecha.rules.hits import Explosion, Firing, Harm, Hit
from tachiai.games.mecha.rules.house.rolls import adjusted
from tachiai.games.mecha.rules.state import Battle, Machine
from tachiai.games.mecha.rules.tally import actions_left, with_actions_blamed, with_damage_blamed
from tachiai.games.mecha.rules.target_numbers import alone
from tachiai.games.mecha.rules.trials import Test
from tachiai.games.mecha.rules.turn import Turn

CLAUSES = {**JOINT_CLAUSES, "head": "mecha-20-6a"}


def land_hit(turn: Turn, hit: Hit, limb: Part | None = None) -> None:
    """Find where a hit lands, on the one `limb` if that is given, and do its damage there."""
    if limb is None and (shift := adjusted(turn, "part", 0, hit.cause, hit.victim, hit.tag)):
        hit = replace(hit, shift=hit.shift + shift)
    rolled, spot, rule = turn.locate(hit, limb)
    turn.log(Struck(hit.victim.id, hit.victim.hex, hit.side, rolled, spot, rule))
    if spot:
        wound(turn, hit, spot)


def wound(turn: Turn, hit: Hit, spot: str) -> None:
    plating, victim = turn.field.hardware(hit.victim).plating[spot], turn[hit.victim.id]
    roll, cell, damage, lpp = turn.assess(hit, spot)
    total = min(plating.dcp, victim.damage.get(spot, 0) + damage)
    turn.change(victim.id, damage={**victim.damage, spot: total} if total else victim.damage, lpp=victim.lpp + lpp)
    working = (hit.power, plating.armour, roll, cell, hit.destruction)
    turn.log(Damaged(victim.id, victim.hex, spot, *working, damage, total, plating.dcp, lpp))
    if damage:
        sides = {turn.field.side(hit.roller.id), *hit.blamed} - {turn.field.side(victim.id)}
        turn.put(with_damage_blamed(turn.field, turn[victim.id], sides, spot, damage))
        note_wound(turn, victim.id, spot, sides)
        _pass_on(turn, victim, spot, damage, sides)


def _pass_on(turn: Turn, carrier: Machine, struck: str, damage: int, sides: set[str]) -> None:
    partner = _carried_by(turn.battle, carrier)
    if partner and (spot := _spot_of_partner(turn.field, carrier, partner, struck)):
        dcp = turn.field.hardware(partner).plating[spot].dcp
        total = min(dcp, partner.damage.get(spot, 0) + damage)
        turn.change(partner.id, damage={**partner.damage, spot: total})
        turn.log(DamageShared(partner.id, carrier.hex, spot, damage, total, dcp))
        note_wound(turn, partner.id, spot, sides)


def through_barrier(turn: Turn, victim: Machine, side: Side, power: int) -> int:
    """What is left of a beam's power after the victim's barrier (base-14, card-174)."""
    hardware = turn.field.hardware(victim)
    barrier, dead = hardware.unit.barrier, hardware.condition(victim).dead
    if barrier is None or barrier.spot in dead:
        return power
    keeping = [spot for its_side, spot in barrier.binders.items() if side in (its_side, "front", "rear")]
    if keeping and dead.issuperset(keeping):
        return power
    left = max(0, power - (barrier.strength or turn.field.tables.special.barrier))
    turn.log(BarrierStruck(victim.id, victim.hex, power, left))
    return left


def damage_building(turn: Turn, firing: Firing, tag: str, place: Hex, destruction: int) -> None:
    """One round's damage to a building (base-13)."""
    roll, cell, damage, _ = turn.assess_building(firing, tag, place, destruction)
    dcp = turn.field.building_dcp(place)
    total = min(dcp, turn.battle.buildings.get(place, 0) + damage)
    turn.set(buildings={**turn.battle.buildings, place: total})
    working = (firing.solved.power, turn.field.tables.ground.buildings.armour, roll, cell, destruction)
    turn.log(BuildingDamaged(firing.attacker.id, place, damage, total, dcp, *working))


def settle(turn: Turn, before: Battle) -> None:
    """Destroy what the damage since `before` has destroyed."""
    for machine in turn.battle.active():
        earlier = before.machines[machine.id]
        if machine.damage is earlier.damage and machine.form == earlier.form:
            continue
        hardware = turn.field.hardware(machine)
        for spot in _destroy(turn, earlier, machine):
            _explode(turn, machine, spot)
        _destroy(turn, machine, turn[machine.id])
        if partner := _carried_by(turn.battle, machine):
            _settle_partner(turn, before, machine.id, partner)
        credit_actions(turn, earlier, harm_by_side(turn, earlier))
        if hardware.condition(turn[machine.id]).fatal:
            turn.remove(machine.id, "destroyed", "base-11")
    turn.wounded.clear()


def _settle_partner(turn: Turn, before: Battle, carrier: str, partner: Machine) -> None:
    """Settle a carried machine (base-14). It dies with its carrier. If it dies alone, its parts are wrecked."""
    field, earlier = turn.field, before.machines[partner.id]
    _destroy(turn, earlier, partner)
    to_carrier = harm_by_side(turn, before.machines[carrier])
    killers = (side for side, hurt in to_carrier.items() if field.condition(hurt).fatal)
    killed = dict.fromkeys(killers, replace(partner, status="destroyed"))
    credit_actions(turn, earlier, harm_by_side(turn, earlier) | killed)
    if field.condition(partner).fatal:
        turn.remove(partner.id, "destroyed", "base-14")
        whole, sides = turn[carrier], set[str]().union(*turn.wounded.get(partner.id, {}).values())
        for spot in _destroy(turn, whole, turn.put(_with_partner_wrecked(field, whole))):
            note_wound(turn, carrier, spot, sides)


def _destroy(turn: Turn, earlier: Machine, machine: Machine) -> list[str]:
    hardware = turn.field.hardware(machine)
    condition = hardware.condition(machine)
    spots = sorted(condition.destroyed - hardware.condition(earlier).destroyed)
    for spot in spots:
        turn.log(SpotDestroyed(machine.id, machine.hex, spot, condition.actions, _rule_for(turn.field, hardware, spot)))
    return spots


def _rule_for(field: Battlefield, hardware: Hardware, spot: str) -> str:
    clause = CLAUSES.get(effect_of(*hardware.spots[spot]), "") if spot in hardware.spots else ""
    return clause if field.has(clause) else "base-11"


def _explode(turn: Turn, machine: Machine, key: str) -> None:
    hardware, table = turn.field.hardware(machine), turn.field.tables.explode
    spot = hardware.spots[key][1] if key in hardware.spots else None
    if spot is None or not spot.explodes:
        return
    if spot.circled and turn.field.has("mecha-20-2") and _is_empty(hardware, machine, key):
        turn.note(machine, "empty", "mecha-20-2")
        return
    blast = spot.blast or Blast(table.power, table.destruction, hardware.own_spots[hardware.body.id])
    cause, rule = Explosion(key), "card-127" if spot.blast else "base-11"
    explodes = alone(turn.field, "explode", machine, spot.explodes)
    test = Test("explode", machine, explodes, rule, key, cause=cause)
    if harm := turn.risk(test, Harm(blast.power, blast.destruction, blast.spot)):
        blamed = tuple(turn.wounded.get(machine.id, {}).get(key, ()))
        hit = Hit(machine, machine, f"explosion {key}", cause, "front", harm.power, harm.destruction, blamed=blamed)
        if struck := blast.spot if harm.spot == blast.spot else _struck_by_a_blast(turn, hit, str(harm.spot)):
            wound(turn, hit, struck)


def _struck_by_a_blast(turn: Turn, hit: Hit, entered: str) -> str | None:
    """Where the amendments send a blast whose spot the master has entered (base-15)."""
    rolled, spot, rule = Locator(turn.field, hit, turn.roll).at(entered, None)
    if spot != entered:
        turn.log(Struck(hit.victim.id, hit.victim.hex, hit.side, rolled, spot, rule))
    return spot


def _is_empty(hardware: Hardware, machine: Machine, spot: str) -> bool:
    stores = [int(not hardware.is_spent(machine, weapon, spot)) for weapon in hardware.weapons_in(spot)]
    stores += [hardware.propellant(machine, thruster) for thruster in hardware.unit.thrusters if thruster.spot == spot]
    return bool(stores) and not any(stores)


def note_wound(turn: Turn, machine: str, spot: str, sides: set[str]) -> None:
    turn.wounded.setdefault(machine, {}).setdefault(spot, set()).update(sides)


def harm_by_side(turn: Turn, earlier: Machine) -> dict[str, Machine]:
    """For each side that has just hit a machine: the machine with only the spots that it hit as they are now."""
    now, wounds = turn[earlier.id], turn.wounded.get(earlier.id, {})
    return {
        side: replace(now, damage=earlier.damage | {spot: now.damage[spot] for spot in wounds if side in wounds[spot]})
        for side in set().union(*wounds.values())
    }


def credit_actions(turn: Turn, earlier: Machine, harm: Mapping[str, Machine]) -> None:
    """Credit each side with the actions that it took. Joint work counts in full, so seat order never matters."""
    now = turn[earlier.id]
    had = actions_left(turn.field, replace(now, damage=earlier.damage))
    turn.put(with_actions_blamed(now, {side: had - actions_left(turn.field, hurt) for side, hurt in harm.items()}))


def _carried_by(battle: Battle, carrier: Machine) -> Machine | None:
    partner = battle.machines[carrier.partner] if carrier.form == "docked" and carrier.partner else None
    return partner if partner and partner.status == "docked" else None


def _added_spots(field: Battlefield, carrier: Machine) -> set[str]:
    return field.hardware(carrier).spots.keys() - field.first_form(carrier.id).spots.keys()


def _spot_of_partner(field: Battlefield, carrier: Machine, partner: Machine, struck: str) -> str | None:
    """Where damage to a spot of the docked form falls on the partner, if it does."""
    added, hardware = _added_spots(field, carrier), field.hardware(partner)
    if struck in hardware.spots and (struck in added or not added):
        return struck
    if struck not in added:
        return None
    namesakes = (key for key, (_, spot) in hardware.spots.items() if spot.id == struck.partition(".")[2])
    return next(namesakes, hardware.own_spots[hardware.body.id])


def _with_partner_wrecked(field: Battlefield, carrier: Machine) -> Machine:
    hardware = field.hardware(carrier)
    wrecked = {key: hardware.plating[key].dcp for key in sorted(_added_spots(field, carrier))}
    return replace(carrier, damage=carrier.damage | wrecked)
