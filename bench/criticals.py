"""`tachiai solve` on printed books, with their criticals and without: python -m bench.criticals FOLDER

Each solve is a new process with an empty cache, as it is for a user. The folder has the books as JSON.
"""

import argparse
import json
import os
import platform
import subprocess
import sys
import time
from itertools import combinations_with_replacement
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

TARGET_EXPLOITABILITY = 1e-4
TARGET_RATIO = 10


class Run(NamedTuple):
    seconds: float
    mebibytes: float
    exploitability: float
    states: int


def solved(one: Path, other: Path, *options: str) -> Run:
    with TemporaryDirectory() as cache, Path(cache, "report.json").open("w+b") as report:
        command = [sys.executable, "-m", "tachiai", "solve", str(one), str(other), "--json", *options]
        began = time.perf_counter()
        child = subprocess.Popen(
            command, stdout=report, stderr=subprocess.DEVNULL, env=os.environ | {"TACHIAI_CACHE": cache}
        )
        _, status, usage = os.wait4(child.pid, 0)
        seconds, child.returncode = time.perf_counter() - began, os.waitstatus_to_exitcode(status)
        if child.returncode:
            raise SystemExit(f"This failed: {' '.join(command)}")
        report.seek(0)
        found = json.load(report)
    if found["left_out"] or found["exploitability"] > TARGET_EXPLOITABILITY:
        raise SystemExit(f"Left out: {found['left_out']}. Exploitability: {found['exploitability']}.")
    mebibytes = usage.ru_maxrss / 2 ** (20 if sys.platform == "darwin" else 10)
    return Run(seconds, mebibytes, found["exploitability"], found["states"])


def without_criticals(book: Path, folder: Path) -> Path:
    data = json.loads(book.read_text(encoding="utf-8"))
    for page in data["pages"].values():
        page.pop("critical", None)
    (folder / book.name).write_text(json.dumps(data), encoding="utf-8")
    return folder / book.name


def compare(books: list[Path], plain: list[Path]) -> None:
    # The first run may compile. The second has next to nothing to solve.
    start = [solved(plain[0], plain[0], "--body", "1") for _ in range(2)][-1].seconds
    print(f"starting, and solving at body 1, take {start:.1f} s")
    for one, other in combinations_with_replacement(range(len(books)), 2):
        without, whole = solved(plain[one], plain[other]), solved(books[one], books[other])
        print(
            f"{books[one].stem}-{books[other].stem}: {whole.seconds:.1f} s against {without.seconds:.1f} s,"
            f" ratio {whole.seconds / without.seconds:.1f} (target {TARGET_RATIO}),"
            f" or {(whole.seconds - start) / (without.seconds - start):.1f} less the start;"
            f" {whole.states / without.states:.1f} times the states, {whole.mebibytes:.0f} MiB (target 1,024),"
            f" exploitability {whole.exploitability:.1e}",
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    if not (files := sorted(parser.parse_args().folder.glob("*.json"))):
        raise SystemExit("That folder has no books.")
    print(f"CPython {platform.python_version()} on {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    with TemporaryDirectory() as scratch:
        compare(files, [without_criticals(file, Path(scratch)) for file in files])
