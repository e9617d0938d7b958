"""Declaring targets (mecha-5-2d, mecha-6, mecha-14-3-8b)."""

from collections.abc import Mapping

from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.aiming import at_hexes, plans_ram, reaches, solution
from tachiai.games.mecha.content.kinds import hex_meant
from tachiai.games.mecha.content.maps import not_on_the_map
from tachiai.games.mecha.events import Noted, TargetDeclared
from tachiai.games.mecha.field import Field
from tachiai.games.mecha.orders import Declaration
from tachiai.games.mecha.planning.faults import Faults
from tachiai.games.mecha.state import Battle, Declared, Machine
from tachiai.games.mecha.turn import Turn
from tachiai.text import Message

HOLD_FIRE = Declaration()


def candidates(field: Field, battle: Battle, machine: Machine) -> list[Machine]:
    """What the machine may declare, nearest first."""
    plan = machine.plan
    if not machine.in_action or not (plan.fire or plan.strike):
        return []
    if at_hexes(field, plan.fire) and not plan.strike:
        return [enemy for enemy in field.enemies(battle, machine) if field.sees(machine.hex, enemy.hex)]
    return [enemy for enemy in field.enemies(battle, machine) if enemy.id in machine.spotted]


def is_asked(field: Field, battle: Battle, machine: Machine) -> bool:
    return machine.plan.standing.target is None and bool(candidates(field, battle, machine))


def may_cut_short(field: Field, machine: Machine) -> bool:
    fire = machine.plan.fire
    if not field.has("mecha-6"):
        return True
    if fire is None:
        return plans_ram(field, machine)
    aimed = field.frame(machine).weapons[fire.weapon].needs_aim or any(shot.aim for shot in fire.shots)
    return not aimed and not machine.plan.strike


def checked(field: Field, battle: Battle, machine: Machine, declaration: Declaration, faults: Faults) -> Declaration:
    plan, places = machine.plan, tuple(map(hex_meant, declaration.hexes))
    names = [enemy.id for enemy in candidates(field, battle, machine)]
    if declaration.target is not None and declaration.target not in names:
        message = Message("{name} is not a spotted enemy. Choose from: {known}.", name=declaration.target, known=names)
        faults.refuse("target", message, "base-6")
    shots = len(plan.fire.shots) if plan.fire else 0
    planned = max(shots, plan.strike.blows if plan.strike else 0)
    use = declaration.use or planned
    if use > planned or (use < planned and not may_cut_short(field, machine)):
        faults.refuse("use", Message("Make all {count} as planned, or cancel the attack.", count=planned), "mecha-6")
    if places and not at_hexes(field, plan.fire):
        faults.refuse("hexes", Message("Only concentrated fire is at a hex."), "mecha-14-3-8b")
    elif places and len(places) != min(use, shots):
        faults.refuse("hexes", Message("This needs {count} entries.", count=min(use, shots)), "mecha-14-3-8b")
    if places and plan.strike and declaration.target is None:
        faults.refuse("target", Message("Make all {count} as planned, or cancel the attack.", count=planned), "mecha-6")
    for place in dict.fromkeys(places):
        if not field.board.has(place):
            faults.refuse("hexes", not_on_the_map(place), "match-1")
        elif not field.sees(machine.hex, place):
            faults.refuse("hexes", Message("{hex} is out of sight.", hex=place), "mecha-14-3-8b")
    return replace(declaration, hexes=places)


def within_reach(field: Field, machine: Machine, enemy: Machine) -> bool:
    """Whether the planned attack could land, allowing for a reaction move."""
    plan = machine.plan
    if plan.fire and solution(field, machine, plan.fire, enemy.hex):
        return True
    if not plan.strike:
        return False
    reach = field.tables.melee.reaches[field.frame(machine).methods[plan.strike.method].reach].range
    closing = (plan.reaction or plan.reaction_turns) and hexes.distance(machine.hex, enemy.hex) <= reach + plan.reaction
    return bool(closing) or reaches(field, machine, plan.strike.method, enemy.hex)


def by_standing_order(field: Field, battle: Battle, machine: Machine, preferred: str | None) -> Declaration:
    names = [enemy.id for enemy in candidates(field, battle, machine) if within_reach(field, machine, enemy)]
    return Declaration(preferred if preferred in names else names[0]) if names else HOLD_FIRE


def declare(turn: Turn, answers: Mapping[str, Declaration]) -> None:
    field, before = turn.field, turn.battle
    for machine in before.active():
        plan = machine.plan
        if not (plan.fire or plan.strike):
            continue
        declaration = answers.get(machine.id, HOLD_FIRE)
        if plan.standing.target:
            declaration = by_standing_order(field, before, machine, plan.standing.target)
        if not (declaration.target or declaration.hexes or field.has("mecha-5-2d")):
            declaration = next((Declaration(enemy.id) for enemy in candidates(field, before, machine)), HOLD_FIRE)
        if declaration.target or declaration.hexes:
            _announce(turn, machine, declaration)
        else:
            turn.log(Noted(machine.id, machine.hex, "cancelled", "mecha-5-2d", audience=field.confidants(machine)))


def _announce(turn: Turn, machine: Machine, declaration: Declaration) -> None:
    fire, strike, target = machine.plan.fire, machine.plan.strike, declaration.target
    shots = len(fire.shots[: declaration.use]) if fire else 0
    blows = min(strike.blows, declaration.use or strike.blows) if strike else 0
    aimed_at = (turn[target].hex,) if target else ()
    places = (declaration.hexes or aimed_at * shots) if at_hexes(turn.field, fire) else ()
    declared = Declared(
        target=target if strike or not places else None,
        hexes=places,
        shots=shots,
        blows=1 if plans_ram(turn.field, machine) else blows,
        method=strike.method if strike else None,
        stance=strike.stance if strike else None,
    )
    turn.change(machine.id, declared=declared)
    pointing = tuple(dict.fromkeys(places)) or aimed_at
    turn.log(TargetDeclared(machine.id, machine.hex, declared.target, pointing, declared.method, declared.stance))
