"""The edits of a skills file or a scenario, with whatever must change along with each."""

from typing import Any

from msgspec import inspect as shapes

from tachiai.core.errors import SetupError
from tachiai.editor.draft import EditorDraft
from tachiai.editor.editor import Shelf
from tachiai.editor.edits import Edit, require, take_out
from tachiai.editor.list_editor import ListEditor, is_listed
from tachiai.editor.place import Place
from tachiai.editor.updates import put
from tachiai.games.dream.content.library import MOST_NPC_SHEETS
from tachiai.games.dream.rules.setup import DEFAULT_PLAYERS, MOST_PLAYERS
from tachiai.games.dream.web.editor.links import id_of, links_to
from tachiai.games.dream.web.editor.relevance import applies
from tachiai.games.dream.web.editor.schema import SCHEMA
from tachiai.text import Message


class ContentEditor(ListEditor):
    longest_list = MOST_NPC_SHEETS

    def apply(self, draft: EditorDraft, place: Place, edit: Edit, shelf: Shelf) -> None:
        if edit.does == "write out":
            put(draft.data, place, _written_out(place))
            return
        if edit.does == "remove" and is_listed(place):
            _require_unused(place)
        entry = place.trail[1] if place.path[2:3] in (("id",), ("name",)) else None
        links = links_to(entry) if entry and is_listed(entry) else []
        super().apply(draft, place, edit, shelf)
        now = self.schema.top(draft.data)
        if entry and links and (key := id_of(now.at(entry.path).value)):
            for link in links:
                put(draft.data, link, key)
        if place.key == "do" and place.parent and place.parent.model == "Effect":
            _suit_the_verb(draft, now.at(place.parent.path), place.value)


def _written_out(place: Place) -> Any:
    """In place of a name, a skill or a sheet of its own. In place of a number of players, a seat for each."""
    require(place.kind == "cell" and place.arms)
    if any(isinstance(arm, shapes.StructType) for arm in place.arms):
        return {}
    require(place.key == "players")
    return [""] * (place.value if place.value in range(1, MOST_PLAYERS + 1) else DEFAULT_PLAYERS)


def _require_unused(entry: Place) -> None:
    holders = {link.path[:2]: link.trail[1] for link in links_to(entry) if link.path[:2] != entry.path}
    if users := [each.value.get("name", "") if is_listed(each) else each.owner.label for each in holders.values()]:
        raise SetupError(Message("It cannot be deleted while these use it: {users}.", users=users))


def _suit_the_verb(draft: EditorDraft, effect: Place, old_verb: str | None) -> None:
    """An effect that is to do something else keeps only the fields that still mean the same."""
    verb = (effect.value or {}).get("do")
    for field in effect.children if verb and verb != old_verb else ():
        if field.key == "name" or not applies(field):
            take_out(draft, field)
    if verb == "condition" and "condition" not in effect.value:
        put(draft.data, effect.child("condition"), {})


EDITOR = ContentEditor(SCHEMA)
