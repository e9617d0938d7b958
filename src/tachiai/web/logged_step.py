"""One step of a match's log, in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from tachiai.core.events import Data
from tachiai.table.narration import LogLine
from tachiai.text import Message

FIRST_STEP = 1


@dataclass(frozen=True)
class LoggedStep:
    number: int
    at: str | None
    lines: tuple[LogLine, ...]
    abandoned: bool = False

    @cached_property
    def of_play(self) -> bool:
        return any(line.of_play for line in self.lines)

    @cached_property
    def is_opening(self) -> bool:
        """It need not be the first step, since a change of the setup before play opens the match again."""
        return any(line.event.get("kind") == "opened" for line in self.lines)

    @cached_property
    def tabs(self) -> frozenset[str]:
        """The chat's tabs that its events name, as a roll in chat does."""
        return frozenset(str(event["tab"]) for event in self.events if "tab" in event)

    def is_ruling(self, asides: Sequence[str]) -> bool:
        """Whether it stands, and has more of play than events of those kinds."""
        return not self.abandoned and any(line.of_play and line.event["kind"] not in asides for line in self.lines)

    @cached_property
    def abandons(self) -> list[range]:
        """The steps that a correction in this one went back over."""
        ends = [(event.get("first"), event.get("last")) for event in self.events if event.get("kind") == "went_back"]
        return [range(first, last + 1) for first, last in ends if isinstance(first, int) and isinstance(last, int)]

    @property
    def gist(self) -> Message:
        """Its first line, passing over a seed's hash and the like."""
        return next((line for line in self.lines if not line.is_machinery), self.lines[0]).text

    @property
    def events(self) -> list[Data]:
        return [line.event for line in self.lines]
