"""What mecha's expert does against `steady` in each bundled scenario, on one core: python -m bench.expert_tactics"""

import argparse
import time
from collections import Counter

import tachiai
from tachiai.core.events import Data

COLUMNS = ("won", "plans", "rams in the move", "rams in melee", "covers planned", "covers made", "dazzles")
LESSONS = ("tutorial", "guided")


def uses(order: Data, view: Data) -> Counter[str]:
    counts = Counter({"covers made": sum("attacker" in each for each in order.get("reactions", {}).values())})
    for name, plan in order.get("plans", {}).items():
        unit = view["units"][view["machines"][name]["unit"]]
        rams = [each["id"] for each in unit["melee"] if each.get("kind") == "ram"]
        counts["plans"] += 1
        counts["rams in the move"] += plan.get("ram", False)
        counts["rams in melee"] += plan.get("melee", {}).get("method") in rams
        counts["covers planned"] += "cover" in plan
        counts["dazzles"] += "dazzle" in plan.get("standing", {})
    return counts


def battle(scenario: str, seed: int) -> Counter[str]:
    """The expert takes each side in turn."""
    match, counts = tachiai.start("mecha", scenario, seed), Counter[str]()
    sides = {seat: match.view(seat)["side"] for seat in match.seats}
    own = [seat for seat, side in sides.items() if side == sorted(set(sides.values()))[seed % 2]]
    names = {seat: "expert" if seat in own else "steady" for seat in match.seats}
    bots = {seat: tachiai.bot("mecha", name, 20 * seed + place) for place, (seat, name) in enumerate(names.items())}
    while match.result is None:
        for seat, bot in bots.items():
            if request := match.request(seat):
                view = match.view(seat)
                match.submit(seat, order := bot.choose(view, request))
                counts.update(uses(order, view) if seat in own else {})
    counts["won"] = own[0] in match.result["winners"]
    return counts


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=10, help="of each scenario")
    parser.add_argument("--seed", type=int, default=300_000, help="of the first battle")
    options = parser.parse_args()
    print(f"| scenario | {' | '.join(COLUMNS)} |\n{'|---' * (len(COLUMNS) + 1)}|")
    for name in (each for each in tachiai.scenarios("mecha") if each not in LESSONS):
        total = sum((battle(name, options.seed + number) for number in range(options.battles)), Counter[str]())
        print(f"| `{name}` | {' | '.join(str(total[column]) for column in COLUMNS)} |", flush=True)
    print(f"{time.process_time():.0f} CPU-seconds")
