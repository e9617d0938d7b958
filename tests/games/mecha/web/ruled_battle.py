"""Two Kestrels, face to face and three hexes apart, at a table whose master rules by hand."""

from tests.server.hosting import ok

MACHINES = [
    {"id": "aoi", "name": "Aoi", "unit": "kestrel", "at": "1020", "facing": 1},
    {"id": "beni", "name": "Beni", "unit": "kestrel", "at": "1017", "facing": 4},
]
ONE_SHOT = {"spot": 1, "fire": {"weapon": "beam_rifle"}, "standing": {"target": "nearest"}}


def setup_by_hand(steps=("all",), sure=()):
    """The tests in `sure` always pass, and then nothing is evaded. In the others only the number decides."""
    rules = {test: {"always": 12 if test in sure else 1, "never": 13} for test in ("spot", "fire", "evade")}
    rules["fire"]["jam"] = 13
    if sure:
        rules["evade"]["never"] = 2
    return {"machines": MACHINES, "by_hand": steps, "rules": rules}


def battle_by_hand(client, **terms):
    return client.seated("mecha", setup_by_hand(**terms))


def seal_plans(match, aoi):
    ok(match.order("aoi", {"plans": {"aoi": aoi}}))
    ok(match.order("beni", {"plans": {"beni": {}}}))
