"""The server under load, beside boardgame.io's: python -m bench.server"""

import argparse
import platform
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.baseline import VERSION, install
from bench.server import contestants, trials
from bench.server.contestants import Contestant
from bench.server.load import Load, running_load

PAIRED: dict[str, Callable[[Load, Contestant, Contestant], None]] = {
    "speed": trials.speed,
    "delay": trials.delay,
    "length": trials.length,
}
TRIALS = [*PAIRED, "memory", "age"]


def run(wanted: list[str], database: str | None, folder: Path) -> None:
    install()
    with running_load() as load:
        for name in filter(wanted.__contains__, PAIRED):
            url = database or f"sqlite:///{folder / name}.sqlite3"
            with contestants.tachiai(url) as ours, contestants.boardgame() as theirs:
                PAIRED[name](load, ours, theirs)
        large = f"sqlite:///{folder / 'large.sqlite3'}"
        if "memory" in wanted:
            trials.memory(load, large)
        if "age" in wanted:
            trials.age(load, large, 10_000 if "memory" in wanted else 0, folder)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=TRIALS, default=TRIALS)
    parser.add_argument("--database", metavar="URL", help="a throwaway one for speed, delay and length")
    parser.add_argument("--folder", type=Path, default=Path(), help="for 1.5 GB of SQLite files, on a real disk")
    options = parser.parse_args()
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, boardgame.io {VERSION}")
    with TemporaryDirectory(prefix=".bench-", dir=options.folder) as scratch:
        run(options.only, options.database, Path(scratch).resolve())
