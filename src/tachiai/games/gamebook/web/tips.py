"""A tip for the situation. Each is true of any book: what a move is good for is in `hints`."""

from collections.abc import Iterator, Sequence

from tachiai.games.gamebook.rules.setup import told_apart
from tachiai.games.gamebook.rules.view import DuelView, FighterView, SheetLine
from tachiai.text import Message

OPENING = Message(
    "Pick a move and seal it. Everyone chooses in secret, and the moves are revealed together. You start far apart, "
    "so close in or strike from a distance."
)
AIMING = Message("Your one move meets every opponent, but it damages only those at whom you aim.")
ESCAPING = Message("You may escape now. That takes you out of the fight, but alive.")
GENERAL_TIPS = (
    Message("A page with a score is a hit. Add the number on the striker's move: at 0 or less it does not wound."),
    Message("Pick a move to read what it wounds, what it stops and what wounds it. That comes from the two books."),
    Message("A fighter falls at 0 body. The history shows the working of every ruling, with a link to its rule."),
)
LOW_BODY = 4


def tip_for(duel: DuelView, own: FighterView) -> Message:
    """The most pressing thing that a newcomer would not know. Tips that go on being true take turns."""
    if len(own.facings) > own.attacks and duel.exchanges < 2:
        return AIMING
    if duel.exchanges == 0:
        return OPENING
    if own.may_escape and own.body <= LOW_BODY:
        return ESCAPING
    sheet = [line for line in own.sheet or () if line.move.range == duel.range]
    of_the_moment = [*_of_the_fighter(own, sheet), *_of_the_pages(duel, own, sheet)]
    in_turn = of_the_moment or [*_of_the_book(own, sheet), *GENERAL_TIPS]
    return in_turn[(duel.exchanges - 1) % len(in_turn)]


def _of_the_fighter(own: FighterView, sheet: Sequence[SheetLine]) -> Iterator[Message]:
    if any(line.is_second_column and not line.bar for line in sheet):
        yield Message("Some moves still work without the gear that you lack. Their numbers are from the second column.")
    if any(line.bar and line.bar.reason == "gear" for line in sheet):
        yield Message("Missing gear bars the moves that need it. If a move can get it back, it says so when picked.")
    if own.effects:
        yield Message("An effect is on you. Your card says what it does and for how long, and your sheet counts it.")


def _of_the_pages(duel: DuelView, own: FighterView, sheet: Sequence[SheetLine]) -> Iterator[Message]:
    if any(line.bar and line.bar.rule == "duel-7" for line in sheet):
        yield Message("A page that you came to restricts your next move. Each greyed move says why it is barred.")
    names = {seat: fighter.name for seat, fighter in duel.fighters.items()}
    for seat in own.facings or (seat for seat in duel.fighters if seat != duel.seat):
        if (page := duel.fighters[seat].comment) and page.only:
            name = told_apart(names, seat)
            yield Message("The caption of {name} limits their next move. Pick what does best against it.", name=name)
            break
    if any(line.bonus > 0 and not line.bar for line in sheet):
        yield Message("Your page gives some blows a bonus this time. It is included in their numbers.")


def _of_the_book(own: FighterView, sheet: Sequence[SheetLine]) -> Iterator[Message]:
    if any(line.boosts for line in sheet):
        yield Message("You can seal one boost with your move. It is secret, and is paid for whether or not it helps.")
    if any(not line.bar and any(line.move.costs.values()) for line in sheet):
        yield Message("A throw or a spell uses up what it costs, hit or miss. Your card counts what is left.")
