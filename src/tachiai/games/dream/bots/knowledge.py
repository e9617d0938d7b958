"""A view, read back into types, and what every bot asks of it."""

from msgspec import Struct

from tachiai.core.events import Data, Viewer
from tachiai.games.dream.content.skills import Effect, Skill
from tachiai.games.dream.rules.view.figures import FigureView
from tachiai.games.dream.rules.view.room import Asked
from tachiai.games.dream.rules.view.stack import FrameView

ALLYS_BOOST = 0.5
"""What it costs to name a PC, who then cannot boost, when someone else could be named."""


class Knowledge(Struct, frozen=True):
    viewer: Viewer
    characters: list[FigureView]
    stack: list[FrameView]
    asked: list[Asked]

    def figure(self, name: str | None) -> FigureView:
        return next(each for each in self.characters if each.id == name)

    def skill(self, holder: str | None, skill: str) -> Skill:
        """A skill of a character whose sheet the seat can read."""
        sheet = self.figure(holder).sheet
        return next(held.skill for held in (sheet.skills if sheet else ()) if held.skill.id == skill)

    def foes(self, figure: FigureView) -> list[FigureView]:
        return [each for each in self.characters if each.side != figure.side and not each.out]

    def friends(self, figure: FigureView) -> list[FigureView]:
        return [each for each in self.characters if each.side == figure.side and not each.out]

    def targets(
        self, user: FigureView, skill: Skill, chosen: str | None, depth: int, reach: int | None
    ) -> list[FigureView]:
        """Whom a skill would affect, if it were used from this depth."""
        if chosen or skill.aim not in ("allies", "enemies"):
            return [self.figure(chosen or user.id)]
        side = self.friends(user) if skill.aim == "allies" else self.foes(user)
        return [each for each in side if reach is None or abs(each.depth - depth) <= reach]

    def cost_of_naming(self, partner: str | None) -> float:
        return ALLYS_BOOST * any(each.id == partner and not each.npc for each in self.characters)

    def boosted(self, rolls: list[Data]) -> Data:
        """The cheapest boost among a check's choices, of which only the first has none."""
        return min(rolls[1:] or rolls, key=lambda roll: self.cost_of_naming(roll.get("boost")))


def usual_amount(effect: Effect) -> int:
    """What an effect adds, with any dice counted as 3."""
    return effect.add + (0 if not effect.roll else -3 if effect.roll.startswith("-") else 3)
