"""Counters and items that a figure gains after it has come in, by hand or with a new sheet."""

from msgspec.structs import replace

from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.counters import Counter, Item, has_room_for
from tachiai.games.dream.rules.events.counters import CounterAdded, CounterRevised, NoRoomForCounter
from tachiai.games.dream.rules.referee.counters import counter_named
from tachiai.games.dream.rules.referee.room_writer import RoomWriter, sheet_audience


def add_counter(room: RoomWriter, figure_id: str, new: Counter | Item) -> None:
    figure, name = room.figure(figure_id), room.name(figure_id)
    audience = sheet_audience(figure)
    if not has_room_for(new, figure.counters, figure.items):
        room.log(NoRoomForCounter(name, new.name, audience=audience))
    elif isinstance(new, Counter):
        room.change_figure(figure_id, counters=(*figure.counters, new))
        room.log(CounterAdded(name, new.name, new.value, new.max, audience=audience))
    else:
        room.change_figure(figure_id, items=(*figure.items, new))
        room.log(CounterAdded(name, new.name, new.count, None, audience=audience))


def take_counters_from(room: RoomWriter, figure_id: str, sheet: Sheet) -> None:
    """Take a new sheet's counters and items. Those that the figure has keep their amounts, but take a new maximum."""
    written: tuple[Counter | Item, ...] = (*sheet.counters, *sheet.items)
    for new in written:
        figure = room.figure(figure_id)
        old = counter_named(figure, new.name)
        if old is None:
            add_counter(room, figure_id, new)
        elif isinstance(old, Counter) and isinstance(new, Counter) and new.max not in (None, old.max):
            counters = (replace(each, max=new.max) if each is old else each for each in figure.counters)
            room.change_figure(figure_id, counters=tuple(counters))
            room.log(CounterRevised(room.name(figure_id), old.name, old.name, new.max, audience=sheet_audience(figure)))
