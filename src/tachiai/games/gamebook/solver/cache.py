"""Solutions that were worked out on this machine. Any of the files may be deleted at any time."""

import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from tachiai.files.atomic_write import replace_file

FOLDER_VARIABLE = "TACHIAI_CACHE"
MOST_BYTES = 500_000_000


def folder() -> Path:
    return Path(os.environ.get(FOLDER_VARIABLE) or user_cache_path("tachiai", appauthor=False)) / "solutions"


def file_named(name: str) -> Path:
    return folder() / f"{name}.zip"


def keep(name: str, content: bytes) -> None:
    """Writes a solution's file atomically, and deletes the oldest if the cache is too large. Raises OSError."""
    file = file_named(name)
    file.parent.mkdir(parents=True, exist_ok=True)
    replace_file(file, content)
    # Another process may be making room too. The pattern also finds a half-written file that a killed one left.
    with suppress(OSError):
        newest, *older = sorted(folder().glob("*.zip*"), key=lambda each: each.stat().st_mtime_ns, reverse=True)
        total = newest.stat().st_size
        for each in older:
            total += each.stat().st_size
            if total > MOST_BYTES:
                each.unlink()
