"""Each attack that a machine could ready this turn, and roughly what it is worth at a range."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.mecha.content.tables import Damage, TestTable
from tachiai.games.mecha.content.unit import Method, Weapon
from tachiai.games.mecha.content.values import clamped
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.attack_numbers import Solution, hit_at, power_of, rounds_of, to_hit, to_strike, volley
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.dice import chance_of, outcomes
from tachiai.games.mecha.rules.house.circumstances import Attack
from tachiai.games.mecha.rules.house.modifiers import usual_number
from tachiai.games.mecha.rules.orders import COAST, Fire, Melee, Plan, Shot
from tachiai.games.mecha.rules.plans.attacks import shares
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.plans.weapon_swaps import after_swaps, swap_actions
from tachiai.games.mecha.rules.remotes.control import controlled
from tachiai.games.mecha.rules.state import Machine

USUAL_MODIFIERS = 1
MELEE_CONNECTS = 0.6
"""What a blow is worth beside a shot, since it can be parried too."""
CLOSING = 1
DAZZLING = 5.0
"""The damage that an enemy's spoilt turn is taken to be worth."""


class AttackOption(Struct, frozen=True):
    plan: Plan
    """A plan that has only the attack and the swaps that ready it."""
    weapon: Weapon | Method
    bonuses: tuple[int, ...]
    """The modifier of each shot or blow."""
    landing: float
    """How many rounds a hit lands, on average."""
    outreach: int = 0
    """How much nearer to the enemy a remote weapon can get."""
    arc: tuple[int, ...] = ()
    """The hours at which a gun on the machine bears."""

    def range_from(self, distance: int) -> int:
        """The range at which it fires when its machine is so far from the enemy."""
        return max(min(distance, 2), distance - self.outreach)

    def made_by(self, machine: Machine) -> Attack:
        fire, melee = self.plan.fire, self.plan.melee
        return Attack(machine, self.weapon.id, melee.stance if melee else None, bool(fire and fire.remote))


def attack_options(field: Battlefield, machine: Machine, actions: int) -> Iterator[AttackOption]:
    hardware = field.hardware(machine)
    for item in hardware.armament.values():
        plan, ready, spare = _readying(field, machine, item), machine, actions
        if plan is not COAST:
            faults = Faults()
            ready = after_swaps(field, machine, plan, faults)
            spare = 0 if faults.errors else actions - swap_actions(field, plan)
        if spare < 1:
            continue
        if isinstance(item, Weapon) and item.remote:
            yield from _remote_volleys(field, ready, plan, item, spare)
        if isinstance(item, Weapon) and item.dazzle:
            if hardware.mounts(ready, item) and hardware.rounds(ready, item):
                yield AttackOption(replace(plan, fire=Fire(item.id)), item, (0,), 1)
        elif isinstance(item, Weapon):
            yield from _volleys(field, ready, plan, item, spare)
        elif hardware.limbs_for(ready, item) and item.kind != "ram":
            blows = min(spare, item.blows)
            yield AttackOption(replace(plan, melee=Melee(item.id, blows)), item, (0,) * blows, MELEE_CONNECTS)


def _readying(field: Battlefield, machine: Machine, item: Weapon | Method) -> Plan:
    """The swaps that ready a weapon, or COAST if it needs none."""
    hardware, plan = field.hardware(machine), COAST
    if isinstance(item, Method) and (not item.held or item.id in machine.hands.values()):
        return plan
    free = hardware.free_hands(machine)
    others = [(arm, held) for arm in hardware.arms if (held := machine.hands.get(arm, item.id)) != item.id]
    busy = [(arm, held) for arm, held in others if hardware.arm_holding(machine, held)]
    if isinstance(item, Weapon) and item.both_hands and not free:
        spare = [held for _, held in busy if held != item.mode_of]
        return Plan(stow=tuple(spare[:1]))
    if item.id in hardware.stowed(machine):
        if free:
            return Plan(draw={free[0]: item.id})
        return Plan(stow=(busy[-1][1],), draw={busy[-1][0]: item.id}) if busy else plan
    if isinstance(item, Weapon) and item.id in machine.jammed:
        return Plan(reload=(item.id,))
    if isinstance(item, Weapon) and not hardware.rounds(machine, item):
        return Plan(reload=(item.id,), stow=(busy[0][1],) if busy and not free else ())
    return plan


def _volleys(field: Battlefield, machine: Machine, plan: Plan, weapon: Weapon, actions: int) -> Iterator[AttackOption]:
    hardware, table = field.hardware(machine), field.tables.fire
    rounds, arcs = hardware.rounds(machine, weapon), hardware.loaded_mounts(machine, weapon).values()
    if not (rounds and arcs):
        return
    mounts, arc = len(arcs), tuple(sorted({hour for name in arcs for hour in field.tables.arcs[name]}))
    two_handed = hardware.gun(weapon).held and bool(hardware.free_hands(machine))
    together = 1 < mounts <= rounds and not weapon.circled
    each = volley(field, machine, weapon) if together else 1
    for count in range(1, min(weapon.shots, actions, rounds // each) + 1):
        aims = [min(aim, len(table.aim) - 1) for aim in shares(actions - count, count)]
        sizes = shares(min(rounds, weapon.shots), count) if weapon.circled else [each] * count
        shots = tuple(Shot(aim, size if weapon.circled else None) for aim, size in zip(aims, sizes, strict=True))
        massed = clamped(table.concentrated, sizes[0] - 1) if weapon.circled else table.simultaneous * together
        bonuses = tuple(table.aim[aim] + massed + table.two_handed * two_handed for aim in aims)
        fire = Fire(weapon.id, shots, two_handed, together)
        yield AttackOption(replace(plan, fire=fire), weapon, bonuses, (1 + sizes[0]) / 2, arc=arc)


def _remote_volleys(
    field: Battlefield, machine: Machine, plan: Plan, weapon: Weapon, actions: int
) -> Iterator[AttackOption]:
    able = [each for each in controlled(field, machine).values() if each.weapon.id == weapon.id]
    if not able or able[0].pp > field.points(machine):
        return
    first, table = able[0], field.tables.fire
    most = min(min(len(able), first.active) * weapon.shots, actions, field.hardware(machine).rounds(machine, weapon))
    near = first.kind == "incom" or any(each.id in machine.remotes for each in able)
    outreach = first.range if near else first.move + field.tables.remote.shift * (first.kind == "funnel")
    for count in range(1, most + 1):
        aims = [min(aim, len(table.aim) - 1) for aim in shares(actions - count, count)]
        firing = replace(plan, fire=Fire(weapon.id, tuple(map(Shot, aims)), remote=True))
        yield AttackOption(firing, first.weapon, tuple(table.aim[aim] - 1 for aim in aims), 1, outreach)


def hidden_blows(field: Battlefield, moved: Machine, plan: Plan) -> Iterator[Plan]:
    """A fire plan with its aim given up for blows of each hidden arm, if the unit can do both (card-106)."""
    unit = field.unit(moved)
    if plan.fire and "fire_and_melee" in unit.traits:
        fire = replace(plan.fire, shots=tuple(replace(shot, aim=0) for shot in plan.fire.shots))
        yield from (replace(plan, fire=fire, melee=Melee(each.id, each.blows)) for each in unit.melee if each.hidden)


def worth_of(field: Battlefield, option: AttackOption, distance: int, armour: int, modifier: int = 0) -> float:
    """The damage to be expected, before the enemy's defence."""
    weapon, tables = option.weapon, field.tables
    if isinstance(weapon, Weapon) and weapon.dazzle:
        return DAZZLING * (distance <= tables.special.dazzle_range)
    if isinstance(weapon, Weapon):
        hit, power = hit_at(field, weapon, option.range_from(distance))
    else:
        hit, power = weapon.hit * (distance <= tables.melee.reaches[weapon.reach].range + CLOSING), weapon.power
    if not hit:
        return 0.0
    test = tables.fire if isinstance(weapon, Weapon) else tables.melee
    hits = _hits(test.dice, test.always, test.never, hit + modifier + USUAL_MODIFIERS, option.bonuses)
    return hits * option.landing * damage_of(field, power - armour) * weapon.destruction


@lru_cache(1024)
def _hits(dice: str, always: int, never: int, number: int, bonuses: tuple[int, ...]) -> float:
    return sum(chance_of(TestTable(dice, always, never), number + bonus) for bonus in bonuses)


def exact_numbers(
    field: Battlefield, machine: Machine, option: AttackOption, victim: Machine | Hex, distance: int
) -> tuple[tuple[int, ...], int]:
    """The referee's number for each shot or blow at a spotted victim, without PP; and the power."""
    weapon, fire, melee = option.weapon, option.plan.fire, option.plan.melee
    if isinstance(weapon, Weapon) and fire:
        solved = Solution(*hit_at(field, weapon, option.range_from(distance)), half_a_pair=False)
        fire = replace(fire, concentrated=weapon.circled)
        machine = machine if isinstance(victim, str) else replace(machine, spotted=(victim.id,))
        needs = (
            to_hit(field, machine, fire, each, solved, rounds_of(field, machine, fire, each), victim)
            for each in fire.shots
        )
        numbers = tuple(usual_number(field, need) for need in needs)
        return numbers, power_of(field, option.made_by(machine), victim, solved.power)
    if isinstance(weapon, Method) and melee and isinstance(victim, Machine):
        limbs = field.hardware(machine).limbs_for(machine, weapon)
        need = to_strike(field, machine, replace(melee, limb=limbs[0] if limbs else None), victim)
        numbers = (usual_number(field, need),) * melee.blows
        return numbers, power_of(field, option.made_by(machine), victim, weapon.power)
    return (), 0


def damage_of(field: Battlefield, margin: int) -> float:
    """The mean cell of the damage table, when power is so much more than armour."""
    return _mean_cell(field.tables.damage, margin)


@lru_cache(1024)
def _mean_cell(table: Damage, margin: int) -> float:
    return sum(chance * table.cell(margin, roll) for roll, chance in outcomes(table.dice).items())


def with_attack(bare: Plan, attack: Plan) -> Plan:
    """A plan with the attack of another, and the swaps that ready it."""
    swaps = replace(bare, stow=bare.stow + attack.stow, draw=attack.draw, reload=attack.reload)
    return replace(swaps, fire=attack.fire, melee=attack.melee)
