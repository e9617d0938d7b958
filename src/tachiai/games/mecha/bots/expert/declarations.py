"""An enemy's secret plan, as far as its declaration gives it away: the shots or the blows, but not the weapon."""

from itertools import cycle

from msgspec.structs import replace

from tachiai.games.mecha.bots.attacks import attack_options
from tachiai.games.mecha.bots.expert.attack_values import AttackValues
from tachiai.games.mecha.bots.expert.guesses import USUAL_EVASION
from tachiai.games.mecha.content.unit import Weapon
from tachiai.games.mecha.rules.attack_numbers import reaches
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.orders import Fire, Melee, Plan, Points, StandingOrders
from tachiai.games.mecha.rules.plans.thrust import ThrustSupply
from tachiai.games.mecha.rules.state import Battle, Declared, Machine

LIKELY_REACTION = 4


def wary(field: Battlefield, machine: Machine) -> Plan:
    """The defence to allow for in a plan that is not known."""
    evasion = min(ThrustSupply(field, machine).ordinary, USUAL_EVASION)
    return Plan(evasion=evasion, pp=Points(defence=field.points(machine)))


def as_declared(attacks: AttackValues, battle: Battle, enemy: Machine) -> Machine:
    """The enemy with its likeliest plan, whose standing target is the machine or the building that is attacked."""
    field, declared = attacks.field, enemy.declared
    points, thrust = field.points(enemy), ThrustSupply(field, enemy).ordinary
    if declared is None or declared.remote or not enemy.in_action:
        return replace(enemy, plan=wary(field, enemy))
    victim = _victim(battle, enemy, declared)
    standing = StandingOrders(victim.id if victim else declared.hexes[0])
    plan = replace(wary(field, enemy), pp=Points(points // 2, points - points // 2), standing=standing)
    if victim and declared.method and declared.stance:
        limbs = field.hardware(enemy).limbs_for(enemy, field.hardware(enemy).methods[declared.method])
        melee = Melee(declared.method, declared.blows, declared.stance, next(iter(limbs), None))
        closes = not declared.shots and not reaches(field, enemy, declared.method, victim)
        plan = replace(plan, melee=melee, reaction=min(thrust, LIKELY_REACTION) * closes)
    enemy = replace(enemy, plan=plan, spotted=(victim.id,) if victim else ())
    armed = [replace(enemy, plan=replace(plan, fire=fire)) for fire in _fires(attacks, enemy, declared)]
    if victim:
        return max(armed, key=lambda each: attacks.of(each, victim).harm, default=enemy)
    return max(armed, key=lambda each: attacks.damage_to_building(each, declared.hexes[0]), default=enemy)


def _victim(battle: Battle, enemy: Machine, declared: Declared) -> Machine | None:
    if declared.target:
        return battle.machines[declared.target]
    return next((each for each in battle.active() if each.hex in declared.hexes and each.id != enemy.id), None)


def _fires(attacks: AttackValues, enemy: Machine, declared: Declared) -> list[Fire]:
    """Each way of firing so many shots with what the enemy has at hand."""
    field, fires = attacks.field, []
    for option in attack_options(field, enemy, field.condition(enemy).actions) if declared.shots else ():
        fire, weapon = option.plan.fire, option.weapon
        if fire and isinstance(weapon, Weapon) and len(fire.shots) == declared.shots and not option.plan.draw:
            drones = [name for name, drone in sorted(enemy.remotes.items()) if drone.weapon == weapon.id]
            if fire.remote and drones:
                shots = (replace(shot, remote=name) for shot, name in zip(fire.shots, cycle(drones)))
                fires.append(replace(fire, shots=tuple(shots)))
            elif not fire.remote and not weapon.dazzle and (declared.hexes or not weapon.circled or declared.target):
                fires.append(replace(fire, concentrated=weapon.circled))
    return fires
