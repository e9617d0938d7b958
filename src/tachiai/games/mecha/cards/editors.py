"""The editors of cards, pilots, scenarios, maps and tables, with the edits that only they have."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from tachiai.core.errors import SetupError
from tachiai.core.events import Data
from tachiai.editor.draft import EditorDraft
from tachiai.editor.editor import Editor, Shelf, ShelvedFile
from tachiai.editor.edits import Edit, ids_in, take_out, toggle, unused
from tachiai.editor.place import Place
from tachiai.editor.updates import put
from tachiai.files import conform
from tachiai.games.mecha.cards import map_tools
from tachiai.games.mecha.cards.id_changes import follow_renaming
from tachiai.games.mecha.cards.overlays import house_rules, whole_tables
from tachiai.games.mecha.cards.pasted_tables import NOT_IN_AN_ID, paste
from tachiai.games.mecha.cards.references import id_named
from tachiai.games.mecha.cards.scenario_file import spelt_out
from tachiai.games.mecha.cards.schema import MAP, PILOT, RULES, SCENARIO, UNIT
from tachiai.games.mecha.content.notation import in_usual_words
from tachiai.text import Message, render

NEW_IDS = {"Weapon": "weapon", "Method": "melee", "Thruster": "thruster", "Part": "part", "Spot": "spot"}
Hexes = tuple[Annotated[str, Meta(pattern=r"^[0-9]{4}\Z")], ...]


class CardEditor(Editor):
    # House tables may have 500 modifiers, and 50 tables of 100 rows.
    most_places, longest_list = 50_000, 500

    def with_own_keys(self, data: object) -> object:
        return in_usual_words(data) if self.schema == UNIT else data

    def unfolded(self, data: Data) -> Data:
        return spelt_out(data) if self.schema == SCENARIO else whole_tables(data) if self.schema == RULES else data

    def folded(self, data: Data) -> Data:
        return house_rules(data) if self.schema == RULES else data

    def apply(self, draft: EditorDraft, place: Place, edit: Edit, shelf: Shelf) -> None:
        data, hexes = draft.data, conform(edit.targets, Hexes)
        if edit.does == "paste":
            draft.pasted += paste(draft, place, edit.text)
        elif edit.does == "bring" and place.schema == SCENARIO:
            bring(data, shelf[edit.text])
        elif edit.does == "deploy" and place.model == "Entrant" and hexes:
            map_tools.deploy(data, place, hexes[-1])
        elif edit.does == "enlist" and place.parent is None and place.schema == SCENARIO:
            map_tools.enlist(data, place, edit.text)
        elif edit.does == "paint" and place.parent is None and place.schema in (SCENARIO, MAP):
            map_tools.paint(data, place, edit.text, hexes)
        elif edit.does == "mark":
            for each in hexes:
                toggle(draft, place.top.at(place.path), each)
        elif edit.does == "add" and place.key == "roll_tables":
            put(data, place.entry, {"id": unused("table", ids_in(place)), "dice": "2D6", "rows": [{"upto": 12}]})
        elif edit.does == "add" and place.kind == "list" and (word := NEW_IDS.get(place.entry.model)):
            put(data, place.entry, {"id": unused(word, ids_in(place))})
        else:
            self._apply_and_follow(draft, place, edit, shelf)

    def _apply_and_follow(self, draft: EditorDraft, place: Place, edit: Edit, shelf: Shelf) -> None:
        """An edit that every editor has, with whatever must change along with it."""
        if (edit.does == "type" or place.kind == "keyed") and (word := id_named(place, edit.text)):
            edit = replace(edit, lines=(word if place.schema.read(place, word) == word else f'"{word}"',))
        if edit.does == "type" and place.key == "id" and place.value and edit.text.strip():
            follow_renaming(draft.data, place, str(self.schema.read(place, edit.text)))
        if edit.does == "remove" and place.model == "Spot":
            _take_out_column(draft, place)
        else:
            super().apply(draft, place, edit, shelf)
        if place.parent and place.parent.model == "Board":
            map_tools.follow_map_change(draft.data, place.top, str(place.key))


def _take_out_column(draft: EditorDraft, spot: Place) -> None:
    """A spot takes its column of the hit table with it. A row that is too short for it must keep in step too."""
    for place in (spot, *(side.child(spot.key) for side in spot.trail[-3].child("bounds").children)):
        if place.value is None:
            draft.paths = draft.paths.without(place.path)
        take_out(draft, place)


EDITORS = {schema.format: CardEditor(schema) for schema in (UNIT, PILOT, SCENARIO, MAP, RULES)}
FITTINGS = tuple(schema.format for schema in (UNIT, PILOT, MAP, RULES))
"""The kinds of file that a scenario can bring in."""


def bring(battle: Data, file: ShelvedFile) -> str:
    """The scenario gets a copy. One that has the same name is replaced, which brings it up to date. Gives its id."""
    found = EDITORS[file.kind].open(file.content, file.filename) if file.kind in FITTINGS else None
    if found is None or found.unread:
        raise SetupError(Message("That item cannot be used in a scenario. If it has mistakes, correct them first."))
    data = EDITORS[file.kind].folded(found.data)
    if file.kind in (MAP.format, RULES.format):
        battle["map" if file.kind == MAP.format else "rules"] = data
        map_tools.suit_the_map(battle)
        return ""
    own = battle.setdefault("units" if file.kind == UNIT.format else "pilots", {})
    namesakes = (key for key, each in own.items() if isinstance(each, dict) and each.get("name") == data.get("name"))
    word = NOT_IN_AN_ID.sub("_", render(data.get("name", ""), "en")).strip("_").lower()[:30]
    key = next(namesakes, None) or unused(word or "own", own)
    own[key] = data
    return str(key)
