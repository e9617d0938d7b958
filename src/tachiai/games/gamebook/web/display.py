"""A duel's view, arranged for the page."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from tachiai.core.events import Data
from tachiai.games.gamebook.content.books.model import Book, Page
from tachiai.games.gamebook.content.fighters import BUNDLED, bundled_book
from tachiai.games.gamebook.narration import words
from tachiai.games.gamebook.narration.effects import lasting_in_words
from tachiai.games.gamebook.narration.move_names import full_name
from tachiai.games.gamebook.rules.setup import told_apart
from tachiai.games.gamebook.rules.view import DuelView, FacingView, FighterView, SheetLine, read_view
from tachiai.games.gamebook.web import tips, unaimed
from tachiai.games.gamebook.web.expert_seat import ExpertSeat
from tachiai.games.gamebook.web.hints.sheet import Hints
from tachiai.games.gamebook.web.notes import NoteCard
from tachiai.games.gamebook.web.prospects import Prospect
from tachiai.text import Message, Name, signed

OTHER_WOUNDS = {"effect_hurt": Message("wound::Effect"), "recoiled": Message("wound::Recoil")}


@dataclass(frozen=True)
class FighterPanel:
    seat: str
    name: Name | Message
    view: FighterView
    damage: int | None
    """Of the blows that have just landed."""
    healed: int
    other_wounds: tuple[tuple[Message, int], ...] = ()
    """What effects and recoil have just taken, each with its cause."""

    @property
    def effects(self) -> list[Message]:
        return [lasting_in_words(each, self.view.words) for each in self.view.effects]

    @property
    def comment(self) -> list[Message]:
        note = self.view.last_move_note
        of_move = [Message("{move}: {note}", move=self.view.last_move_name, note=note)] if note else []
        return [*self.comment_on(self.view), *of_move]

    def comment_on(self, facing: FacingView | FighterView) -> list[Message]:
        lasting = [Page("", only=page.only, no=page.no) for page in facing.lingering]
        pages = [facing.comment, *lasting] if facing.comment else []
        return [line for page in pages for line in words.comment_on(page, self.view.words)]

    def word(self, term: str) -> Name | Message:
        return words.word(term, self.view.words)


@dataclass(frozen=True)
class DuelDisplay:
    duel: DuelView
    combatants: list[FighterPanel]
    """The viewer's own fighter comes first."""
    notes: tuple[NoteCard, ...] = ()
    counts_for_career: bool = False
    prospect: Prospect | None = None
    raised: tuple[Name, ...] = ()
    """The moves that the viewer has raised in this duel."""
    hints: Hints = field(default_factory=dict)
    expert: ExpertSeat | None = None

    @classmethod
    def of(cls, view: Data, events: list[Data]) -> "DuelDisplay":
        duel = unaimed.without_ignored_wounds(read_view(view))
        seats = sorted(duel.fighters, key=lambda seat: seat != duel.seat)
        # While moves wait to be read out, the last ruling can only have wounds if a correction has undone it.
        standing = [] if duel.is_mid_exchange else events
        return cls(duel, [_combatant(duel, seat, standing) for seat in seats])

    @property
    def near(self) -> FighterPanel:
        return self.combatants[0]

    @property
    def far(self) -> FighterPanel:
        return next(each for each in self.combatants if not self.is_ally(each))

    @property
    def is_first_person(self) -> bool:
        return self.duel.seat == self.near.seat

    @property
    def is_one_on_one(self) -> bool:
        return len(self.combatants) == 2

    @property
    def has_a_coach(self) -> bool:
        """A spectator may not read the players' own books."""
        may_read = self.duel.seat is not None or all(fighter.bundled for fighter in self.duel.fighters.values())
        return self.is_one_on_one and not self.is_on_paper and may_read

    @property
    def is_on_paper(self) -> bool:
        return any(each.view.holder for each in self.combatants)

    @property
    def tip(self) -> Message | None:
        return tips.tip_for(self.duel, self.near.view)

    @property
    def sides(self) -> list[tuple[Message, list[FighterPanel]]]:
        """A player has the opponents in front, and their own side nearest to the sheet."""
        if self.is_first_person:
            opponents = [each for each in self.combatants if not self.is_ally(each)]
            allies = [each for each in self.combatants if self.is_ally(each)]
            return [(Message("Opponents"), opponents), (Message("Your side"), allies)]
        teams: dict[str | None, list[FighterPanel]] = {}
        for each in self.combatants:
            teams.setdefault(each.view.team, []).append(each)
        alone = Message("On their own")
        return [(alone if team is None else Message("Team {number}", number=team), of) for team, of in teams.items()]

    def is_ally(self, fighter: FighterPanel) -> bool:
        team = self.near.view.team
        return fighter is self.near or (team is not None and fighter.view.team == team)

    def any_fights(self, seats: Iterable[str]) -> bool:
        return any(self.duel.fighters[seat].present for seat in seats)

    def pose_of(self, fighter: FighterPanel) -> int:
        return unaimed.pose_of(self.duel, fighter.seat)

    def facing_of(self, opponent: FighterPanel) -> FacingView | None:
        """How the viewer's own fighter stands toward this one."""
        return self.near.view.facings.get(opponent.seat) if self.is_first_person and self.near.view.present else None

    def nearest_to(self, fighter: FighterPanel) -> Name | Message:
        """The opponent who looks at the page that is shown."""
        return self._name(next(iter(fighter.view.facings)))

    @property
    def usual_targets(self) -> list[str]:
        """Those of the last exchange, and then the nearest."""
        own = self.near.view
        return sorted(own.facings, key=lambda seat: seat not in own.last_targets)[: own.attacks]

    @property
    def moves(self) -> tuple[list[SheetLine], list[SheetLine], list[SheetLine]]:
        """The viewer's own: those that can be picked, those that are barred, and those of the other range."""
        sheet = self.near.view.sheet or ()
        in_range = [line for line in sheet if line.move.range == self.duel.range]
        others = [line for line in sheet if line.move.range != self.duel.range]
        return [line for line in in_range if not line.bar], [line for line in in_range if line.bar], others

    @property
    def usable_boosts(self) -> set[str]:
        return {name for line in self.near.view.sheet or () for name in line.boosts}

    def taken_apart(self, order: object) -> tuple[Data | None, list[str], str]:
        """An order without its targets and its boost, and those. A draft can be anything at all."""
        if not isinstance(order, dict):
            return None, [], ""
        targets, boost = order.get("targets"), order.get("boost")
        rest = {key: value for key, value in order.items() if key not in ("targets", "boost")}
        return rest or None, targets if isinstance(targets, list) else [], boost if isinstance(boost, str) else ""

    def full_name_of(self, line: SheetLine) -> Name:
        own = self.near.view
        return full_name(line.move, (each.move for each in own.sheet or ()), own.words)

    def differences(self, line: SheetLine) -> list[Message]:
        """Toward whom the move is another one (duel-32), or hits harder or softer."""
        names = {each.move.page: each.move.name for each in self.near.view.sheet or ()} if line.against else {}
        return [
            Message("against {name}: {move} {total}", name=self._name(seat), move=names[move], total=signed(total))
            for seat, (move, total) in line.against.items()
            if (move, total) != (line.move.page, line.total)
        ]

    def _name(self, seat: str) -> Name | Message:
        return next(each.name for each in self.combatants if each.seat == seat)


def _combatant(duel: DuelView, seat: str, events: list[Data]) -> FighterPanel:
    own = [event for event in events if event.get("seat") == seat]
    blows, healed = _amounts(own, "blow_landed", "damage"), sum(_amounts(own, "healed", "amount"))
    name = told_apart({each: fighter.name for each, fighter in duel.fighters.items()}, seat)
    return FighterPanel(seat, name, duel.fighters[seat], sum(blows) if blows else None, healed, _other_wounds(own))


def _other_wounds(events: list[Data]) -> tuple[tuple[Message, int], ...]:
    amounts = ((cause, sum(_amounts(events, kind, "damage"))) for kind, cause in OTHER_WOUNDS.items())
    return tuple((cause, damage) for cause, damage in amounts if damage)


def _amounts(events: list[Data], kind: str, key: str) -> list[int]:
    """An imported record can hold any event at all."""
    return [event[key] for event in events if event.get("kind") == kind and isinstance(event.get(key), int)]


def roster() -> dict[str, Book]:
    return {name: bundled_book(name) for name in BUNDLED}
