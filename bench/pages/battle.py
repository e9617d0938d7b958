"""A mecha battle between two players, with two spectators. Every machine moves, fires and is hit, but none falls."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import ExitStack
from copy import deepcopy
from itertools import product

from bench.battles import lines_of
from bench.pages.figures import Figures
from bench.pages.match import Data, Match
from bench.pages.meter import Cost
from bench.pages.page import Page
from bench.pages.rig import Rig
from tachiai.games.mecha.content.bundled import bundled

FIRST_TURN, LATE_TURN = 1, 29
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
    unit = deepcopy(bundled("units/kestrel"))
    unit["weapons"][0] |= {"destruction": 1, "ammunition": 999, "dcp": 99}
    for thruster in unit["thrusters"]:
        thruster["propellant"] = 99
    for part in unit["parts"]:
        for spot in part["spots"]:
            spot["dcp"] = 99
    return unit


class Battle:
    def __init__(self, rig: Rig, machines: int, turn: int) -> None:
        setup = lines_of(machines, ["kestrel"], limit=99, units={"kestrel": lasting_unit()}, rules=RULES)
        for machine in setup["machines"]:
            machine["seat"] = machine["side"]
        self.match = Match(rig.server, "mecha", setup)
        self.turn = FIRST_TURN
        self.works = works(machines)
        self._machines = setup["machines"]
        self._rig = rig
        self._play_until(turn)
        self.age = when(turn)

    def plans_of(self, seat: str) -> Data:
        fire = {"weapon": "beam_rifle", "shots": [{"aim": 1}]}
        plan = {"move": MOVES[(self.turn - 1) % len(MOVES)], "spot": 1, "fire": fire, "standing": {"target": "nearest"}}
        return {"plans": {machine["id"]: plan for machine in self._machines if machine["seat"] == seat}}

    def _play_until(self, turn: int) -> None:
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


def measure_turns(rig: Rig, figures: Figures, battles: Sequence[Battle], repeats: range) -> None:
    """Each turn has clicks before it and the replay after it. The battles alternate, to be slowed alike."""
    with ExitStack() as open_pages:
        watched = [(battle, open_pages.enter_context(rig.watching(battle.match))) for battle in battles]
        for _, (battle, pages) in product(repeats, watched):
            turns, clicks, replays = (figures.costs[work, battle.age] for work in battle.works)
            battle.draft(pages)
            clicks += [battle.cost_of_click(pages["a"], control) for control in CLICKS]
            battle.draft(pages)
            turns.append(battle.cost_of_turn(pages))
            replays.append(rig.cost_of_replay(battle.match))


def measure(rig: Rig, figures: Figures, rows: Collection[str]) -> None:
    measure_turns(rig, Figures(), [Battle(rig, 2, FIRST_TURN)], range(1))
    if "battle" in rows:
        measure_turns(rig, figures, [Battle(rig, 2, LATE_TURN)], rig.version.repeats(3, 1))
    ages = (FIRST_TURN, LATE_TURN) if "length" in rows else (LATE_TURN,)
    measure_turns(rig, figures, [Battle(rig, 20, turn) for turn in ages], rig.version.repeats(5, 1))
