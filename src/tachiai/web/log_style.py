"""How a game's log reads: what it calls the seats, and what it holds once it is saved as a file."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol, Self

from tachiai.core.protocol import AnyRules
from tachiai.table.chat import Line
from tachiai.table.narration import LogLine, name_of
from tachiai.table.table import Table
from tachiai.text import Message
from tachiai.web.timeline import IsWorthReading


class Speakers(Protocol):
    """What a log calls people. Two that are equal word everything alike, so a log is kept for as long as they are."""

    def of_seat(self, seat: str, step: int) -> object: ...

    def of_line(self, line: Line) -> object: ...

    def named_in(self, line: LogLine) -> LogLine: ...

    def with_names(self, message: Message, step: int) -> Message: ...


@dataclass(frozen=True)
class BySeat:
    """Everyone goes by the game's name for their seat, as its events already have it."""

    rules: AnyRules = field(compare=False)

    @classmethod
    def at(cls, table: Table) -> Self:
        return cls(table.match.rules)

    def of_seat(self, seat: str, step: int) -> object:
        return name_of(self.rules, seat)

    def of_line(self, line: Line) -> object:
        return self.of_seat(line.seat, line.after)

    def named_in(self, line: LogLine) -> LogLine:
        return line

    def with_names(self, message: Message, step: int) -> Message:
        return message


@dataclass(frozen=True, kw_only=True)
class LogStyle:
    template: str = "log_file.html"
    """For the HTML file. It is given the timeline as `items`, and the match as it is now as `display`."""
    is_worth_reading: IsWorthReading = lambda line: not line.is_machinery
    speakers: Callable[[Table], Speakers] = BySeat.at
