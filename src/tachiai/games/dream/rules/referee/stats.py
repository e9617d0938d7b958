"""A figure's speed and maximum HP, with its conditions. What passives add is already on the sheet (dream-16)."""

from tachiai.games.dream.content.skills import Verb
from tachiai.games.dream.rules.referee.checks import Change, changed
from tachiai.games.dream.rules.state import Figure


def speed(figure: Figure) -> int:
    return _with_conditions(figure.speed, figure, "speed")


def max_hp(figure: Figure) -> int:
    return _with_conditions(figure.max_hp, figure, "max_hp")


def _with_conditions(number: int, figure: Figure, verb: Verb) -> int:
    # These effects hold plain numbers, since a formula could depend on itself.
    changes = [
        Change(condition.name, verb, int(effect.add))
        for condition in figure.conditions
        for effect in condition.effects
        if effect.do == verb
    ]
    return changed(number, changes, verb)
