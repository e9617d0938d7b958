"""How lively a battle between bots is, and how stubborn they are, read from a match as it is played."""

from collections import Counter

from msgspec import Struct, field

from tachiai.core.events import MASTER
from tachiai.games.mecha import hexes
from tachiai.games.mecha.rules.orders import PARRY


class Tempo(Struct):
    """A turn is fought in range if it ends with an enemy within the range of a weapon that was usable as it began.

    Sight, arcs and spotting are not asked for, and nor is a conscious pilot. Damage to a shield is no damage.
    """

    in_range: int = 0
    quiet: int = 0
    """The turns in range in which no machine took damage."""
    longest_in_vain: int = 0
    """The most turns running in which a machine planned one melee attack, and its enemies took no damage."""
    running: Counter = field(default_factory=Counter)

    def watch(self, match, pilots):
        """Play a match to its end. `pilots` has a bot for each seat."""
        self.running = Counter()
        before, seen = match.view(MASTER), len(match.events(MASTER))
        while match.result is None:
            seat = match.waiting(MASTER)[0]
            match.submit(seat, pilots[seat].choose(match.view(seat), match.request(seat)))
            if match.result is not None or not any(map(match.sealed, match.seats)):
                after, events = match.view(MASTER), match.events(MASTER)
                if match.result is not None or after["turn"] > before["turn"]:
                    self._count(before, after, events[seen:])
                    before, seen = after, len(events)
        return match

    def _count(self, before, after, events):
        hits = [event for event in events if event["kind"] == "damaged" and event["damage"]]
        hurt = {event["machine"] for event in hits if event["spot"] != "shield"}
        if _is_in_range(before, after):
            self.in_range += 1
            self.quiet += not hurt
        plans = {event["machine"]: event["plan"] for event in events if event["kind"] == "planned"}
        methods = {name: plan["melee"]["method"] for name, plan in plans.items() if "melee" in plan}
        struck = {event["machine"] for event in hits}
        in_vain = [(name, method) for name, method in methods.items() if method != PARRY and struck <= {name}]
        self.running = Counter({attack: self.running[attack] + 1 for attack in in_vain})
        self.longest_in_vain = max((self.longest_in_vain, *self.running.values()))


def _is_in_range(before, after):
    fighting = {name: seen for name, seen in before["machines"].items() if "status" not in seen["state"]}
    places = {name: after["machines"][name]["state"]["hex"] for name in fighting}
    return any(
        hexes.distance(places[name], places[other]) <= _reach(before, seen)
        for name, seen in fighting.items()
        for other in fighting
        if fighting[other]["side"] != seen["side"]
    )


def _reach(view, seen):
    """The range of the longest weapon that a machine has ready or stowed, with rounds or a magazine for it."""
    unit, stores, tables = view["units"][seen["unit"]], seen["stores"], view["tables"]
    at_hand = {*stores["guns"], *stores["methods"], *stores["stowed"]}
    loaded = {name for name in stores["ammunition"] if stores["ammunition"][name] or stores["magazines"][name]}
    guns = [tables["fire"]["ranges"][len(gun["hit"]) - 1] for gun in unit["weapons"] if gun["id"] in at_hand & loaded]
    blows = [tables["melee"]["reaches"][each["reach"]]["range"] for each in unit["melee"] if each["id"] in at_hand]
    return max((*guns, *blows), default=0)
