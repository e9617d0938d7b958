"""A check's exact chance of success, as a viewer may know it."""

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.events import MASTER, Viewer
from tachiai.games.dream.content.skills import CHOSEN_AIMS, Kinds, Skill
from tachiai.games.dream.rules.referee import check_rolls, costs
from tachiai.games.dream.rules.referee.aiming import aimed_at
from tachiai.games.dream.rules.referee.boosts import partners
from tachiai.games.dream.rules.referee.checks import Check, chance_of
from tachiai.games.dream.rules.referee.passives import may_read_a_target
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.games.dream.rules.referee.scope import Scope
from tachiai.games.dream.rules.referee.targets import in_reach
from tachiai.games.dream.rules.referee.workings import damage_in
from tachiai.games.dream.rules.state import Figure


class Chance(Struct, frozen=True):
    fraction: str
    """In lowest terms, such as `5/6`, or `0` or `1`."""
    percent: float


class Odds(Struct, frozen=True):
    dice: str
    modifier: int
    """All that the skill and known passives add to the dice."""
    difficulty: int
    needs_special: bool
    chance: Chance
    boosted: Chance | None
    """The chance with a boost. None when the character cannot boost."""


def odds_of(
    room: RoomReader, figure: Figure, check: Check, kinds: Kinds, viewer: Viewer, targets: tuple[str, ...] = ()
) -> Odds:
    """A check's odds. Only the GM's count a hidden NPC's passives and its forced result."""
    known = check_rolls.with_passives(room, figure, check, kinds, targets, known_only=viewer != MASTER)
    boosted = _chance(replace(known, boost=room.options.boost_value)) if partners(room, figure) else None
    modifier = sum(change.add for change in known.changes if change.what in ("dice", "achievement"))
    dice = f"{check.count}D{check.sides}"
    return Odds(dice, modifier, known.difficulty, check.needs_special, _chance(known), boosted)


def _chance(check: Check) -> Chance:
    fraction = chance_of(check)
    return Chance(str(fraction), round(float(fraction * 100), 1))


def skill_odds(room: RoomReader, figure: Figure, skill: Skill, target: str | None = None) -> Odds | None:
    """The odds of a skill that is yet to be declared. Its check will come after its costs are paid."""
    if not skill.has_check:
        return None
    targets = _settled_targets(room, figure, skill, target) if may_read_a_target(room, figure) else ()
    if skill.costs:
        figure = costs.after_paying(_scope(room, figure, skill), skill)
        room = room.with_figure(figure)
    return odds_of(room, figure, check_rolls.skill_check(room, skill), skill.kinds, figure.seat, targets)


def odds_by_target(room: RoomReader, figure: Figure, skill: Skill, usual: Odds | None) -> dict[str, Odds]:
    """The odds of a skill that are not the `usual` ones, by whom it is aimed at. Mostly there are none."""
    if skill.aim not in CHOSEN_AIMS or not may_read_a_target(room, figure):
        return {}
    targets = in_reach(room, figure, skill, room.would_answer(skill))
    found = {target: skill_odds(room, figure, skill, target) for target in targets}
    return {target: odds for target, odds in found.items() if odds and odds != usual}


def _settled_targets(room: RoomReader, figure: Figure, skill: Skill, target: str | None) -> tuple[str, ...]:
    """Whom the skill's check would be against. Nobody, while that waits for a choice."""
    if target is None and skill.aim in CHOSEN_AIMS:
        return ()
    return tuple(each.id for each in aimed_at(_scope(room, figure, skill), skill, target, room.would_answer(skill)))


def _scope(room: RoomReader, figure: Figure, skill: Skill) -> Scope:
    return Scope(room, figure, damage=damage_in(room, room.would_answer(skill)))
