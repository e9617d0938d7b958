"""Telling a side why what it planned did not happen. Nothing here rules or rolls, and it runs only after a failure.

A plan is secret, so every event goes to the machine's own side alone (base-2).
"""

from collections.abc import Sequence

from tachiai.games.mecha.content.values import hex_meant
from tachiai.games.mecha.rules import obstacles
from tachiai.games.mecha.rules.attack_numbers import at_hexes
from tachiai.games.mecha.rules.dazzle_beams import flashes_at_will, would_dazzle
from tachiai.games.mecha.rules.events import Cause, Obstacle, Override, Overruled, Thwarted
from tachiai.games.mecha.rules.orders import Fire, Shot
from tachiai.games.mecha.rules.remotes.control import able_to_fire, state_of
from tachiai.games.mecha.rules.state import Battle, Machine, Place
from tachiai.games.mecha.rules.turn import Turn

RULES: dict[Cause, str] = {
    "no_spot_action": "base-6",
    "spot_failed": "base-6",
    "blinded": "mecha-9-6a",
    "no_sight": "base-1",
    "out_of_range": "base-7",
    "out_of_arc": "base-7",
    "out_of_action": "mecha-9-6b",
    "fainted": "base-5",
    "jammed": "base-7",
    "empty": "base-7",
    "target_gone": "mecha-6",
    "weapon_lost": "base-11",
    "undeclared": "mecha-5-2d",
    "adrift": "mecha-50b",
    "not_out": "base-12",
    "other_form": "base-14",
    "carried": "base-14",
    "met_nobody": "mecha-9-5b",
    "immune": "mecha-33-3",
    "looking_away": "base-14",
    "corrected": "table-3",
}


def tell(
    turn: Turn, machine: Machine, why: Obstacle | Cause, weapon: str | None = None, remote: str | None = None
) -> None:
    """Log why an attack failed. `weapon` is by default the plan's gun, or else its melee method."""
    obstacle = Obstacle(why) if isinstance(why, str) else why
    fire, strike = machine.plan.fire, machine.plan.strike
    weapon = weapon or (fire.weapon if fire else strike.method if strike else None)
    rule = RULES[obstacle.cause]
    if obstacle.cause in ("out_of_range", "out_of_arc") and strike and weapon == strike.method:
        rule = "base-9"
    turn.log(Thwarted(machine.id, machine.hex, weapon, obstacle, rule, remote, audience=turn.field.own_side(machine)))


def out_of_action(turn: Turn, machine: Machine) -> None:
    tell(turn, machine, "fainted" if machine.fainted else "out_of_action")


def spotted_nobody(turn: Turn, machine: Machine, tried: Sequence[Machine]) -> None:
    """In the spot phase, since afterwards nothing shows which enemies were rolled for."""
    field, plan = turn.field, machine.plan
    if machine.fainted:
        tell(turn, machine, "fainted")
    elif (plan.fire or plan.strike) and _needs_a_spotted_enemy(turn, machine):
        enemies = field.enemies(turn.battle, machine)
        visible = next((enemy for enemy in enemies if field.sees(machine, enemy)), None)
        if machine.stunned or machine.blinded:
            tell(turn, machine, "out_of_action" if machine.stunned else "blinded")
        elif tried:
            tell(turn, machine, obstacles.about("spot_failed", tried[0]))
        elif visible:
            tell(turn, machine, obstacles.about("no_spot_action", visible))
        else:
            tell(turn, machine, obstacles.to_sight(field, machine, enemies[0]) if enemies else "target_gone")


def _needs_a_spotted_enemy(turn: Turn, machine: Machine) -> bool:
    plan = machine.plan
    is_at_a_place = at_hexes(turn.field, plan.fire) or plan.standing.target in turn.field.land.heights
    return bool(plan.strike) or not (is_at_a_place or machine.flashes)


def declared_nothing(turn: Turn, machine: Machine, candidates: Sequence[Machine], *, is_one_in_reach: bool) -> None:
    field, wanted = turn.field, machine.plan.standing.target
    if machine.fainted or (not machine.spotted and _needs_a_spotted_enemy(turn, machine)):
        return  # The spot phase has said why.
    enemies = field.enemies(turn.battle, machine)
    if not machine.in_action:
        out_of_action(turn, machine)
    elif wanted in field.land.heights and machine.plan.fire and not machine.plan.strike:
        tell(turn, machine, obstacles.to_a_shot(field, machine, machine.plan.fire, wanted))
    elif is_one_in_reach:
        tell(turn, machine, "undeclared")
    elif candidates:
        enemy = next((each for each in candidates if each.id == wanted), candidates[0])
        tell(turn, machine, obstacles.to_the_attack(field, machine, enemy))
    elif enemies and not field.sees(machine, enemies[0].hex):
        tell(turn, machine, obstacles.to_sight(field, machine, enemies[0]))
    else:
        tell(turn, machine, "target_gone")


def shot_stopped(turn: Turn, machine: Machine, fire: Fire, shot: Shot) -> None:
    """For a shot that has no rounds, or nothing to fire it."""
    field, hardware = turn.field, turn.field.hardware(machine)
    cause: Cause = "empty" if hardware.mounts(machine, hardware.weapons[fire.weapon]) else "weapon_lost"
    if remote := hardware.remotes.get(shot.remote or ""):
        causes: dict[str, Cause] = {"adrift": "adrift", "aboard": "not_out"}
        is_able = remote in able_to_fire(field, machine, fire.weapon)
        cause = "empty" if is_able else causes.get(state_of(field, machine, remote), "weapon_lost")
    tell(turn, machine, cause, remote=shot.remote)


def shot_short(turn: Turn, source: Machine, fire: Fire, target: Place, remote: str | None = None) -> None:
    tell(turn, source, obstacles.to_a_shot(turn.field, source, fire, target), remote=remote)


def blow_short(turn: Turn, machine: Machine, method: str, target: Machine) -> None:
    tell(turn, machine, obstacles.to_a_blow(turn.field, machine, method, target), method)


def flash_unused(turn: Turn, before: Battle, machine: Machine) -> None:
    """As attacks begin, for a dazzle beam that has shots left (mecha-33-1)."""
    field, fire = turn.field, machine.plan.fire
    if fire is None or not flashes_at_will(field, machine) or not (machine.spotted or machine.flashes):
        return
    enemies = [enemy for enemy in field.enemies(before, machine) if enemy.id in machine.spotted]
    if not machine.in_action:
        out_of_action(turn, machine)
    elif fire.weapon in machine.jammed:
        tell(turn, machine, "jammed")
    elif not field.hardware(machine).mounts(machine, field.hardware(machine).weapons[fire.weapon]):
        tell(turn, machine, "weapon_lost")
    elif any(would_dazzle(field, machine, enemy) for enemy in enemies):
        tell(turn, machine, "undeclared")
    else:
        tell(turn, machine, obstacles.to_a_flash(field, machine, fire, enemies[0]) if enemies else "target_gone")


def after_the_move(turn: Turn, machine: Machine) -> None:
    """A move that was cut short can leave remote weapons out of the plan's reach. A ram can meet nobody."""
    plan = machine.plan
    for name in plan.recall:
        if name in machine.remotes:
            overrule(turn, machine, "recall", name, "base-12")
    for name, placing in sorted(plan.remotes.items()):
        drone = machine.remotes.get(name)
        if drone is None or (placing.to and drone.hex != hex_meant(placing.to)):
            overrule(turn, machine, "placement", name, "base-12")
    if plan.ram and not any(enemy.hex == machine.hex for enemy in turn.field.enemies(turn.battle, machine)):
        obstacle, own_side = Obstacle("met_nobody"), turn.field.own_side(machine)
        turn.log(Thwarted(machine.id, machine.hex, None, obstacle, RULES["met_nobody"], audience=own_side))


def overrule(turn: Turn, machine: Machine, choice: Override, subject: str, rule: str) -> None:
    turn.log(Overruled(machine.id, machine.hex, choice, subject, rule, audience=turn.field.own_side(machine)))
