"""`tachiai backup`: the whole site in one file, while it runs."""

import time
from pathlib import Path
from typing import Annotated

import typer

from tachiai.cli import console
from tachiai.cli.console import _
from tachiai.cli.database_url import DatabaseOption, database_url
from tachiai.core.errors import TachiaiError
from tachiai.store.backup import archive
from tachiai.store.backup.sources import failing_as, snapshot_of
from tachiai.text import Message, counted


def command(
    place: Annotated[
        str, typer.Argument(metavar="PLACE", help=_("A new file, or a folder for it. By default, this folder."))
    ] = ".",
    database: DatabaseOption = None,
) -> None:
    file = Path(place).expanduser()
    folder = file if file.is_dir() or place.endswith(("/", "\\")) else file.parent
    if not folder.is_dir():
        raise TachiaiError(Message("There is no folder {path}.", path=str(folder)))
    if folder == file:
        file = dated_file(folder, "tachiai")
    with failing_as(Message("No backup was made.")), snapshot_of(database_url(database)) as source:
        manifest = archive.write(source, file, time.time())
    console.say(Message("Backed up {matches} to {path}", matches=matches_in_words(manifest.matches), path=str(file)))
    console.say(Message("It holds every secret of the site, such as sealed orders. Keep it private."))


def dated_file(folder: Path, stem: str) -> Path:
    return folder / f"{stem}-{time.strftime('%Y%m%dT%H%M%SZ', time.gmtime())}.zip"


def matches_in_words(count: int) -> Message:
    return counted("{count} match", "{count} matches", count)
