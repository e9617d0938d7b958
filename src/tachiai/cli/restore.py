"""`tachiai restore`: a backup into either kind of database, whole or not at all."""

import time
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from tachiai.cli import console
from tachiai.cli.backup import dated_file, matches_in_words
from tachiai.cli.console import _
from tachiai.cli.database_url import DatabaseOption, database_url
from tachiai.core.errors import TachiaiError
from tachiai.server import running_check
from tachiai.store.backup import archive, rows
from tachiai.store.backup.sources import failing_as, snapshot_of
from tachiai.store.database import Database
from tachiai.text import Message


def command(
    file: Annotated[str, typer.Argument(metavar="FILE", help=_("A file from tachiai backup."))],
    database: DatabaseOption = None,
    replace: Annotated[
        bool, typer.Option("--replace", help=_("Replace the site that is there, after saving it in this folder."))
    ] = False,
    check: Annotated[bool, typer.Option("--check", help=_("Only check that the file is whole."))] = False,
) -> None:
    with failing_as(Message("Nothing was restored.")), archive.opened(Path(file).expanduser()) as backup:
        matches, made_at = matches_in_words(backup.manifest.matches), backup.manifest.made_at
        if check:
            console.say(
                Message("The backup is whole. It holds {matches}, as of {time}.", matches=matches, time=made_at)
            )
            return
        name = _restore(backup, database_url(database), replace)
    console.say(Message("Restored {matches}, as of {time}, to {path}", matches=matches, time=made_at, path=name))


def _restore(backup: archive.Backup, url: str, replace: bool) -> str:
    with closing(Database(url)) as database:
        is_taken = database.read(rows.holds_a_site)
        if is_taken and not replace:
            raise _taken(database)
        wait_until_vacant(database)
        if is_taken:
            _set_aside(url)
        with snapshot_of(backup.url) as source, database.writing() as target:
            if not is_taken and rows.holds_a_site(target):
                raise _taken(database)
            rows.copy(source, target)
        return database.name


def wait_until_vacant(database: Database) -> None:
    if running_check.seconds_to_be_sure(database):
        console.warn(Message("Making sure that no server is running on {path}...", path=database.name))
    running_check.require_no_server(database)


def _set_aside(url: str) -> None:
    file = dated_file(Path.cwd(), "tachiai-replaced")
    with snapshot_of(url) as source:
        archive.write(source, file, time.time())
    console.say(Message("The site that was there is saved in {path}", path=str(file)))


def _taken(database: Database) -> TachiaiError:
    message = Message(
        "{path} holds a site already. Name another with --database, or add --replace.", path=database.name
    )
    return TachiaiError(message)
