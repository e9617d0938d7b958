"""Resolving phases at a table whose master rules some steps, and what becomes of an open sheet (base-15)."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.core.step import Step
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.by_hand.ruled_turn import RuledTurn
from tachiai.games.mecha.rules.by_hand.sheet import Sheet
from tachiai.games.mecha.rules.by_hand.stretch import Stretch
from tachiai.games.mecha.rules.order_validation import KINDS, answers_in
from tachiai.games.mecha.rules.orders import ACCEPT, MasterOrder, Order
from tachiai.games.mecha.rules.phases.sequence import resolve_phase
from tachiai.games.mecha.rules.state import Battle
from tachiai.text import Message

HALF_PLAYED = Message("Dice have been thrown in the phase that the master is ruling. Let that phase finish first.")


def play_on(field: Battlefield, battle: Battle, answers: Mapping[str, Any], step: Step) -> Battle:
    """Go on with the players' answers, or after a correction, until someone must be asked."""
    sheet = battle.sheet
    given = replace(Order(), **{KINDS[battle.phase]: answers}) if answers else sheet and sheet.answers
    return _play(field, battle, sheet, given or None, step, applies=False)


def follow(field: Battlefield, battle: Battle, sheet: Sheet, order: MasterOrder, step: Step) -> Battle:
    """Go on with the master's entries."""
    entries = {key: None if entry == ACCEPT else entry for key, entry in order.rulings.items()}
    entered = replace(sheet, rows=tuple(replace(row, entry=entries.get(row.key, row.entry)) for row in sheet.rows))
    return _play(field, battle, entered, sheet.answers, step, applies=not order.rework)


def _play(
    field: Battlefield, battle: Battle, last: Sheet | None, given: Order | None, step: Step, applies: bool
) -> Battle:
    battle = replace(battle, sheet=None)
    stretch = Stretch(step, battle, last, applies)
    turn, answers = RuledTurn(field, battle, stretch), answers_in([given] if given else [])
    try:
        while True:
            stretch.begin_phase(turn.battle)
            if _might_spot(turn.field, turn.battle):
                stretch.insist()
            if not resolve_phase(turn, answers):
                return stretch.finish(turn.battle, given)
            answers = {}
    finally:
        stretch.drop_repeats()


def _might_spot(field: Battlefield, battle: Battle) -> bool:
    """Whether the master could have a spotting to rule now, for all that an enemy knows."""
    if battle.phase != "spot" or "spotting" not in field.scenario.by_hand:
        return False
    able = (machine for machine in battle.active() if not (machine.fainted or machine.blinded))
    return any(field.sees(machine, enemy) for machine in able for enemy in field.enemies(battle, machine))


def before_a_change(battle: Battle) -> Battle:
    """A battle that is to be changed from outside. Its players are asked this phase's question again."""
    if battle.sheet is None:
        return battle
    if battle.sheet.played:
        raise OrderError(HALF_PLAYED, rule="base-15")
    return replace(battle, sheet=replace(battle.sheet, stale=True, answers=None))


def with_new_dice(battle: Battle, _abandoned: Battle) -> Battle:
    """A sheet that is gone back to shows the old dice, so it is worked out again."""
    return replace(battle, sheet=replace(battle.sheet, stale=True)) if battle.sheet else battle
