"""Dice commands against the d20 package in the same run: pip install d20==1.1.2, then python -m bench.dice"""

import argparse
import platform
import sys
import time
from collections.abc import Callable
from importlib.metadata import version
from statistics import median

from tachiai.dice import roll
from tachiai.dice.commands import remembered

try:
    import d20
except ModuleNotFoundError:
    sys.exit("The baseline is missing. Install it with: pip install d20==1.1.2")

TARGET = 2
ROLLS_A_ROUND = 5000
WARM_UP_ROUNDS = 2
ROLLER = d20.Roller()

Contestant = Callable[[], object]


def ours() -> str:
    result = roll("2D6+1>=5")
    assert result
    return result.text


def ours_uncached() -> str:
    remembered.cache_clear()
    return ours()


def their_total() -> int:
    return int(ROLLER.roll("2d6+1").total)


def their_text() -> str:
    return str(ROLLER.roll("2d6+1"))


def their_text_uncached() -> str:
    ROLLER._parse_cache.clear()
    return their_text()


CONTESTS: dict[str, tuple[Contestant, Contestant]] = {
    "both cached, both with text": (ours, their_text),
    "both cached, d20 with no text": (ours, their_total),
    "neither cached, both with text": (ours_uncached, their_text_uncached),
    "only d20 cached, both with text": (ours_uncached, their_text),
}


def rolls_a_second(contestant: Contestant) -> float:
    began = time.process_time()
    for _ in range(ROLLS_A_ROUND):
        contestant()
    return ROLLS_A_ROUND / (time.process_time() - began)


def compare(about: str, own: Contestant, other: Contestant, rounds: int) -> None:
    """The contestants take turns, so that whatever else the machine is doing slows them alike."""
    rates = [(rolls_a_second(own), rolls_a_second(other)) for _ in range(WARM_UP_ROUNDS + rounds)][WARM_UP_ROUNDS:]
    own_rate, other_rate = map(median, zip(*rates, strict=True))
    ratios = [first / second for first, second in rates]
    print(f"{about}: tachiai {own_rate:,.0f}, d20 {other_rate:,.0f} rolls a CPU-second")
    print(f"  ratio {median(ratios):.2f} (rounds from {min(ratios):.2f} to {max(ratios):.2f})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=11, help="the figures are medians of this many rounds")
    rounds = max(1, parser.parse_args().rounds)
    print(f"{platform.python_implementation()} {platform.python_version()} on {platform.system()} {platform.machine()}")
    print(f"d20 {version('d20')}; the target is a ratio of {TARGET} with both cached")
    for about, (own, other) in CONTESTS.items():
        compare(about, own, other, rounds)
