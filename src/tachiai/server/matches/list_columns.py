"""The columns of a match's row from which lists are made. They hold only what a spectator may know."""

from tachiai.store.listings import Progress
from tachiai.store.matches import encoded
from tachiai.table.narration import name_of, title_of
from tachiai.table.table import Table
from tachiai.text import LANGUAGES, render


def title_column(table: Table) -> str:
    return encoded(_in_each_language(title_of(table)))


def seat_names_column(table: Table) -> str:
    match = table.match
    return encoded({seat: _in_each_language(name_of(match.rules, seat)) for seat in match.seats})


def progress_column(table: Table) -> str:
    result = table.match.result
    return encoded(Progress(table.match.waiting(None), None if result is None else result["winners"]))


def _in_each_language(text: object) -> dict[str, str]:
    return {language: render(text, language) for language in LANGUAGES}
