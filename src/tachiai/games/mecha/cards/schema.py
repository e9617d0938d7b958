"""How the values of cards, scenarios and tables are typed: with the cards' own words, dashes and marks."""

import re
from typing import Any

from tachiai.core.events import Data
from tachiai.editor.place import Place, bare
from tachiai.editor.schema import Schema
from tachiai.files.spreadsheets.cells import Value
from tachiai.files.validation import shape_of
from tachiai.games.mecha.cards.keywords import KEYWORDS
from tachiai.games.mecha.cards.labels import GENERAL, LABELS, OTHER_SPELLINGS
from tachiai.games.mecha.cards.marks import DASHES, WRITTEN_IN, in_marks, with_marks
from tachiai.games.mecha.cards.scenario_file import ScenarioFile
from tachiai.games.mecha.cards.vocabulary import id_meant, id_shown
from tachiai.games.mecha.content.board import Board
from tachiai.games.mecha.content.bundled import bundled
from tachiai.games.mecha.content.modifier_spellings import ADDITIONS, word_meant, words_listed
from tachiai.games.mecha.content.modifier_words import WORDS_BY_KEY
from tachiai.games.mecha.content.synonyms import side_meant
from tachiai.games.mecha.content.tables import Tables
from tachiai.games.mecha.content.unit import Pilot, SpotKey, Unit
from tachiai.games.mecha.content.values import Id, WrittenHex, hex_meant
from tachiai.text import Language, Message
from tachiai.text.spelling import fold, whole_number

WORDS = (bare(shape_of(Id)), bare(shape_of(SpotKey)))
IN_COLUMNS = {"hit_table", "location"}
LITERALLY = re.compile(r'"([^"]*)"')
"""Quotation marks keep an id from being read as a word of the cards."""
EMPTY = '""'
"""In a spreadsheet, an empty value where a blank cell would mean the default."""


def is_hex(place: Place) -> bool:
    return bool(place.shape == shape_of(WrittenHex))


def is_word(place: Place) -> bool:
    """A scenario's ids are its master's own, and are not translated. Nor are those of tables to roll on."""
    return place.shape in WORDS and place.schema != SCENARIO and not is_an_addition(place)


def is_an_addition(place: Place) -> bool:
    """Whether it is in a modifier or a table to roll on, of a rules file or of a whole setup."""
    path = place.path[1:] if place.path[:1] == ("tables",) else place.path
    return bool(path) and path[0] in ADDITIONS


def is_spot_key(place: Place) -> bool:
    return bool(place.shape == bare(shape_of(SpotKey)))


def is_a_spots_id(place: Place) -> bool:
    return place.key == "id" and place.parent is not None and place.parent.model == "Spot"


def is_dashed(place: Place) -> bool:
    """In a card's rows of numbers, 0 is printed as a dash."""
    in_a_row = place.parent is not None and place.parent.kind == "row" and place.is_number
    return in_a_row and (place.owner.key in ("hit", "power") or "bounds" in place.path)


class CardSchema(Schema):
    top_label = GENERAL
    labels, other_spellings, keywords = LABELS, OTHER_SPELLINGS, KEYWORDS

    def label(self, owner: str, key: str) -> Message | str:
        """Every keyed table has ids for its keys."""
        return super().label(owner, "id" if key == "key" else key)

    def choices(self, place: Place) -> dict[Value, Message | str]:
        """A modifier's words are its own: the test `part` is not a card's part."""
        usual = super().choices(place)
        words = WORDS_BY_KEY.get(str(place.owner.key), {}) if usual and is_an_addition(place) else {}
        return {word: words[word] for word in words} if words else usual

    def read(self, place: Place, text: str) -> object:
        if is_an_addition(place) and (place.key == "dice" or (place.kind == "cell" and self.choices(place))):
            return word_meant(str(place.owner.key), text.strip())
        if place.kind == "row" and self.choices(place.entry):
            key = str(place.key) if is_an_addition(place) else ""
            return super().read(place, ",".join(map(str, words_listed(key, text))))
        if place.kind == "row":
            is_numeric = place.entry.is_number or is_hex(place.entry)
            return super().read(place, ",".join(text.split()) if is_numeric else text)
        if place.is_number:
            number = 0 if is_dashed(place) and fold(text) in DASHES else whole_number(text)
            return in_marks(str(place.key), text) if number is None else number
        if super().is_coded(place):
            value, choices = super().read(place, text), self.choices(place)
            return next((each for each in (value, id_meant(text), side_meant(text)) if each in choices), value)
        if place.shape in WORDS and (found := LITERALLY.fullmatch(text.strip())):
            return found[1]
        if place.key == "inertia":
            return fold(text)
        if is_word(place):
            return id_meant(text.strip(), is_a_spots_id(place))
        if is_hex(place):
            return hex_meant(text.strip())
        is_code = getattr(place.shape, "pattern", None)
        return text.strip() if is_code else text

    def read_key(self, table: Place, text: str) -> str:
        return str(self.read(table.heading, text))

    def write(self, place: Place, language: Language) -> Value:
        value = place.value
        if value == 0 and is_dashed(place):
            return "-"
        if is_word(place) and isinstance(value, str):
            if id_meant(value, is_a_spots_id(place)) != value:
                return f'"{value}"'
            return value if language == "en" else id_shown(value, language)
        return super().write(place, language)

    def is_coded(self, place: Place) -> bool:
        return super().is_coded(place) or is_hex(place)

    def is_positional(self, place: Place) -> bool:
        """An entry's position is its range or its roll."""
        return super().is_positional(place) or (place.kind == "row" and bool(IN_COLUMNS & set(place.path)))

    def is_table(self, place: Place) -> bool:
        """A weapon or a part has a printed table of its own."""
        return super().is_table(place) and place.entry.model not in ("Weapon", "Part")

    def is_implied(self, place: Place) -> bool:
        return place.key in WRITTEN_IN and place.value is None

    def gap(self, place: Place) -> Any:
        return 0 if is_dashed(place) else super().gap(place)

    def tidy(self, place: Place, record: Data) -> Data:
        # Loading gives a common id its name, which would be wrong once the id is changed.
        if (
            place.path
            and not is_an_addition(place)
            and record.get("name") in (bundled("words").get(str(record.get("id", place.key))), "")
        ):
            record.pop("name", None)
        if is_an_addition(place):
            # Conditions that have all been cleared are no conditions.
            return {key: value for key, value in record.items() if value not in ({}, []) or key in ("tests", "rows")}
        return with_marks(record)


UNIT, PILOT, SCENARIO, MAP, RULES = map(CardSchema, (Unit, Pilot, ScenarioFile, Board, Tables))
