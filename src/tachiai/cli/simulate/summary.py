"""What the terminal shows of a study's report."""

from tachiai.cli import console
from tachiai.simulation import report_text
from tachiai.simulation.intervals import Estimate
from tachiai.simulation.report import MatchupReport, Report
from tachiai.simulation.report_text import percent, signed_number, span
from tachiai.text import Message


def say_report(report: Report) -> None:
    console.say(report_text.matches_played(report.matches))
    for matchup in report.matchups:
        console.say()
        _say_matchup(matchup)
    if len(report.matchups) > 1:
        console.say()
        console.say(Message("Over all matchups"))
        for score in report.ranking:
            _say_share(Message("Won by {side}", side=score.name), score.wins, score.win_rate)
    console.say()
    console.say(report_text.length_in_words(report))
    if report.judged:
        _say_doubts(report)


def _say_matchup(matchup: MatchupReport) -> None:
    console.say(matchup.title)
    for side in matchup.sides:
        _say_share(Message("Won by {side}", side=side.name), side.wins, side.win_rate)
    _say_share(Message("share::No winner"), matchup.draws, matchup.draw_rate)
    if matchup.value is not None:
        name, value = matchup.sides[0].name, signed_number(matchup.value, 3)
        _say_indented(Message("Value to {side} under perfect play: {value}", side=name, value=value))


def _say_share(label: Message, count: int, rate: Estimate) -> None:
    figures = {"count": count, "share": percent(rate.value), "span": span(rate)}
    _say_indented(Message("{label}: {count} ({share}; 95% interval {span})", label=label, **figures))


def _say_doubts(report: Report) -> None:
    for kit in report.kits:
        if doubts := list(report_text.doubts_about(kit)):
            console.say()
            console.say(kit.owner)
            for doubt in doubts:
                _say_indented(doubt)
    for remark in report_text.remarks(report):
        console.say()
        console.say(remark)


def _say_indented(message: Message) -> None:
    console.say(f"  {console.worded(message)}")
