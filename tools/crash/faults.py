"""Harm that is done to the database on purpose after each kill, to show that the check can fail."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from sqlalchemy import delete, func, update

from tachiai.store.backup import rows
from tachiai.store.backup.sources import snapshot_of
from tachiai.store.database import Database
from tachiai.store.schema import entries, receipts


def lose(url: str, folder: Path) -> None:
    """Every second life leaves nothing behind, as if its commits had never been written."""
    file = folder / "earlier.sqlite3"
    is_saved, earlier = file.exists(), f"sqlite:///{file}"
    origin, goal = (earlier, url) if is_saved else (url, earlier)
    with snapshot_of(origin) as source, closing(Database(goal)) as database, database.writing() as target:
        rows.copy(source, target)
    if is_saved:
        file.unlink()


def double(url: str, _: Path) -> None:
    """Keys are forgotten, so an order that is sent again is applied again."""
    with closing(Database(url)) as database, database.writing() as connection:
        connection.execute(delete(receipts))


def alter(url: str, _: Path) -> None:
    """Each record's first entry moves a thousand years on."""
    with closing(Database(url)) as database, database.writing() as connection:
        later = func.replace(entries.c.body, '"at":"2', '"at":"3')
        connection.execute(update(entries).where(entries.c.number == 0).values(body=later))


FAULTS: dict[str, Callable[[str, Path], None]] = {"lose": lose, "double": double, "alter": alter}
