"""Which moves, weapons and skills are worth using."""

from collections.abc import Iterator, Mapping

from tachiai.simulation.intervals import CONFIDENCE, Estimate, difference, proportion
from tachiai.simulation.report import KitReport, OptionReport, Verdict
from tachiai.simulation.study import Matchup, Study
from tachiai.simulation.subject import subject_of
from tachiai.simulation.tally import Kit, Tally, Use
from tachiai.text import as_name

NEGLIGIBLE_GAIN = 0.03
"""In win rate."""
NEGLIGIBLE_COST = 0.001
"""In a solved matchup's value. It is well above the solver's error."""
NEGLIGIBLE_USE = 0.002
"""Of the times that a move is legal. Even a bad move ties for best once a match is decided."""
DIGITS = 4


def kits_in(study: Study, tallies: Mapping[str, Tally]) -> list[KitReport]:
    """What all its matchups show about each combatant's options."""
    total = Tally()
    for matchup in study.matchups:
        for key, kit in _owned(study, matchup, tallies[matchup.key].kits):
            total.kit(key, kit.owner).add(kit)
    return [_kit(study, key, kit) for key, kit in total.kits.items()]


def _owned(study: Study, matchup: Matchup, kits: Mapping[str, Kit]) -> Iterator[tuple[str, Kit]]:
    """Each kit with its key in the report. A contender has one kit, whichever seat it takes."""
    if not study.contenders:
        yield from ((key, kits[key]) for key in sorted(kits))
        return
    for side in matchup.sides:
        if study.focus in (None, side.key) and (kit := kits.get(side.seats[0])):
            yield side.key, Kit(side.name, kit.uses)


def _kit(study: Study, key: str, kit: Kit) -> KitReport:
    in_order = sorted(kit.uses, key=lambda option: option.zfill(3) if option.isdecimal() else option)
    return KitReport(key, as_name(kit.owner), [_option(study, each, kit) for each in in_order])


def _option(study: Study, key: str, kit: Kit) -> OptionReport:
    use = kit.uses[key]
    is_solved = use.perfect_offered > 0
    return OptionReport(
        key=key,
        name=as_name(use.name),
        offered=use.offered,
        chosen=use.chosen,
        damage=use.damage if subject_of(study.game).counts_damage else None,
        verdict=verdict_of_solver(use) if is_solved else verdict_of_trials(use, among=len(kit.uses)),
        gain=gain_from(use, CONFIDENCE),
        perfect_use=round(use.perfect_chosen / use.perfect_offered, DIGITS) if is_solved else None,
        least_cost=round(use.least_cost, DIGITS) if is_solved else None,
    )


def verdict_of_solver(use: Use) -> Verdict:
    if use.least_cost > NEGLIGIBLE_COST:
        return "never"
    return "useful" if use.perfect_chosen > NEGLIGIBLE_USE * use.perfect_offered else "rare"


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
    kept = proportion(use.won_with, use.kept, confidence)
    withheld = proportion(use.won_without, use.withheld, confidence)
    return difference(kept, withheld)
