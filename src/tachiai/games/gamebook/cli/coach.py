"""The coach in the terminal, after `tachiai play`."""

from collections.abc import Collection

import tachiai
from tachiai.cli import console
from tachiai.core.protocol import AnyRules
from tachiai.games.gamebook.coach import words
from tachiai.games.gamebook.coach.review import Grade, Review, ReviewedExchange, review_of
from tachiai.games.gamebook.solver.book_pair import BookPair
from tachiai.games.gamebook.solver.library import NoSolverError, can_solve, ensure_solved, known_solution
from tachiai.text import Message

BAR_WIDTH = 20


def solve_first(pairing: BookPair) -> None:
    """Solves the pair if need be, showing progress. If it cannot, it says why."""
    if known_solution(pairing):
        return
    from tachiai.games.gamebook.cli.solve.progress import showing_progress

    with showing_progress() as progress:
        is_solved = ensure_solved(pairing, threads=None, progress=progress)
    if not is_solved:
        console.warn(words.TOO_HARD if can_solve() else NoSolverError().message)


def coach(match: tachiai.Match, rules: AnyRules, pupils: Collection[str], *, may_solve: bool) -> None:
    review = review_of(match.record())
    if may_solve and review.unsolved:
        for pairing in review.unsolved:
            solve_first(pairing)
        review = review_of(match.record())
    if review.moments:
        _tell(review, rules, pupils)
    if review.unsolved and not may_solve and can_solve():
        console.say(Message("With --coach, these books are solved first, and the review uses the solution."))


def _tell(review: Review, rules: AnyRules, pupils: Collection[str]) -> None:
    first = review.seats[0]
    console.say()
    console.say(Message("The coach's review. The bar is the winning chances of {name}.", name=rules.seat_name(first)))
    for sentence in words.bases_of(review):
        console.say(sentence)
    console.say(_bar("", review.moments[0].before[first]))
    for moment in review.moments:
        console.say(_bar(str(moment.number), moment.after[first]))
        for seat in pupils:
            _remark_on(moment, seat, rules)
    for seat in review.seats:
        cost = words.points(review.costs[seat])
        console.say(Message("{name} gave away {points} points in all.", name=rules.seat_name(seat), points=cost))


def _bar(label: str, chance: float) -> str:
    filled = round(BAR_WIDTH * chance)
    return f"{label:>3} {'#' * filled:.<{BAR_WIDTH}} {words.percent(chance):>4}"


def _remark_on(moment: ReviewedExchange, seat: str, rules: AnyRules) -> None:
    remark = moment.remarks[seat]
    move, grade = words.move(remark.played), words.GRADES[remark.grade]
    verdict = console.worded(Message("{name}, {move}: {grade}", name=rules.seat_name(seat), move=move, grade=grade))
    if remark.grade is Grade.SOUND:
        console.say(f"      {verdict}")
    else:
        console.say(f"      {verdict} (-{words.points(remark.cost)})")
        console.say(f"        {console.worded(words.better(remark))}")
