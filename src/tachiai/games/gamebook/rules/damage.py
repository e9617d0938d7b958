"""How much a blow takes from a fighter's body."""

from tachiai.games.gamebook.content.books.model import Move, Page
from tachiai.games.gamebook.rules.events import BlowLanded
from tachiai.games.gamebook.rules.setup import Edition, Setup
from tachiai.games.gamebook.rules.state import Facing


def damage_of(score: int | None, modifier: int, height: int = 0, bonus: int = 0) -> int:
    """What a fighter loses on a page with this score, given the striker's modifier, height and bonus (duel-6)."""
    return 0 if score is None else max(0, score + modifier + height + bonus)


def height_adjustment(edition: Edition, advantage: int, colour: str) -> int:
    """What being taller, or shorter, by `advantage` adds to a blow (duel-13, duel-14)."""
    if edition is Edition.NEW:
        return 1 if advantage > 0 and colour == "red" else 0
    return advantage if colour in ("red", "orange") else 0


def bonus_for(move: Move, previous_page: Page) -> int:
    """What the page that a fighter was on adds to their blow (duel-9)."""
    bonus = previous_page.bonus
    return bonus.amount if bonus and (not bonus.on or move.matches(bonus.on)) else 0


def height_and_bonus(setup: Setup, striker: str, move: Move, facing: Facing) -> tuple[int, int]:
    """What a blow adds besides its modifier. `facing` is how the striker stands before the exchange."""
    book = setup.entrants[striker].book
    advantage = book.height - setup.entrants[facing.opponent].book.height
    return height_adjustment(setup.edition, advantage, move.colour), bonus_for(move, book.pages[facing.page])


def blow_of(setup: Setup, striker: str, number: int, facing: Facing, score: int, body: int) -> BlowLanded:
    """The striker's move `number` lands on the opponent faced, who has this `body` and a page with this `score`."""
    move = setup.moves[striker][number]
    height, bonus = height_and_bonus(setup, striker, move, facing)
    damage = damage_of(score, move.modifier, height, bonus)
    return BlowLanded(facing.opponent, striker, number, score, move.modifier, height, bonus, damage, body - damage)
