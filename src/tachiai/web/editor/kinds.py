"""Each kind of mecha file has a bench: its model, its page, and the way from its file to editable data."""

from collections.abc import Callable
from typing import Any, NamedTuple

from tachiai.core.errors import ContentError
from tachiai.editor.cell_reader import Filling
from tachiai.editor.file_writer import as_file
from tachiai.editor.normal_form import tidied
from tachiai.editor.unread import left_over, parted
from tachiai.files.kinds import DocumentKind
from tachiai.games.mecha.cards.battle import Battle, spelt_out
from tachiai.games.mecha.cards.overlays import house_rules, whole_tables
from tachiai.games.mecha.content.board import Board
from tachiai.games.mecha.content.tables import Tables
from tachiai.games.mecha.content.unit import Pilot, Unit
from tachiai.server.shelf.verdicts import kind_named
from tachiai.store.shelves import File
from tachiai.web.editor.margins import Margin, comments_in

Data = dict[str, Any]
UNIT, PILOT, SCENARIO, MAP, RULES = (f"mecha-{word}/1" for word in ("unit", "pilot", "scenario", "map", "rules"))


class Bench(NamedTuple):
    model: type
    template: str
    unfolded: Callable[[Data], Data] = dict
    folded: Callable[[Data], Data] = dict

    def editable(self, data: object) -> Data:
        """A copy, which may be changed."""
        return tidied(self.model, self.unfolded(tidied(self.model, data)[0]))[0]

    def content(self, data: Data) -> bytes:
        return as_file(self.model, self.folded(data), "toml", "en")


BENCHES = {
    UNIT: Bench(Unit, "mecha/workshop/card.html"),
    PILOT: Bench(Pilot, "mecha/workshop/pilot.html"),
    SCENARIO: Bench(Battle, "mecha/workshop/scenario.html", spelt_out),
    MAP: Bench(Board, "mecha/workshop/map.html"),
    RULES: Bench(Tables, "mecha/workshop/tables.html", whole_tables, house_rules),
}


class Opened(NamedTuple):
    data: Data
    margin: Margin


def opened(file: File, kind: str, as_text: bool) -> Opened | None:
    """None for text that is better edited as text: a bench has no place for bad syntax or an unknown key."""
    reader, bench = kind_named(kind), BENCHES[kind]
    assert isinstance(reader, DocumentKind)
    try:
        document = reader.read(file.content, file.filename)
        data, unread = parted(document.data)
    except ContentError:
        return None
    strays = tidied(bench.model, data)[1]
    if isinstance(document, Filling):
        errors = [each for each in document.located([*document.warnings, *strays]) if each.severity == "error"]
        unread, others = left_over(document.rows, document.is_used, errors)
        return Opened(bench.editable(data), Margin(unread, tuple(others)))
    return None if strays or as_text else Opened(bench.editable(data), Margin(unread, comments_in(file)))
