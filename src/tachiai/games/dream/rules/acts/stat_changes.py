"""The GM's act that sets any number on a sheet (dream-1)."""

from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.core.history import as_data
from tachiai.files import conform
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.skill_validation import skill_problems
from tachiai.games.dream.content.skills import CLOVER, Skill
from tachiai.games.dream.content.values import refuse_errors
from tachiai.games.dream.rules.acts import lookups
from tachiai.games.dream.rules.acts.types import SetNumber
from tachiai.games.dream.rules.events.characters import Stat, StatChanged
from tachiai.games.dream.rules.events.rulings import Ruled
from tachiai.games.dream.rules.referee import boosts, vitals
from tachiai.games.dream.rules.referee.room_reader import is_pc
from tachiai.games.dream.rules.referee.room_writer import RoomWriter, sheet_audience
from tachiai.games.dream.rules.state import Figure
from tachiai.text import Message, Technical

OF_A_SKILL = ("power", "range", "used")


def set_number(room: RoomWriter, act: SetNumber) -> None:
    if act.stat == "checked" and not room.has_figure(act.character) and (absent := _absent(room, act.character)):
        _check_absent(room, act, absent)
        return
    figure = lookups.named_figure(room, act.character)
    if (act.stat in OF_A_SKILL) != (act.skill is not None):
        message = Technical(
            Message("Name a skill for these, and only for these: {stats}.", stats=OF_A_SKILL),
            Message("Choose a skill for its power, range or uses, and none for any other value."),
        )
        raise OrderError(message, field="skill")
    room.log(Ruled(act.note, audience=vitals.stat_audience(figure, act.stat)))
    if act.skill is None:
        set_stat(room, figure, act.stat, act.value)
    else:
        _set_on_skill(room, figure, lookups.named_skill(room, figure, act.skill), act.stat, act.value)


def _absent(room: RoomWriter, wanted: str) -> boosts.Partner | None:
    named = ({each.id: each for each in boosts.bonded(room, figure)} for figure in room.state.figures)
    return next((partners[wanted] for partners in named if wanted in partners), None)


def _check_absent(room: RoomWriter, act: SetNumber, absent: boosts.Partner) -> None:
    if act.value > 1:
        raise OrderError(Message("This must be at most {bound}.", bound=1), field="value")
    boosts.mark_absent(room, absent.name, bool(act.value))
    room.log(Ruled(act.note))
    room.log(StatChanged(absent.name, "checked", int(absent.checked), act.value, rule="dream-1"))


def set_stat(room: RoomWriter, figure: Figure, stat: Stat, value: int) -> None:
    is_flag = stat in ("checked", "hidden")
    if stat == "hidden" and is_pc(figure):
        raise OrderError(Message("Only an NPC can be hidden."), field="character")
    if (is_flag or stat == "depth") and value > (limit := 1 if is_flag else room.options.deepest):
        raise OrderError(Message("This must be at most {bound}.", bound=limit), field="value")
    vitals.change_stat(room, figure.id, stat, bool(value) if is_flag else value, "dream-1")


def _set_on_skill(room: RoomWriter, figure: Figure, skill: Skill, stat: Stat, value: int) -> None:
    """Set a skill's uses, power or range. The character gets its own copy, so that others' stay as they were."""
    if skill is CLOVER:
        raise OrderError(Message("A clover is an item. Set clovers instead."), field="skill")
    if stat == "used":
        before = figure.used.count(skill.id)
        room.change_figure(figure.id, used=(*(each for each in figure.used if each != skill.id), *[skill.id] * value))
    else:
        before, sheet = getattr(skill, stat) or 0, room.sheet(figure)
        own = replace(skill, power=value) if stat == "power" else replace(skill, range=value)
        refuse_errors(skill_problems(own, ("skill",)))
        sheet = sheet.with_entries(lambda each: own if room.library.skill(each).id == skill.id else each)
        sheet = sheet if own in sheet.entries().values() else replace(sheet, skills=(own, *sheet.skills))
        room.change_figure(figure.id, sheet=conform(as_data(sheet), Sheet))
    name = room.name(figure.id)
    room.log(StatChanged(name, stat, before, value, skill.name, rule="dream-1", audience=sheet_audience(figure)))
