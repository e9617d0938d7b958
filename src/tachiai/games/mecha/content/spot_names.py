"""What a spot is called together with its part."""

from functools import lru_cache

from tachiai.games.mecha.content.bundled import bundled
from tachiai.games.mecha.content.unit import Part, Spot
from tachiai.text import Language, Message, render

ON_AN_ARM = ("shoulder", "shoulder_joint", "hand")
SIDED = {
    "right_arm": Message("spot::right {spot}"),
    "left_arm": Message("spot::left {spot}"),
}
LIMBS = ("腕", "脚", "足", "肩", "頭")
"""The characters that are words by themselves, in a language that has no spaces."""


class SpotName(Message):
    """A part's name and a spot's. A word that ends one and begins the other is said once: "left arm joint"."""

    __slots__ = ()

    def render(self, language: Language) -> str:
        part, spot = render(self.values["part"], language), render(self.values["spot"], language)
        return _run_together(part, spot) or super().render(language)


@lru_cache(4096)
def _run_together(part: str, spot: str) -> str | None:
    for length in range(min(len(part), len(spot)), 0, -1):
        before, shared, after = part[:-length], part[-length:], spot[length:]
        is_a_word = before[-1:] in ("", " ") and after[:1] in ("", " ")
        is_a_japanese_word = shared in LIMBS or (length > 1 and not shared.isascii() and not before[1:])
        if shared.lower() == spot[:length].lower() and (is_a_word or is_a_japanese_word):
            return part + after
    return None


NAME = Message("spot::{part} {spot}")


def spot_name(part: Part, spot: Spot) -> object:
    return part.name if spot is part.own_spot() else _together(part.id, part.name, spot.id, spot.name)


def common_name(key: str) -> object:
    """What an id such as `beam_rifle` or `right_arm.shoulder` says by itself, so it tells nothing of a secret card."""
    words, (part, _dot, thing) = bundled("words"), key.rpartition(".")
    if part in ("", "held", thing):
        return words.get(thing, thing)
    return _together(part, words.get(part, part), thing, words.get(thing, thing))


def _together(part: str, part_name: object, spot: str, name: object) -> Message:
    if part in SIDED and spot in ON_AN_ARM:
        return Message(SIDED[part].template, spot=name)
    return SpotName(NAME.template, part=part_name, spot=name)
