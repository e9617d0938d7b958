"""Which moves, weapons and skills are worth using."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from tachiai.simulation.intervals import CONFIDENCE, Estimate, difference, proportion
from tachiai.simulation.report import KitReport, OptionReport, Verdict
from tachiai.simulation.results import PerfectUse, Results
from tachiai.simulation.study import Matchup, Study
from tachiai.simulation.subject import subject_of
from tachiai.simulation.tally import Kit, Use
from tachiai.text import as_name

NEGLIGIBLE_GAIN = 0.03
"""In win rate."""
NEGLIGIBLE_COST = 0.001
"""In a solved matchup's value. It is well above the solver's error."""
NEGLIGIBLE_USE = 0.002
"""Of the times that a move is legal. Even a bad move ties for best once a match is decided."""
DIGITS = 4


@dataclass
class Evidence:
    """What all its matchups show about one combatant's options."""

    played: Kit
    perfect: dict[str, PerfectUse] = field(default_factory=dict)


def kits_in(results: Results) -> list[KitReport]:
    gathered: dict[str, Evidence] = {}
    for matchup in results.study.matchups:
        solved = results.perfect.get(matchup.key)
        for seat, key, kit in _owned(results, matchup):
            evidence = gathered.setdefault(key, Evidence(Kit(kit.owner)))
            evidence.played.add(kit)
            for move, use in solved.uses[seat].items() if solved else ():
                evidence.perfect[move] = evidence.perfect[move] + use if move in evidence.perfect else use
    return [_kit(results.study, key, evidence) for key, evidence in gathered.items()]


def _owned(results: Results, matchup: Matchup) -> Iterator[tuple[str, str, Kit]]:
    """Each kit with its key in the tally and in the report. A contender has one kit, whichever seat it takes."""
    study, kits = results.study, results.tallies[matchup.key].kits
    if not study.contenders:
        yield from ((key, key, kits[key]) for key in sorted(kits))
        return
    for side in matchup.sides:
        if study.focus in (None, side.key) and (kit := kits.get(side.seats[0])):
            yield side.seats[0], side.key, Kit(side.name, kit.uses)


def _kit(study: Study, key: str, evidence: Evidence) -> KitReport:
    in_order = sorted(evidence.played.uses, key=lambda option: option.zfill(3) if option.isdecimal() else option)
    return KitReport(key, as_name(evidence.played.owner), [_option(study, each, evidence) for each in in_order])


def _option(study: Study, key: str, evidence: Evidence) -> OptionReport:
    use, perfect = evidence.played.uses[key], evidence.perfect.get(key)
    verdict = verdict_of_solver(perfect) if perfect else verdict_of_trials(use, among=len(evidence.played.uses))
    return OptionReport(
        key=key,
        name=as_name(use.name),
        offered=use.offered,
        chosen=use.chosen,
        damage=use.damage if subject_of(study.game).counts_damage else None,
        verdict=verdict,
        gain=gain_from(use, CONFIDENCE),
        perfect_use=round(perfect.chosen / perfect.offered, DIGITS) if perfect else None,
        least_cost=round(perfect.least_cost, DIGITS) if perfect else None,
    )


def verdict_of_solver(perfect: PerfectUse) -> Verdict:
    if perfect.least_cost > NEGLIGIBLE_COST:
        return "never"
    return "useful" if perfect.chosen > NEGLIGIBLE_USE * perfect.offered else "rare"


def verdict_of_trials(use: Use, among: int) -> Verdict:
    """Judges an option by its gain. Of many, one would stand out by luck, so the test is stricter (Bonferroni's)."""
    if not use.offered:
        return "unavailable"
    if not use.chosen:
        return "unchosen"
    gain = gain_from(use, 1 - (1 - CONFIDENCE) / among)
    if gain and gain.low > 0:
        return "useful"
    return "never" if gain and gain.high < NEGLIGIBLE_GAIN else "unclear"


def gain_from(use: Use, confidence: float) -> Estimate | None:
    if not (use.kept and use.withheld):
        return None
    kept, withheld = (
        proportion(use.won_with, use.kept, confidence),
        proportion(use.won_without, use.withheld, confidence),
    )
    return difference(kept, withheld)
