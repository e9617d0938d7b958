"""The odds of a planned attack against one enemy, as far as the attacker can know them."""

from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.mecha.content.values import Side
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules import attack_numbers
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.dazzle_beams import flashes_at_will, would_dazzle
from tachiai.games.mecha.rules.events import Adjustment, Modifier, Need
from tachiai.games.mecha.rules.house.circumstances import Attack
from tachiai.games.mecha.rules.house.modifiers import on_a_hit
from tachiai.games.mecha.rules.orders import Melee
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.remotes.close_order import closing_on
from tachiai.games.mecha.rules.remotes.control import muzzle
from tachiai.games.mecha.rules.remotes.placement import placed, reaction_limits, shift_limits
from tachiai.games.mecha.rules.state import Battle, Machine, Place, hex_of


class AttackOdds(Struct, frozen=True):
    target: str
    hex: Hex
    range: int
    in_sight: bool
    side: Side
    """The side of the target that would be struck."""
    shots: tuple[Need, ...]
    """The number needed by each planned shot that is in range, arc and sight."""
    power: int
    blow: Need | None
    """The number that each planned blow needs, should it reach."""
    in_reach: bool
    """Whether the melee reaches without a reaction move."""
    remote: str | None = None
    dazzles: bool = False
    """Whether the planned dazzle beam would work."""
    closing: bool = False
    """Whether the shots' odds are those once the remote weapons have moved in, as they still can."""
    adjustments: dict[Adjustment, tuple[Modifier, ...]] = {}
    """The house modifiers on a hit's power, and on its rolls for the part and for damage (base-16)."""


def _shots(field: Battlefield, machine: Machine, aim: Place, victim: Place) -> list[tuple[Need, int]]:
    """The number and the power of each planned shot that has a solution."""
    fire, shots = machine.plan.fire, []
    for shot in fire.shots if fire and not flashes_at_will(field, machine) else ():
        source = muzzle(machine, shot)
        if fire and (solved := attack_numbers.solution(field, source, fire, aim)):
            rounds = attack_numbers.rounds_of(field, machine, fire, shot)
            attack = Attack(source, fire.weapon, None, bool(fire.remote))
            power = attack_numbers.power_of(field, attack, victim, solved.power)
            shots.append((attack_numbers.to_hit(field, source, fire, shot, solved, rounds, victim), power))
    return shots


def _moved_in(field: Battlefield, battle: Battle, machine: Machine, aim: Place) -> Machine | None:
    """The machine with its remote weapons moved toward `aim`, or None if that brings no more shots to bear."""
    fire = machine.plan.fire
    if not (fire and fire.remote):
        return None
    limits = reaction_limits(field, machine) | shift_limits(field, machine)
    placings = closing_on(field, battle, hex_of(aim), 1 if isinstance(aim, str) else aim.facing, limits)
    closer = placed(field, machine, placings, limits, Faults())
    return closer if len(_shots(field, closer, aim, aim)) > len(_shots(field, machine, aim, aim)) else None


def attack_odds(field: Battlefield, battle: Battle, machine: Machine, enemy: Machine) -> AttackOdds:
    closer = _moved_in(field, battle, machine, enemy)
    machine = closer or machine
    fire, strike = machine.plan.fire, machine.plan.strike
    odds = _odds_of_fire(field, machine, enemy.id, enemy.hex if attack_numbers.at_hexes(field, fire) else enemy, enemy)
    return replace(
        odds,
        side=field.side_facing(enemy, muzzle(machine, fire.shots[0]) if fire else machine),
        power=_power_of_blow(field, machine, strike, enemy) if strike and not odds.shots else odds.power,
        blow=attack_numbers.to_strike(field, machine, strike, enemy) if strike else None,
        in_reach=strike is not None and attack_numbers.reaches(field, machine, strike.method, enemy),
        dazzles=attack_numbers.is_dazzling(field, machine) and would_dazzle(field, machine, enemy),
        closing=closer is not None,
        adjustments=_adjustments(field, machine, enemy, fires=bool(odds.shots)) if field.modifiers else {},
    )


def _adjustments(
    field: Battlefield, machine: Machine, enemy: Machine, *, fires: bool
) -> dict[Adjustment, tuple[Modifier, ...]]:
    """Those of the attack whose power is shown: the first shot, or else the blow."""
    fire, strike = machine.plan.fire, machine.plan.strike
    if fire and fires:
        attack = Attack(muzzle(machine, fire.shots[0]), fire.weapon, None, bool(fire.remote))
    elif strike:
        attack = Attack(machine, strike.method, strike.stance)
    else:
        return {}
    modified = (what for what in get_args(Adjustment) if what in field.modifiers)
    return {what: found for what in modified if (found := tuple(on_a_hit(field, what, attack, enemy)))}


def _power_of_blow(field: Battlefield, machine: Machine, strike: Melee, enemy: Machine) -> int:
    power = field.hardware(machine).methods[strike.method].power
    return attack_numbers.power_of(field, Attack(machine, strike.method, strike.stance), enemy, power)


def odds_against_thing(
    field: Battlefield, battle: Battle, machine: Machine, target: str, thing: Place, remote: str | None = None
) -> AttackOdds:
    """The odds against a building, whose hex is its `target`, or against a remote weapon of `target`."""
    closer = _moved_in(field, battle, machine, thing)
    return replace(_odds_of_fire(field, closer or machine, target, thing, thing), remote=remote, closing=bool(closer))


def _odds_of_fire(field: Battlefield, machine: Machine, target: str, aim: Place, victim: Place) -> AttackOdds:
    shots = _shots(field, machine, aim, victim)
    needs, power = tuple(need for need, _ in shots), shots[0][1] if shots else 0
    distance, in_sight = field.range(machine, victim), field.sees(machine, victim)
    return AttackOdds(target, hex_of(victim), distance, in_sight, "front", needs, power, blow=None, in_reach=False)
