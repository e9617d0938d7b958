"""Whether mecha's default bot is worth fighting, in seeded duels on one core: python -m bench.opponent"""

import argparse
import sys
import time
from collections.abc import Iterator
from typing import NamedTuple

import tachiai
from bench.balance import print_tournament
from tachiai.games.mecha.content.bundled import HANGAR
from tests.games.contests import contest
from tests.games.mecha.bots.standing_pilot import StandingPilot, wins_against
from tests.games.mecha.bots.tempo import Tempo
from tests.games.mecha.rules.battles import FIGHTERS, Tournament, bots_for

PILOTS = {
    "full evasion, all PP on defence": StandingPilot(),
    "facing where the enemy is, not its drift": StandingPilot(faces="hex"),
    "facing between the two, sparing propellant": StandingPilot(faces="between", thrifty=True),
    "1 PP on hitting, firing from range 15, sparing propellant": StandingPilot(
        hit_points=1, opens_fire_at=15, thrifty=True
    ),
    "3 PP on hitting, sparing propellant": StandingPilot(hit_points=3, thrifty=True),
    "one well aimed shot": StandingPilot(shots=1),
    "behind its shield": StandingPilot(shield=True, hit_points=1, thrifty=True),
    "drifting to the middle first": StandingPilot(at_rest=False),
}
DUELS = 100
ROUNDS = 20
"""Of the tournament: duels for each pairing, from each end of the map."""


class Figure(NamedTuple):
    about: str
    value: str
    target: str
    is_met: bool


def standing(seed: int) -> Iterator[Figure]:
    for about, pilot in PILOTS.items():
        wins, draws = wins_against(pilot, "steady", DUELS, seed)
        yield Figure(f"standing still wins: {about}", _of(wins, draws), "under 30%", wins < 0.3 * DUELS)


def expert(seed: int) -> Iterator[Figure]:
    score = contest("mecha", "expert", "steady", DUELS, ["duel"], seed)
    yield Figure("`expert` beats `steady`", _of(score.wins, score.draws), "75%", score.wins >= 0.75 * DUELS)
    losses, draws = wins_against(StandingPilot(), "expert", DUELS, seed)
    wins = DUELS - losses - draws
    yield Figure("`expert` beats standing still", _of(wins, draws), "75%", wins >= 0.75 * DUELS)


def duel(seed: int) -> Iterator[Figure]:
    tempo = Tempo()
    for each in range(seed, seed + 2 * DUELS):
        match = tachiai.start("mecha", "duel", each)
        tempo.watch(match, bots_for(match, "steady", each))
    yield from _liveliness(f"{2 * DUELS} of `duel`", tempo)


def field(seed: int) -> Iterator[Figure]:
    yield from _tournament(FIGHTERS, ROUNDS, seed)


def hangar(seed: int) -> Iterator[Figure]:
    yield from _tournament(HANGAR, ROUNDS // 2, seed)


def _tournament(units: tuple[str, ...], rounds: int, seed: int) -> Iterator[Figure]:
    tempo = Tempo()
    held = Tournament(rounds, seed, tempo, units)
    best = max(units, key=held.share)
    yield Figure(f"the best machine wins: `{best}`", f"{held.share(best):.0%}", "65% at most", held.share(best) <= 0.65)
    yield from _liveliness(f"the field's {held.duels} duels", tempo)
    print()
    print_tournament(held)


def _liveliness(where: str, tempo: Tempo) -> Iterator[Figure]:
    share, longest = tempo.quiet / tempo.in_range, tempo.longest_in_vain
    quiet = f"{share:.1%} of {tempo.in_range:,}"
    yield Figure(f"turns in range with no damage, in {where}", quiet, "under 25%", share < 0.25)
    yield Figure(f"most turns running of one vain melee attack, in {where}", str(longest), "6 at most", longest <= 6)


def _of(wins: int, draws: int) -> str:
    return f"{wins} of {DUELS}, with {draws} drawn"


PARTS = {part.__name__: part for part in (standing, expert, duel, field, hangar)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS)
    parser.add_argument("--seed", type=int, default=200_000, help="of the first duel")
    options, missed = parser.parse_args(), 0
    print("| figure | measured | target |\n|---|---|---|")
    for name in [options.only] if options.only else PARTS:
        for about, value, target, is_met in PARTS[name](options.seed):
            print(f"| {about} | {value} | {target}: {'met' if is_met else 'MISSED'} |", flush=True)
            missed += not is_met
    print(f"{time.process_time():.0f} CPU-seconds")
    sys.exit(bool(missed))
