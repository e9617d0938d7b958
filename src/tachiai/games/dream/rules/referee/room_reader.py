"""A room's state together with its content, and the lookups that every rule makes in them."""

from msgspec.structs import replace

from tachiai.core.events import MASTER
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.holdings import Holdings
from tachiai.games.dream.content.library import EMPTY, Library
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.scenes import Scene
from tachiai.games.dream.content.skills import CLOVER, Skill, Verb, Whose
from tachiai.games.dream.content.values import key_of
from tachiai.games.dream.rules.referee.skill_index import SkillIndex, index_of
from tachiai.games.dream.rules.setup import seat_numbered
from tachiai.games.dream.rules.state import Figure, HeldSkill, Room, StackFrame
from tachiai.text import LANGUAGES, Name, render


def is_pc(figure: Figure) -> bool:
    return figure.seat != MASTER


def relates(holder: Figure, whose: Whose, other: Figure) -> bool:
    match whose:
        case "self":
            return other.id == holder.id
        case "ally":
            return other.side == holder.side
        case "other":
            return other.side == holder.side and other.id != holder.id
        case "enemy":
            return other.side != holder.side
        case "anyone":
            return True


def numbered(name: Name, figure_id: str) -> Name:
    """A name with the number that tells its bearer from others."""
    number = figure_id.removeprefix(key_of(name))
    if not (number.startswith(" ") and number[1:].isdecimal()):
        return name
    return {language: render(name, language) + number for language in LANGUAGES}


class RoomReader:
    def __init__(self, state: Room, library: Library, options: RoomOptions) -> None:
        self.state = state
        self.prepared = library
        self.library = library.without(state.removed).with_added(state.added)
        self._options = options
        # Each is kept with what it was made from, and replaced whole, so that threads can share a reader.
        self._by_id: tuple[tuple[Figure, ...], dict[str | None, Figure]] = ((), {})
        self._indexed: tuple[tuple[Figure, ...], Library, SkillIndex] | None = None

    @property
    def options(self) -> RoomOptions:
        return self.state.options or self._options

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(seat_numbered(number + 1) for number in range(self.state.seats))

    @property
    def seats(self) -> tuple[str, ...]:
        return (*self.players, MASTER)

    @property
    def pcs(self) -> list[Figure]:
        return [figure for figure in self.state.figures if is_pc(figure)]

    @property
    def standing(self) -> list[Figure]:
        return [figure for figure in self.state.figures if not figure.out]

    @property
    def top(self) -> StackFrame:
        return self.state.stack[-1]

    @property
    def scene(self) -> Scene | None:
        scene = self.state.scene
        return self.library.scenes[scene] if isinstance(scene, str) else scene

    @property
    def index(self) -> SkillIndex:
        known, figures = self._indexed, self.state.figures
        if known is None or known[0] is not figures or known[1] is not self.library:
            holders = tuple((figure.id, figure.side, self.holdings(figure)) for figure in figures)
            known = self._indexed = figures, self.library, index_of(holders)
        return known[2]

    def _figures_by_id(self) -> dict[str | None, Figure]:
        known, figures = self._by_id, self.state.figures
        if known[0] is not figures:
            known = self._by_id = figures, {figure.id: figure for figure in figures}
        return known[1]

    def figure(self, figure_id: str | None) -> Figure:
        return self._figures_by_id()[figure_id]

    def holders_of(self, *verbs: Verb) -> list[Figure]:
        """The figures that hold a passive with one of these effects, at work or not."""
        holders = self.index.passive_holders
        wanted = {figure_id for verb in verbs for figure_id in holders.get(verb, ())}
        return [figure for figure in self.state.figures if figure.id in wanted] if wanted else []

    def answered_by(self, frame: StackFrame) -> StackFrame | None:
        return None if frame.answers is None else self.state.stack[frame.answers]

    def would_answer(self, skill: Skill) -> StackFrame | None:
        """What a skill would interrupt, if it were declared now."""
        return self.top if self.state.stack and skill.timing != "action" else None

    def with_figure(self, figure: Figure) -> "RoomReader":
        """The room as it would be with one figure changed."""
        figures = tuple(figure if each.id == figure.id else each for each in self.state.figures)
        return RoomReader(replace(self.state, figures=figures, added=EMPTY, removed=()), self.library, self._options)

    def has_figure(self, figure_id: str | None) -> bool:
        return figure_id in self._figures_by_id()

    def figure_of(self, seat: str) -> Figure | None:
        return next((figure for figure in self.pcs if figure.seat == seat), None)

    def sheet(self, figure: Figure) -> Sheet:
        if isinstance(figure.sheet, Sheet):
            return figure.sheet
        return (self.library.characters if is_pc(figure) else self.library.npcs)[figure.sheet]

    def name(self, figure_id: str | None) -> Name:
        figure = self.figure(figure_id)
        return numbered(self.sheet(figure).name, figure.id)

    def holdings(self, figure: Figure) -> Holdings:
        return self.library.holdings(self.sheet(figure))

    def skills(self, figure: Figure) -> list[Skill]:
        return list(self.holdings(figure).skills)

    def distinct_skills(self, figure: Figure) -> list[Skill]:
        """A figure's skills, one of each, and its clover, which is offered like a skill."""
        clover = [CLOVER] if figure.clovers and self.options.clovers else []
        return [*self.holdings(figure).by_id.values(), *clover]

    def skill(self, figure: Figure, skill_id: str | None) -> Skill | None:
        return CLOVER if skill_id == CLOVER.id else self.holdings(figure).by_id.get(skill_id or "")

    def skill_in(self, use: StackFrame | HeldSkill) -> Skill:
        """The skill that is being used, or is held. Raises KeyError if its holder no longer has it."""
        skill = self.skill(self.figure(use.actor if isinstance(use, StackFrame) else use.character), use.skill)
        if skill is None:
            raise KeyError(use.skill)
        return skill

    def uses_left(self, figure: Figure, skill: Skill) -> int | None:
        if skill.uses is None:
            return None
        copies = self.holdings(figure).copies[skill.id]
        return max(skill.uses * copies - figure.used.count(skill.id), 0)

    def within(self, reach: int | None, one: Figure, other: Figure, least: int = 0) -> bool:
        """Whether the difference in two figures' depths is in a range (dream-25). Outside battle, always."""
        distance = abs(one.depth - other.depth)
        return self.state.battle is None or (least <= distance and (reach is None or distance <= reach))
