"""What release 0.1.0 stored, in mid-play. The samples are never made again: a later release must open them as they are.

`seen.json` is what that release answered about them: each seat's state, events and chat, and `tachiai check --json`.
"""

import json
import lzma

from tests.paths import ROOT

FOLDER = ROOT / "tests" / "samples" / "release-0.1.0"


def unpacked(name):
    return lzma.decompress((FOLDER / f"{name}.xz").read_bytes())


SEEN = json.loads(unpacked("seen.json"))


def mended(tables):
    """Two of our standard numbers went against the rules, and give way wherever an owner had not typed their own."""
    remote = tables["remote"]
    six_funnels = {"active": 6}  # mecha-50c
    the_cards_incom = {"incom": remote["incom"] | {"hit": [], "power": []}}  # mecha-52-2
    return tables | {"remote": remote | six_funnels | the_cards_incom}


def retuned(tables):
    """The base numbers that CHANGELOG.md lists as changed. A file that does not state them takes the new ones."""
    first, _, _, *strong = tables["damage"]["cells"]
    flanks = {"front": 0, "right": -2, "left": -2, "rear": -4}
    return tables | {
        "points": [0, 1, 1, 2, 2, 3],
        "evade": tables["evade"] | {"thrust": [0, 1, 2], "sides": flanks},
        "block": tables["block"] | {"front": -1, "shield_side": -1},
        "damage": tables["damage"] | {"cells": [first, [1, 1, 1, 0, 0, 0], [2, 2, 1, 1, 1, 1], *strong]},
    }


def understood(name):
    """`rules.toml` leaves most numbers as standard. A spreadsheet of rules states every number."""
    meaning = SEEN["understood"][name]
    return retuned(mended(meaning)) if name == "rules.toml" else meaning


def as_ruled_now(view):
    """A battle also lists its regulations, since each can be switched off."""
    if view is None or "amendments" not in view:
        return view
    regulations = [f"match-{number}" for number in range(1, 10)]
    return view | {"tables": mended(view["tables"]), "amendments": sorted(view["amendments"] + regulations)}


def losses(old, new, place=""):
    """Where `new` lacks or differs from `old`. It may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [loss for key, value in old.items() for loss in losses(value, new.get(key), f"{place}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [loss for index, value in enumerate(old) for loss in losses(value, new[index], f"{place}[{index}]")]
    return [] if old == new else [f"{place}: {old!r:.200} became {new!r:.200}"]
