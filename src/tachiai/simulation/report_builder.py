"""From counts to a report."""

from collections.abc import Iterable, Mapping

from tachiai.simulation.intervals import CONFIDENCE, mean, proportion, quantile
from tachiai.simulation.report import Lengths, MatchupReport, Report, Score
from tachiai.simulation.study import Contender, Matchup, Side, Study
from tachiai.simulation.tally import Tally
from tachiai.simulation.worth import kits_in

VALUE_DIGITS = 4


def report_on(study: Study, tallies: Mapping[str, Tally]) -> Report:
    """`tallies` has one for each matchup, by its key."""
    total = Tally()
    for tally in tallies.values():
        total.add(tally)
    matchups = [_matchup(matchup, tallies[matchup.key]) for matchup in study.matchups]
    wins = _wins(total, study.matchups[0])
    return Report(
        matches=total.matches,
        wins=wins,
        draws=total.draws,
        win_rates={seat: proportion(count, total.matches) for seat, count in wins.items()},
        draw_rate=proportion(total.draws, total.matches),
        game=study.game,
        seed=study.seed,
        bots=study.bots,
        confidence=CONFIDENCE,
        lengths=_lengths(total),
        matchups=matchups,
        standings=[_standing(each, matchups) for each in study.contenders if study.focus in (None, each.key)],
        focus=study.focus,
        kits=kits_in(study, tallies),
        judged=study.judged,
    )


def _matchup(matchup: Matchup, tally: Tally) -> MatchupReport:
    return MatchupReport(
        key=matchup.key,
        title=matchup.title,
        matches=tally.matches,
        wins=_wins(tally, matchup),
        draws=tally.draws,
        draw_rate=proportion(tally.draws, tally.matches),
        sides=[_score(side, tally.matches, tally.wins_of(side.seats)) for side in matchup.sides],
        lengths=_lengths(tally),
        # Adding zero turns −0.0 into 0.0.
        value=None if tally.value is None else round(tally.value, VALUE_DIGITS) + 0.0,
    )


def _wins(tally: Tally, matchup: Matchup) -> dict[str, int]:
    """Wins by seat, in an order that does not depend on which batch came back first."""
    seats = [seat for side in matchup.sides for seat in side.seats]
    latecomers = sorted({seat for winners in tally.endings for seat in winners})
    return {seat: tally.wins_of([seat]) for seat in [*seats, *latecomers]}


def _standing(contender: Contender, matchups: Iterable[MatchupReport]) -> Score:
    scores = [side for matchup in matchups for side in matchup.sides if side.key == contender.key]
    return _score(contender, sum(score.matches for score in scores), sum(score.wins for score in scores))


def _score(who: Side | Contender, matches: int, wins: int) -> Score:
    return Score(who.key, who.name, matches, wins, proportion(wins, matches))


def _lengths(tally: Tally) -> Lengths:
    counts = dict(sorted(tally.lengths.items()))
    return Lengths(mean(counts), quantile(counts, 0.5), quantile(counts, 0.9), tally.at_limit, counts)
