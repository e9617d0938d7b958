"""Every order that a character could give, in its action phase or as an interrupt."""

from collections.abc import Iterator

from msgspec.structs import replace

from tachiai.games.dream.content.skills import Skill
from tachiai.games.dream.rules.orders import Pass, RollDice, TakeAction, UseSkill
from tachiai.games.dream.rules.referee.boosts import partners
from tachiai.games.dream.rules.referee.interrupts import SkillOffer
from tachiai.games.dream.rules.referee.passives import suffers
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.games.dream.rules.referee.targets import is_ready, target_choices
from tachiai.games.dream.rules.state import Figure

MOVES = (0, -1, 1, -2, 2)
LONGEST_MOVE_WITH_A_SKILL = 1


def action_skills(room: RoomReader, figure: Figure) -> list[Skill]:
    """The skills that a character is ready to use, where it stands or after a step."""

    def is_ready_somewhere(skill: Skill) -> bool:
        if not (skill.needs or skill.costs):
            return is_ready(room, figure, skill)
        steps = (move for move in moves(room, figure) if abs(move) <= LONGEST_MOVE_WITH_A_SKILL)
        rooms = (after_moving(room, figure, move) for move in steps)
        return any(is_ready(each, each.figure(figure.id), skill) for each in rooms)

    skills = room.distinct_skills(figure)
    return [skill for skill in skills if skill.timing in ("action", "unstated") and is_ready_somewhere(skill)]


def after_moving(room: RoomReader, figure: Figure, move: int) -> RoomReader:
    if not move:
        return room
    return room.with_figure(replace(figure, depth=figure.depth + move, past=figure.past.with_happening("moved")))


def moves(room: RoomReader, figure: Figure) -> list[int]:
    if suffers(room, figure, "root"):
        return [0]
    return [move for move in MOVES if not move or 0 <= figure.depth + move <= room.options.deepest]


def boosts(room: RoomReader, figure: Figure, skill: Skill | None = None) -> list[str | None]:
    """The choices of boost for a roll: None, and each partner who can be named (dream-23)."""
    return [None, *partners(room, figure)] if skill is None or skill.has_check else [None]


def actions(room: RoomReader, figure: Figure) -> Iterator[TakeAction]:
    """Every action phase, waiting first: stay and act, move 1 and act, or move 2 and do not act (dream-25)."""
    skills = [(skill, boosts(room, figure, skill)) for skill in action_skills(room, figure)]
    for move in moves(room, figure):
        yield TakeAction(move=move)
        if abs(move) <= LONGEST_MOVE_WITH_A_SKILL:
            moved = after_moving(room, figure, move)
            user = moved.figure(figure.id)
            for skill, switches in skills:
                for target in target_choices(moved, user, skill) if is_ready(moved, user, skill) else ():
                    yield from (TakeAction(move=move, skill=skill.id, target=target, boost=boost) for boost in switches)


def rolls(room: RoomReader, figure: Figure) -> list[RollDice]:
    return [RollDice(boost=boost) for boost in boosts(room, figure)]


def interrupts(room: RoomReader, offers: list[SkillOffer]) -> Iterator[Pass | UseSkill]:
    yield Pass()
    for offer in offers:
        for target in offer.targets:
            for boost in boosts(room, offer.figure, offer.skill):
                yield UseSkill(character=offer.figure.id, skill=offer.skill.id, target=target, boost=boost)
    yield Pass(round=True)
