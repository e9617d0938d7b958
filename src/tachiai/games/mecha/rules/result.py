"""Who has won (match-8, match-9)."""

from tachiai.games.mecha.content.scenario import Goal
from tachiai.games.mecha.content.unit import SHIELD
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.events import BattleEnded, BattleResumed
from tachiai.games.mecha.rules.state import Battle, Ending, Loss, Reason
from tachiai.games.mecha.rules.tally import tally
from tachiai.games.mecha.rules.turn import Turn

RULES: dict[Reason, str] = {"goal": "match-9", "resignation": "match-7", "forfeit": "table-11"}
AFTER_LOSSES = ("spot", "faint")
"""The phases that follow damage. A battle that ends before one was won on the map, even if someone had given up."""


def losses(field: Battlefield, battle: Battle) -> dict[str, Loss]:
    lost = dict.fromkeys(sorted(field.sides.values()), Loss(0, 0))
    for machine in battle.machines.values():
        actions = field.condition(machine).actions if machine.present else 0
        damage = sum(taken for spot, taken in machine.damage.items() if spot != SHIELD)
        so_far = lost[field.side(machine.id)]
        lost[field.side(machine.id)] = Loss(
            so_far.actions + field.full_actions(machine) - actions, so_far.damage + damage
        )
    return lost


def _is_met(field: Battlefield, goal: Goal, battle: Battle, at_limit: bool) -> bool:
    machines = [battle.machines[name] for name in goal.machines]
    match goal.kind:
        case "destroy":
            return not any(machine.present for machine in machines)
        case "reach":
            return battle.phase == "end" and any(machine.present and machine.hex in goal.hexes for machine in machines)
        case "survive":
            return at_limit and all(machine.present for machine in machines)
        case "demolish":
            return field.fallen.issuperset(goal.hexes)
        case "protect":
            return at_limit and field.fallen.isdisjoint(goal.hexes)


def _verdict(field: Battlefield, battle: Battle) -> tuple[str | None, Reason] | None:
    scenario = field.scenario
    at_limit = battle.phase == "end" and battle.turn >= scenario.limit
    standing = {field.side(name) for name, machine in battle.machines.items() if machine.active}
    given_up = {machine.status for machine in battle.machines.values()} & {"resigned", "forfeited"}
    # If the master has a sheet in such a phase, the battle had outlasted those losses (base-15).
    follows_losses = battle.phase in AFTER_LOSSES and battle.sheet is None
    if given_up and len(standing) < 2 and not follows_losses:
        return min(standing, default=None), "forfeit" if "forfeited" in given_up else "resignation"
    achievers = {goal.side for goal in scenario.goals if _is_met(field, goal, battle, at_limit)}
    if len(achievers) == 1:
        return achievers.pop(), "goal"
    if len(standing) < 2:
        return min(standing, default=None), "elimination"
    return _at_the_limit(field, battle, standing) if at_limit else None


def _at_the_limit(field: Battlefield, battle: Battle, standing: set[str]) -> tuple[str | None, Reason]:
    if not field.has("match-8"):
        return None, "limit"
    ranked = sorted((dealt, side) for side, dealt in tally(field, battle).items() if side in standing)
    *_, (next_most, _), (most, side) = ranked
    if most == next_most:
        return None, "level"
    return side, "actions" if most.actions > next_most.actions else "damage"


def judge(turn: Turn) -> None:
    """Set the battle's ending, if it has one. After a correction, this can also change an ending or take it back."""
    field, battle, ending = turn.field, turn.battle, None
    if verdict := _verdict(field, battle):
        side, reason = verdict
        ending = Ending(field.seats_of(side), side, reason, battle.turn, losses(field, battle), tally(field, battle))
    if ending == battle.ending:
        return
    turn.set(ending=ending, offer=None)
    if ending:
        turn.log(
            BattleEnded(ending.winners, ending.reason, ending.losses, ending.tally, RULES.get(ending.reason, "match-8"))
        )
    else:
        turn.log(BattleResumed())
