"""Habits that a style can take by name. Each gives something and takes something."""

from msgspec import Struct

from tachiai.games.gamebook.content.books.model import Bonus, Redirect
from tachiai.games.gamebook.content.fighters.style import Habit, TraitName
from tachiai.text import Message


class Trait(Struct, frozen=True):
    title: Message
    about: Message
    modifiers: dict[str, int] = {}
    """Added to every move that the term matches."""
    scores: dict[int, int] = {}
    """Added to the score of a page."""
    habits: dict[int, Habit] = {}


TRAITS: dict[TraitName, Trait] = {
    "brutal": Trait(
        Message("Brutal"),
        Message("Heavy blows deal 1 more, and fakes 1 less."),
        modifiers={"heavy": 1, "fake": -1},
    ),
    "cunning": Trait(
        Message("Cunning"),
        Message("Fakes deal 1 more, and heavy blows 1 less."),
        modifiers={"fake": 1, "heavy": -1},
    ),
    "precise": Trait(
        Message("Precise"),
        Message("Thrusts deal 1 more, and side swings 1 less."),
        modifiers={"thrust": 1, "swing": -1},
    ),
    "riposting": Trait(
        Message("Riposting"),
        Message("A parry adds 4 to the next blow instead of 2. Blows from above deal 1 less."),
        modifiers={"down-swing": -1},
        habits={45: Habit(bonus=Bonus(4)), 49: Habit(bonus=Bonus(4))},
    ),
    "furious": Trait(
        Message("Furious"),
        Message("A body wound hurts 1 more, but restricts nothing and adds 2 to the next blow."),
        scores={53: 1},
        habits={53: Habit(no=(), bonus=Bonus(2))},
    ),
    "trampling": Trait(
        Message("Trampling"),
        Message("A charge that hits knocks the opponent down. A leg wound hurts 1 more."),
        scores={13: 1, 47: 1},
        habits={39: Habit(redirect=Redirect(41))},
    ),
    "armoured": Trait(
        Message("Armoured"),
        Message("A body wound hurts 1 less, and being dazed 2 more."),
        scores={53: -1, 35: -1, 7: 2},
    ),
    "mending": Trait(
        Message("Mending"),
        Message("Ducking or dodging at close range heals 1. An arm wound hurts 1 more."),
        scores={31: 1},
        habits={29: Habit(heal=1), 33: Habit(heal=1)},
    ),
}
