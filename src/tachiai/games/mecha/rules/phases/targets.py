"""Declaring targets (mecha-5-2d, mecha-6, mecha-14-3-8b)."""

from collections.abc import Mapping

from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.maps import not_on_the_map
from tachiai.games.mecha.content.scenario_checks import no_building
from tachiai.games.mecha.content.unit_checks import not_among
from tachiai.games.mecha.content.values import hex_meant
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules import thwarts
from tachiai.games.mecha.rules.attack_numbers import at_hexes, bears_on, hit_at, is_dazzling, plans_ram, reaches
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.dazzle_beams import flashes_at_will, shines_on
from tachiai.games.mecha.rules.events import TargetDeclared
from tachiai.games.mecha.rules.orders import Declaration, Fire
from tachiai.games.mecha.rules.phases.dazzle import flash
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.remotes.placement import reaction_limits, shift_limits
from tachiai.games.mecha.rules.state import Battle, Declared, Machine
from tachiai.games.mecha.rules.turn import Turn
from tachiai.text import Message, Technical

HOLD_FIRE = Declaration()


def candidates(field: Battlefield, battle: Battle, machine: Machine) -> list[Machine]:
    """The enemies that a machine may declare as its target, nearest first."""
    plan = machine.plan
    if not machine.in_action or not (plan.fire or plan.strike):
        return []
    if at_hexes(field, plan.fire) and not plan.strike:
        return [enemy for enemy in field.enemies(battle, machine) if field.sees(machine, enemy.hex)]
    return [enemy for enemy in field.enemies(battle, machine) if enemy.id in machine.spotted]


def only_fires(field: Battlefield, machine: Machine) -> Fire | None:
    """The fire plan, if it could be turned on a building, a hex or a remote weapon."""
    plan = machine.plan
    return plan.fire if machine.in_action and not plan.strike and not is_dazzling(field, machine) else None


def buildings_in_reach(field: Battlefield, machine: Machine) -> list[Hex]:
    fire = only_fires(field, machine) if field.on_ground else None
    return [place for place in sorted(field.land.heights) if bears_on(field, machine, fire, place)] if fire else []


def remotes_of(field: Battlefield, machine: Machine, enemy: Machine) -> list[str]:
    """The remote weapons of a spotted enemy that can be fired at."""
    fire = only_fires(field, machine)
    return sorted(enemy.remotes) if fire and not at_hexes(field, fire) else []


def is_asked(field: Battlefield, battle: Battle, machine: Machine) -> bool:
    standing = machine.plan.standing
    if standing.target or (standing.dazzle and flashes_at_will(field, machine) and not machine.plan.strike):
        return False
    needs_no_enemy = at_hexes(field, only_fires(field, machine))
    return needs_no_enemy or bool(candidates(field, battle, machine) or buildings_in_reach(field, machine))


def may_cut_short(field: Battlefield, machine: Machine) -> bool:
    fire = machine.plan.fire
    if flashes_at_will(field, machine):
        return False
    if not field.has("mecha-6"):
        return True
    if fire is None:
        return plans_ram(field, machine)
    aimed = field.hardware(machine).weapons[fire.weapon].needs_aim or any(shot.aim for shot in fire.shots)
    return not aimed and not machine.plan.strike


def checked(
    field: Battlefield, battle: Battle, machine: Machine, declaration: Declaration, faults: Faults
) -> Declaration:
    plan, places = machine.plan, tuple(map(hex_meant, declaration.hexes))
    names = [enemy.id for enemy in candidates(field, battle, machine)]
    if declaration.target is not None and declaration.target not in names:
        unspotted = Technical(
            Message("{name} is not a spotted enemy. Choose from: {known}.", name=declaration.target, known=names),
            Message("That is not a spotted enemy."),
        )
        faults.refuse("target", unspotted, "base-6")
    shots = len(plan.fire.shots) if plan.fire else 0
    planned = max(shots, plan.strike.blows if plan.strike else 0)
    use = declaration.use or planned
    if use > planned or (use < planned and not may_cut_short(field, machine)):
        faults.refuse("use", Message("Make all {count} as planned, or cancel the attack.", count=planned), "mecha-6")
    if places and not at_hexes(field, plan.fire):
        faults.refuse("hexes", Message("Only concentrated fire is at a hex."), "mecha-14-3-8b")
    elif places and len(places) != min(use, shots):
        message = Message("Name one hex for each shot, {count} in all. They may be the same.", count=min(use, shots))
        faults.refuse("hexes", message, "mecha-14-3-8b")
    if places and plan.strike and declaration.target is None:
        faults.refuse("target", Message("Make all {count} as planned, or cancel the attack.", count=planned), "mecha-6")
    for place in dict.fromkeys(places):
        if not field.board.has(place):
            faults.refuse("hexes", not_on_the_map(place), "match-1")
        elif not field.sees(machine, place):
            faults.refuse("hexes", Message("{hex} is out of sight.", hex=place), "mecha-14-3-8b")
    declaration = replace(declaration, hexes=places, building=declaration.building and hex_meant(declaration.building))
    _check_thing(field, battle, machine, declaration, faults)
    return declaration


def _check_thing(
    field: Battlefield, battle: Battle, machine: Machine, declaration: Declaration, faults: Faults
) -> None:
    building, remote, target = declaration.building, declaration.remote, battle.machines.get(declaration.target or "")
    if building and (declaration.target or declaration.hexes):
        faults.refuse("building", Message("Declare a building or another target, not both."), "base-13")
    elif building and building not in field.land.heights:
        faults.refuse("building", no_building(building), "base-13")
    elif building and building not in buildings_in_reach(field, machine):
        faults.refuse("building", Message("The planned attack cannot reach {hex}.", hex=building), "base-13")
    if remote and remote not in (known := remotes_of(field, machine, target) if target else []):
        faults.refuse("remote", not_among(remote, known), "base-12")


def within_reach(field: Battlefield, machine: Machine, enemy: Machine) -> bool:
    """Whether the planned attack could land, allowing for a reaction move and for remote weapons' moves."""
    plan = machine.plan
    if plan.fire and _fire_could_land(field, machine, plan.fire, enemy):
        return True
    if not plan.strike:
        return False
    reach = field.tables.melee.reaches[field.hardware(machine).methods[plan.strike.method].reach].range
    closing = (plan.reaction or plan.reaction_turns) and field.range(machine, enemy) <= reach + plan.reaction
    return bool(closing) or reaches(field, machine, plan.strike.method, enemy)


def _fire_could_land(field: Battlefield, machine: Machine, fire: Fire, enemy: Machine) -> bool:
    if flashes_at_will(field, machine):
        return shines_on(field, machine, enemy)
    if bears_on(field, machine, fire, enemy.hex if at_hexes(field, fire) else enemy):
        return True
    if not fire.remote:
        return False
    limits = reaction_limits(field, machine) | shift_limits(field, machine)
    moving = [limits[shot.remote] for shot in fire.shots if shot.remote and shot.remote in limits]
    weapon = field.hardware(machine).weapons[fire.weapon]
    return any(hit_at(field, weapon, hexes.distance(each.centre, enemy.hex) - each.radius)[0] for each in moving)


def by_standing_order(field: Battlefield, battle: Battle, machine: Machine, preferred: str | None) -> Declaration:
    if preferred in field.land.heights and preferred in buildings_in_reach(field, machine):
        return Declaration(building=preferred)
    names = [enemy.id for enemy in candidates(field, battle, machine) if within_reach(field, machine, enemy)]
    return Declaration(preferred if preferred in names else names[0]) if names else HOLD_FIRE


def declare(turn: Turn, answers: Mapping[str, Declaration]) -> None:
    field, before = turn.field, turn.battle
    for machine in before.active():
        plan = machine.plan
        if not (plan.fire or plan.strike):
            continue
        declaration = answers.get(machine.id, HOLD_FIRE)
        if flashes_at_will(field, machine):
            if declaration.target and not plan.standing.dazzle:
                flash(turn, before, machine.id, declaration.target)
            if not plan.strike:
                continue
        declaration = _in_force(turn, before, machine, declaration)
        if declaration.names_something:
            _announce(turn, machine, declaration)
        else:
            enemies = candidates(field, before, machine)
            # A standing order has already found that none is in reach.
            in_reach = not plan.standing.target and any(within_reach(field, machine, enemy) for enemy in enemies)
            thwarts.declared_nothing(turn, machine, enemies, is_one_in_reach=in_reach)


def _in_force(turn: Turn, before: Battle, machine: Machine, declaration: Declaration) -> Declaration:
    """What a standing order declares or, without mecha-5-2d, what takes the place of no declaration."""
    field, plan = turn.field, machine.plan
    if plan.standing.target:
        declaration = by_standing_order(field, before, machine, plan.standing.target)
        if declaration.target and plan.standing.target not in ("nearest", declaration.target):
            thwarts.overrule(turn, machine, "target", plan.standing.target, "mecha-5-2d")
    if not (declaration.names_something or field.has("mecha-5-2d")):
        declaration = next((Declaration(enemy.id) for enemy in candidates(field, before, machine)), HOLD_FIRE)
        if declaration.target:
            thwarts.overrule(turn, machine, "holding", declaration.target, "mecha-5-2d")
    return declaration


def _announce(turn: Turn, machine: Machine, declaration: Declaration) -> None:
    fire, strike, target = machine.plan.fire, machine.plan.strike, declaration.target
    shots = len(fire.shots[: declaration.use]) if fire and not flashes_at_will(turn.field, machine) else 0
    blows = min(strike.blows, declaration.use or strike.blows) if strike else 0
    aim = turn[target].remotes.get(declaration.remote or "", turn[target]).hex if target else declaration.building
    aimed_at = (aim,) if aim else ()
    places = (declaration.hexes or aimed_at * shots) if at_hexes(turn.field, fire) or declaration.building else ()
    declared = Declared(
        target=target if strike or not places else None,
        hexes=places,
        shots=shots,
        blows=1 if plans_ram(turn.field, machine) else blows,
        method=strike.method if strike else None,
        stance=strike.stance if strike else None,
        remote=declaration.remote,
    )
    turn.change(machine.id, declared=declared)
    pointing = tuple(dict.fromkeys(places)) or aimed_at
    blow = (declared.method, declared.stance)
    turn.log(TargetDeclared(machine.id, machine.hex, declared.target, pointing, *blow, remote=declared.remote))
