"""How much a blow takes from a fighter's body."""

from msgspec import UNSET, Struct

from tachiai.games.gamebook.content.books.model import Move, Page
from tachiai.games.gamebook.rules.clash import Hit
from tachiai.games.gamebook.rules.events import BlowExtras, BlowLanded
from tachiai.games.gamebook.rules.legality import second_column
from tachiai.games.gamebook.rules.setup import Edition, Setup
from tachiai.games.gamebook.rules.state import Facing, Fighter, Lasting


class Strength(Struct, frozen=True, gc=False):
    """What a move would now add to a score against one opponent."""

    modifier: int
    height: int
    bonus: int
    lasting: int = 0
    is_doubled: bool = False
    is_second_column: bool = False

    @property
    def total(self) -> int:
        return self.modifier + self.height + self.bonus + self.lasting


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


def strength_of(setup: Setup, seat: str, fighter: Fighter, move: Move, facing: Facing) -> Strength:
    """`fighter` and `facing` are how the striker stands before the exchange (duel-37, duel-38, duel-41)."""
    book = setup.entrants[seat].book
    height = height_adjustment(setup.edition, book.height - setup.entrants[facing.opponent].book.height, move.colour)
    bonus = bonus_for(move, book.pages[facing.page])
    if not (fighter.effects or move.without):
        return Strength(move.modifier, height, bonus, 0, move.double)
    column = second_column(move, fighter.lost, dict(fighter.attributes))
    effects = [each for each in fighter.effects if each.effect.covers(move, column)]
    lasting = sum(each.effect.modifier * each.count for each in effects)
    is_doubled = move.double or any(each.effect.double for each in effects)
    if column:
        return Strength(column.modifier, height, bonus, lasting, is_doubled or column.double, is_second_column=True)
    return Strength(move.modifier, height, bonus, lasting, is_doubled)


def weakness_of(effects: tuple[Lasting, ...], page: int) -> int:
    """What lasting effects, such as a split helm, add to the score of the fighter's own page (duel-37)."""
    return sum(each.effect.score * each.count for each in effects if page in (each.effect.pages or (page,)))


def blow_of(setup: Setup, hit: Hit, striker: Fighter, seat: str, victim: Fighter, body: int) -> BlowLanded:
    """A hit on `seat`, who has this `body` left. The sum is doubled once at most, and a guard comes off after that."""
    strength = strength_of(setup, hit.by, striker, setup.moves[hit.by][hit.move], striker.toward(seat))
    weakness = weakness_of(victim.effects, hit.page) if victim.effects else 0
    is_doubled = strength.is_doubled or hit.is_doubled
    dealt = (hit.score + strength.total + weakness + hit.boost) * (2 if is_doubled else 1)
    damage = max(0, dealt - hit.guard)
    rarer = strength.is_second_column, strength.lasting, weakness, hit.boost, is_doubled, hit.guard
    extras = BlowExtras(*rarer) if any(rarer) else UNSET
    modifier, height, bonus = strength.modifier, strength.height, strength.bonus
    return BlowLanded(seat, hit.by, hit.move, hit.score, modifier, height, bonus, damage, body - damage, extras)
