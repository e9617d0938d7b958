"""Kill a server with SIGKILL at random moments under load, and check what it kept. Its databases are throwaway."""

import argparse
import random
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.store.cluster import Cluster, find_programs
from tools.crash.faults import FAULTS
from tools.crash.proof import prove

DATABASES = ("sqlite", "postgresql")
BREACHES_SHOWN = 10


def holds_on(kind: str, options: argparse.Namespace) -> bool:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="tachiai-crash-")))
        url = f"sqlite:///{folder / 'site.sqlite3'}"
        if kind == "postgresql":
            url = stack.enter_context(Cluster(durable=True)).new_database()
        started = time.monotonic()
        outcome = prove(url, folder, options.kills, options.seed, options.fault)
    print(
        f"{kind}: {outcome.kills} kills, {outcome.acknowledged} orders acknowledged, {outcome.cut_off} cut off and "
        f"sent again, {outcome.records} records checked ({outcome.finished} finished), "
        f"{len(outcome.breaches)} breaches; seed {options.seed}, {time.monotonic() - started:.0f} s",
        *outcome.breaches[:BREACHES_SHOWN],
        sep="\n  ",
        flush=True,
    )
    return not outcome.breaches


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.crash", description=__doc__)
    parser.add_argument("--kills", type=int, default=200, help="on each database (default: 200)")
    parser.add_argument("--only", choices=DATABASES, help="one database, in place of both")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="for the delays and the moves")
    parser.add_argument("--fault", choices=FAULTS, help="harm the database after each kill, to see the check fail")
    options = parser.parse_args()
    if options.kills < 1:
        parser.error("--kills must be at least 1")
    if options.only != "sqlite" and find_programs() is None:
        parser.error("PostgreSQL is not installed. Install it, or add --only sqlite")
    held = [holds_on(kind, options) for kind in DATABASES if options.only in (None, kind)]
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
