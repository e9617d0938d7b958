"""Each game's expert against the other bots, in seeded matches on one core: python -m bench.bots"""

import argparse
import statistics
import sys
import time

from tachiai.simulation.intervals import proportion
from tests.games.contests import Score, contest

MATCHES = {
    ("gamebook", "random"): 1000,
    ("gamebook", "steady"): 216,
    ("mecha", "random"): 200,
    ("mecha", "steady"): 40,
    ("dream", "random"): 20,
    ("dream", "steady"): 140,
}
TARGETS = {("gamebook", "random"): 0.85, ("mecha", "random"): 0.90}
"""The least share of wins. Elsewhere the expert must be ahead with 95% confidence."""


def row(game: str, opponent: str, matches: int, seed: int) -> bool:
    score = contest(game, "expert", opponent, matches, seed=seed)
    wins, target = proportion(score.wins, matches), TARGETS.get((game, opponent))
    is_met = score.wins >= target * matches if target else wins.low > 0.5
    goal = f"{target:.0%}" if target else "ahead"
    print_row(game, opponent, score, goal, is_met)
    return is_met


def print_row(title: str, opponent: str, score: Score, goal: str, is_met: bool) -> None:
    wins = proportion(score.wins, score.matches)
    cells = (
        title,
        opponent,
        score.matches,
        f"{score.wins / score.matches:.1%} ({wins.low:.0%} to {wins.high:.0%})",
        score.draws,
        f"{1000 * statistics.fmean(score.seconds):.1f} ms",
        f"{1000 * max(score.seconds):.0f} ms",
        f"{goal}: {'met' if is_met else 'MISSED'}",
    )
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=sorted({game for game, _ in MATCHES}))
    parser.add_argument("--seed", type=int, default=100_000, help="of the first match")
    options = parser.parse_args()
    print("| game | against | matches | the expert wins | draws | mean order | slowest | target |")
    print("|---" * 8 + "|")
    met = [row(*pair, count, options.seed) for pair, count in MATCHES.items() if options.only in (None, pair[0])]
    print(f"{time.process_time():.0f} CPU-seconds")
    sys.exit(not all(met))
