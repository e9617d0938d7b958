"""What is done to a character's counters and items, in words."""

from tachiai.core.events import Event
from tachiai.games.dream.rules.events import counters as events
from tachiai.text import Message


def tell(event: Event) -> Message | None:
    match event:
        case events.CounterChanged(name, counter, before, after):
            return Message("{name}'s {stat}: {before} → {after}.", name=name, stat=counter, before=before, after=after)
        case events.NoRoomForCounter(name, counter):
            return Message("{name} has too many counters to be given {counter}.", name=name, counter=counter)
        case events.CounterAdded(name, counter, amount, most):
            reading = str(amount) if most is None else f"{amount}/{most}"
            return Message("{name} now has {counter}: {amount}.", name=name, counter=counter, amount=reading)
        case events.CounterRemoved(name, counter, amount):
            values = {"name": name, "counter": counter, "amount": amount}
            return Message("{name} no longer has {counter}, which stood at {amount}.", **values)
        case events.CounterRevised(name, before, after, most):
            now: object = after if most is None else Message("{counter}, up to {max}", counter=after, max=most)
            if before == after and most is None:
                return Message("{name}'s {counter} is rewritten.", name=name, counter=after)
            return Message("{name}'s {counter} is now {now}.", name=name, counter=before, now=now)
    return None
