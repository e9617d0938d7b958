"""Every order that a character could give, in its action phase or as an interrupt."""

from collections.abc import Iterator

from msgspec.structs import replace

from tachiai.games.dream.content.skills import Skill
from tachiai.games.dream.rules.orders import Act, Pass, Roll, Use
from tachiai.games.dream.rules.referee.boosts import partners
from tachiai.games.dream.rules.referee.interrupts import Offer
from tachiai.games.dream.rules.referee.passives import suffers
from tachiai.games.dream.rules.referee.room_reader import Stage
from tachiai.games.dream.rules.referee.targets import is_ready, target_choices
from tachiai.games.dream.rules.state import Figure

MOVES = (0, -1, 1, -2, 2)
LONGEST_MOVE_WITH_A_SKILL = 1


def action_skills(stage: Stage, figure: Figure) -> list[Skill]:
    skills = stage.distinct_skills(figure)
    return [skill for skill in skills if skill.timing in ("action", "unstated") and is_ready(stage, figure, skill)]


def moves(stage: Stage, figure: Figure) -> list[int]:
    if suffers(stage, figure, "root"):
        return [0]
    return [move for move in MOVES if not move or 0 <= figure.depth + move <= stage.options.deepest]


def boosts(stage: Stage, figure: Figure, skill: Skill | None = None) -> list[str | None]:
    """A boost is a switch on the roll (dream-23)."""
    return [None, *partners(stage, figure)] if skill is None or skill.has_check else [None]


def actions(stage: Stage, figure: Figure) -> Iterator[Act]:
    """Stay and act, move 1 and act, or move 2 and do not act (dream-25). Waiting comes first."""
    skills = [(skill, boosts(stage, figure, skill)) for skill in action_skills(stage, figure)]
    for move in moves(stage, figure):
        yield Act(move=move)
        if abs(move) <= LONGEST_MOVE_WITH_A_SKILL:
            moved = stage.with_figure(replace(figure, depth=figure.depth + move))
            for skill, switches in skills:
                for target in target_choices(moved, moved.figure(figure.id), skill):
                    yield from (Act(move=move, skill=skill.id, target=target, boost=boost) for boost in switches)


def rolls(stage: Stage, figure: Figure) -> list[Roll]:
    return [Roll(boost=boost) for boost in boosts(stage, figure)]


def interrupts(stage: Stage, offers: list[Offer]) -> Iterator[Pass | Use]:
    yield Pass()
    for offer in offers:
        for target in offer.targets:
            for boost in boosts(stage, offer.figure, offer.skill):
                yield Use(character=offer.figure.id, skill=offer.skill.id, target=target, boost=boost)
    yield Pass(round=True)
