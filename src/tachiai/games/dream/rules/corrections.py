"""What a table's correction does to a room: it sets numbers, or takes dice back (table-3)."""

from collections.abc import Mapping

from msgspec.structs import replace

from tachiai.core.protocol import Adjustable
from tachiai.games.dream.content.counters import LARGEST_COUNTER
from tachiai.games.dream.content.values import LARGEST
from tachiai.games.dream.narration.words import OPTION_NAMES, STAT_NAMES
from tachiai.games.dream.rules.events.characters import Stat
from tachiai.games.dream.rules.referee.counters import amounts_of, with_amount
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.games.dream.rules.referee.room_writer import RoomWriter
from tachiai.games.dream.rules.state import Figure, Room
from tachiai.text import Message

STATS: tuple[Stat, ...] = ("hp", "max_hp", "speed", "clovers", "depth")


def adjustables(room: RoomReader) -> dict[str, Adjustable]:
    found = {"difficulty": Adjustable(OPTION_NAMES["difficulty"], room.options.difficulty, (0, LARGEST))}
    for figure in room.state.figures:
        for stat in STATS:
            label = Message("{name}'s {stat}", name=room.name(figure.id), stat=STAT_NAMES[stat])
            bounds = (0, room.options.deepest if stat == "depth" else LARGEST)
            secret = figure.hidden and stat != "depth"
            found[f"{figure.id}.{stat}"] = Adjustable(label, getattr(figure, stat), bounds, secret=secret)
        found |= _counters_of(room, figure)
    return found


def _counters_of(room: RoomReader, figure: Figure) -> dict[str, Adjustable]:
    """Each has a key such as `Kei.{気力}`, whose brackets no stat or counter has in its name."""
    found, items = {}, {item.name for item in figure.items}
    for name, amount in amounts_of(figure).items():
        label = Message("{name}'s {stat}", name=room.name(figure.id), stat=name)
        bounds = (0 if name in items else -LARGEST_COUNTER, LARGEST_COUNTER)
        found[f"{figure.id}.{{{name}}}"] = Adjustable(label, amount, bounds, secret=figure.hidden)
    return found


def _amend_counter(room: RoomWriter, figure: Figure, name: str, amount: int) -> None:
    after = with_amount(figure, name, amount)
    room.change_figure(figure.id, counters=after.counters, items=after.items)


def amend(room: RoomWriter, changes: Mapping[str, int]) -> None:
    for key, value in changes.items():
        figure_id, _, stat = key.rpartition(".{" if key.endswith("}") else ".")
        if key.endswith("}"):
            _amend_counter(room, room.figure(figure_id), stat[:-1], value)
        elif figure_id:
            room.change_figure(figure_id, **{stat: value})
        else:
            room.change(options=replace(room.options, difficulty=value))


def with_memo_kept(earlier: Room, abandoned: Room) -> Room:
    """Going back takes back play, and not what was written in the memo meanwhile (dream-34)."""
    return replace(earlier, memo=abandoned.memo)


def with_new_dice(earlier: Room, abandoned: Room) -> Room:
    """The earlier room, set to reroll the checks decided since. Interrupts can part a check's dice from its result."""
    decided = tuple(serial for serial in _rolled(earlier) if serial not in _rolled(abandoned))
    return replace(earlier, to_throw_again=decided, settled=False) if decided else earlier


def _rolled(state: Room) -> list[int]:
    """The serials of the checks whose dice are down and whose result is yet to come."""
    undecided = (frame for frame in state.stack if frame.phase in ("rolled", "judge") and not frame.void)
    return [frame.serial for frame in undecided if frame.check and frame.check.boost is None]
