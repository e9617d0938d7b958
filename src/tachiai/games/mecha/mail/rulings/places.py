"""Where a hit lands, by whatever the master calls it: 右腕 肩, 右腕の肩, "right arm shoulder" or an id."""

import re
from collections.abc import Iterator

from tachiai.games.mecha.narration.words import Names
from tachiai.games.mecha.rules.by_hand.sheet import Row
from tachiai.text import LANGUAGES, Language, render
from tachiai.text.spelling import fold

NO_PART_OF_A_NAME = re.compile(r"[\W_]|の|部|\bthe\b")
EVERYDAY_WORDS = {"右手": "右腕", "左手": "左腕", "右足": "右脚", "左足": "左脚", "盾": "シールド", "胴体": "胴"}


def place_meant(typed: str, row: Row, names: Names) -> str | None:
    """The one place of a row that is so named. Its id and its name come before any looser spelling."""
    exact = [place for place in row.places if fold(typed) == fold(place)]
    shown = [place for place in row.places if fold(typed) in map(fold, _shown(place, row, names))]
    loose = [place for place in row.places if _bare(typed) in map(_bare, _spellings(place, row, names))]
    # A part has the name of its own spot. It comes first, and leaves the spot to the dice.
    found = exact or shown or loose
    parts = [place for place in found if "." not in place]
    return next((each[0] for each in (found, parts) if len(each) == 1), None)


def place_names(row: Row, names: Names, language: Language) -> list[str]:
    return list(dict.fromkeys(render(names.spot(row.machine, place), language) for place in row.places))


def _shown(place: str, row: Row, names: Names) -> list[str]:
    return [render(names.spot(row.machine, place), language) for language in LANGUAGES]


def _spellings(place: str, row: Row, names: Names) -> Iterator[str]:
    yield from (place, *_shown(place, row, names))
    for hardware in names.field.forms_of(row.machine).values():
        if place in hardware.spots:
            part, spot = hardware.spots[place]
            yield from (render(part.name, language) + " " + render(spot.name, language) for language in LANGUAGES)


def _bare(name: str) -> str:
    bare = NO_PART_OF_A_NAME.sub("", fold(name).replace("'s ", " "))
    for everyday, usual in EVERYDAY_WORDS.items():
        bare = bare.replace(everyday, usual)
    return bare
