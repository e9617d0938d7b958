"""Events: what happened, as data, and who may know it."""

import re
from typing import Any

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


def is_visible(event: Data, viewer: Viewer) -> bool:
    audience = event.get("audience")
    return audience is None or viewer == MASTER or viewer in audience
