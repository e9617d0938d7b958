"""Events: what happened, as data, and who may know it."""

import re
from types import ModuleType
from typing import Any

import msgspec
from msgspec import Struct

Data = dict[str, Any]
"""A JSON object."""

MASTER = "master"
"""The viewer who sees everything. A game whose master gives orders lists this among its seats."""

ADMINISTRATOR = "administrator"
"""Who decides a question that a master refers (table-5). No game may name a seat so."""

Viewer = str | None
"""A seat, the master, or None for a spectator."""


def kind_of(class_name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", class_name).lower()


class Event(Struct, frozen=True, kw_only=True, gc=False, tag_field="kind", tag=kind_of):
    """A subclass adds the event's numbers and its `rule`. Its name, in snake case, is the event's stored kind."""

    audience: tuple[str, ...] | None = None
    """The seats that may know, besides the master. None is everyone, spectators too."""


class SeatEvent(Event, frozen=True):
    """An event about one seat."""

    seat: str


class EventReader:
    """Reads stored events back into the classes that some modules define.

    Events are kept for good, so a field that is added to a class needs a default, for those stored without it.
    """

    def __init__(self, *modules: ModuleType) -> None:
        self.classes = {
            kind_of(name): member
            for module in modules
            for name, member in vars(module).items()
            if isinstance(member, type) and issubclass(member, Event) and "rule" in member.__struct_fields__
        }

    def read(self, stored: Data) -> Event | None:
        """None for an event of another kind. Raises `msgspec.ValidationError` for one that does not fit its class."""
        shape = self.classes.get(stored["kind"])
        return msgspec.convert(stored, shape) if shape else None


def is_visible(event: Data, viewer: Viewer) -> bool:
    audience = event.get("audience")
    return audience is None or viewer == MASTER or viewer in audience
