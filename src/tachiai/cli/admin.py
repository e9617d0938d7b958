"""`tachiai admin`: a credential for the site's administrator (table-5)."""

from contextlib import closing
from typing import Annotated

import typer

from tachiai.cli import console
from tachiai.cli.console import _
from tachiai.cli.database_url import DatabaseOption, database_url
from tachiai.server.credentials import grouped, hashed, new_code
from tachiai.store import administrators
from tachiai.store.database import Database
from tachiai.text import Message


def command(
    database: DatabaseOption = None,
    replace: Annotated[bool, typer.Option("--replace", help=_("Revoke every earlier credential."))] = False,
) -> None:
    credential = new_code()
    with closing(Database(database_url(database))) as store, store.writing() as connection:
        if replace:
            administrators.remove_all(connection)
        administrators.add(connection, hashed(credential))
    console.warn(Message("Enter this at /admin on the site, in the browser that you play with. It is shown only once."))
    console.say(grouped(credential))
