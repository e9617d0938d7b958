"""Where a pasted weapon is mounted. A printed table does not say, and a weapon with no spot is held in a hand."""

from contextlib import suppress

from tachiai.core.events import Data
from tachiai.games.mecha.cards.marks import with_marks
from tachiai.games.mecha.content.errata import errata
from tachiai.games.mecha.content.errata_lookup import MissingError, is_twin, with_links
from tachiai.text import render
from tachiai.text.spelling import fold

ASKED = "?"
"""In place of a spot that the owner has yet to choose. No spot has this key, so the card cannot be fielded."""
ARCS_OF_A_HAND: tuple[list[str], ...] = ([], ["right_arm"], ["left_arm"])
SPOTS_BY_PREFIX = {
    ("頭", "head"): "@head",
    ("胸", "胴", "腹", "chest", "body"): "@body",
    ("腰", "waist"): "@waist|body",
    ("肩", "shoulder"): "@shoulder",
    ("腕", "arm "): "@arm",
    ("脚", "足", "leg "): "@leg",
    ("背", "バックパック", "backpack"): "@backpack",
}


def added_by_an_erratum(weapon: Data, title: str) -> Data | None:
    """The weapon that an erratum adds, if this is its table: by its name or, with none, by its figures."""
    for added in (each.add for each in errata() if each.add and "hit" in each.add):
        marked = with_marks(added)
        has_its_figures = list(filter(None, weapon.get("hit", ()))) == added["hit"] and all(
            weapon.get(key) == marked[key] for key in ("shots", "ammunition", "destruction")
        )
        if is_twin({"id": title}, added) if title else has_its_figures:
            return added
    return None


def with_power_as_ruled(weapon: Data) -> Data:
    """Within range, a dash repeats the power before it (base-7)."""
    power = list(weapon.get("power", ()))
    for column, hit in enumerate(weapon.get("hit", ())[: len(power)]):
        if column and hit and power[column] == 0:
            power[column] = next(filter(None, reversed(power[:column])), 0)
    return weapon | ({"power": power} if power else {})


def mount(weapon: Data, parts: list[Data]) -> None:
    """At the spot that its name gives. Otherwise, if its arc or its ammunition rules out a hand, the owner is asked."""
    names = [fold(render(weapon.get("name", ""), "ja")), fold(weapon.get("id", "")).replace("_", " ")]
    links = [link for starts, link in SPOTS_BY_PREFIX.items() if any(name.startswith(starts) for name in names)]
    mounts = fold(str(weapon.get("ammunition", ""))).partition("×")[2] or "1"
    if not links and mounts == "1" and weapon.get("arc", []) in ARCS_OF_A_HAND:
        return
    found = (_spots_called(link, parts) for link in (f"@{weapon.get('id')}", *links))
    weapon["spots"] = next((spots for spots in found if str(len(spots)) in ("1", mounts)), [ASKED])


def _spots_called(link: str, parts: list[Data]) -> list[str]:
    """A draft's parts and spots may have no id yet."""
    named = [
        part | {"spots": [spot for spot in part.get("spots", ()) if spot.get("id")]} for part in parts if part.get("id")
    ]
    with suppress(MissingError):
        return list(with_links({"spots": link, "mounts": 2}, {"parts": named, "shield": None})["spots"])
    return []
