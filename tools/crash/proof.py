"""One run on one database."""

import random
import threading
import time
from dataclasses import dataclass
from pathlib import Path

from tools.crash.audit import Audit
from tools.crash.faults import FAULTS
from tools.crash.line import Line
from tools.crash.players import Pair
from tools.crash.victim import PATIENCE, Victim

PAIRS = 8
# A life is counted in orders, so that a slow computer proves as much as a fast one. Then comes a random delay.
ORDERS_IN_A_LIFE = range(PAIRS, 6 * PAIRS)
LONGEST_DELAY = 0.03


@dataclass(frozen=True)
class Outcome:
    kills: int
    acknowledged: int
    cut_off: int
    records: int
    finished: int
    breaches: list[str]


def prove(database: str, folder: Path, kills: int, seed: int, fault: str | None = None) -> Outcome:
    chance, stop, victim = random.Random(seed), threading.Event(), Victim(database, folder)
    pairs = [Pair(Line(victim, number % 2 == 1), random.Random(chance.random()), stop) for number in range(PAIRS)]
    for pair in pairs:
        pair.start()
    try:
        for _ in range(kills):
            life = victim.start()
            if not all(life.acknowledgements.acquire(timeout=PATIENCE) for _ in range(chance.choice(ORDERS_IN_A_LIFE))):
                breaches = [breach for pair in pairs for breach in pair.breaches]
                raise SystemExit(f"Orders are no longer acknowledged: {breaches[:1]}\n{victim.log.read_text('utf-8')}")
            time.sleep(chance.uniform(0, LONGEST_DELAY))
            victim.kill()
            if fault:
                FAULTS[fault](database, folder)
        # One more life answers what was cut off, so that the players know the fate of every order.
        stop.set()
        victim.start()
        for pair in pairs:
            pair.join(PATIENCE)
    finally:
        stop.set()
        victim.kill()
    audit = Audit(database, [duel for pair in pairs for duel in pair.duels])
    stuck = ["a pair of players could not finish" for pair in pairs if not pair.has_finished]
    return Outcome(
        kills=kills,
        acknowledged=sum(len(duel.keys) for pair in pairs for duel in pair.duels),
        cut_off=sum(pair.line.orders_cut_off for pair in pairs),
        records=audit.records,
        finished=audit.finished,
        breaches=[*audit.breaches, *(each for pair in pairs for each in pair.breaches), *victim.complaints, *stuck],
    )
