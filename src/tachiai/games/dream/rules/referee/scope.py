"""Working out formulas and requirements, for one user and one target (dream-28, dream-29)."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from tachiai.games.dream.content.formulas import Variable, Who, evaluate, term_of
from tachiai.games.dream.content.requirements import Requirement
from tachiai.games.dream.content.values import Dice
from tachiai.games.dream.rules.referee.counters import amount_of
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.games.dream.rules.referee.stats import max_hp, speed
from tachiai.games.dream.rules.state import Figure

IN_PLAIN_SIGHT = ("depth", "allies", "enemies", "damage", "distance", "round")
"""The words that everyone can read of a hidden NPC."""


class UnknownError(Exception):
    """A formula reads a target that is not settled, or what the table may not know."""


def _no_dice(dice: Dice) -> int:
    raise UnknownError


class Scope(Struct, frozen=True):
    room: RoomReader
    user: Figure
    target: Figure | None = None
    damage: int = 0
    public: bool = False
    """Whether everyone may learn the answer, so that it cannot depend on a hidden NPC's sheet."""
    throw: Callable[[Dice], int] = _no_dice

    def figure(self, who: Who) -> Figure:
        figure = self.user if who == "self" else self.target
        if figure is None:
            raise UnknownError
        return figure

    def value(self, value: int | str, who: Who = "self") -> int:
        """Raises UnknownError."""
        if isinstance(value, int):
            return value
        return evaluate(
            term_of(value), lambda leaf: self.throw(leaf) if isinstance(leaf, Dice) else self.read(leaf, who)
        )

    def read(self, variable: Variable, who: Who = "self") -> int:
        figure, battle = self.figure(variable.who or who), self.room.state.battle
        if self.public and figure.hidden and variable.word not in IN_PLAIN_SIGHT:
            raise UnknownError
        match variable.word:
            case None:
                return amount_of(figure, variable.counter)
            case "max_hp" | "speed":
                return max_hp(figure) if variable.word == "max_hp" else speed(figure)
            case "allies" | "enemies":
                return sum((each.side == figure.side) == (variable.word == "allies") for each in self.room.standing)
            case "damage":
                return self.damage
            case "distance":
                return abs(self.user.depth - self.figure("target").depth)
            case "round":
                return battle.round if battle else 0
        return {"hp": figure.hp, "depth": figure.depth, "clovers": figure.clovers}[variable.word]

    def verdict(self, need: Requirement) -> bool | None:
        """Whether a requirement is met, or None if that cannot be known here."""
        try:
            figure = self.figure(need.who)
            conditions, happenings = (each.name for each in figure.conditions), figure.past.during(need.during)
            return need.is_met(lambda value: self.value(value, need.who), conditions, happenings)
        except UnknownError:
            return None

    def meets(self, needs: Iterable[Requirement]) -> bool:
        return all(map(self.verdict, needs))

    def may_meet(self, needs: Iterable[Requirement]) -> bool:
        return all(self.verdict(need) is not False for need in needs)
