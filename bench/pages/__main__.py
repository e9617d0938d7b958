"""What real pages in Chromium cost the server, beside an earlier release: python -m bench.pages"""

import argparse
import platform
import shutil
import sys
import time
from collections.abc import Collection, Sequence
from functools import partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from bench.pages import battle, duel, latency, room, versions
from bench.pages.figures import Figures
from bench.pages.report import Report
from bench.pages.rig import rigged
from bench.pages.versions import RELEASED, Version

ROWS = ("duel", "chat", "battle", "spectators", "length", "size", "latency")
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")


def measure(compared: Sequence[Version], chromium: Browser, rows: Collection[str]) -> list[Figures]:
    """Each trial runs on one version straight after the other, since a machine's speed drifts."""
    trials = (
        ("duel", duel.measure, {"duel"}),
        ("room", partial(room.measure, rows=rows), {"chat", "spectators", "length", "size"}),
        ("battle", partial(battle.measure, rows=rows), {"battle", "length"}),
        ("latency", latency.measure, {"latency"}),
    )
    found = {version: Figures() for version in compared}
    for (name, trial, its_rows), version in product(trials, compared):
        if its_rows.intersection(rows):
            began = time.monotonic()
            with rigged(version, chromium) as rig:
                trial(rig, found[version])
            print(f"{version.name}: the {name} took {time.monotonic() - began:.0f} s", file=sys.stderr)
    for version, figures in found.items():
        for note in figures.notes:
            print(f"{version.name}: {note}")
    return list(found.values())


def run(rows: Collection[str], skips_released: bool) -> None:
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None or sys.platform != "linux":
        raise SystemExit("This needs Linux, and Chromium on PATH.")
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        chromium = playwright.chromium.launch(executable_path=path, args=["--no-proxy-server"])
        print(f"Python {platform.python_version()} on {platform.machine()}, Chromium {chromium.version}")
        compared = [versions.checkout()] if skips_released else [versions.checkout(), versions.released(Path(folder))]
        figures = measure(compared, chromium, rows)
    print(f"\n{Report(*figures).table(rows)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=ROWS, default=ROWS, metavar="ROW", help=", ".join(ROWS))
    parser.add_argument("--skip-released", action="store_true", help=f"measure this checkout alone, without {RELEASED}")
    options = parser.parse_args()
    run(options.only, options.skip_released)
