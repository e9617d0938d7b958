"""What a correction's preview calls each changed value of a battle's content."""

from collections.abc import Sequence

from tachiai.core.events import Data
from tachiai.editor.place import Place
from tachiai.games.mecha.cards.schema import CardSchema
from tachiai.games.mecha.content.scenario import Setup
from tachiai.text import Message


def label_in(setup: Data, path: Sequence[str | int]) -> object:
    """Such as "Kestrel › weapons › beam rifle › power › 2", in the workshop's words."""
    trail = CardSchema(Setup).top(setup).at(tuple(path)).trail
    words = [_name_of(place) or place.label for place in trail[1:] or trail]
    label = words[0] if words else ""
    for word in words[1:]:
        label = Message("{outer} › {inner}", outer=label, inner=word)
    return label


def _name_of(place: Place) -> object:
    """An entry of a list goes by its own name."""
    is_entry = place.parent is not None and place.parent.kind != "group" and isinstance(place.value, dict)
    return place.value.get("name") or place.value.get("id") if is_entry else None
