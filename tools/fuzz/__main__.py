"""Fuzz the parsers with seeded changes to sound files. Inputs that fail are left in the folder."""

import sys
import time
from argparse import ArgumentParser
from itertools import takewhile
from pathlib import Path

from tools.fuzz.targets import TARGETS
from tools.fuzz.trials import Tally, try_all, variations


def fuzz(name: str, seconds: float, seed: int) -> Tally:
    inputs = variations(TARGETS[name].starts(), seed)
    end = time.process_time() + seconds
    return try_all(TARGETS[name].parse, takewhile(lambda _: time.process_time() < end, inputs))


def main() -> bool:
    parser = ArgumentParser(prog="python -m tools.fuzz", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", choices=TARGETS, default=list(TARGETS))
    parser.add_argument("--seconds", type=float, default=5, help="of processor time, for each parser")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    has_failed = False
    for name in options.only:
        tally = fuzz(name, options.seconds, options.seed)
        print(f"{name}: {tally.tried} tried, {tally.understood} understood, slowest {tally.slowest:.2f} s", flush=True)
        for number, (fault, content) in enumerate(tally.faults.items()):
            file = options.folder / f"{name}-{options.seed}-{number}"
            file.write_bytes(content)
            print(f"  {fault}: {file}", flush=True)
            has_failed = True
    return has_failed


sys.exit(main())
