"""A view, read back into types, and what every bot asks of it."""

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.events import Data, Viewer
from tachiai.games.dream.content.skills import Skill
from tachiai.games.dream.rules.state import Battle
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
    battle: Battle | None

    @property
    def round(self) -> int:
        return self.battle.round if self.battle else 0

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

    def cost_of_naming(self, partner: str | None) -> float:
        return ALLYS_BOOST * any(each.id == partner and not each.npc for each in self.characters)

    def boosted(self, rolls: list[Data]) -> Data:
        """The cheapest boost among a check's choices, of which only the first has none."""
        return min(rolls[1:] or rolls, key=lambda roll: self.cost_of_naming(roll.get("boost")))


def skills_of(figure: FigureView) -> list[Skill]:
    """A character's skills that the seat knows of, and that are not used up."""
    return [held.skill for held in figure.sheet.skills if held.uses_left != 0] if figure.sheet else []


def after_moving(figure: FigureView, move: int) -> FigureView:
    return replace(figure, depth=figure.depth + move, past=figure.past.with_happening("moved")) if move else figure
