"""Staging a situation with chosen dice.

    sortie = Sortie(machine("a", "1010"), machine("b", "1007", facing=4), off=["mecha-17-9"])
    sortie.set("b", damage={"head.head": 3})          # any field of the machine's state
    sortie.dice("a hit", 4, 12).dice("a part", 2)     # the next rolls of a machine, by the start of their purpose
    sortie.plan(a=firing("beam_rifle", 2, 0))         # a machine with no plan coasts
    sortie.answer(a={"target": "b"})                  # whatever the next question is
    sortie.events("tested", trial="hit")

Any roll that is not chosen has its value from USUAL.
"""

from collections import defaultdict
from copy import deepcopy
from string import ascii_lowercase

import msgspec
import pytest
from msgspec.structs import replace

from tachiai.core.dice import Rolled
from tachiai.core.errors import OrderError
from tachiai.core.events import MASTER, is_visible
from tachiai.core.history import as_data
from tachiai.core.step import Step
from tachiai.games.mecha.content.amendments import EDITIONS
from tachiai.games.mecha.content.loader import bundled_unit
from tachiai.games.mecha.game import GAME

# Everyone is spotted, hit squarely on the body and unable to defend. Whatever meets collides, and nobody faints.
USUAL = {"spot": 2, "hit": 5, "jam": 7, "evade": 12, "block": 12, "parry": 12, "collide": 2, "brace": 2}
USUAL |= {
    "part": 7,
    "arm": 4,
    "place": 66,
    "damage": 6,
    "explode": 12,
    "faint": 2,
    "wake": 2,
    "tangle": 1,
    "partner": 1,
}


def machine(name, at, facing=1, unit="kestrel", **more):
    return {"id": name, "at": at, "facing": facing, "unit": unit, **more}


def unit_like(name, **changes):
    """A bundled unit as data, for a setup's `units`."""
    return deepcopy(as_data(bundled_unit(name))) | changes


def firing(weapon, *aims, spot=1, **more):
    """A plan of one shot for each aim, with no PP. The weapon's options and the plan's other keys can follow."""
    manner = {key: more.pop(key) for key in ("two_handed", "simultaneous", "concentrated") if key in more}
    fire = {"weapon": weapon, "shots": [{"aim": aim} for aim in aims or [0]], **manner}
    return {"spot": spot, "pp": {}, "fire": fire, **more}


def striking(method, blows=1, stance="middle", limb=None, **more):
    return {"spot": 1, "pp": {}, "melee": {"method": method, "blows": blows, "stance": stance, "limb": limb}, **more}


class LoadedDice(Step):
    def __init__(self, chosen):
        super().__init__(None, None)
        self.chosen = chosen

    def roll(self, roll):
        named = f"{roll.actor} {roll.purpose} "
        queue = next((queue for key, queue in self.chosen.items() if queue and named.startswith(f"{key} ")), None)
        trial = roll.purpose.partition(" ")[0]
        total = queue.pop(0) if queue else USUAL[trial]
        values = divmod(total, 10) if trial == "place" and total > 10 else (total,)
        rolled = Rolled(roll.turn, roll.actor, roll.purpose, 0, roll.sides, values, 0, "seed", "1.1", "table-12")
        self.log(replace(rolled, audience=roll.audience))
        return rolled


class Sortie:
    """Two kestrels face each other at range 3, unless other machines are given. Options are a setup's keys."""

    def __init__(self, *machines, **options):
        machines = machines or (machine("a", "1010"), machine("b", "1007", facing=4))
        self.rules = GAME.prepare({"machines": list(machines), **options}, None)
        self.step = LoadedDice(defaultdict(list))
        self.state = self.rules.start(self.step)

    def __getitem__(self, name):
        return self.state.machines[name]

    def set(self, name, **fields):
        self.state = replace(self.state, machines=self.state.machines | {name: replace(self[name], **fields)})
        return self

    def dice(self, roll, *totals):
        self.step.chosen[roll] += totals
        return self

    def answer(self, **answers):
        """Give every asked seat's order, by machine, and play on to the next question."""
        assert set(answers) <= set(self.state.asked), f"{self.state.asked} are asked, in {self.state.phase}"
        orders = {}
        for seat, ask in self.rules.asks(self.state).items():
            own = {name: answer for name, answer in answers.items() if name in ask.detail["machines"]}
            orders[seat] = self.rules.check_order(self.state, seat, {ask.kind: own})
        logged = len(self.step.events)
        self.state = self.rules.resolve(self.state, orders, self.step)
        for event in self.step.events[logged:]:
            # A field that does not fit its type would make the stored event unreadable.
            msgspec.json.decode(msgspec.json.encode(event), type=type(event))
        return self

    def plan(self, **plans):
        assert self.state.phase == "plan"
        return self.answer(**plans)

    def attack(self, plan, **others):
        """Machine a carries out a plan against b."""
        return self.plan(a=plan, **others).answer(a={"target": "b"})

    def act(self, seat, **act):
        self.state = self.rules.apply_act(self.state, seat, self.rules.check_act(self.state, seat, act), self.step)
        return self

    def amend(self, changes):
        self.state = self.rules.amend(self.state, changes, self.step)
        return self

    def refit(self, **setup):
        previous, self.rules = self.rules, GAME.prepare(setup, self.rules)
        self.state = self.rules.refit(self.state, previous, self.step)
        return self

    @property
    def result(self):
        return self.rules.result(self.state)

    def view(self, viewer=MASTER):
        return as_data(self.rules.view(self.state, viewer))

    def preview(self, viewer, **query):
        return as_data(GAME.preview(self.rules, self.state, viewer, query))

    def events(self, kind=None, viewer=MASTER, **fields):
        seen = (event for event in as_data(self.step.events) if is_visible(event, viewer))
        return [event for event in seen if kind in (None, event["kind"]) and fields.items() <= event.items()]

    def numbers(self, trial):
        """What each test of this kind needed."""
        return [event["need"]["number"] for event in self.events("tested", trial=trial)]

    def modifiers(self, trial):
        """The named modifiers of each test of this kind."""
        needs = (event["need"] for event in self.events("tested", trial=trial))
        return [{each["name"]: each["value"] for each in need["modifiers"]} for need in needs]

    def struck(self):
        """Where each hit landed, or None for one that did nothing."""
        return [event["spot"] for event in self.events("struck")]

    def actions(self, name):
        return self.view()["machines"][name]["actions"]

    def refusals(self, **answers):
        """The rules that these answers break. If there are none, they are played."""
        try:
            self.answer(**answers)
        except OrderError as error:
            return {problem.rule for problem in error.problems}
        return set()


def facing_off(distance=3, unit="kestrel", enemy="kestrel", **options):
    """Machine a in 1020 and b straight above it, facing each other."""
    return Sortie(machine("a", "1020", unit=unit), machine("b", f"10{20 - distance:02}", 4, enemy), **options)


def volley(*shots, **more):
    """A hornet's concentrated fire."""
    return {"spot": 1, "pp": {}, "fire": {"weapon": "missile_pod", "shots": list(shots)}, **more}


EVADING = {"pp": {}, "standing": {"guard": "evade"}}


def switched(clause, on, off):
    """Run a test with the amendment in force, with its section off, and with only its clause off."""
    section = clause.rstrip(ascii_lowercase)
    cases = {"on": ([], on), "section off": ([section], off), "clause off": ([clause], off)}
    if section == clause:
        del cases["clause off"]
    return pytest.mark.parametrize(("off", "expected"), cases.values(), ids=cases)


def dated(clause, date, since, before, off):
    """Run a test in every edition, and with the amendment's section off."""
    first = EDITIONS.index(date)
    cases = {each: ({"edition": each}, since if index >= first else before) for index, each in enumerate(EDITIONS)}
    cases["section off"] = ({"off": [clause.rstrip(ascii_lowercase)]}, off)
    return pytest.mark.parametrize(("options", "expected"), cases.values(), ids=cases)
