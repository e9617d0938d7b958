"""The random tables as a viewer knows them (dice-7)."""

from msgspec import Struct

from tachiai.core.events import MASTER, Viewer
from tachiai.games.dream.content.library import Library
from tachiai.text import Name


class TableView(Struct, frozen=True):
    name: Name
    dice: str
    rows: str | None
    """None unless the viewer may read them."""


def table_views(library: Library, viewer: Viewer) -> tuple[TableView, ...]:
    """A spectator rolls none, and is told of none."""
    known = (each for each in library.tables.values() if viewer == MASTER or (viewer and each.players_may != "nothing"))
    return tuple(
        TableView(each.name, each.dice, each.rows if viewer == MASTER or each.players_may == "read" else None)
        for each in known
    )
