"""Whole duels through the public API, against boardgame.io's reducer in the same run: python -m bench.duels"""

import argparse
import platform
import random
import subprocess
import sys
import time
from collections.abc import Callable
from statistics import median

import tachiai
from bench.baseline import GAMES, VERSION, running_baseline
from tachiai.games.gamebook.content.books.writer import book_as_toml
from tachiai.games.gamebook.content.fighters import bundled_book, bundled_style, derive_book
from tachiai.games.gamebook.file_kinds import playable_book

SETUP = {"fighters": {"a": {"book": "knight"}, "b": {"book": "skeleton"}}}
TARGET = 4
DUELS_A_ROUND = 2000
BASELINE_GAMES_A_ROUND = 500
WARM_UP_ROUNDS = 3


def random_duel(seed: int, chance: random.Random) -> tuple[tachiai.Match, int]:
    """A finished duel, and how many orders it took."""
    match = tachiai.start("gamebook", SETUP, seed=seed)
    seats, orders = match.seats, 0
    while match.result is None:
        for seat in seats:
            request = match.request(seat)
            assert request
            match.submit(seat, chance.choice(request.choices or []))
            orders += 1
    return match, orders


def round_of_duels(chance: random.Random) -> tuple[float, int]:
    """Orders a CPU-second, and the mean number of orders in a duel."""
    began = time.process_time()
    orders = sum(random_duel(seed, chance)[1] for seed in range(DUELS_A_ROUND))
    return orders / (time.process_time() - began), round(orders / DUELS_A_ROUND)


def compare(rounds: int) -> None:
    """The contestants take turns, so that whatever else the machine is doing slows them alike."""
    chance = random.Random(1)
    ours: list[float] = []
    theirs: dict[str, list[float]] = {game: [] for game in GAMES}
    with running_baseline() as baseline:
        for number in range(-WARM_UP_ROUNDS, rounds):
            rate, length = round_of_duels(chance)
            rates = {game: baseline.moves_a_second(game, BASELINE_GAMES_A_ROUND, length) for game in GAMES}
            if number >= 0:
                ours.append(rate)
                for game in GAMES:
                    theirs[game].append(rates[game])
    print(f"tachiai: {median(ours):,.0f} orders a CPU-second, {length} orders a duel")
    for game, about in GAMES.items():
        ratios = [own / other for own, other in zip(ours, theirs[game], strict=True)]
        print(f"boardgame.io {VERSION}, {about}: {median(theirs[game]):,.0f} moves a CPU-second")
        print(f"  ratio {median(ratios):.2f} (rounds from {min(ratios):.2f} to {max(ratios):.2f}; target {TARGET})")


def milliseconds(work: Callable[[], object], times: int) -> float:
    began = time.process_time()
    for _ in range(times):
        work()
    return (time.process_time() - began) / times * 1000


def time_the_rest() -> None:
    chance = random.Random(2)
    matches = [random_duel(seed, chance)[0] for seed in range(500)]
    print(f"export a duel's record: {milliseconds(lambda: matches.pop().record(), len(matches)):.2f} CPU-ms")
    text = book_as_toml(bundled_book("knight")).encode()
    print(f"read and check a TOML book: {milliseconds(lambda: playable_book(text, 'knight.toml'), 20):.1f} CPU-ms")
    print(f"derive a bundled book: {milliseconds(lambda: derive_book(bundled_style('knight')), 20):.1f} CPU-ms")
    print(f"tachiai --help: {median(seconds_for_help() for _ in range(11)):.3f} s by the clock (target 0.3)")


def seconds_for_help() -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "tachiai", "--help"], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=11, help="the figures are medians of this many rounds")
    rounds = max(1, parser.parse_args().rounds)
    print(f"{platform.python_implementation()} {platform.python_version()} on {platform.system()} {platform.machine()}")
    compare(rounds)
    time_the_rest()
