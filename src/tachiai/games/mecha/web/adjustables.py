"""The values that a correction can amend, by the drawer that each is in."""

from collections.abc import Mapping

from tachiai.core.protocol import Adjustable
from tachiai.games.mecha.rules.events import BUILDING

STORES = ("hand", "dropped", "jammed", "ammunition", "magazines", "propellant")
DRAWERS = {
    "damage": "damage",
    "tally": "tally",
    BUILDING: "buildings",
    **dict.fromkeys(STORES, "stores"),
    **dict.fromkeys(("lost", "remote"), "remotes"),
    **dict.fromkeys(("tracks", "target", "collided"), "contacts"),
}
"""By the second part of a value's key. Any other is in "place"."""


def adjustables_in(
    every: Mapping[str, Adjustable], drawer: str, machine: str | None = None
) -> list[dict[str, Adjustable]]:
    """A drawer's values in groups: one for each remote weapon, or else one of them all."""
    groups: dict[str, dict[str, Adjustable]] = {}
    for key, adjustable in every.items():
        owner, kind, *thing = key.split(".")
        if machine in (None, owner) and DRAWERS.get(kind, "place") == drawer:
            groups.setdefault(thing[0] if drawer == "remotes" else "", {})[key] = adjustable
    return list(groups.values())
