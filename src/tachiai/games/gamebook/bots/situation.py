"""What a bot knows when it is asked for a move: its view, its legal orders, and everyone's books (duel-1)."""

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.events import Data
from tachiai.core.requests import Request
from tachiai.games.gamebook.bots.search.sketch import Sketch, sketch_of
from tachiai.games.gamebook.bots.unseen_books import setup_expected
from tachiai.games.gamebook.rules.setup import Setup
from tachiai.games.gamebook.rules.state import Aim, Intent
from tachiai.games.gamebook.rules.view import DuelView, FighterView, read_view
from tachiai.games.gamebook.solver.book_pair import SEATS, Position, Stance, in_order


class Situation(Struct, frozen=True):
    """In a pair with any one opponent, the bot is the first side."""

    duel: DuelView
    setup: Setup
    choices: list[tuple[int, str | None]]
    """Each legal move, with each boost that it can take."""
    has_the_books: bool
    """If not, `setup` has only what the view shows of them, and a guess at the rest."""

    @classmethod
    def of(cls, view: Data, request: Request) -> "Situation":
        duel, orders = read_view(view), request.ask.choices or ()
        choices = dict.fromkeys((order["move"], order.get("boost")) for order in orders if "move" in order)
        # A request that a client has made again from its data has no reference.
        setup = request.ask.reference and request.ask.reference.content
        if isinstance(setup, Setup):
            return cls(duel, setup, list(choices), has_the_books=True)
        return cls(duel, setup_expected(duel), list(choices), has_the_books=False)

    @property
    def own(self) -> FighterView:
        return self.duel.fighters[str(self.duel.seat)]

    @property
    def opponents(self) -> list[str]:
        """The close ones first, and of those the weakest."""
        fighters = self.duel.fighters
        others = self.own.facings or [seat for seat in fighters if seat != self.duel.seat]
        return sorted(others, key=lambda seat: (fighters[seat].range != "close", fighters[seat].body))

    @property
    def targets(self) -> list[str]:
        return self.opponents[: self.own.attacks]

    def sketch(self, opponent: str) -> Sketch:
        return sketch_of(self.setup, str(self.duel.seat), opponent)

    def position(self, opponent: str) -> Position:
        own = stance_of(self.own)
        if len(self.own.facings) > 1:
            facing = self.own.facings[opponent]
            own = replace(own, page=facing.page, range=facing.range, lingering=())
        return own, stance_of(self.duel.fighters[opponent])

    def gains(self, opponent: str) -> tuple[list[int], list[list[float]]]:
        """The opponent's legal moves, and what each choice gains against each of them, in points of body."""
        sketch, position = self.sketch(opponent), self.position(opponent)
        is_target, is_far = opponent in self.targets, position[0].range != self.duel.range
        intents = [
            Intent(SEATS[0], move, (Aim(SEATS[1], self._far(move, opponent) if is_far else move, is_target),), boost)
            for move, boost in self.choices
        ]
        replies = [intent for intent in sketch.intents(1, position[1]) if not intent.boost]
        efforts = sketch.efforts(0, position[0], intents), sketch.efforts(1, position[1], replies)
        return [reply.move for reply in replies], sketch.gains(position, *efforts)

    def _far(self, number: int, opponent: str) -> int:
        """What a close move counts as at extended range (duel-32). The sheet does not say for one that is barred."""
        lines = {line.move.page: line for line in self.own.sheet or ()}
        if opponent in lines[number].against:
            return lines[number].against[opponent][0]
        return lines[number].move.x or min(each for each, line in lines.items() if line.move.range == "extended")


def stance_of(fighter: FighterView) -> Stance:
    attributes, criticals = tuple(sorted(fighter.attributes.items())), tuple(sorted(fighter.criticals))
    lingering, effects = tuple(sorted(fighter.lingering_for)), in_order(fighter.effects)
    return Stance(fighter.page, fighter.range, fighter.lost, attributes, criticals, lingering, effects)
