"""What a correction's preview calls each changed value of a battle's content."""

from tachiai.core.events import Viewer
from tachiai.core.protocol import AnyRules
from tachiai.editor.place import Place
from tachiai.games.mecha.cards.keywords import KEYWORDS
from tachiai.games.mecha.cards.schema import CardSchema, is_word
from tachiai.games.mecha.content.bundled import bundled
from tachiai.games.mecha.content.scenario import Setup
from tachiai.text import render
from tachiai.web.differences import SetupWords, nested_label


class BattleWords(SetupWords):
    """Such as "Kestrel › weapons › beam rifle › power › 2", in the workshop's words."""

    def may_read(self, rules: AnyRules, viewer: Viewer) -> bool:
        return viewer is not None

    def is_shown(self, place: Place) -> bool:
        return place.path not in (("uploaded",), ("house_rules",)) and place.key not in ("id", "format")

    def identity(self, entry: Place) -> object:
        """Its id or, for a modifier or an ability, its name and how many before it have that name too."""
        if not isinstance(entry.value, dict):
            return entry.key
        if "id" in entry.value or not (entry.parent and (name := entry.value.get("name"))):
            return entry.value.get("id", entry.key)
        return str(name), sum(each.get("name") == name for each in entry.parent.value[: entry.key])

    def step(self, place: Place) -> object:
        if len(place.path) == 1:
            return self.schema.label("", "rules") if place.key == "tables" else None
        if place.parent is None or place.parent.kind == "group":
            return place.label
        entry = place.value if isinstance(place.value, dict) else {}
        if unit := place.top.value["units"].get(entry.get("unit")):
            return entry.get("name") or unit["name"]
        return entry.get("name") or _in_words(str(entry.get("id", place.label)), place)

    def value(self, place: Place) -> object:
        is_an_id = is_word(place) and isinstance(place.value, str) and place.value
        return _in_words(place.value, place) if is_an_id else super().value(place)


def _in_words(word: str, place: Place) -> object:
    """An id by the name of what has it, such as a weapon or a unit. A spot's is its part's and then its own."""
    return nested_label(_name_of(step, place) for step in word.split("."))


def _name_of(word: str, place: Place) -> object:
    setup, unit = place.top.value, place.trail[1].value if place.path[0] == "units" else None
    lists = [each for each in (unit or {}).values() if isinstance(each, list)]
    own = [each for entries in lists for each in entries if isinstance(each, dict) and each.get("id") == word]
    holders = [*own, setup["units"].get(word, {}), setup["pilots"].get(word, {})]
    names = (each["name"] for each in holders if render(each.get("name", ""), "en"))
    return next(names, None) or bundled("words").get(word) or KEYWORDS.get(word) or word


BATTLE_WORDS = BattleWords(CardSchema(Setup))
