"""A mecha battle between two players, with two spectators. Every machine moves, fires and is hit, but none falls."""

from collections.abc import Collection, Mapping

from bench.battles import lines_of
from bench.pages.figures import Figures
from bench.pages.match import Data, Match
from bench.pages.meter import Cost, mean
from bench.pages.page import Page
from bench.pages.rig import Rig
from tachiai.core.history import as_data
from tachiai.games.mecha.content.bundled import bundled

FIRST_TURN, LATE_TURN = 1, 29
TURNS = 3
# No weapon jams and no pilot faints, so every turn is the same work.
RULES = {"fire": {"jam": 13}, "faint": {"always": 12, "never": 13}}
# Out, stop, back and stop, so that the two lines stay in range.
MOVES = ("1", "4", "4", "1")
# A move changes the whole preview. The others change a part of it.
CLICKS = (
    "[aria-label='One hex toward 2']",
    "[aria-label='Evasion'] button:text-is('1')",
    "[aria-label='Spot'] button:text-is('2')",
)
DISPATCH = "(name) => document.dispatchEvent(new Event(name))"


def works(machines: int) -> tuple[str, str, str]:
    return (
        f"a turn of {machines} machines",
        f"a click in the planner of {machines}",
        f"the replay of {machines} machines",
    )


def when(turn: int) -> str:
    return f"turn {turn}"


def lasting_unit() -> Data:
    unit = as_data(bundled("units/kestrel"))
    unit["weapons"][0] |= {"destruction": 1, "ammunition": 999, "dcp": 99}
    for thruster in unit["thrusters"]:
        thruster["propellant"] = 99
    for part in unit["parts"]:
        for spot in part["spots"]:
            spot["dcp"] = 99
    return dict(unit)


class Battle:
    def __init__(self, rig: Rig, machines: int) -> None:
        setup = lines_of(machines, ["kestrel"], limit=99, units={"kestrel": lasting_unit()}, rules=RULES)
        for machine in setup["machines"]:
            machine["seat"] = machine["side"]
        self.match = Match(rig.server, "mecha", setup)
        self.turn = FIRST_TURN
        self._machines = setup["machines"]
        self._rig = rig

    def plans_of(self, seat: str) -> Data:
        fire = {"weapon": "beam_rifle", "shots": [{"aim": 1}]}
        plan = {"move": MOVES[(self.turn - 1) % len(MOVES)], "spot": 1, "fire": fire, "standing": {"target": "nearest"}}
        return {"plans": {machine["id"]: plan for machine in self._machines if machine["seat"] == seat}}

    def play_until(self, turn: int) -> None:
        while self.turn < turn:
            for seat in self.match.seats:
                self.match.order(seat, self.match.state(seat)["request"], self.plans_of(seat))
            self.turn += 1

    def draft(self, pages: Mapping[str, Page]) -> None:
        """Put each side's plans in its planner, with the events of a page that saves a draft."""
        for seat in self.match.seats:
            draft = {"request": self.match.state(seat)["request"]["id"], "order": self.plans_of(seat)}
            pages[seat].tab.evaluate(DISPATCH, "drafting")
            self.match.call(seat, "PUT", "/draft", draft)
            pages[seat].tab.evaluate(DISPATCH, "posted")
            pages[seat].shows(".attacks [aria-pressed=true]", "rifle")
            pages[seat].shows("#planner .outcome", f"{MOVES[(self.turn - 1) % len(MOVES)]} →")

    def cost_of_click(self, page: Page, control: str) -> Cost:
        button, gauges = page(f"#planner {control}:visible"), page("#planner .gauges:visible")
        before = gauges.text_content()

        def click() -> None:
            button.click()
            gauges.filter(has_not_text=before).wait_for()

        return self._rig.meter.cost_of(click)

    def cost_of_turn(self, pages: Mapping[str, Page]) -> Cost:
        """Each player clicks to seal, until every page shows the next turn."""
        self.turn += 1

        def seal_both() -> None:
            first, second = (pages[seat] for seat in self.match.seats)
            first("#seal").click()
            first.shows(".sealed-plan")
            self._rig.meter.wait_for_quiet()
            second("#seal").click()
            for page in pages.values():
                page.shows(f".battle[data-turn='{self.turn}']")

        return self._rig.meter.cost_of(seal_both)


def measure_from(rig: Rig, figures: Figures, battle: Battle, machines: int, turns: int) -> None:
    """The battle's next few turns, each with clicks before it and the replay after it."""
    age, clicks, played, replays = when(battle.turn), [], [], []
    with rig.watching(battle.match) as pages:
        for _ in range(turns):
            battle.draft(pages)
            clicks += [battle.cost_of_click(pages["a"], control) for control in CLICKS]
            battle.draft(pages)
            played.append(battle.cost_of_turn(pages))
            replays.append(rig.cost_of_replay(battle.match))
    for work, costs in zip(works(machines), (played, clicks, replays), strict=True):
        figures.costs[work, age] = mean(costs)


def measure(rig: Rig, figures: Figures, rows: Collection[str]) -> None:
    measure_from(rig, Figures(), Battle(rig, 2), 2, turns=1)
    for machines in (2, 20):
        battle = Battle(rig, machines)
        if "length" in rows and machines == 20:
            measure_from(rig, figures, battle, machines, rig.version.repeats(TURNS))
        battle.play_until(LATE_TURN)
        measure_from(rig, figures, battle, machines, rig.version.repeats(TURNS))
