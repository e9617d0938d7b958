"""Using a skill without being asked."""

from tachiai.core.errors import OrderError
from tachiai.core.events import MASTER
from tachiai.games.dream.content.skills import CHOSEN_AIMS, Skill
from tachiai.games.dream.rules import legal_orders
from tachiai.games.dream.rules.acts import lookups
from tachiai.games.dream.rules.events.rulings import Ruled
from tachiai.games.dream.rules.order_validation import PARTS
from tachiai.games.dream.rules.orders import UseSkill
from tachiai.games.dream.rules.referee.declarations import declared
from tachiai.games.dream.rules.referee.room_reader import RoomReader, is_pc
from tachiai.games.dream.rules.referee.room_writer import RoomWriter
from tachiai.games.dream.rules.referee.targets import is_ready, target_choices
from tachiai.games.dream.rules.state import ChosenSkill, Figure, HeldSkill, StackFrame
from tachiai.text import Message

TALLEST_STACK = 100


def usable_unasked(room: RoomReader, figure: Figure, skill: Skill) -> bool:
    """Whether a skill needs no request: an action outside battle, or one whose timing is only text (dream-22)."""
    state = room.state
    is_under_way = any((each.actor, each.skill) == (figure.id, skill.id) for each in state.stack)
    if is_under_way or not is_ready(room, figure, skill):
        return False
    if state.stack and HeldSkill(character=figure.id, skill=skill.id) in room.top.answered:
        return False
    if skill.played_as == "action":
        return state.battle is None and not state.stack
    return skill.timing == "unstated" or (skill.timing == "support" and not skill.trigger)


def use_unasked(room: RoomWriter, seat: str, act: UseSkill) -> None:
    """Put a skill on the stack by an act. The GM can have anyone use any skill, at any time and range (dream-1)."""
    figure = lookups.own_figure(room, seat, act.character)
    skill = lookups.named_skill(room, figure, act.skill)
    answered = room.would_answer(skill)
    if skill.timing == "passive" or figure.out or len(room.state.stack) >= TALLEST_STACK:
        raise _fault("skill")
    if act.boost not in legal_orders.boosts(room, figure, skill):
        raise _fault("boost")
    if seat != MASTER:
        _check_for_player(room, figure, skill, act, answered)
    elif act.target is not None:
        lookups.named_figure(room, act.target, "target")
    elif skill.aim in CHOSEN_AIMS:
        raise _fault("target")
    is_overruled = seat == MASTER and (is_pc(figure) or not usable_unasked(room, figure, skill))
    if is_overruled:
        room.log(Ruled("", audience=None if is_pc(figure) or not figure.hidden else ()))
    answers = len(room.state.stack) - 1 if answered else None
    held = HeldSkill(character=figure.id, skill=skill.id)
    if answered:
        room.change_top(answered=(*answered.answered, held))
    choice = ChosenSkill(held=held, target=act.target, boost=act.boost)
    if frame := declared(room, choice, answers, overruled=is_overruled):
        room.push(frame)


def _check_for_player(
    room: RoomReader, figure: Figure, skill: Skill, act: UseSkill, answered: StackFrame | None
) -> None:
    if not usable_unasked(room, figure, skill):
        raise OrderError(Message("That skill can be used only when its timing comes."), field="skill", rule="dream-18")
    if act.target not in target_choices(room, figure, skill, answered):
        raise _fault("target")


def _fault(part: str) -> OrderError:
    message, rule = PARTS[part]
    return OrderError(message, field=part, rule=rule)
