"""Positions that are built to have one plainly best plan, with cards of their own."""

import tomllib
from importlib.resources import files

import tachiai

STANDING = {"target": "nearest", "reaction": "stay", "cover": "stay", "guard": "evade"}


def card(unit, **changes):
    text = (files("tachiai.games.mecha.content") / "data" / "units" / f"{unit}.toml").read_text(encoding="utf-8")
    return tomllib.loads(text) | changes


def turret(power=9, hit=9, armour=None):
    """A Kestrel that cannot move or strike, with one gun that bears all round."""
    gun = {"id": "gun", "hit": [hit] * 10, "power": power, "destruction": 3, "shots": 2, "ammunition": 20}
    unit = card("kestrel", thrusters=[], hands={}, melee=[], weapons=[gun | {"arc": "all_round", "spots": "body.body"}])
    del unit["shield"]
    return armoured(unit, armour) if armour else unit


def armoured(unit, armour):
    return unit | {"parts": [part | {"armour": armour} for part in unit["parts"]]}


def unarmed(unit, **changes):
    return card(unit, **{"weapons": [], "melee": [], "hands": {}} | changes)


def machine(name, unit, at, facing, seat, **more):
    return {"id": name, "unit": unit, "at": at, "facing": facing, "seat": seat, **more}


class Position:
    """Seat a is the expert's. In a first turn nobody moves or attacks, and all spot their enemies."""

    def __init__(self, *machines, seed=1, **options):
        sharp_eyes = {"spot": {"never": 13, "by_range": {"upto": [99], "values": [20]}}}
        setup = {"machines": list(machines), "fixed_inertia": True, **options}
        self.match = tachiai.start("mecha", setup | {"rules": sharp_eyes | options.get("rules", {})}, seed)
        self.bot = tachiai.bot("mecha", "expert", seed)
        for seat in "ab":
            self.match.submit(seat, {"plans": {each["id"]: {"spot": 2} for each in machines if each["seat"] == seat}})

    def order(self):
        return self.bot.choose(self.match.view("a"), self.match.request("a"))

    def play(self, **enemy_plans):
        """Play a turn, and give the expert's plans."""
        order = self.order()
        self.match.submit("a", order)
        self.match.submit("b", {"plans": {name: {"standing": STANDING} | plan for name, plan in enemy_plans.items()}})
        while (request := self.match.request("a")) and request.kind != "plans":
            self.match.submit("a", self.order())
        return order["plans"]

    def events(self, kind):
        return [event for event in self.match.events(None) if event["kind"] == kind]


def firing(weapon, target, shots=2):
    return {"fire": {"weapon": weapon, "shots": [{"aim": 2}] * shots}, "standing": STANDING | {"target": target}}
