"""`tachiai move`: a site from one database to another, as from SQLite to PostgreSQL."""

from contextlib import closing
from typing import Annotated

import typer
from sqlalchemy import Connection

from tachiai.cli import console
from tachiai.cli.backup import matches_in_words
from tachiai.cli.console import _
from tachiai.cli.database_url import DatabaseOption, database_url
from tachiai.cli.restore import wait_until_vacant
from tachiai.core.errors import TachiaiError
from tachiai.store import heartbeat
from tachiai.store.backup import rows
from tachiai.store.backup.sources import failing_as, snapshot_of
from tachiai.store.database import Database
from tachiai.text import Message


def command(
    target: Annotated[
        str, typer.Argument(metavar="URL", help=_("An empty database, such as postgresql://USER@HOST/NAME."))
    ],
    database: DatabaseOption = None,
) -> None:
    url = database_url(database)
    with failing_as(Message("Nothing was moved.")):
        # This refuses a mistyped source, where opening it would make an empty site.
        with snapshot_of(url):
            pass
        with closing(Database(url)) as old, closing(Database(target)) as new:
            copied = _move(url, old, new)
    matches = matches_in_words(copied.matches)
    console.say(Message("Moved {matches} to {path}", matches=matches, path=new.name))
    console.say(Message("All {rows} rows were read back, and agree with the original.", rows=copied.rows))
    console.say(
        Message("Now serve with the new URL as --database. {path} is as it was: serve it no more.", path=old.name)
    )


def _move(url: str, old: Database, new: Database) -> rows.Copied:
    with new.reading() as connection:
        _require_empty(connection, new)
    wait_until_vacant(old)
    wait_until_vacant(new)
    with snapshot_of(url) as source, new.writing() as target:
        _require_empty(target, new)
        copied = rows.copy(source, target)
        with old.reading() as latest:
            if heartbeat.last_beat(latest) != heartbeat.last_beat(source):
                raise TachiaiError(Message("A server was started on {path} during the move. Stop it.", path=old.name))
    return copied


def _require_empty(connection: Connection, database: Database) -> None:
    if rows.holds_a_site(connection):
        raise TachiaiError(Message("{path} holds a site already. Name an empty database.", path=database.name))
