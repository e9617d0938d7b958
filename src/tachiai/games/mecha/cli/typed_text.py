"""A player's post or the master's answer, from a file or from the terminal."""

import sys
from collections.abc import Callable
from dataclasses import dataclass

import typer

from tachiai.cli import console
from tachiai.cli.check import content_of, report
from tachiai.cli.documents import reporting_on
from tachiai.core.errors import FaultyOrderError
from tachiai.core.table_match import TableMatch
from tachiai.files import MAX_BYTES, decode_text
from tachiai.games.mecha.mail.delivery import CheckedPost
from tachiai.text import Message

NOTHING_ENTERED = Message("Nothing was entered.")
Reader = Callable[[TableMatch, str], CheckedPost]


@dataclass(frozen=True)
class TypedText:
    name: str
    text: str

    def read_for(self, match: TableMatch, read: Reader) -> CheckedPost:
        """A text that is refused ends the command, with each problem reported."""
        try:
            return read(match, self.text)
        except FaultyOrderError as error:
            report(self.name, error.problems)
            console.warn(NOTHING_ENTERED)
            raise typer.Exit(console.BAD_INPUT) from None

    def acknowledge(self, delivery: CheckedPost) -> None:
        report(self.name, delivery.post.problems_in_order())
        for line in (*delivery.post.unread_lines(), *delivery.understood):
            console.say(line)


def typed_text(source: str) -> TypedText:
    """The text of a file or, for "-", what is pasted."""
    name = source if source != "-" else console.worded(Message("pasted text"))
    with reporting_on(name):
        return TypedText(name, decode_text(_pasted() if source == "-" else content_of(source)))


def _pasted() -> bytes:
    if sys.stdin.isatty():
        console.warn(
            Message("Paste or type the text, and end with Ctrl-D on a new line (on Windows, Ctrl-Z and Enter).")
        )
    return sys.stdin.buffer.read(MAX_BYTES + 1)
