"""The solver against value iteration with HiGHS: python -m bench.solver"""

import argparse
import os
import platform
import random
import resource
import sys
import time
from itertools import product
from statistics import median

import numpy as np

from tachiai.games.gamebook.solver.book_pair import BookPair
from tachiai.games.gamebook.solver.exact.solve import schedule_for, solve_schedule
from tachiai.games.gamebook.solver.exact.solved import ArraySolution
from tests.games.gamebook.solver.books import pairing_of_printed_size, random_pairing, small_pairing
from tests.games.gamebook.solver.reference import Reference, highs_value, values_by_position
from tools.ship_solutions import bundled_pairings, exploitability_of

TARGET_EXPLOITABILITY = 1e-4
ROUNDS = 3
SAMPLE = 300
SWEEPS_CHECKED = (10, 40)
SMALL_SEEDS = (16, 71, 105, 117)


def timed(pairing: BookPair) -> tuple[ArraySolution, float, float]:
    """From the books to the checked solution, in seconds by the clock and of CPU."""
    clock, cpu = time.perf_counter(), time.process_time()
    solved = solve_schedule(schedule_for(pairing))
    if solved.exploitability > TARGET_EXPLOITABILITY:
        raise SystemExit(f"The exploitability is {solved.exploitability}.")
    return solved, time.perf_counter() - clock, time.process_time() - cpu


def peak_mebibytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2 ** (20 if sys.platform == "darwin" else 10)


def seconds_of_highs_a_state(solved: ArraySolution) -> float:
    """Only the calls to HiGHS are timed, and not the making of their matrices."""
    tables, chance, values = solved.tables, random.Random(1), values_by_position(solved)
    reference, numbers = Reference(tables.pairing), {tables.position(number): number for number in range(len(tables))}

    def value_of(position, bodies):
        return values[numbers[position], bodies[0] - 1, bodies[1] - 1]

    states = product(numbers, product(*(range(1, body + 1) for body in tables.pairing.bodies)))
    matrices = [reference.payoffs(reference.successors(each), value_of) for each in chance.sample(list(states), SAMPLE)]
    began = time.process_time()
    for matrix in matrices:
        highs_value(matrix)
    return (time.process_time() - began) / SAMPLE


def sweeps_of_value_iteration(solved: ArraySolution) -> int:
    """The most that were seen not to reach the target. They are counted with the compiled matrix solver."""
    plain = solved._replace(state_values=solved.game.values(solved.discount))
    states = np.arange(solved.game.graph.states, dtype=np.uint32)
    too_few = 1
    for sweeps in range(1, max(SWEEPS_CHECKED) + 1):
        plain.state_values[states] = solved.discount * plain.equilibria_in(states).worths
        if sweeps in SWEEPS_CHECKED:
            if exploitability_of(plain) <= TARGET_EXPLOITABILITY:
                break
            too_few = sweeps
    return too_few


def speed() -> None:
    bundled = bundled_pairings()
    cases = {
        "knight-ogre at body 13": bundled["knight-ogre"].with_body(13),
        "knight-skeleton at body 8, with healing": bundled["knight-skeleton"].with_body(8),
        "generated books of printed size, with healing": pairing_of_printed_size(7, heals=0.06),
    }
    for name, pairing in cases.items():
        solutions, clocks, cpus = zip(*(timed(pairing) for _ in range(ROUNDS)), strict=True)
        solved, states = solutions[0], values_by_position(solutions[0]).size
        print(f"{name}: {states:,} states, exploitability {solved.exploitability:.1e}")
        print(f"  {median(clocks):.2f} s by the clock (target 3), {median(cpus):.2f} CPU-s")
        print(f"  {peak_mebibytes():.0f} MiB at most so far (target 1,024)", flush=True)
        sweep = states * seconds_of_highs_a_state(solved)
        sweeps = sweeps_of_value_iteration(solved)
        print(f"  HiGHS: {sweep:.0f} CPU-s a sweep, and it needs more sweeps than {sweeps}")
        print(f"  ratio over {sweeps * sweep / median(cpus):,.0f} (target 100)", flush=True)


def equality() -> None:
    for seed in SMALL_SEEDS:
        pairing = small_pairing(seed).with_body(5)
        solved, expected = timed(pairing)[0], Reference(pairing).values()
        values = {solved.tables.position(number): grid for number, grid in enumerate(values_by_position(solved))}
        errors = [abs(values[position][a - 1, b - 1] - value) for (position, (a, b)), value in expected.items()]
        print(f"small case {seed}: {len(errors)} states differ from HiGHS's by at most {max(errors):.1e}", flush=True)


def pairs() -> None:
    clocks = {}
    for name, pairing in bundled_pairings().items():
        solved, clocks[name], cpu = timed(pairing)
        print(f"{name}: value {solved.value:+z.3f}, {clocks[name]:.1f} s by the clock, {cpu:.1f} CPU-s", flush=True)
    worst = max(clocks, key=clocks.__getitem__)
    print(f"the worst is {worst}: {clocks[worst]:.1f} s (target 20), and {peak_mebibytes():.0f} MiB at most")


PARTS = {part.__name__: part for part in (speed, equality, pairs)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS)
    only = parser.parse_args().only
    print(f"CPython {platform.python_version()} on {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    # This compiles.
    timed(random_pairing(1))
    for name in [only] if only else PARTS:
        PARTS[name]()
