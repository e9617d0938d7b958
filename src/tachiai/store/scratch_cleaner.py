"""A program that removes the folder it is given once its standard input closes.

The folder's owner holds the other end of that pipe, so the folder goes even if its owner is killed.
"""

import os
import shutil
import signal
import sys
import time
from pathlib import Path

TRIES = 100


def main(folder: Path) -> None:
    # A service manager sends this to all of a service's processes.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    os.read(0, 1)
    # Windows removes no file that is open, and an ended process's files close a moment after its pipes.
    for _ in range(TRIES):
        shutil.rmtree(folder, ignore_errors=True)
        if not folder.exists():
            return
        time.sleep(0.05)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
