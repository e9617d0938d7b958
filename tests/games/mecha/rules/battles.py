"""Whole battles between bots, through the public API."""

from collections import Counter
from itertools import cycle, permutations

import tachiai
from tachiai.core.events import MASTER
from tachiai.games.mecha.content.amendments import EDITIONS, SECTIONS
from tachiai.games.mecha.content.bundled import FIGHTERS, SCENARIOS, SPECIALISTS

MOST_ORDERS = 2000


def bots_for(match, bot, seed):
    return {seat: tachiai.bot("mecha", bot, 100 * seed + index) for index, seat in enumerate(match.seats)}


def orders_of(match, bot, seed):
    """Play to the end, stopping after each order."""
    bots = bots_for(match, bot, seed)
    for _ in range(MOST_ORDERS):
        if match.result is not None:
            return
        seat = match.waiting(MASTER)[0]
        order = bots[seat].choose(match.view(seat), match.request(seat))
        match.submit(seat, order)
        yield order
    raise AssertionError("the battle does not end")


def played(setup, bot, seed):
    match = tachiai.start("mecha", setup, seed)
    for _ in orders_of(match, bot, seed):
        pass
    return match


def duel(first, second, **options):
    """On the bundled duel's map, which is the same from both ends."""
    machines = [
        {"id": "a", "unit": first, "at": "1227", "facing": 1, "inertia": "1"},
        {"id": "b", "unit": second, "at": "1306", "facing": 4, "inertia": "4"},
    ]
    return {"scenario": "duel", "machines": machines, **options}


def brawl(**options):
    """Every fighter, in three sides at close quarters, so that rare orders come up."""
    places = ("1214", "1218", "1016", "1416", "1115", "1317")
    machines = [
        {"id": unit, "unit": unit, "at": place, "facing": index + 1, "seat": "abc"[index % 3]}
        for index, (unit, place) in enumerate(zip(FIGHTERS, places, strict=True))
    ]
    return {"machines": machines, "map": {"asteroids": ["1216", "0913"]}, "limit": 6, **options}


def menagerie(kind, **options):
    """Every specialist, in two sides at close quarters. The last two, which dock, are allies."""
    places = ("1214", "1228", "1016", "1416", "1115", "1317", "1218", "1219")
    machines = [
        {"id": unit, "unit": unit, "at": place, "facing": index % 6 + 1, "seat": seat}
        for index, (unit, place, seat) in enumerate(zip(SPECIALISTS, places, "abbabbaa", strict=True))
    ]
    return {"machines": machines, "map": {"kind": kind}, "limit": 6, **options}


def varied_setups():
    """The first ten turns of each scenario in two editions, and crowded battles with amendments off."""
    pairs = zip(SCENARIOS * 2, cycle(EDITIONS[1:] + EDITIONS))
    dated = [{"scenario": scenario, "edition": edition, "limit": 10} for scenario, edition in pairs]
    crowds = [brawl(edition=edition) for edition in EDITIONS] + [brawl(off=SECTIONS), brawl(off=SECTIONS[::2])]
    return [*dated, *crowds, menagerie("city", off=SECTIONS), menagerie("space", off=SECTIONS[::2])]


def check_sound(match):
    """Nothing is negative or past its limit, and whatever is in play is on the map."""
    view = match.view(MASTER)
    for seen in view["machines"].values():
        state, stores, unit = seen["state"], seen["stores"], view["units"][seen["unit"]]
        assert min(seen["actions"], seen["points"], stores["thrust"], state.get("shaken", 0)) >= 0
        assert all(0 <= spot["damage"] <= spot["dcp"] for spot in seen["diagram"].values())
        # The stores stop at 0, so what was spent is what would show an overdraft.
        for gun in unit["weapons"]:
            assert 0 <= state.get("fired", {}).get(gun["id"], 0) <= gun["ammunition"] * gun["mounts"]
            assert 0 <= state.get("magazines_used", {}).get(gun["id"], 0) <= gun["magazines"]
        assert all(0 <= state.get("burnt", {}).get(each["id"], 0) <= each["propellant"] for each in unit["thrusters"])
        assert "status" in state or (1 <= int(state["hex"][:2]) <= 24 and 1 <= int(state["hex"][2:]) <= 32)


def played_soundly(setup, bot, seed):
    match = tachiai.start("mecha", setup, seed)
    for _ in orders_of(match, bot, seed):
        if not any(map(match.sealed, match.seats)):
            check_sound(match)
    return match


class Tournament:
    """The steady bot flies each machine against each other one, so many times from each end of the map."""

    def __init__(self, rounds, first_seed=0, tempo=None, units=FIGHTERS):
        pairings = list(permutations(units, 2)) * rounds
        self.units, self.duels, self.quick_kills, self.wins = units, len(pairings), 0, Counter()
        self.duels_a_pair = 2 * rounds
        for seed, (first, second) in enumerate(pairings, first_seed):
            if tempo is None:
                match = played(duel(first, second), "steady", seed)
            else:
                match = tachiai.start("mecha", duel(first, second), seed)
                tempo.watch(match, bots_for(match, "steady", seed))
            statuses = [seen["state"].get("status") for seen in match.view(None)["machines"].values()]
            self.quick_kills += "destroyed" in statuses and match.result["turn"] <= 20
            self.wins[{"a": (first, second), "b": (second, first)}.get(match.result["side"])] += 1

    def share(self, unit):
        """Of all its duels. A draw is not a win."""
        return sum(self.wins[unit, other] for other in self.units) / (2 * self.duels / len(self.units))
