"""One step of a match's log, in words."""

from collections.abc import Sequence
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

    def is_ruling(self, asides: Sequence[str]) -> bool:
        """Whether it stands, and has more of play than events of those kinds."""
        return not self.abandoned and any(line.of_play and line.event["kind"] not in asides for line in self.lines)

    @property
    def events(self) -> list[Data]:
        return [line.event for line in self.lines]
