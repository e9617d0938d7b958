"""Where a hit lands, by whatever the master calls it: 右腕 肩, 右肩, "right arm shoulder" or an id."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from tachiai.games.mecha.narration.words import Names
from tachiai.text import LANGUAGES, Language, Message, render
from tachiai.text.spelling import fold

NO_PART_OF_A_NAME = re.compile(r"[\W_]|の|部|\bthe\b")
EVERYDAY_WORDS = {"右手": "右腕", "左手": "左腕", "右足": "右脚", "左足": "左脚", "盾": "シールド", "胴体": "胴"}


class Places:
    """The parts and spots of one machine that a row offers."""

    def __init__(self, names: Names, machine: str, ids: tuple[str, ...]) -> None:
        self.names, self.machine, self.ids = names, machine, ids

    def meant(self, typed: str) -> str | None:
        """The one place that is so named. Its id and its name come before any looser spelling."""
        exact = [place for place in self.ids if place == typed]
        found = exact or self._by_name.get(fold(typed)) or self._by_spelling.get(_bare(typed), set())
        # A part has the name of its own spot. It comes first, and leaves the spot to the dice.
        parts = [place for place in found if "." not in place]
        return next((min(each) for each in (found, parts) if len(each) == 1), None)

    def listed(self, language: Language) -> str:
        return " / ".join(dict.fromkeys(render(self._name(place), language) for place in self.ids))

    def example(self) -> Message:
        spot = self._name(next((place for place in self.ids if "." in place), self.ids[0]))
        parts = [part for part in self.ids if any(place.startswith(f"{part}.") for place in self.ids)]
        if not parts:
            return Message("a spot, such as {spot}", spot=spot)
        part = self._name(parts[0])
        return Message("a spot, such as {spot} / a part, such as {part}, and we roll the spot", spot=spot, part=part)

    def _name(self, place: str) -> object:
        return self.names.spot(self.machine, place)

    @cached_property
    def _by_name(self) -> dict[str, set[str]]:
        places = defaultdict(set)
        for place in self.ids:
            for language in LANGUAGES:
                places[fold(render(self._name(place), language))].add(place)
        return places

    @cached_property
    def _by_spelling(self) -> dict[str, set[str]]:
        places = defaultdict(set)
        for place in self.ids:
            for spelling in self._spellings(place):
                places[_bare(spelling)].add(place)
        return places

    def _spellings(self, place: str) -> Iterator[str]:
        yield place
        yield from (render(self._name(place), language) for language in LANGUAGES)
        for hardware in self.names.field.forms_of(self.machine).values():
            if place in hardware.spots:
                part, spot = hardware.spots[place]
                yield from (f"{render(part.name, language)} {render(spot.name, language)}" for language in LANGUAGES)


def _bare(name: str) -> str:
    bare = NO_PART_OF_A_NAME.sub("", fold(name).replace("'s ", " "))
    for everyday, usual in EVERYDAY_WORDS.items():
        bare = bare.replace(everyday, usual)
    return bare
