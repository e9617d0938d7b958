"""The spot phase (base-6, mecha-11-4)."""

from tachiai.games.mecha.rules import thwarts
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.state import Battle, Machine
from tachiai.games.mecha.rules.target_numbers import to_spot
from tachiai.games.mecha.rules.turn import Turn


def spot(turn: Turn) -> None:
    field, before = turn.field, turn.battle
    for machine in before.active():
        found, tried = [], attempts(field, before, machine)
        for enemy in tried:
            rule = "mecha-11-4" if enemy.id in machine.spotted and field.has("mecha-11-4") else "base-6"
            if turn.test("spot", machine, to_spot(field, machine, enemy), rule, other=enemy):
                found.append(enemy.id)
        turn.change(machine.id, spotted=tuple(sorted(found)))
        if not found:
            thwarts.spotted_nobody(turn, machine, tried)


def share(turn: Turn) -> None:
    """As a turn begins, a scout's allies take up the tracking of what it spotted in the last (card-107)."""
    field, before = turn.field, turn.battle
    for scout in before.active():
        if scout.spotted and "shares_spotting" in field.unit(scout).traits:
            allies = [each for each in before.active() if field.side(each.id) == field.side(scout.id)]
            told = [each for each in allies if not each.fainted and not {*scout.spotted} <= {*each.spotted}]
            for ally in told:
                turn.change(ally.id, spotted=tuple(sorted({*turn[ally.id].spotted, *scout.spotted})))
            if told:
                turn.note(scout, "shares_spotting", "card-107", secret=True)


def attempts(field: Battlefield, battle: Battle, machine: Machine) -> list[Machine]:
    """The enemies that a machine rolls to spot."""
    plan, table = machine.plan, field.tables.spot
    if machine.fainted or machine.blinded or not (plan.spot or machine.spotted):
        return []
    visible = [enemy for enemy in field.enemies(battle, machine) if field.sees(machine, enemy)]
    tracked = [enemy for enemy in visible if enemy.id in machine.spotted]
    ranks = {name: rank for rank, name in enumerate(plan.look_for)}
    others = [enemy for enemy in visible if enemy.id not in machine.spotted]
    others.sort(key=lambda enemy: ranks.get(enemy.id, len(plan.look_for)))
    allowed = min(plan.spot * table.per_action, table.limit)
    return tracked + others[:allowed] if field.has("mecha-11-4") else (tracked + others)[:allowed]
