"""One step of a match's log, in words."""

from dataclasses import dataclass

from tachiai.core.events import Data
from tachiai.table.narration import LogLine


@dataclass(frozen=True)
class LoggedStep:
    number: int
    at: str | None
    lines: list[LogLine]
    abandoned: bool

    @property
    def of_play(self) -> bool:
        return any(line.of_play for line in self.lines)

    @property
    def events(self) -> list[Data]:
        return [line.event for line in self.lines]
