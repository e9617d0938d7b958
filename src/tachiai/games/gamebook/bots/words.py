"""What the expert's seat says of how it plays."""

from tachiai.games.gamebook.bots.basis import Basis, Method
from tachiai.games.gamebook.solver.omissions import simpler_game_in_words
from tachiai.text import Message

METHODS = {
    Method.EXACT: Message("method::Exact solution"),
    Method.SIMPLER: Message("method::Solution of a simpler game"),
    Method.SEARCH: Message("method::Searching ahead"),
}
SEARCHES = Message("The expert searches two exchanges ahead, with no solution for these fighters.")
SOLUTION_COMING = Message("The expert searches two exchanges ahead while these fighters are being solved.")
SOLUTION_JUST_READY = Message("The expert sealed this move by searching ahead. A solution is now ready for its next.")
AMONG_SEVERAL = Message("A fight of several has no solution. The expert searches ahead against each of its opponents.")
ON_PAPER = Message(
    "A printed book has no solution. The expert searches ahead with what has been read out, and guesses the rest."
)


def expert_plays_by(basis: Basis) -> Message:
    if basis.method is Method.EXACT:
        return Message("The expert plays by the exact solution for these fighters.")
    if basis.method is Method.SIMPLER:
        return Message("{simpler} The expert plays by that solution.", simpler=simpler_game_in_words(basis.left_out))
    if basis.is_off_the_solution:
        return Message("The solution does not hold this position, so the expert searches two exchanges ahead.")
    return SEARCHES
