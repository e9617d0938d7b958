"""A report as one long table, with a row for each figure, as pivot tables and data frames want it."""

from collections.abc import Iterator
from typing import cast

from tachiai.files.spreadsheets.cells import Lines
from tachiai.files.spreadsheets.csv_file import write_csv
from tachiai.simulation.intervals import Estimate
from tachiai.simulation.report import MatchupReport, OptionReport, Report
from tachiai.text import Language, render

COLUMNS = ("measure", "matchup", "who", "what", "count", "of", "value", "low", "high")
DIGITS = 6
Row = dict[str, object]


def as_csv(report: Report, language: Language) -> bytes:
    rows = [[_cell(row.get(column, ""), language) for column in COLUMNS] for row in _rows(report)]
    # Fractions stay numbers: as text, a negative one would be guarded like a formula.
    return write_csv(cast(Lines, [COLUMNS, *rows]))


def _cell(value: object, language: Language) -> str | float:
    return round(value, DIGITS) if isinstance(value, int | float) else render(value, language)


def _rows(report: Report) -> Iterator[Row]:
    for score in report.standings:
        yield _estimated("standing", score.win_rate, who=score.name, count=score.wins, of=score.matches)
    for matchup in report.matchups:
        yield from ({"matchup": matchup.title, **row} for row in _of_matchup(matchup))
    for kit in report.kits:
        for option in kit.options:
            yield from ({"who": kit.owner, "what": option.name, **row} for row in _of_option(option))


def _of_matchup(matchup: MatchupReport) -> Iterator[Row]:
    matches, lengths = matchup.matches, matchup.lengths
    for side in matchup.sides:
        yield _estimated("wins", side.win_rate, who=side.name, count=side.wins, of=matches)
    yield _estimated("draws", matchup.draw_rate, count=matchup.draws, of=matches)
    if matchup.value is not None:
        yield {"measure": "value", "who": matchup.sides[0].name, "value": matchup.value}
    yield _estimated("mean_length", lengths.mean, of=matches)
    yield {"measure": "at_limit", "count": lengths.at_limit, "of": matches}
    for length, count in lengths.counts.items():
        yield {"measure": "length", "what": length, "count": count, "of": matches}


def _of_option(option: OptionReport) -> Iterator[Row]:
    yield {"measure": "chosen", "count": option.chosen, "of": option.offered, "value": option.use}
    if option.damage is not None:
        yield {"measure": "damage", "count": option.damage, "of": option.chosen}
    if option.gain:
        yield _estimated("gain", option.gain)
    for measure, value in (("perfect_use", option.perfect_use), ("least_cost", option.least_cost)):
        if value is not None:
            yield {"measure": measure, "value": value}
    yield {"measure": f"verdict_{option.verdict}"}


def _estimated(measure: str, estimate: Estimate, **cells: object) -> Row:
    return {"measure": measure, "value": estimate.value, "low": estimate.low, "high": estimate.high, **cells}
