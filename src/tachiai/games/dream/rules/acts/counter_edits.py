"""Adding, changing and removing a character's counters and items from its sheet (dice-5)."""

from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.core.names import plain
from tachiai.games.dream.content.counter_validation import fault_of_name
from tachiai.games.dream.content.counters import TOO_MANY, Counter, Item, has_room_for
from tachiai.games.dream.rules.acts import lookups
from tachiai.games.dream.rules.acts.types import ChangeCounter
from tachiai.games.dream.rules.events.counters import CounterRemoved, CounterRevised
from tachiai.games.dream.rules.referee.counters import amount_of, amounts_of, counter_named, set_amount
from tachiai.games.dream.rules.referee.new_counters import add_counter
from tachiai.games.dream.rules.referee.room_writer import RoomWriter, sheet_audience
from tachiai.games.dream.rules.state import Figure
from tachiai.text import Message, Technical

ONE_THING = Technical(
    Message("Give a new counter or item, or a name with one of add, remove, counter and item."),
    Message("Choose what to do first."),
)


def change_counter(room: RoomWriter, seat: str, act: ChangeCounter) -> None:
    figure = lookups.own_figure(room, seat, act.character)
    if [act.add is not None, act.remove, act.counter is not None, act.item is not None].count(True) != 1:
        raise OrderError(ONE_THING, code="malformed", field="act")
    given = act.counter or act.item
    old = None if act.name is None else _held(figure, act.name)
    if given:
        _put(room, figure, old, replace(given, name=" ".join(given.name.split())))
    elif old is None:
        raise OrderError(ONE_THING, code="malformed", field="name")
    elif act.add is not None:
        _add_to(room, figure, old, act.add)
    else:
        _swap(room, figure, old, ())
        amount = amount_of(figure, old.name)
        room.log(CounterRemoved(room.name(figure.id), old.name, amount, audience=sheet_audience(figure)))


def _held(figure: Figure, name: str) -> Counter | Item:
    if (found := counter_named(figure, name)) is None:
        raise OrderError(Message("This character has no counter or item called {name}.", name=name), field="name")
    return found


def _add_to(room: RoomWriter, figure: Figure, held: Counter | Item, added: int) -> None:
    amount = amount_of(figure, held.name) + added
    if isinstance(held, Item) and amount < 0:
        raise OrderError(Message("There are only {count} of {name}.", count=held.count, name=held.name), field="add")
    set_amount(room, figure.id, held.name, amount, "dice-5")


def _put(room: RoomWriter, figure: Figure, old: Counter | Item | None, new: Counter | Item) -> None:
    field = "counter" if isinstance(new, Counter) else "item"
    others = {plain(name) for name in amounts_of(figure) if old is None or name != old.name}
    if fault := fault_of_name(new.name, others):
        raise OrderError(fault, field=f"{field}.name")
    if old is not None:
        if type(old) is not type(new):
            raise OrderError(Message("A counter cannot become an item, nor an item a counter."), field=field)
        _revise(room, figure, old, new)
    elif has_room_for(new, figure.counters, figure.items):
        add_counter(room, figure.id, new)
    else:
        raise OrderError(TOO_MANY, field=field)


def _revise(room: RoomWriter, figure: Figure, old: Counter | Item, new: Counter | Item) -> None:
    """The amount is set last, so that it is logged as any other change to it is."""
    before, after = amount_of(figure, old.name), new.value if isinstance(new, Counter) else new.count
    revised = replace(new, value=before) if isinstance(new, Counter) else replace(new, count=before)
    if revised != old:
        _swap(room, figure, old, (revised,))
        room.log(CounterRevised(room.name(figure.id), old.name, *_gist(new), audience=sheet_audience(figure)))
    if after != before:
        set_amount(room, figure.id, new.name, after, "dice-5")


def _gist(held: Counter | Item) -> tuple[str, int | None]:
    return held.name, held.max if isinstance(held, Counter) else None


def _swap(room: RoomWriter, figure: Figure, old: Counter | Item, new: tuple[Counter | Item, ...]) -> None:
    field = "counters" if isinstance(old, Counter) else "items"
    held = getattr(figure, field)
    place = held.index(old)
    room.change_figure(figure.id, **{field: (*held[:place], *new, *held[place + 1 :])})
