"""What a dazzle beam is worth, and the phase in which to declare it (mecha-33)."""

from typing import Literal

from msgspec.structs import replace

from tachiai.games.mecha.bots.expert.exchanges import Exchanges
from tachiai.games.mecha.rules.attack_numbers import solution, to_hit
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.dazzle_beams import would_dazzle
from tachiai.games.mecha.rules.state import Machine

ONLY_ONCE = 0.5
"""What it is worth to keep the beam for later, where its victim becomes immune (mecha-33-3)."""


def best_phase(field: Battlefield, before: Machine, moved: Machine, enemy: Machine) -> Literal["move", "spot"]:
    """When to start declaring. A tracked enemy that is in the beam now cannot get out of it before the move.

    Otherwise it is straight after the move: that spoils the enemy's spotting too, and a standing order goes on
    waiting, through the reaction moves, for an enemy that it would dazzle.
    """
    is_at_hand = moved.plan.fire and moved.plan.fire.weapon in field.hardware(before).weapons and not before.entering
    ready = replace(moved, hex=before.hex, facing=before.facing, altitude=before.altitude)
    is_sure = is_at_hand and moved.form == before.form and _needs_no_swap(moved) and enemy.id in before.spotted
    return "move" if is_sure and field.has("mecha-33-1") and would_dazzle(field, ready, enemy) else "spot"


def _needs_no_swap(moved: Machine) -> bool:
    return not (moved.plan.draw or moved.plan.reload)


def worth_of_dazzling(exchanges: Exchanges, moved: Machine, enemy: Machine, *, before_the_move: bool) -> float:
    """The harm that the enemy no longer does, and the harm that the allies now can."""
    chance = 1.0 if before_the_move else _chance_of_dazzling(exchanges, moved, enemy)
    if not chance:
        return 0.0
    dazzled = replace(enemy, dazzled=True)
    gain = _balance(exchanges, moved, dazzled) - _balance(exchanges, moved, enemy)
    return chance * (gain - ONLY_ONCE * exchanges.field.has("mecha-33-3"))


def _balance(exchanges: Exchanges, moved: Machine, enemy: Machine) -> float:
    return exchanges.promised_by_allies(enemy) - exchanges.risked(moved, enemy) - exchanges.threat_to_others(enemy)


def _chance_of_dazzling(exchanges: Exchanges, moved: Machine, enemy: Machine) -> float:
    field, fire = exchanges.field, moved.plan.fire
    if field.has("mecha-33-1") and enemy.id in moved.spotted and would_dazzle(field, moved, enemy):
        return 1.0
    there = exchanges.closed_in(enemy, moved) if enemy.plan.standing.target == moved.id else enemy
    if not would_dazzle(field, moved, there):
        return 0.0
    if field.has("mecha-33-1"):
        return exchanges.attacks.spotting(moved, enemy)
    if not (fire and (solved := solution(field, moved, fire, there))):
        return 0.0
    return exchanges.attacks.spotting(moved, enemy) * to_hit(field, moved, fire, fire.shots[0], solved, 1, there).chance
