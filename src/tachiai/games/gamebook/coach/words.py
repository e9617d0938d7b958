"""The coach's words."""

from tachiai.games.gamebook.bots.basis import Basis, Method
from tachiai.games.gamebook.coach.review import Grade, MoveShare, Remark, Review
from tachiai.games.gamebook.solver.omissions import simpler_game_in_words
from tachiai.text import Message

GRADES = {
    Grade.SOUND: Message("grade::Sound"),
    Grade.INACCURACY: Message("grade::Inaccuracy"),
    Grade.MISTAKE: Message("grade::Mistake"),
    Grade.BLUNDER: Message("grade::Blunder"),
}
MARKS = {Grade.SOUND: "✓", Grade.INACCURACY: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??"}
MOST_NAMED = 3
TOO_HARD = Message("These books could not be solved here. They may have too many positions.")
STALEMATE = Message(
    "Between these books, perfect defence can last for ever. So a move may cost nothing although it risks a wound."
)
ESTIMATE = Message("coach::Estimate")


def percent(share: float) -> str:
    return format(share, ".0%")


def points(cost: float) -> str:
    """Of winning chances, out of 100."""
    return format(100 * cost, ".1f")


def move(choice: MoveShare) -> Message:
    if choice.boost:
        return Message("coach::{number} {name} with {boost}", number=choice.move, name=choice.name, boost=choice.boost)
    return Message("coach::{number} {name}", number=choice.move, name=choice.name)


def better(remark: Remark) -> Message:
    likeliest = remark.perfect[:MOST_NAMED]
    moves = [Message("coach::{move} ({share})", move=move(each), share=percent(each.share)) for each in likeliest]
    return Message("Better: {moves}", moves=moves)


def bases_of(review: Review) -> list[Message]:
    """What the review rests on, by exchange if that is not the same for all."""
    sentences = [
        Message("Exchanges {spans}: {basis}", spans=_spans(numbers), basis=_basis(basis))
        if len(review.bases) > 1
        else _basis(basis)
        for basis, numbers in review.bases.items()
    ]
    return [*sentences, STALEMATE] if review.is_stalemate else sentences


def _basis(basis: Basis) -> Message:
    if basis.method is Method.EXACT:
        return Message("The coach uses the exact solution.")
    if basis.method is Method.SIMPLER:
        simpler = simpler_game_in_words(basis.left_out)
        return Message("{simpler} The coach uses that solution, so its figures are estimates.", simpler=simpler)
    if basis.is_off_the_solution:
        return Message(
            "The solution does not hold the position, so the coach searches two exchanges ahead. "
            "Its figures are rough estimates."
        )
    return Message("With no solution, the coach searches two exchanges ahead. Its figures are rough estimates.")


def _spans(numbers: list[int]) -> list[str]:
    firsts = [number for number in numbers if number - 1 not in numbers]
    lasts = [number for number in numbers if number + 1 not in numbers]
    return [str(first) if first == last else f"{first}–{last}" for first, last in zip(firsts, lasts, strict=True)]
