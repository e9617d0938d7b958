"""Seeded mecha battles between bots, for balance and for soundness: python -m bench.balance"""

import argparse
from collections import Counter
from itertools import cycle

from tachiai.games.mecha.content.bundled import SCENARIOS
from tests.games.mecha.rules.battles import FIGHTERS, Tournament, duel, played, played_soundly, varied_setups


def machines(rounds: int) -> None:
    print_tournament(Tournament(rounds))


def print_tournament(held: Tournament) -> None:
    each, units = held.duels_a_pair, held.units
    print(f"{held.duels} duels, {held.quick_kills / held.duels:.0%} ended by damage within 20 turns")
    print(f"| wins against | {' | '.join(units)} | the field |")
    for unit in units:
        cells = ("" if unit == other else f"{held.wins[unit, other] / each:.0%}" for other in units)
        print(f"| {unit} | {' | '.join(cells)} | {held.share(unit):.0%} |")


def seats(rounds: int) -> None:
    mirrors = zip(range(20 * rounds), cycle(FIGHTERS))
    print("mirror matches:", dict(Counter(played(duel(it, it), "steady", seed).result["side"] for seed, it in mirrors)))
    for scenario in SCENARIOS:
        print(
            f"{scenario}:", dict(Counter(played(scenario, "steady", seed).result["side"] for seed in range(3 * rounds)))
        )


def soundness(rounds: int) -> None:
    count = 51 * rounds
    for seed, setup, bot in zip(range(count), cycle(varied_setups()), cycle(("random", "steady"))):
        played_soundly(setup, bot, seed)
    print(f"{count} battles ended, with nothing negative after any ruling")


PARTS = {part.__name__: part for part in (machines, seats, soundness)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS)
    parser.add_argument("--rounds", type=int, default=20, help="duels for each pairing, from each end of the map")
    options = parser.parse_args()
    for name in [options.only] if options.only else PARTS:
        PARTS[name](max(1, options.rounds))
