"""A figure's counters and items, which are found by name. A hidden NPC's are told to the GM alone."""

from msgspec.structs import replace

from tachiai.core.names import plain
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.counters import LARGEST_COUNTER, MOST_COUNTERS, Counter, Item
from tachiai.games.dream.rules.events.counters import CounterChanged, NoRoomForCounter
from tachiai.games.dream.rules.referee.room_writer import RoomWriter, sheet_audience
from tachiai.games.dream.rules.state import Figure


def counter_named(figure: Figure, name: str) -> Counter | Item | None:
    held: tuple[Counter | Item, ...] = (*figure.counters, *figure.items)
    return next((each for each in held if plain(each.name) == plain(name)), None)


def amount_of(figure: Figure, name: str) -> int:
    """What a counter stands at, or how many of an item there are. It is 0 for one that the figure lacks."""
    found = counter_named(figure, name)
    return 0 if found is None else found.value if isinstance(found, Counter) else found.count


def amounts_of(figure: Figure) -> dict[str, int]:
    return {each.name: each.value for each in figure.counters} | {each.name: each.count for each in figure.items}


def with_counters(sheet: Sheet, figure: Figure) -> Sheet:
    """A sheet with the figure's counters and items as they stand."""
    return replace(sheet, counters=figure.counters, items=figure.items)


def with_amount(figure: Figure, name: str, amount: int) -> Figure:
    """The figure with a counter or an item that it has at this amount."""
    found = counter_named(figure, name)
    counters = (replace(each, value=amount) if each is found else each for each in figure.counters)
    items = (replace(each, count=amount) if each is found else each for each in figure.items)
    return replace(figure, counters=tuple(counters), items=tuple(items))


def set_amount(room: RoomWriter, figure_id: str, name: str, amount: int, rule: str) -> None:
    """Set a counter or the number of an item, whatever its maximum. A new name makes a new counter."""
    figure = room.figure(figure_id)
    found, audience = counter_named(figure, name), sheet_audience(figure)
    amount = min(max(amount, 0 if isinstance(found, Item) else -LARGEST_COUNTER), LARGEST_COUNTER)
    if found:
        after = with_amount(figure, name, amount)
        room.change_figure(figure_id, counters=after.counters, items=after.items)
    elif len(figure.counters) < MOST_COUNTERS:
        room.change_figure(figure_id, counters=(*figure.counters, Counter(name=name, value=amount)))
    else:
        room.log(NoRoomForCounter(room.name(figure_id), name, audience=audience))
        return
    shown, before = found.name if found else name, amount_of(figure, name)
    room.log(CounterChanged(room.name(figure_id), shown, before, amount, rule, audience=audience))
