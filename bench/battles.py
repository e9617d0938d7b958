"""The CPU time of a mecha turn, through the public API: python -m bench.battles"""

import argparse
import platform
import time
from collections.abc import Sequence
from statistics import median

import tachiai
from tachiai.core.events import Data
from tachiai.core.history import as_data
from tachiai.games.mecha.content.bundled import FIGHTERS
from tachiai.games.mecha.content.loader import bundled_unit

TURNS_AT_FULL_STRENGTH = 2
EARLY, LATE = 10, 900
TURNS_A_ROUND = 8
WARM_UP_ROUNDS = 1
MOST_ROUNDS = 11

Orders = dict[str, Data]
Script = tuple[Data, int, list[Orders]]
"""A setup, a seed, and every turn's orders."""


def lines_of(count: int, fielded: Sequence[str], **options: object) -> Data:
    """Two sides in range of each other, with a seat for each machine."""
    machines = [
        {
            "id": f"m{index}",
            "unit": fielded[index % len(fielded)],
            "side": "ab"[index % 2],
            "at": f"{8 + index // 2:02}{19 - 5 * (index % 2)}",
            "facing": 1 + 3 * (index % 2),
        }
        for index in range(count)
    ]
    return {"machines": machines, **options}


def scripted(count: int, seed: int) -> Script:
    """The steady bot's orders, chosen before any timing. They carry standing orders, so each set is a whole turn."""
    setup = lines_of(count, FIGHTERS[seed % len(FIGHTERS) :] + FIGHTERS, limit=TURNS_AT_FULL_STRENGTH)
    match, bot, turns = tachiai.start("mecha", setup, seed), tachiai.bot("mecha", "steady", seed), []
    while match.result is None:
        asked = {seat: request for seat in match.seats if (request := match.request(seat))}
        turns.append({seat: bot.choose(match.view(seat), request) for seat, request in asked.items()})
        play(match, turns[-1:])
    return setup, seed, turns


def play(match: tachiai.Match, turns: Sequence[Orders]) -> float:
    """CPU-milliseconds a turn."""
    began = time.process_time()
    for orders in turns:
        for seat, order in orders.items():
            match.submit(seat, order)
    return 1000 * (time.process_time() - began) / len(turns)


def replayed(scripts: Sequence[Script]) -> tuple[float, float]:
    """CPU-milliseconds to play a turn, and to export it with its hash chain."""
    playing = exporting = 0.0
    for setup, seed, turns in scripts:
        match = tachiai.start("mecha", setup, seed)
        match.events(None)
        playing += play(match, turns)
        began = time.process_time()
        match.events(None)
        exporting += 1000 * (time.process_time() - began) / len(turns)
    return playing / len(scripts), exporting / len(scripts)


def endless(turns: int, **rules: object) -> tuple[tachiai.Match, Orders]:
    """A duel of harmless rifles that never jam, in which every turn is the same work, after so many turns."""
    unit = as_data(bundled_unit("kestrel"))
    unit["weapons"][0] |= {"destruction": 0, "ammunition": 999, "mounts": 2}
    setup = lines_of(2, ["kestrel"], limit=999, units={"kestrel": unit}, rules={"fire": {"jam": 13}, **rules})
    plan = {"spot": 1, "fire": {"weapon": "beam_rifle", "shots": [{"aim": 1}] * 2}, "standing": {"target": "nearest"}}
    match = tachiai.start("mecha", setup, seed=1)
    orders = {seat: {"plans": {seat: plan}} for seat in match.seats}
    play(match, [orders] * turns)
    return match, orders


def report(about: str, times: Sequence[float], against: Sequence[float]) -> None:
    ratios = [own / other for own, other in zip(times, against, strict=True)]
    print(f"{about}: {median(times):.2f} CPU-ms, ratio {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")


def compare(rounds: int) -> None:
    """The contestants take turns, so that whatever else the machine is doing slows them alike."""
    duels, crowds = [scripted(2, seed) for seed in range(60)], [scripted(20, seed) for seed in range(6)]
    (early, orders), (late, _) = endless(EARLY), endless(LATE)
    stretch = [orders] * TURNS_A_ROUND
    rows = [
        (*replayed(duels), *replayed(crowds), play(early, stretch), play(late, stretch))
        for _ in range(WARM_UP_ROUNDS + rounds)
    ]
    duel, duel_export, crowd, crowd_export, earlier, later = zip(*rows[WARM_UP_ROUNDS:], strict=True)
    report("one against one (target 2 ms)", duel, duel)
    report("  exporting it", duel_export, duel)
    report("twenty machines (target 50 ms), to one against one", crowd, duel)
    report("  exporting it", crowd_export, duel)
    report(f"after turn {EARLY}", earlier, earlier)
    report(f"after turn {LATE}, to after turn {EARLY}", later, earlier)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=MOST_ROUNDS, choices=range(1, MOST_ROUNDS + 1), metavar="N")
    print(f"{platform.python_implementation()} {platform.python_version()} on {platform.system()} {platform.machine()}")
    compare(parser.parse_args().rounds)
