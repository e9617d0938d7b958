"""Gaining and losing lasting conditions, and the limits on uses that come round again."""

from collections.abc import Callable

from msgspec.structs import replace

from tachiai.core.names import spellings
from tachiai.games.dream.content.library import by_id
from tachiai.games.dream.content.skills import Condition, Period, Unit
from tachiai.games.dream.rules.events.characters import ConditionChanged
from tachiai.games.dream.rules.events.effects import ConditionResisted
from tachiai.games.dream.rules.past import NOTHING_YET
from tachiai.games.dream.rules.referee import vitals
from tachiai.games.dream.rules.referee.passives import immunity_to
from tachiai.games.dream.rules.referee.room_writer import RoomWriter
from tachiai.games.dream.rules.referee.stats import max_hp

MOST_CONDITIONS = 12


def gain(room: RoomWriter, figure_id: str, condition: Condition) -> None:
    """Give a character a condition. It takes the place of one with the same name, so nothing piles up."""
    if guard := immunity_to(room, room.figure(figure_id), condition):
        room.log(ConditionResisted(room.name(figure_id), condition.name, guard))
        return
    names = spellings(condition.name)
    others = [each for each in room.figure(figure_id).conditions if names.isdisjoint(spellings(each.name))]
    if len(others) >= MOST_CONDITIONS:
        oldest = others.pop(0)
        end(room, figure_id, lambda each: each is oldest)
    room.change_figure(figure_id, conditions=(*others, condition))
    room.log(ConditionChanged(room.name(figure_id), condition, gained=True))
    _cap_hp(room, figure_id, condition)


def end(room: RoomWriter, figure_id: str, ends: Callable[[Condition], bool] = lambda _: True) -> None:
    conditions = room.figure(figure_id).conditions
    room.change_figure(figure_id, conditions=tuple(each for each in conditions if not ends(each)))
    for condition in filter(ends, conditions):
        room.log(ConditionChanged(room.name(figure_id), condition, gained=False))
        _cap_hp(room, figure_id, condition)


def _cap_hp(room: RoomWriter, figure_id: str, condition: Condition) -> None:
    figure = room.figure(figure_id)
    if any(effect.do == "max_hp" for effect in condition.effects) and figure.hp > max_hp(figure):
        vitals.set_hp(room, figure_id, max_hp(figure))


def run_down(
    room: RoomWriter, figure_id: str, unit: Unit, counts: Callable[[Condition], bool] = lambda _: True
) -> None:
    def is_counted(condition: Condition) -> bool:
        return condition.lasts is not None and condition.unit == unit and counts(condition)

    if any(map(is_counted, room.figure(figure_id).conditions)):
        end(room, figure_id, lambda each: is_counted(each) and each.lasts == 1)
        left = room.figure(figure_id).conditions
        shorter = (replace(each, lasts=each.lasts - 1) if each.lasts and is_counted(each) else each for each in left)
        room.change_figure(figure_id, conditions=tuple(shorter))


def renew(room: RoomWriter, *periods: Period) -> None:
    """Give back the uses of skills that are limited to these periods, and end every pass for the round."""
    room.change(passing=(), beat=room.state.beat + 1)
    for figure in room.state.figures:
        if figure.past != NOTHING_YET:
            room.change_figure(figure.id, past=NOTHING_YET if "scene" in periods else figure.past.a_round_later())
        if figure.used:
            # One that was given up since its use comes round too, since it may be taken again.
            known = room.library.skills | by_id(room.skills(figure))
            renewed = {skill.id for skill in known.values() if skill.per in periods}
            room.change_figure(figure.id, used=tuple(skill for skill in figure.used if skill not in renewed))
