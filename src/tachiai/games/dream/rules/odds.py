"""A check's exact chance of success, as a viewer may know it."""

from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.events import MASTER, Viewer
from tachiai.games.dream.content.skills import Kind, Skill
from tachiai.games.dream.rules.referee import check_rolls
from tachiai.games.dream.rules.referee.boosts import partners
from tachiai.games.dream.rules.referee.checks import Check
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.games.dream.rules.state import Figure


class Chance(Struct, frozen=True):
    fraction: str
    """In lowest terms, such as `5/6`, or `0` or `1`."""
    percent: float

    @classmethod
    def of(cls, fraction: Fraction) -> "Chance":
        return cls(str(fraction), round(float(fraction * 100), 1))


class Odds(Struct, frozen=True):
    dice: str
    modifier: int
    """All that the skill and known passives add to the dice."""
    difficulty: int
    needs_special: bool
    chance: Chance
    boosted: Chance | None
    """None when the character cannot boost."""


def odds_of(room: RoomReader, figure: Figure, check: Check, kinds: tuple[Kind, ...], viewer: Viewer) -> Odds:
    def chance(variant: Check) -> Chance:
        return Chance.of(check_rolls.chance(room, figure, variant, kinds, known_only=viewer != MASTER))

    boosted = chance(replace(check, boost=room.options.boost_value)) if partners(room, figure) else None
    known = check_rolls.with_passives(room, figure, check, kinds, known_only=viewer != MASTER)
    modifier = sum(change.add for change in known.changes if change.what in ("dice", "achievement"))
    return Odds(f"{check.count}D{check.sides}", modifier, known.difficulty, check.needs_special, chance(check), boosted)


def skill_odds(room: RoomReader, figure: Figure, skill: Skill) -> Odds | None:
    if not skill.has_check:
        return None
    return odds_of(room, figure, check_rolls.skill_check(room, skill), skill.kinds, figure.seat)
