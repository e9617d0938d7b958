"""Using a skill without being asked."""

from tachiai.core.errors import OrderError
from tachiai.core.events import MASTER
from tachiai.games.dream.content.skills import CHOSEN_AIMS, Skill
from tachiai.games.dream.rules import legal_orders
from tachiai.games.dream.rules.acts import lookups
from tachiai.games.dream.rules.events import Ruled
from tachiai.games.dream.rules.order_validation import PARTS
from tachiai.games.dream.rules.orders import Use
from tachiai.games.dream.rules.referee.declarations import Declaration, declared
from tachiai.games.dream.rules.referee.room_reader import Stage, is_pc
from tachiai.games.dream.rules.referee.room_writer import Play
from tachiai.games.dream.rules.referee.targets import is_ready, target_choices
from tachiai.games.dream.rules.state import Figure, Frame, Held
from tachiai.text import Message

TALLEST_STACK = 100


def usable_unasked(stage: Stage, figure: Figure, skill: Skill) -> bool:
    """An action outside battle, or at any time a free-text skill whose timing the referee cannot tell (dream-22)."""
    room = stage.room
    if not is_ready(stage, figure, skill) or any(
        (each.actor, each.skill) == (figure.id, skill.id) for each in room.stack
    ):
        return False
    if room.stack and Held(character=figure.id, skill=skill.id) in stage.top.answered:
        return False
    if skill.timing == "action":
        return room.battle is None and not room.stack
    if skill.timing == "support" and not skill.trigger:
        return True
    return skill.timing == "unstated" and (skill.is_free_text or (room.battle is None and not room.stack))


def use_unasked(play: Play, seat: str, act: Use) -> None:
    """The GM can have anyone use any skill, at any time and range (dream-1)."""
    figure = lookups.own_figure(play, seat, act.character)
    skill = lookups.named_skill(play, figure, act.skill)
    answered = play.top if play.room.stack and skill.timing != "action" else None
    if skill.timing == "passive" or figure.out or len(play.room.stack) >= TALLEST_STACK:
        raise _fault("skill")
    if act.boost not in legal_orders.boosts(play, figure, skill):
        raise _fault("boost")
    if seat != MASTER:
        _check_for_player(play, figure, skill, act, answered)
    elif act.target is not None:
        lookups.named_figure(play, act.target, "target")
    elif skill.aim in CHOSEN_AIMS:
        raise _fault("target")
    if seat == MASTER and (is_pc(figure) or not usable_unasked(play, figure, skill)):
        play.log(Ruled("", audience=None if is_pc(figure) or not figure.hidden else ()))
    answers = len(play.room.stack) - 1 if answered else None
    if answered:
        play.change_top(answered=(*answered.answered, Held(character=figure.id, skill=skill.id)))
    play.push(declared(play, Declaration(figure.id, skill, act.target, act.boost), answers))


def _check_for_player(stage: Stage, figure: Figure, skill: Skill, act: Use, answered: Frame | None) -> None:
    if not usable_unasked(stage, figure, skill):
        raise OrderError(Message("That skill can be used only when its timing comes."), field="skill", rule="dream-18")
    if act.target not in target_choices(stage, figure, skill, answered):
        raise _fault("target")


def _fault(part: str) -> OrderError:
    message, rule = PARTS[part]
    return OrderError(message, field=part, rule=rule)
