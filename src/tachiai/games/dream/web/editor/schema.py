"""A skills file or a scenario as the editor lays it out."""

from typing import Any

from msgspec import inspect as shapes

from tachiai.editor.folds import Fold
from tachiai.editor.place import Place
from tachiai.editor.schema import Schema
from tachiai.files.spreadsheets.cells import Value
from tachiai.files.validation import LISTS, NAME
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.narration.words import VERB_NAMES
from tachiai.games.dream.rules.setup import WrittenSetup
from tachiai.games.dream.web.editor.labels import CHOICES, LABELS
from tachiai.text import Message

ANY_NAME = shapes.UnionType(NAME)
MORE = Message("fold::More")
STANDARD_OPTIONS = RoomOptions()


class EditedFile(WrittenSetup, frozen=True, kw_only=True):
    options: RoomOptions = STANDARD_OPTIONS  # type: ignore[assignment]  # A file's are loose, to be laid over others.


def _fold(name: str, title: Message, *keys: str) -> Fold:
    return Fold(name, title, tuple((key,) for key in keys))


FOLDS = {
    "Skill": (
        _fold("targets", Message("Whom it reaches"), "min_range", "spread", "at_depth", "random", "not_self"),
        _fold("check", Message("Strikes and checks"), "strikes", "dodgeable", "check", "dice", "difficulty", "bonus"),
        _fold("holders", Message("Who can take it"), "faction", "art", "npc", "multiple"),
        _fold("more", MORE, "mode", "ruling", "id"),
    ),
    "When": (_fold("more", MORE, "outcome", "hp_at_most"),),
    "Effect": (_fold("only", Message("fold::Only if…"), "of", "style", "needs"),),
    "Sheet": (
        _fold("story", Message("Who they are"), "faction", "persona", "dream_form", "bonds", "notes"),
        _fold("pictures", Message("Portrait and expressions"), "picture", "expressions"),
        _fold("more", MORE, "clovers", "boost", "palette", "heading", "id"),
    ),
    **{model: (_fold("more", MORE, "id"),) for model in ("Scene", "Handout", "RandomTable")},
}


class ContentSchema(Schema):
    top_label = Message("Title, players and rules")
    labels = LABELS
    folds = FOLDS

    def arm_at(self, place: Place) -> Any:
        """A skill on a sheet is a name or a table, and the players are a number or a list, just as they are written."""
        if any(isinstance(arm, shapes.DictType) for arm in place.arms):
            return ANY_NAME
        written = shapes.StructType if isinstance(place.value, dict) else LISTS if isinstance(place.value, list) else ()
        return next((arm for arm in place.arms if isinstance(arm, written)), place.arms[0])

    def choices(self, place: Place) -> dict[Value, Any]:
        """In the order of their names, where the model has them in the alphabet's."""
        names = VERB_NAMES if place.owner.key == "do" else CHOICES.get(str(place.owner.key), {})
        values = super().choices(place)
        return {value: name for value, name in names.items() if value in values} | {
            value: name for value, name in values.items() if value not in names
        }

    def read(self, place: Place, text: str) -> object:
        """A menu sends a value, which may be what another of its choices is called."""
        return text if text in self.choices(place) else super().read(place, text)


SCHEMA = ContentSchema(EditedFile)
