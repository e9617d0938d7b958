"""Passives that suppress others, and the GM's choice where two would each treat the other as absent (dream-21)."""

from collections.abc import Iterable
from itertools import permutations

from tachiai.games.dream.rules.events.battles import PassivePrevails
from tachiai.games.dream.rules.referee.passives import suppresses, suppressing_skill
from tachiai.games.dream.rules.referee.room_reader import RoomReader, is_pc
from tachiai.games.dream.rules.referee.room_writer import RoomWriter
from tachiai.games.dream.rules.state import Figure


def suppressors(room: RoomReader) -> list[Figure]:
    """The figures that hold a suppressing passive. NPCs come first, since theirs prevails by default."""
    return sorted((figure for figure in room.holders_of("suppress") if suppressing_skill(room, figure)), key=is_pc)


def awaits_choice(room: RoomReader) -> bool:
    holders = suppressors(room)
    prevailing = [figure for figure in holders if figure.id in room.state.prevailing]
    undecided = not prevailing or any(figure.id not in room.state.suppressors for figure in holders)
    # Those that have a range may have come to contradict each other since they were let prevail.
    return any(suppresses(room, one, other) for one, other in permutations(holders if undecided else prevailing, 2))


def follow_suppressors(room: RoomWriter) -> None:
    """Update which suppressors prevail, where the GM has nothing to choose, and tell the table."""
    holders = suppressors(room)
    staying = [figure for figure in holders if figure.id in room.state.prevailing]
    is_new = tuple(figure.id for figure in holders) != room.state.suppressors
    if is_new or _with_unopposed(room, staying) != staying:
        let_prevail(room, *staying)


def _with_unopposed(room: RoomReader, chosen: Iterable[Figure]) -> list[Figure]:
    prevailing = list(chosen)
    for figure in suppressors(room):
        clashes = (suppresses(room, figure, other) or suppresses(room, other, figure) for other in prevailing)
        if figure not in prevailing and not any(clashes):
            prevailing.append(figure)
    return prevailing


def let_prevail(room: RoomWriter, *chosen: Figure) -> None:
    holders, prevailing = suppressors(room), _with_unopposed(room, chosen)
    room.change(suppressors=tuple(each.id for each in holders), prevailing=tuple(each.id for each in prevailing))
    for figure in prevailing:
        skill = suppressing_skill(room, figure)
        room.log(PassivePrevails(room.name(figure.id), skill.name if skill else None))
    if not prevailing:
        room.log(PassivePrevails(None, None))
