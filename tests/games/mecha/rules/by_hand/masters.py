"""Masters who answer sheets in set ways, and whole battles with them."""

import random

import tachiai
from tachiai.core.events import MASTER
from tachiai.core.seeds import Seeds
from tachiai.core.table_match import TableMatch
from tachiai.games.mecha.game import GAME
from tests.games.mecha.rules.battles import MOST_ORDERS


def accepting(rows):
    return {"rulings": {}}


def with_our_numbers(rows):
    return {"rulings": {row["key"]: {"number": row["need"]["number"]} for row in rows if "need" in row}}


def with_our_numbers_less_the_amendments(rows):
    tests = [row for row in rows if "need" in row]
    return {"rulings": {row["key"]: {"book_number": row["need"]["number"] - row.get("amended", 0)} for row in tests}}


def with_our_results(rows):
    results = ("passed", "rounds", "jams", "place", "damage", "lpp", "power", "destruction")
    entries = {row["key"]: {key: row["ours"][key] for key in results if key in row["ours"]} for row in rows}
    return {"rulings": entries}


class Whimsical:
    """Enters anything that a row takes."""

    def __init__(self, seed):
        self.chance = random.Random(seed)

    def __call__(self, rows):
        chosen = [row for row in rows if self.chance.random() < (0.6 if "mark" in row else 0.15)]
        return {"rulings": {row["key"]: self.entry(row) for row in chosen}, "rework": self.chance.random() < 0.1}

    def entry(self, row):
        chance = self.chance
        values = {
            "rounds": chance.randint(1, row.get("most_rounds", 1)),
            "jams": chance.random() < 0.2,
            "place": chance.choice(row.get("places", [None])),
            "damage": chance.choice((0, 1, 3, 9)),
            "lpp": chance.randint(0, 9),
            "power": chance.randint(0, 12),
            "destruction": chance.randint(0, 4),
        }
        entry = {key: value for key, value in values.items() if key in row["takes"] and chance.random() < 0.7}
        if "need" not in row:
            return entry
        passed = chance.random() < 0.5
        if chance.random() < 0.5:
            return entry | {chance.choice(("number", "book_number")): chance.randint(-2, 14)}
        return {"passed": passed} if passed == (row["kind"] == "brace") else entry | {"passed": passed}


def begun(setup, seed, real_dice=False):
    match = TableMatch.begin(GAME, GAME.prepare(setup, None), Seeds.seeded(seed), real_dice)
    match.hold(False)
    return match


def rows_of(match):
    return match.view(MASTER)["sheet"]["rows"]


def orders_of(match, bot, seed, master):
    """Play to the end, stopping after each order. Real dice are left to the referee."""
    bots = {seat: tachiai.bot("mecha", bot, 100 * seed + index) for index, seat in enumerate(match.seats)}
    for _ in range(MOST_ORDERS):
        if match.result is not None:
            return
        seat = match.waiting()[0]
        request = match.request(seat)
        if request.kind == "dice":
            match.submit(seat, {"dice": None})
        elif seat == MASTER:
            match.submit(seat, master(rows_of(match)))
        else:
            match.submit(seat, bots[seat].choose(match.view(seat), request))
        yield request
    raise AssertionError("the battle does not end")


def played(setup, bot, seed, master=accepting, real_dice=False):
    match = begun(setup, seed, real_dice)
    for _ in orders_of(match, bot, seed, master):
        pass
    return match


def story(match):
    """What happened, without the terms, the calls for dice and the marks of the master's rulings."""
    events = [event for event in match.events(MASTER) if event["kind"] not in ("opened", "dice_wanted", "ruled")]
    return [{key: value for key, value in event.items() if key not in ("seq", "step")} for event in events]
