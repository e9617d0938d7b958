"""Where a hit lands, by whatever the master calls it: 右腕 肩, 右肩, "right arm shoulder" or an id."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property

from tachiai.games.mecha.content.bundled import bundled
from tachiai.games.mecha.content.synonyms import SYNONYMS
from tachiai.games.mecha.narration.words import Names
from tachiai.text import LANGUAGES, Language, Message, render
from tachiai.text.spelling import fold

NO_PART_OF_A_NAME = re.compile(r"[\W_]|の|部|\bthe\b")
LIMB_OF_A_HAND = {"右手": "右腕", "左手": "左腕"}
"""In 右手 肩 the hand is the whole arm."""
STRUCK = re.compile(r"[にへ] ?(?:命中|被弾|当たり|ヒット)$")


class Places:
    """The parts and spots of one machine that a row offers."""

    def __init__(self, names: Names, machine: str, ids: tuple[str, ...]) -> None:
        self.names, self.machine, self.ids = names, machine, ids

    def meant(self, typed: str) -> str | None:
        """The one place that is so named. Its id and its name come before any looser spelling."""
        typed = STRUCK.sub("", typed.strip())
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
                yield from (render(spot.name, language) for language in LANGUAGES)
                yield from (f"{render(part.name, language)} {render(spot.name, language)}" for language in LANGUAGES)


def _bare(name: str) -> str:
    usual, pattern = _usual_words()
    return pattern.sub(lambda found: usual[found[0]], _letters(name))


def _letters(name: str) -> str:
    return NO_PART_OF_A_NAME.sub("", fold(name).replace("'s ", " ").replace("間接", "関節"))


@cache
def _usual_words() -> tuple[dict[str, str], re.Pattern[str]]:
    """The usual name for each Japanese word that the workshop knows, and what finds the longest of them."""
    usual = dict(LIMB_OF_A_HAND)
    for key, others in SYNONYMS.items():
        name = bundled("words")[key]["ja"]
        usual |= {_letters(word): _letters(name) for word in (name, *others) if not word.isascii()}
    return usual, re.compile("|".join(map(re.escape, sorted(usual, key=len, reverse=True))))
