"""A balance report, arranged for its template."""

import math
from dataclasses import dataclass
from functools import cached_property

from tachiai.core.registry import find_game
from tachiai.simulation import report_text
from tachiai.simulation.report import KitReport, Report, Score
from tachiai.simulation.subject import Subject, subject_of
from tachiai.text import Message

MOST_BARS = 40
CLEAR_LEAD, GREAT_LEAD = 0.1, 0.3
"""Wins less losses, as a share of the matches."""


@dataclass(frozen=True)
class MatchupCell:
    score: Score
    lead: float
    is_certain: bool
    value: float | None

    @property
    def shade(self) -> str:
        if not self.is_certain or abs(self.lead) < CLEAR_LEAD:
            return "level"
        return ("ahead" if self.lead > 0 else "behind") + (" far" if abs(self.lead) >= GREAT_LEAD else "")


@dataclass(frozen=True)
class Bar:
    shortest: int
    longest: int
    count: int


class Charts:
    words = report_text

    def __init__(self, report: Report) -> None:
        self.report = report
        self.subject: Subject = subject_of(report.game)
        self.game: Message = find_game(report.game).title

    @property
    def title(self) -> object:
        report = self.report
        if report.standings:
            return Message("Balance: {name}", name=report.standings[0].name if report.focus else self.game)
        return Message("Balance: {name}", name=report.matchups[0].title)

    @cached_property
    def cells(self) -> dict[tuple[str, str], MatchupCell]:
        """By row and column. Where a pair met both ways, the row has the first seat."""
        cells: dict[tuple[str, str], MatchupCell] = {}
        for matchup in self.report.matchups:
            first, second = matchup.sides
            lead, value = first.win_rate.value - second.win_rate.value, matchup.value
            # Between two even sides, the gap in wins has a standard deviation of the root of their sum.
            is_certain = abs(first.wins - second.wins) > 2 * math.sqrt(first.wins + second.wins)
            cells[first.key, second.key] = MatchupCell(first, lead, is_certain, value)
            cells.setdefault((second.key, first.key), MatchupCell(second, -lead, is_certain, value and -value))
        return cells

    @cached_property
    def bars(self) -> list[Bar]:
        counts = self.report.lengths.counts
        first, last = min(1, *counts), max(counts)
        width = math.ceil((last - first + 1) / MOST_BARS)
        starts = range(first, last + 1, width)
        return [Bar(at, at + width - 1, sum(counts.get(at + step, 0) for step in range(width))) for at in starts]

    def reach_of(self, kit: KitReport) -> float:
        """Half the width of a plot that holds all of this kit's gains."""
        ends = [abs(end) for option in kit.options if option.gain for end in (option.gain.low, option.gain.high)]
        return max([0.05, *ends])
