"""Samples of where the enemy will be after the move, and of what it will do there."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from tachiai.games.mecha.bots.knowledge import Knowledge, after
from tachiai.games.mecha.rules.orders import COAST, Plan
from tachiai.games.mecha.rules.state import Machine

TRACKS_WITHIN = 18
Planner = Callable[[Knowledge, Machine], Plan]


class Guess(NamedTuple):
    machine: Machine
    """The enemy after its move, with its plan."""
    chance: float


def guesses(known: Knowledge, enemy: Machine, planner: Planner, draws: int) -> list[Guess]:
    """Guesses at an enemy's plan, likeliest first. `planner` plays it from what the bot knows, with some chance."""
    field = known.field
    # What it tracks is secret, so it is credited with whatever it has had in view.
    in_view = (each for each in field.enemies(known.battle, enemy) if field.sees(enemy, each))
    tracked = tuple(each.id for each in in_view if field.range(enemy, each) <= TRACKS_WITHIN)
    enemy = replace(enemy, spotted=tracked if known.battle.turn > 1 else ())
    plans = [COAST if enemy.fainted else planner(known, enemy) for _ in range(draws)]
    if draws > 1:
        # People often let a machine coast, or stand still, where a bot would not.
        plans.append(replace(plans[0], move="", remotes={}, dock=None))
    drawn = [after(field, enemy, plan) or after(field, enemy, COAST) or enemy for plan in plans]
    distinct = [each for index, each in enumerate(drawn) if each not in drawn[:index]]
    return sorted((Guess(each, drawn.count(each) / len(drawn)) for each in distinct), key=lambda each: -each.chance)
