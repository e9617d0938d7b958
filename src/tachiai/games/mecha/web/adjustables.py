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


def adjustables_in(every: Mapping[str, Adjustable], drawer: str, machine: str | None = None) -> dict[str, Adjustable]:
    prefix = "" if machine is None else f"{machine}."
    own = (key for key in every if key.startswith(prefix))
    return {key: every[key] for key in own if DRAWERS.get(key.split(".")[1], "place") == drawer}
