"""What the controls that every editor has do to a draft."""

from collections.abc import Callable, Collection
from copy import deepcopy
from itertools import count
from typing import Annotated

from msgspec import Meta, Struct

from tachiai.core.errors import SetupError
from tachiai.editor.draft import EditorDraft, Overwritten
from tachiai.editor.normal_form import NO_PLACE
from tachiai.editor.place import Place
from tachiai.editor.schema import blank_for
from tachiai.editor.stable_paths import ShortPath
from tachiai.editor.updates import container_of, leave_gap, put
from tachiai.text import LANGUAGES, Message

LONGEST_LIST = 200


class Edit(Struct, frozen=True):
    """One use of a control, as the page sends it. Its path is a stable one."""

    does: Annotated[str, Meta(max_length=20)]
    path: ShortPath = ()
    lines: Annotated[tuple[str, ...], Meta(max_length=2000)] = ()
    targets: Annotated[tuple[str, ...], Meta(max_length=2000)] = ()
    """What a game's own tool was pointed at."""
    overwritten: tuple[Overwritten, ...] = ()
    """What is to be put back."""

    @property
    def text(self) -> str:
        return "\n".join(self.lines)


def require(is_possible: object) -> None:
    if not is_possible:
        raise SetupError(NO_PLACE)


def parent_to_change(place: Place) -> Place:
    """Neither the whole file nor its format can be changed."""
    if place.parent is None or (place.parent.kind, place.key) == ("group", "format"):
        raise SetupError(NO_PLACE)
    return place.parent


def type_in(draft: EditorDraft, place: Place, text: str) -> None:
    """A blank cell is a gap in a list or a keyed table, or where position has a meaning. Elsewhere it is no value."""
    parent = parent_to_change(place)
    require(place.kind in ("cell", "name", "row", "pairs"))
    if text.strip():
        if parent.kind == "name" and isinstance(parent.value, str):
            # A name that was given once goes on standing for the language that is not typed.
            translate(draft, parent)
        put(draft.data, place, place.schema.read(place, text))
    elif place.value is not None and (parent.is_collection or place.schema.is_positional(parent)):
        leave_gap(draft.data, place)
    else:
        take_out(draft, place)


def add(draft: EditorDraft, place: Place, text: str) -> None:
    """An entry of a list or a keyed table, or a group that was absent."""
    require(place.kind in ("list", "keyed", "group"))
    if place.kind == "group":
        container_of(draft.data, place)
    else:
        entry = place.child(new_key(place, text, place.keys)) if place.kind == "keyed" else place.entry
        put(draft.data, entry, blank_for(entry))


def new_key(table: Place, text: str, taken: Collection[object]) -> str:
    key = table.schema.read_key(table, text) if text.strip() else ""
    if not key or key in taken:
        raise SetupError(Message("Type a name that is not in this table yet."))
    return key


def take_out(draft: EditorDraft, place: Place, _: str = "") -> None:
    """Later entries of a list move up."""
    parent = parent_to_change(place)
    if place.value is not None:
        draft.paths = draft.paths.without(place.path) if isinstance(place.key, int) else draft.paths
        del container_of(draft.data, parent)[place.key]


def duplicate(draft: EditorDraft, place: Place, _: str) -> None:
    entries = parent_to_change(place)
    require(entries.kind == "list" and place.kind == "group" and place.value is not None)
    twin = deepcopy(place.value)
    if "id" in twin:
        twin["id"] = unused(str(twin["id"]).rstrip("0123456789").removesuffix("_"), ids_in(entries))
    put(draft.data, entries.entry, twin)


def toggle(draft: EditorDraft, place: Place, text: str) -> None:
    """Put a word into a row, or take it out if it is there."""
    require(place.kind == "row")
    word, words = place.schema.read(place.entry, text), place.value or []
    put(draft.data, place, [each for each in words if each != word] if word in words else [*words, word])


def translate(draft: EditorDraft, place: Place, _: str = "") -> None:
    """Give a name once in each language."""
    require(place.kind == "name")
    if not isinstance(place.value, dict):
        put(draft.data, place, dict.fromkeys(LANGUAGES, place.value or ""))


def discard(draft: EditorDraft, _: Place, cell: str) -> None:
    draft.unread = tuple(each for each in draft.unread if each.cell != cell)


def ids_in(entries: Place) -> list[str]:
    return [str(each["id"]) for each in entries.value or () if each.get("id")]


def unused(word: str, taken: Collection[str]) -> str:
    return next(name for number in count(1) if (name := f"{word}_{number}") not in taken)


ACTIONS: dict[str, Callable[[EditorDraft, Place, str], None]] = {
    "type": type_in,
    "add": add,
    "remove": take_out,
    "copy": duplicate,
    "toggle": toggle,
    "translate": translate,
    "discard": discard,
}
