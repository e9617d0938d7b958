"""Where the site's database is."""

from typing import Annotated

import typer
from platformdirs import user_data_path

from tachiai.cli.console import _

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="TACHIAI_DATABASE",
        help=_("sqlite:///PATH or postgresql://USER@HOST/NAME. By default, a file in your data folder."),
    ),
]


def database_url(given: str | None) -> str:
    return given or f"sqlite:///{user_data_path('tachiai', appauthor=False) / 'tachiai.sqlite3'}"
