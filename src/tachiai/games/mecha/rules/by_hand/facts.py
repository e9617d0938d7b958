"""What the owner of a rulebook needs to know for each kind of row (base-15).

An entry is kept only while its row's facts stay the same, so they leave out what earlier rows change and no table asks
for, such as the damage taken so far.
"""

from collections.abc import Iterator

from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.unit import SHIELD, Part
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.attack_numbers import plans_ram
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.by_hand.sheet import Fact
from tachiai.games.mecha.rules.hits import Explosion, Firing, Hit, HitCause, Impact, Striking
from tachiai.games.mecha.rules.phases.parries import has_bonus
from tachiai.games.mecha.rules.state import Machine, Place, hex_of
from tachiai.games.mecha.rules.trials import Test

Facts = Iterator[Fact]


def _of(machine: Machine | None, **values: int | str | None) -> Facts:
    """A fact for each value. One that is None or False is left out, and True needs no value."""
    for name, value in values.items():
        if value is not None and value is not False:
            yield Fact(name, "" if value is True else value, machine.id if machine else None)


def of_a_test(field: Battlefield, test: Test) -> Facts:
    machine, other, cause = test.machine, test.other, test.cause
    match cause:
        case Firing() | Striking() if test.trial == "hit" and other:
            yield from _attack(field, cause, other, is_a_machine=test.thing is None)
        case Firing() | Striking():
            yield from _defence(field, test, cause)
        case Impact():
            yield from _cause(field, cause, machine)
            yield from _of(machine, side=field.side_toward(machine, cause.closing), pp=machine.plan.points.defence)
            yield from _of(machine, ram=cause.rams, cover=machine.cover is not None)
            yield from _bulk(field, machine)
        case Explosion(spot):
            yield from _of(machine, spot=spot, card_number=field.hardware(machine).spots[spot][1].explodes)
        case None if test.trial == "spot" and isinstance(other, Machine):
            yield from _spotting(field, machine, other)
        case None if test.trial == "collide":
            yield from _meeting(field, machine, other if isinstance(other, Machine) and not test.thing else None)
        case None if test.trial == "jam":
            yield from _of(machine, weapon=machine.plan.fire.weapon if machine.plan.fire else None)
        case None:
            lpp = machine.lpp if test.trial == "faint" else machine.shaken
            yield from _of(machine, pilot=field.entrants[machine.id].pilot, lpp=lpp, points=field.points(machine))


def of_a_location(field: Battlefield, hit: Hit, limb: Part | None) -> Facts:
    yield from _cause(field, hit.cause, hit.victim)
    yield from _of(hit.victim, side=hit.side, form=_form(field, hit.victim), limb=limb.id if limb else None)


def of_damage(field: Battlefield, hit: Hit, spot: str) -> Facts:
    plating = field.hardware(hit.victim).plating[spot]
    yield from _of(None, power=hit.power, destruction=hit.destruction)
    yield from _cause(field, hit.cause, hit.victim)
    yield from _of(hit.victim, spot=spot, armour=plating.armour, dcp=plating.dcp)


def of_damage_to_a_building(field: Battlefield, firing: Firing, place: Hex, destruction: int) -> Facts:
    armour = field.tables.ground.buildings.armour
    yield from _of(None, power=firing.solved.power, destruction=destruction, armour=armour)
    yield from _of(None, dcp=field.building_dcp(place))
    yield from _cause(field, firing, place)


def _cause(field: Battlefield, cause: HitCause, target: Place) -> Facts:
    match cause:
        case Firing(attacker, _, fire, shot):
            yield from _of(None, range=field.range(attacker, target))
            beam = field.hardware(attacker).weapons[fire.weapon].beam
            yield from _of(attacker, weapon=fire.weapon, remote=shot.remote, beam=beam)
        case Striking(attacker, _, melee):
            yield from _of(None, range=field.range(attacker, target))
            yield from _of(attacker, method=melee.method, stance=melee.stance, limb=melee.limb)
        case Impact(closing, size, other):
            falls = other == "fall"
            yield from _of(None, fall=falls, impact=not falls, relative_speed=hexes.length(closing), other_size=size)
        case Explosion():
            yield from _of(None, explosion=True)


def _attack(field: Battlefield, attack: Firing | Striking, target: Machine | Hex, is_a_machine: bool) -> Facts:
    attacker = attack.attacker
    yield from _cause(field, attack, target)
    yield from _shot(attack) if isinstance(attack, Firing) else _blow(field, attack)
    yield from _of(attacker, hour=_hour(attacker, target), pilot=field.entrants[attacker.id].pilot)
    yield from _bulk(field, attacker)
    yield from _senses(field, attacker)
    if is_a_machine and isinstance(target, Machine):
        yield from _of(None, relative_speed=_relative_speed(field, attacker, target))
        yield from _of(attacker, unspotted=target.id not in attacker.spotted)
        yield from _of(target, side=field.side_facing(target, attacker), evasion=target.plan.evasion)
        yield from _of(target, fainted=target.fainted, out_of_action=target.stunned)
        yield from _bulk(field, target)


def _shot(firing: Firing) -> Facts:
    attacker, fire, shot = firing.attacker, firing.fire, firing.shot
    points = attacker.plan.points_of_shot(shot)
    yield from _of(attacker, shot=int(firing.tag.removeprefix("shot")), card_hit=firing.solved.hit, aim=shot.aim)
    yield from _of(attacker, pp=points, two_handed=fire.two_handed, rounds=firing.rounds if firing.rounds > 1 else None)
    yield from _of(attacker, concentrated=fire.concentrated, simultaneous=fire.simultaneous)
    yield from _of(attacker, half_a_pair=firing.solved.half_a_pair)


def _blow(field: Battlefield, blow: Striking) -> Facts:
    attacker, melee = blow.attacker, blow.melee
    points = attacker.plan.points_of_blows(melee)
    card_hit = field.hardware(attacker).methods[melee.method].hit
    yield from _of(attacker, blow=int(blow.tag.removeprefix("blow")), card_hit=card_hit, pp=points)


def _defence(field: Battlefield, test: Test, attack: Firing | Striking) -> Facts:
    machine, plan = test.machine, test.machine.plan
    yield from _of(None, relative_speed=_relative_speed(field, machine, attack.attacker))
    yield from _cause(field, attack, machine)
    yield from _of(machine, side=field.side_facing(machine, attack.attacker), pp=plan.points.defence)
    if test.trial == "evade":
        yield from _of(machine, evasion=plan.evasion, out_of_action=machine.stunned)
    elif isinstance(attack, Striking) and (parry := attack.parry):
        yield from _of(machine, guard=parry.method, limb=parry.limb, card_number=test.need.base)
        yield from _of(machine, planned_parry=has_bonus(field, machine, parry.bonus))
    else:
        yield from _of(machine, guard=SHIELD, card_number=test.need.base)
    yield from _of(machine, pilot=field.entrants[machine.id].pilot)
    yield from _bulk(field, machine)
    yield from _senses(field, machine)


def _spotting(field: Battlefield, machine: Machine, enemy: Machine) -> Facts:
    plan = machine.plan
    yield from _of(None, range=field.range(machine, enemy))
    yield from _of(machine, hour=_hour(machine, enemy), pp=plan.points.spot, spot_actions=plan.spot)
    yield from _of(machine, direction=plan.spot_direction, tracked=enemy.id in machine.spotted)
    yield from _of(machine, pilot=field.entrants[machine.id].pilot)
    yield from _senses(field, machine)
    yield from _bulk(field, enemy)


def _meeting(field: Battlefield, machine: Machine, other: Machine | None) -> Facts:
    if other:
        allies = field.side(machine.id) == field.side(other.id)
        yield from _of(None, relative_speed=_relative_speed(field, machine, other), allies=allies)
    for each in filter(None, (machine, other)):
        rams = other is not None and (each.plan.ram or plans_ram(field, each))
        yield from _of(each, ram=rams, cover=each.cover is not None)
        yield from _bulk(field, each)


def _bulk(field: Battlefield, machine: Machine) -> Facts:
    """How large a machine is, and how it moves or where it stands."""
    yield from _of(machine, size=field.unit(machine).size, form=_form(field, machine))
    if field.on_ground:
        yield from _of(machine, terrain=field.land.terrain(machine.hex), altitude=machine.altitude or None)
    else:
        yield from _of(machine, speed=hexes.length(machine.inertia))


def _senses(field: Battlefield, machine: Machine) -> Facts:
    condition = field.condition(machine)
    yield from _of(machine, dazzled=machine.dazzled, cameras=any((condition.hit, condition.front, condition.elsewhere)))


def _form(field: Battlefield, machine: Machine) -> str | None:
    return machine.form if len(field.forms_of(machine.id)) > 1 else None


def _hour(machine: Machine, other: Place) -> int:
    return hexes.hour_of(hexes.offset(machine.hex, hex_of(other)), machine.facing)


def _relative_speed(field: Battlefield, machine: Machine, other: Machine) -> int | None:
    return None if field.on_ground else hexes.length(hexes.minus(machine.inertia, other.inertia))
