"""Private temporary folders that do not outlive their process, since they may hold a copy of the whole site."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from tachiai.store import scratch_cleaner

PREFIX = ".tachiai-scratch-"
LOCK = "in-use"
_cleaners_awaiting_exit: "list[subprocess.Popen[bytes]]" = []


@contextmanager
def scratch_folder(within: Path | None = None) -> Iterator[Path]:
    """A folder that a cleaner process removes if this one cannot. After a power cut, making the next does."""
    within = within or Path(tempfile.gettempdir())
    _remove_abandoned(within)
    folder = Path(tempfile.mkdtemp(prefix=PREFIX, dir=within))
    cleaner = _start_cleaner(folder)
    try:
        with FileLock(folder / LOCK):
            yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        if folder.exists():
            # Windows keeps a file for as long as this process has it mapped into memory.
            _cleaners_awaiting_exit.append(cleaner)
        else:
            cleaner.communicate()


def _start_cleaner(folder: Path) -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        [sys.executable, "-I", "-S", scratch_cleaner.__file__, folder],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        # Closing a terminal ends every process that belongs to it, so this one belongs to none.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def _remove_abandoned(within: Path) -> None:
    for folder in within.glob(f"{PREFIX}*"):
        # Another user's folder cannot be read, and a living process holds its lock from before it writes anything.
        with suppress(OSError):
            if not folder.is_symlink() and any(file.name != LOCK for file in folder.iterdir()):
                with FileLock(folder / LOCK, timeout=0):
                    pass
                shutil.rmtree(folder)
