"""What a rules file's modifiers add to the CPU time of a mecha turn: python -m bench.modifiers"""

import platform
from itertools import cycle, islice

from bench.battles import TURNS_A_ROUND, WARM_UP_ROUNDS, endless, play, report
from tachiai.core.events import Data

COUNTS = (0, 5, 50, 500)
ROUNDS = 21
KINDS: tuple[Data, ...] = (
    {"tests": ["fire"], "side": ["rear"]},
    {"tests": ["fire", "evade"], "weapon": ["beam_rifle"], "other": {"form": ["ma"]}},
    {"tests": ["spot"], "own": {"ability": "Marksman"}},
    {"tests": ["evade", "block", "parry"], "weapon_kind": ["held"], "range": {"max": 1}},
    {"tests": ["power"], "other": {"pilot": ["ace"]}},
)
"""Each is tried in every turn and never holds, so that the turns are the same work whatever the count."""


def compare() -> None:
    matches = []
    for count in COUNTS:
        modifiers = [{"name": "House", "value": 1, **kind} for kind in islice(cycle(KINDS), count)]
        matches.append(endless(1, modifiers=modifiers))
    rounds = range(WARM_UP_ROUNDS + ROUNDS)
    rows = [[play(match, [orders] * TURNS_A_ROUND) for match, orders in matches] for _ in rounds]
    columns = list(zip(*rows[WARM_UP_ROUNDS:], strict=True))
    for count, times in zip(COUNTS, columns, strict=True):
        report(f"{count} modifiers, to none", times, columns[0])


if __name__ == "__main__":
    print(f"{platform.python_implementation()} {platform.python_version()} on {platform.system()} {platform.machine()}")
    compare()
