"""The coach's words."""

from tachiai.games.gamebook.coach.review import Grade, MoveShare, Remark
from tachiai.text import Message

GRADES = {
    Grade.SOUND: Message("grade::Sound"),
    Grade.INACCURACY: Message("grade::Inaccuracy"),
    Grade.MISTAKE: Message("grade::Mistake"),
    Grade.BLUNDER: Message("grade::Blunder"),
}
MARKS = {Grade.SOUND: "✓", Grade.INACCURACY: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??"}
MOST_NAMED = 3
NO_SOLVER = Message("These books have not been solved, and that needs numba: pip install numba")
TOO_HARD = Message("These books could not be solved here. They may have too many positions.")


def percent(share: float) -> str:
    return format(share, ".0%")


def points(cost: float) -> str:
    """Of winning chances, out of 100."""
    return format(100 * cost, ".1f")


def move(choice: MoveShare) -> Message:
    return Message("coach::{number} {name}", number=choice.move, name=choice.name)


def better(remark: Remark) -> Message:
    likeliest = remark.perfect[:MOST_NAMED]
    moves = [Message("coach::{move} ({share})", move=move(each), share=percent(each.share)) for each in likeliest]
    return Message("Better: {moves}", moves=moves)
