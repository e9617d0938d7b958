"""Compiled random duels, against OpenSpiel stepped from Python and against the rules: python -m bench.kernel"""

import argparse
import platform
import random
import time
from importlib.metadata import version
from itertools import count
from statistics import median

from tachiai.games.gamebook.content.fighters import bundled_book
from tachiai.games.gamebook.rules.setup_validation import DEFAULT_LIMIT
from tachiai.games.gamebook.simulation import kernel
from tachiai.games.gamebook.solver.book_pair import BookPair
from tachiai.games.gamebook.solver.tables import TransitionTables, tabulate
from tests.games.gamebook.simulation.shadowing import exchanges_checked
from tests.games.gamebook.solver.books import random_pairing, rare_pairing

TARGET = 20
DUELS_A_ROUND = 500_000
BASELINE_GAMES_A_ROUND = 20_000
EXCHANGES_A_PAIR = 1000


def kernel_rate(tables: TransitionTables, seed: int) -> float:
    """A step is one exchange: both fighters choose at random among their legal moves, and all is counted."""
    began = time.process_time()
    lengths = kernel.play(tables, DEFAULT_LIMIT, (seed, 0), range(DUELS_A_ROUND)).lengths
    seconds = time.process_time() - began
    return sum(length * times for length, times in enumerate(lengths.tolist())) / seconds


def baseline_rate(game, seed: int) -> float:
    """Likewise, a step is both players' bids. Indexing by `random()` is quicker than `choice`."""
    lot, steps = random.Random(seed).random, 0
    began = time.process_time()
    for _ in range(BASELINE_GAMES_A_ROUND):
        state = game.new_initial_state()
        while not state.is_terminal():
            first, second = state.legal_actions(0), state.legal_actions(1)
            state.apply_actions([first[int(lot() * len(first))], second[int(lot() * len(second))]])
            steps += 1
    return steps / (time.process_time() - began)


def speed(rounds: int) -> None:
    """The contestants take turns, so that whatever else the machine is doing slows them alike."""
    try:
        import pyspiel
    except ImportError:
        raise SystemExit("The baseline needs OpenSpiel: pip install open_spiel") from None
    game, tables = pyspiel.load_game("oshi_zumo"), tabulate(BookPair((bundled_book("witch"), bundled_book("knight"))))
    _warm_up, *rates = [(kernel_rate(tables, seed), baseline_rate(game, seed)) for seed in range(rounds + 1)]
    ratios = [ours / theirs for ours, theirs in rates]
    print(f"kernel, {len(tables):,} positions: {median(ours for ours, _ in rates):,.0f} steps a CPU-second")
    print(f"OpenSpiel {version('open_spiel')}, oshi_zumo: {median(theirs for _, theirs in rates):,.0f}")
    print(f"  ratio {median(ratios):.0f} (rounds from {min(ratios):.0f} to {max(ratios):.0f}; target {TARGET})")


def agreement(exchanges: int) -> None:
    checked = 0
    for seed in count():
        size = {"close": 12, "extended": 6, "pages": 14, "extras": False} if seed % 4 == 0 else {}
        body = 4 + seed % 12
        pairing = rare_pairing(seed // 2, body) if seed % 2 else random_pairing(seed, body=body, **size)
        checked += exchanges_checked(pairing, seed, EXCHANGES_A_PAIR)
        if checked >= exchanges:
            print(f"the same states as the Python rules after {checked:,} exchanges, on {seed + 1} generated pairs")
            return


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("speed", "agreement"))
    parser.add_argument("--rounds", type=int, default=7, help="the speeds are medians of this many rounds")
    parser.add_argument("--exchanges", type=int, default=100_000)
    options = parser.parse_args()
    print(f"{platform.python_implementation()} {platform.python_version()} on {platform.system()} {platform.machine()}")
    if options.only != "agreement":
        speed(max(1, options.rounds))
    if options.only != "speed":
        agreement(options.exchanges)
