"""Finding what an erratum names in a unit's data, whatever ids and names the unit's owner chose."""

import re
from typing import Any

from tachiai.core.errors import TachiaiError
from tachiai.games.mecha.content.bundled import bundled
from tachiai.games.mecha.content.synonyms import FEET, SYNONYMS
from tachiai.games.mecha.content.unit import SHIELD
from tachiai.text import Message, Name, Technical
from tachiai.text.spelling import fold

SIDE_WORDS = {"right": ("right", "右"), "left": ("left", "左")}
SHIELD_WORDS = ("shield", "shields", "シールド", "盾")
TRIMMINGS = re.compile(r"^(right|left|右|左)|(right|left|右|左)$|\(.*\)|\d+$|[\s_・-]")


class MissingError(TachiaiError):
    @classmethod
    def of(cls, name: str) -> "MissingError":
        exact = Message("Nothing has the id or the name {names}.", names=_spellings(name))
        words = name.replace("_", " ")
        called = {"en": words, "ja": next((each for each in _spellings(name) if not each.isascii()), words)}
        return cls(Technical(exact, Message("Nothing on the card is called {name}.", name=called)))


def _spellings(name: str) -> list[str]:
    return [name, *bundled("errata")["names"].get(name, ())]


def _labels(thing: dict[str, Any]) -> list[str]:
    name = thing.get("name", "")
    return [fold(label) for label in (thing["id"], *(name.values() if isinstance(name, dict) else [name]))]


def is_twin(thing: dict[str, Any], other: dict[str, Any]) -> bool:
    """Whether a thing is called by the other's id or any of its names."""
    return any(is_called(thing, label) for label in _labels(other))


def is_called(thing: dict[str, Any], name: str) -> bool:
    """Whether a thing has this id, name or kind of part, whatever side or number is added to it."""
    wanted = {TRIMMINGS.sub("", fold(spelling)) for spelling in _spellings(name)}
    wanted |= {word for word in SYNONYMS.get(name, ()) if word not in FEET}
    return thing.get("kind") == name or any(TRIMMINGS.sub("", label) in wanted for label in _labels(thing))


def is_a_shield(*labels: Name) -> bool:
    """Whether a spot's or a part's ids and names say that it is a shield of any kind (match-8)."""
    texts = (text for label in labels for text in ([label] if isinstance(label, str) else label.values()))
    return any(TRIMMINGS.sub("", fold(text)).endswith(SHIELD_WORDS) for text in texts)


def side_of(*things: dict[str, Any]) -> str:
    """The side, right or left, of the first of these things that says which it is on. Empty if none does."""
    for thing in things:
        for side, words in SIDE_WORDS.items():
            if thing.get("side") == side or any(word in label for word in words for label in _labels(thing)):
                return side
    return ""


def with_links(overlay: dict[str, Any], unit: dict[str, Any], side: str = "") -> dict[str, Any]:
    """An overlay with each "@name" replaced by the key of that spot on this side. "@name|other" has a fallback."""
    linked = dict(overlay)
    for key, value in overlay.items():
        if isinstance(value, dict):
            linked[key] = with_links(value, unit, side)
        elif isinstance(value, str) and value.startswith("@"):
            spots = _spots_called(unit, value[1:].split("|"), key if key in SIDE_WORDS else side)
            linked[key] = (spots if len(spots) == overlay["mounts"] else spots[:1]) if key == "spots" else spots[0]
    return linked


def _spots_called(unit: dict[str, Any], names: list[str], side: str) -> list[str]:
    for name in names:
        called = {
            f"{part['id']}.{spot['id']}": side_of(spot, part)
            for part in unit["parts"]
            for spot in part["spots"]
            if is_called(spot, name)
        }
        if unit["shield"] and is_called(unit["shield"] | {"id": SHIELD}, name):
            called[SHIELD] = ""
        on_this_side = [key for key, its_side in called.items() if side in ("", its_side)]
        if keys := on_this_side or [key for key, its_side in called.items() if not its_side]:
            return keys
    raise MissingError.of(names[0])
