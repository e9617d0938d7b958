"""The battle that tries out what was made."""

from typing import Any, NamedTuple

from tachiai.core.events import Data
from tachiai.games.mecha.cards.map_tools import free_hex
from tachiai.games.mecha.cards.schema import PILOT, RULES, SCENARIO, UNIT
from tachiai.games.mecha.content.bundled import UNITS, bundled
from tachiai.games.mecha.content.loader import load_map
from tachiai.games.mecha.hexes import hex_at
from tachiai.text import Name

OWN = "own"


class Trial(NamedTuple):
    setup: Data
    seats: list[str]
    opponents: dict[str, Name]
    """Empty where the setup says who fights."""


def trial_of(kind: str, content: Any) -> Trial | None:
    """`content` is what a sound file was understood as."""
    if kind == SCENARIO.format:
        return Trial(content, list(dict.fromkeys(each["seat"] for each in content["machines"])), {})
    # At rest, since a machine may have too little thrust for the duel's own start.
    first, second = (each | {"inertia": ""} for each in bundled("scenarios/duel")["machines"])
    setup: Data = {"scenario": "duel", "machines": [first, second]}
    if kind in (UNIT.format, PILOT.format):
        key = "unit" if kind == UNIT.format else "pilot"
        first[key] = OWN
        setup |= {f"{key}s": {OWN: content}, "about": ""}
    elif kind == RULES.format:
        setup["rules"] = content
    elif ends := _far_apart(content):
        first["at"], second["at"] = ends
        setup |= {"map": content, "name": content["name"], "about": ""}
    else:
        return None
    return Trial(setup, [first["id"], second["id"]], {name: bundled(f"units/{name}")["name"] for name in UNITS})


def _far_apart(content: object) -> tuple[str, str] | None:
    """Two free hexes near the middle column: one low on the map, and one high."""
    board = load_map(content)
    middle = (board.columns + 1) // 2
    low = free_hex(board, hex_at(middle, board.rows - board.rows // 6), set())
    high = low and free_hex(board, hex_at(middle, board.rows // 6 + 1), {low})
    return (low, high) if high else None
