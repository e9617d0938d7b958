"""The coach's route. It reads only the record that the caller could download, so it can tell them nothing secret."""

from starlette.responses import Response

from tachiai.core.events import Data
from tachiai.games.gamebook.coach import words
from tachiai.games.gamebook.coach.review import Review, review_of
from tachiai.games.gamebook.game import GAME
from tachiai.games.gamebook.web.background_solver import SolveStatus, solver_of
from tachiai.games.gamebook.web.coach.graph import ChanceGraph
from tachiai.server.calls import Caller, HttpCall
from tachiai.server.router import Routes
from tachiai.server.upload_check import in_worker
from tachiai.table.errors import NotAllowedError, NotNowError
from tachiai.table.narration import name_of, title_of
from tachiai.text import Message
from tachiai.web.pages.replay import caller_by_cookie
from tachiai.web.render import page, refusal_page

route = Routes(refusal_page)


@route("GET", "/m/{id}/coach")
def coach(call: HttpCall) -> Response:
    caller = caller_by_cookie(call)
    table, match = caller.table, caller.table.match
    review, outlook = _review(call, _record_for(caller))
    seats = sorted(review.seats, key=lambda seat: seat != caller.seat)
    return page(
        call,
        "gamebook/coach/page.html",
        id=call.match_id,
        title=title_of(table),
        outcome=match.rules.describe_result(match.result or {}),
        review=review,
        outlook=outlook,
        seats=seats,
        own_seat=caller.seat,
        names={seat: name_of(match.rules, seat) for seat in seats},
        fighters=match.view(caller.viewer)["fighters"],
        graph=ChanceGraph(review, seats[0]) if review.moments else None,
        words=words,
    )


def _record_for(caller: Caller) -> Data:
    table = caller.table
    if table.game.name != GAME.name:
        raise NotNowError(Message("The coach reviews only gamebook duels."))
    if table.match.result is None:
        raise NotNowError(Message("The coach speaks only once the duel is over."))
    record = table.match.record_for(caller.seat)
    if not record["complete"]:
        raise NotAllowedError(Message("This duel has a player's own book, so its review is for those who played."))
    return record


def _review(call: HttpCall, record: Data) -> tuple[Review, SolveStatus]:
    review = in_worker(call, review_of, record)
    outlooks = {solver_of(call.site.jobs).begin(pairing) for pairing in review.unsolved}
    if outlooks == {SolveStatus.SOLVED}:
        # The last solve has ended in the meantime.
        review = in_worker(call, review_of, record)
    pending = (each for each in (SolveStatus.COMING, SolveStatus.NO_SOLVER, SolveStatus.TOO_HARD) if each in outlooks)
    return review, next(pending, SolveStatus.SOLVED)
