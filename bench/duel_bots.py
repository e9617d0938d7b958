"""The duel's expert on printed books, with a solution and without: python -m bench.duel_bots

A server keeps a bot from one order to the next, and makes it anew after a restart or in another process. So the solved
expert, which remembers, is measured both ways. Every request is pickled, as on its way to a worker.
"""

import argparse
import json
import os
import pickle
import random
import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from unittest.mock import patch

import tachiai
from bench.bots import print_row
from tachiai.games.gamebook.rules.setup_validation import checked_setup
from tachiai.games.gamebook.solver.book_pair import BookPair
from tachiai.games.gamebook.solver.cache import FOLDER_VARIABLE
from tachiai.games.gamebook.solver.library import ensure_solved, known_solution
from tests.games.contests import Score
from tests.paths import SHARED

TARGETS = {
    ("kept", "random"): 0.85,
    ("kept", "steady"): 0.60,
    ("anew", "random"): 0.85,
    ("anew", "steady"): 0.60,
    ("searching", "steady"): 0.55,
}
TITLES = {"kept": "solved, kept", "anew": "solved, made anew", "searching": "searching, made anew"}


def play(setup: dict, bots: dict[str, str], is_kept: bool, chance: random.Random, score: Score) -> None:
    match = tachiai.start("gamebook", setup)
    kept = {seat: tachiai.bot("gamebook", name, chance.getrandbits(64)) for seat, name in bots.items()}
    while match.result is None:
        for seat, name in bots.items():
            sent = pickle.dumps((match.view(seat), match.request(seat)))
            began = time.process_time()
            bot = kept[seat] if is_kept else tachiai.bot("gamebook", name, chance.getrandbits(64))
            order = bot.choose(*pickle.loads(sent))
            score.seconds += [time.process_time() - began] if name == "expert" else []
            match.submit(seat, order)
    score.matches += 1
    score.wins += [bots[seat] for seat in match.result["winners"]] == ["expert"]
    score.draws += not match.result["winners"]


def contest(books: dict[str, dict], expert: str, opponent: str, duels: int, seed: int) -> Score:
    score, is_solved = Score(), expert != "searching"
    for first, second in product(books, repeat=2):
        setup = {"fighters": {"a": {"book": books[first]}, "b": {"book": books[second]}}}
        pairing = BookPair.of(checked_setup(setup, None))
        if is_solved and not ensure_solved(pairing, threads=None):
            sys.exit(f"{first} against {second} could not be solved")
        solution = known_solution(pairing)
        assert (solution is not None and not solution.left_out) == is_solved
        for number, names in product(range(duels), (("expert", opponent), (opponent, "expert"))):
            chance = random.Random(f"{seed} {first} {second} {names} {number}")
            play(setup, dict(zip("ab", names, strict=True)), expert == "kept", chance, score)
    return score


def row(books: dict[str, dict], expert: str, opponent: str, duels: int, seed: int) -> bool:
    is_solved = expert != "searching"
    with tempfile.TemporaryDirectory() as empty, patch.dict(os.environ, {} if is_solved else {FOLDER_VARIABLE: empty}):
        score = contest(books, expert, opponent, duels, seed)
    target = TARGETS[expert, opponent]
    is_met = score.wins >= target * score.matches
    print_row(TITLES[expert], opponent, score, f"{target:.0%}", is_met)
    return is_met


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--books", type=Path, default=SHARED / "books", help="a folder of books in JSON")
    parser.add_argument("--duels", type=int, default=10, help="for each ordered pair of books and each seat")
    parser.add_argument("--only", choices=TITLES)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    found = {file.stem: json.loads(file.read_text("utf-8")) for file in sorted(options.books.glob("*.json"))}
    if not found:
        sys.exit(f"There are no books in {options.books}. Name a folder with --books.")
    print("| expert | against | duels | the expert wins | draws | mean order | slowest | target |")
    print("|---" * 8 + "|")
    met = [row(found, *each, options.duels, options.seed) for each in TARGETS if options.only in (None, each[0])]
    print(f"{time.process_time():.0f} CPU-seconds")
    sys.exit(not all(met))
