"""Passives that each treat the other as absent (dream-21)."""

from collections.abc import Iterable
from itertools import permutations

from tachiai.games.dream.rules.events import PassivePrevails
from tachiai.games.dream.rules.referee.passives import suppresses, suppressing_skill
from tachiai.games.dream.rules.referee.room_reader import Stage, is_pc
from tachiai.games.dream.rules.referee.room_writer import Play
from tachiai.games.dream.rules.state import Figure


def suppressors(stage: Stage) -> list[Figure]:
    """NPCs come first, since theirs is the default."""
    return sorted((figure for figure in stage.room.figures if suppressing_skill(stage, figure)), key=is_pc)


def awaits_choice(stage: Stage) -> bool:
    holders = suppressors(stage)
    undecided = any(figure.id not in stage.room.suppressors for figure in holders) or not any(
        figure.id in stage.room.prevailing for figure in holders
    )
    # Those that have a range may have come to contradict each other since they were let prevail.
    rivals = holders if undecided else [figure for figure in holders if figure.id in stage.room.prevailing]
    return any(suppresses(stage, one, other) for one, other in permutations(rivals, 2))


def follow_suppressors(play: Play) -> None:
    """Where there is nothing to choose, the table is simply told."""
    holders = suppressors(play)
    staying = [figure for figure in holders if figure.id in play.room.prevailing]
    is_new = tuple(figure.id for figure in holders) != play.room.suppressors
    if is_new or _with_unopposed(play, staying) != staying:
        let_prevail(play, *staying)


def _with_unopposed(stage: Stage, chosen: Iterable[Figure]) -> list[Figure]:
    prevailing = list(chosen)
    for figure in suppressors(stage):
        clashes = (suppresses(stage, figure, other) or suppresses(stage, other, figure) for other in prevailing)
        if figure not in prevailing and not any(clashes):
            prevailing.append(figure)
    return prevailing


def let_prevail(play: Play, *chosen: Figure) -> None:
    holders, prevailing = suppressors(play), _with_unopposed(play, chosen)
    play.change(suppressors=tuple(each.id for each in holders), prevailing=tuple(each.id for each in prevailing))
    for figure in prevailing:
        skill = suppressing_skill(play, figure)
        play.log(PassivePrevails(play.name(figure.id), skill.name if skill else None))
    if not prevailing:
        play.log(PassivePrevails(None, None))
