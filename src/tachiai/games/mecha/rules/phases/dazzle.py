"""Dazzle beams going off: by an act, a declaration or a standing order (base-14, mecha-33)."""

from typing import Literal

from tachiai.core.errors import OrderError
from tachiai.games.mecha.content.unit_checks import not_among
from tachiai.games.mecha.rules import dazzle_beams, thwarts
from tachiai.games.mecha.rules.ammunition import after_firing
from tachiai.games.mecha.rules.attack_numbers import is_dazzling, solution, to_hit
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.events import Dazzled
from tachiai.games.mecha.rules.hits import Firing
from tachiai.games.mecha.rules.obstacles import to_a_shot
from tachiai.games.mecha.rules.orders import Dazzle, Fire, Shot
from tachiai.games.mecha.rules.phases.shots import jam, jams_unaimed
from tachiai.games.mecha.rules.state import Battle, Machine
from tachiai.games.mecha.rules.turn import Turn
from tachiai.text import Message, Technical


def check(field: Battlefield, battle: Battle, seat: str, act: Dazzle) -> None:
    own = [machine.id for machine in battle.active() if field.seat(machine.id) == seat]
    if act.machine not in own:
        raise OrderError(not_among(act.machine, own), field="dazzle.machine", rule="mecha-33-1")
    machine = battle.machines[act.machine]
    if obstacle := dazzle_beams.obstacle(field, battle, machine):
        raise OrderError(obstacle, field="dazzle", rule="mecha-33-1")
    if act.target not in (names := [enemy.id for enemy in dazzle_beams.targets_now(field, battle, machine)]):
        message = Technical(
            Message("{name} is not a spotted enemy. Choose from: {known}.", name=act.target, known=names),
            Message("That is not a spotted enemy."),
        )
        raise OrderError(message, field="dazzle.target", rule="base-6")


def flash(turn: Turn, before: Battle, machine: str, target: str) -> None:
    """Fire one shot of a dazzle beam. Beams that go off together all find their targets as they were `before`."""
    now, fire = turn[machine], turn[machine].plan.fire
    if fire and not dazzle_beams.obstacle(turn.field, turn.battle, now):
        turn.change(machine, flashes={**now.flashes, turn.battle.phase: target})
        _spend_a_round(turn, machine, fire, before.machines[target])
        _shine(turn, now, before.machines[target], on_target=True)
        is_wasted = turn.field.has("mecha-5-2f") and not dazzle_beams.reaches(turn.field, now, before.machines[target])
        if is_wasted and jams_unaimed(turn, now, turn.battle.phase, "mecha-5-2f"):
            jam(turn, machine, fire.weapon)


def _spend_a_round(turn: Turn, machine: str, fire: Fire, target: Machine) -> None:
    turn.put(after_firing(turn.field, turn[machine], fire, Shot(), 1, target.hex))


def _shine(turn: Turn, machine: Machine, target: Machine, *, on_target: bool) -> None:
    field = turn.field
    effect: Literal["dazzled", "immune", "none"]
    if target.dazzle_proof:
        effect, rule = "immune", "mecha-33-3"
    elif on_target and target.active and dazzle_beams.shines_on(field, machine, target):
        effect, rule = "dazzled", "mecha-33-1" if field.has("mecha-33-1") else "base-14"
    else:
        effect, rule = "none", "mecha-33-2" if field.has("mecha-33-2") else "base-14"
    turn.change(target.id, dazzled=turn[target.id].dazzled or effect == "dazzled", dazzle_proof=field.has("mecha-33-3"))
    turn.log(Dazzled(machine.id, machine.hex, target.id, target.hex, effect, rule))


def as_a_phase_begins(turn: Turn) -> None:
    field, before = turn.field, turn.battle
    if not field.has_dazzle_beams or before.phase not in dazzle_beams.PHASES:
        return
    for machine in before.active():
        if dazzle_beams.shots_left(field, machine):
            if target := _owed(field, before, machine) or _by_standing_order(field, before, machine):
                flash(turn, before, machine.id, target)
            if before.phase == "attack" and dazzle_beams.shots_left(field, turn[machine.id]):
                thwarts.flash_unused(turn, before, turn[machine.id])
        elif before.phase == "attack" and is_dazzling(field, machine) and not field.has("mecha-33-1"):
            _fire_as_a_gun(turn, before, machine)


def _owed(field: Battlefield, battle: Battle, machine: Machine) -> str | None:
    """The target of a shot that is now due. After one, the rest must go at the latest target, as late as they can."""
    if not machine.flashes or dazzle_beams.shots_left(field, machine) < dazzle_beams.phases_from(battle.phase):
        return None
    return machine.flashes[max(machine.flashes, key=dazzle_beams.PHASES.index)]


def _by_standing_order(field: Battlefield, battle: Battle, machine: Machine) -> str | None:
    """The target that a standing order picks now. From its phase on, it waits for an enemy that it would dazzle."""
    standing = machine.plan.standing
    if machine.flashes or not (standing.dazzle or standing.target):
        return None
    if dazzle_beams.phases_from(battle.phase) > dazzle_beams.phases_from(standing.dazzle or "targets"):
        return None
    enemies = dazzle_beams.targets_now(field, battle, machine)
    names = [enemy.id for enemy in enemies if dazzle_beams.would_dazzle(field, machine, enemy)]
    return standing.target if standing.target in names else next(iter(names), None)


def _fire_as_a_gun(turn: Turn, before: Battle, machine: Machine) -> None:
    """Fire a dazzle beam without mecha-33-1: each shot tests to hit, ahead of all other attacks."""
    field, fire, declared = turn.field, machine.plan.fire, machine.declared
    if not (fire and declared and declared.target and machine.in_action):
        return
    target = before.machines[declared.target]
    solved = solution(field, machine, fire, target)
    has_a_gun = field.hardware(machine).loaded_mounts(machine, field.hardware(machine).weapons[fire.weapon])
    if not (target.active and has_a_gun and (solved or field.has("mecha-5-2f"))):
        turn.note(machine, "not_fired", "base-14")
        thwarts.tell(turn, machine, to_a_shot(field, machine, fire, target) if target.active else "target_gone")
        return
    on_target = False
    for number, shot in enumerate(fire.shots[: declared.shots], 1):
        _spend_a_round(turn, machine.id, fire, target)
        if solved:
            hits = to_hit(field, machine, fire, shot, solved, 1, target)
            rounds, jams = turn.shoot(Firing(machine, f"shot{number}", fire, shot, solved, 1), hits, "base-14", target)
            on_target = on_target or rounds > 0
        else:
            jams = jams_unaimed(turn, machine, f"shot{number}", "mecha-5-2f")
        if jams:
            jam(turn, machine.id, fire.weapon)
            break
    _shine(turn, machine, target, on_target=on_target)
