"""The kinds of skill that groups write, from the example file, held by those in a room with chosen dice."""

import tomllib

from tests.games.dream.rules.room import Room, action, effect, setup_of
from tests.paths import ROOT

FILE = tomllib.loads((ROOT / "examples" / "skill-kinds.toml").read_text("utf-8"))
SLING = action("Sling", range=3, power=4, style="shooting")
POISON = {"name": "毒", "lasts": 3, "effects": [effect("hp", add=-1)]}
FANG = action("Fang", effect("condition", condition=POISON), range=3, power=1)


def room_with(ann=(), bo=(), ogre=(), *, counters=(), **others):
    """Ann, Bo and the Ogre have 16 HP and speed 3, and act in that order."""
    setup = setup_of(ann, bo, ogre, **others)
    setup["players"][0]["counters"] = list(counters)
    return Room({**setup, "skills": FILE["skills"], "npcs": setup["npcs"] + FILE["npcs"]})


def placed(room, **depths):
    for name, depth in depths.items():
        room.gm("set", character=name, stat="depth", value=depth)
    return room


def wounded(room, **hps):
    for name, hp in hps.items():
        room.gm("set", character=name, stat="hp", value=hp)
    return room
