"""How a fighter stands against one opponent, which decides what the books' scores and pages come to."""

from tachiai.games.gamebook.rules.clash import holdings_of
from tachiai.games.gamebook.rules.damage import damage_of, strength_of, weakness_of
from tachiai.games.gamebook.rules.legality import taken_by_criticals
from tachiai.games.gamebook.rules.setup import Setup
from tachiai.games.gamebook.rules.state import Duel
from tachiai.games.gamebook.web.hints.claims import Verdicts
from tachiai.games.gamebook.web.hints.consequences import Consequence
from tachiai.games.gamebook.web.hints.meetings import Holding, Row
from tachiai.games.gamebook.web.hints.replies import NO_REPLIES, Replies, replies_of


class Position:
    def __init__(self, setup: Setup, duel: Duel, seat: str, opponent: str) -> None:
        self._own, self._theirs = duel.fighters[seat], duel.fighters[opponent]
        self._book, self._is_one_on_one = setup.entrants[seat].book, setup.is_one_on_one
        self._strengths = _strengths(setup, duel, seat, opponent)
        self._their_strengths = _strengths(setup, duel, opponent, seat)
        self._dangers: dict[tuple[int, int], Replies] = {}
        held = holdings_of(setup, duel.fighters)
        own_gear, their_gear = (frozenset(gear for of, gear in held if of == each) for each in (seat, opponent))
        self.holding: Holding = own_gear, their_gear

    def verdicts_on(self, move: int, row: Row) -> Verdicts:
        """A score whose damage comes to 0 is no wound. Doubling never makes it one (duel-6, duel-41)."""
        wounds = wounded = NO_REPLIES
        for (page, score), replies in row.their_scores.items():
            if damage_of(score + weakness_of(self._theirs.effects, page), self._strengths[move]):
                wounds |= replies
        for (page, score), replies in row.own_scores.items():
            wounded |= replies & self._strong_enough(page, score)
        consequences = tuple(each for each in row.consequences.items() if self._is_possible(each[0]))
        return Verdicts(row.known, wounds, wounded, consequences)

    def _strong_enough(self, page: int, score: int) -> Replies:
        """The opponent's moves that would wound the fighter on this page."""
        if (page, score) not in self._dangers:
            raised, strengths = score + weakness_of(self._own.effects, page), self._their_strengths
            self._dangers[page, score] = replies_of(move for move in strengths if damage_of(raised, strengths[move]))
        return self._dangers[page, score]

    def _is_possible(self, consequence: Consequence) -> bool:
        """Among several, a third fighter's pages can undo any of them but a change of range."""
        own, book = self._own, self._book
        match consequence.deed:
            case "opens" | "closes":
                return True
            case _ if not self._is_one_on_one:
                return False
            case "takes":
                return consequence.word not in self._theirs.lost
            case "drops":
                return consequence.word not in own.lost
            case "regains":
                for_good = taken_by_criticals(book, own.criticals)
                return consequence.word in own.lost and consequence.word not in for_good
            case "heals":
                return own.body < book.body and not any(each.effect.damage for each in own.effects)
        return True


def _strengths(setup: Setup, duel: Duel, seat: str, opponent: str) -> dict[int, int]:
    """What each move at the pair's range would add to a score."""
    fighter = duel.fighters[seat]
    facing = fighter.toward(opponent)
    moves = (move for move in setup.entrants[seat].book.moves if move.range == facing.range)
    return {move.page: strength_of(setup, seat, fighter, move, facing).total for move in moves}
