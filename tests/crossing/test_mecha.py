"""An owner's unit, remote weapons and teams against each bot, through every mishap and a rematch."""

import pytest

from tachiai.server.credentials import new_code
from tests.crossing.evening import MISHAPS, TABLE, Evening
from tests.paths import ROOT
from tests.server.hosting import ok

UNIT = ROOT / "examples" / "unit.toml"


def unit_from_a_shelf(host):
    own = {"player": new_code(), "headers": {"Content-Type": "application/json"}}
    item = ok(host.call("POST", "/api/shelf", content=UNIT.read_bytes(), params={"filename": UNIT.name}, **own), 201)
    return ok(host.call("GET", f"/api/shelf/{item['id']}/content", **own))


@pytest.mark.rule("base-2", "match-8", "table-3", "table-11")
@pytest.mark.parametrize("bot", ["steady", *(pytest.param(b, marks=pytest.mark.long) for b in ("random", "expert"))])
def test_an_owners_unit_and_funnels_meet_two_bots_twice(host, chance, bot):
    machines = [
        {"id": "a", "side": "blue", "unit": "own", "at": "1125", "facing": 1},
        {"id": "b", "side": "blue", "unit": "weaver", "pilot": "ace", "at": "1425", "facing": 1},
        {"id": "c", "side": "red", "unit": "hornet", "at": "1108", "facing": 4},
        {"id": "d", "side": "red", "unit": "angler", "pilot": "veteran", "at": "1408", "facing": 4},
    ]
    setup = {
        "limit": 5,
        # The people's machines must last, and their pilots stay awake, until every mishap has come.
        "rules": {
            "effects": {spot: {"fatal": False} for spot in ("body", "cockpit", "reactor")},
            "faint": {"always": 12},
        },
        "units": {"own": unit_from_a_shelf(host)},
        "map": {"asteroids": ["0915", "1618"]},
        "machines": machines,
    }
    evening = Evening(host.seated("mecha", setup, {"c": bot, "d": "steady"}, **TABLE), "mecha", chance)
    evening.play(MISHAPS)
    again = evening.rematch()
    again.play()
    again.close()
