"""A duel in which two players pick and seal by clicks, and two spectators watch."""

from collections.abc import Mapping
from random import Random

from bench.pages.figures import Figures
from bench.pages.match import Match
from bench.pages.page import Page
from bench.pages.rig import Rig

EXCHANGE = "an exchange", "a whole duel"
SETUP = {"edition": "new", "fighters": {"a": {"book": "knight"}, "b": {"book": "skeleton"}}}
# Random duels of these two take 13 exchanges on average, and so does this one.
SEED = 22
WARM_UP_SEED = 0
MOVES = ".sheet input[name=order][value*=move]:enabled:visible"


def new_duel(rig: Rig) -> Match:
    return Match(rig.server, "gamebook", SETUP)


def pick(page: Page, chance: Random) -> None:
    """Click one of the legal moves, which the page saves as a draft."""
    moves = sorted(page(MOVES).evaluate_all("(moves) => moves.map((move) => move.value)"))
    with page.tab.expect_response("**/draft"):
        page(f".sheet input[value='{chance.choice(moves)}']").check()


def seal(page: Page) -> None:
    page(".seal-bar button").click()


def next_ruling(page: Page) -> str:
    """A selector for the board once it has a later ruling than now."""
    return f"#board:not([data-ruling='{page('#board').get_attribute('data-ruling')}'])"


def exchange(rig: Rig, pages: Mapping[str, Page], chance: Random) -> None:
    """Each click has its whole effect before the next, as at a person's pace."""
    ruled = next_ruling(pages["a"])
    for seat in ("a", "b"):
        pick(pages[seat], chance)
        rig.meter.wait_for_quiet()
        seal(pages[seat])
        if seat == "a":
            pages[seat].shows(".move.sealed")
            rig.meter.wait_for_quiet()
    for page in pages.values():
        page.shows(ruled)


def measure(rig: Rig, figures: Figures) -> None:
    with rig.watching(new_duel(rig)) as pages:
        exchange(rig, pages, Random(WARM_UP_SEED))
    duel, chance, costs = new_duel(rig), Random(SEED), []
    with rig.watching(duel) as pages:
        while pages["a"](MOVES).count():
            costs.append(rig.meter.cost_of(lambda: exchange(rig, pages, chance)))
    if not duel.state(None)["result"]:
        raise SystemExit("The duel stopped before its end.")
    figures.costs[EXCHANGE] = costs
    figures.notes.append(f"The duel took {len(costs)} exchanges.")
