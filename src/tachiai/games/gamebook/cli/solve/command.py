"""`tachiai solve`: the value of a duel between two books, and perfect play in any position of it."""

from typing import Annotated

import typer

from tachiai.cli import console
from tachiai.cli.console import _
from tachiai.games.gamebook.cli.play import book_named
from tachiai.games.gamebook.cli.solve.positions import state_described
from tachiai.games.gamebook.cli.solve.progress import showing_progress
from tachiai.games.gamebook.cli.solve.report import SolutionReport
from tachiai.games.gamebook.rules.setup_validation import checked_setup
from tachiai.games.gamebook.solver import library
from tachiai.games.gamebook.solver.book_pair import SEATS, BookPair
from tachiai.games.gamebook.solver.problem import DISCOUNT, check_discount
from tachiai.games.gamebook.solver.solution import Solution
from tachiai.games.gamebook.solver.strategy import advice_in
from tachiai.text import Message

MOST_BODY = 1_000_000


def command(
    book: Annotated[
        str,
        typer.Argument(
            metavar="BOOK",
            help=_(
                "A book's or a style's file, or knight, skeleton, spearman, ogre, duellist, witch, shinobi or bandit."
            ),
        ),
    ],
    other: Annotated[str, typer.Argument(metavar="OPPONENT", help=_("The other book. Values are for the first."))],
    body: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=MOST_BODY, help=_("Set both fighters' maximum body."))
    ] = None,
    discount: Annotated[
        float, typer.Option(metavar="D", help=_("What each exchange leaves of the worth of all that follows."))
    ] = DISCOUNT,
    edition: Annotated[str, typer.Option(metavar="new|old", help=_("The edition of the rules."))] = "new",
    first: Annotated[
        str,
        typer.Option(
            metavar="STATE",
            show_default=False,
            help=_('Show the strategy when the first fighter stands so: "page=7 body=5 lost=weapon magic=2".'),
        ),
    ] = "",
    second: Annotated[
        str, typer.Option(metavar="STATE", show_default=False, help=_("Likewise for the second fighter."))
    ] = "",
    threads: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=1024, help=_("By default, one for each core."))
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help=_("Print the solution as JSON."))] = False,
) -> None:
    check_discount(discount)
    fighters = {seat: {"book": book_named(name)} for seat, name in zip(SEATS, (book, other), strict=True)}
    pairing = BookPair.of(checked_setup({"edition": edition, "fighters": fighters}, None))
    if body is not None:
        pairing = pairing.with_body(body)
    position, bodies = state_described(pairing, (first, second))
    solution = _solution(pairing, discount, threads)
    report = SolutionReport(pairing, solution, position, bodies, advice_in(solution, position, bodies))
    if as_json:
        console.say_json(report.as_data())
    else:
        report.say()


def _solution(pairing: BookPair, discount: float, threads: int | None) -> Solution:
    try:
        with showing_progress() as progress:
            return library.solve(pairing, discount, threads=threads, progress=progress)
    except library.NoSolverError:
        if (shipped := library.known_solution(pairing, discount)) is None:
            raise
    console.warn(Message("This is the bots' rounded solution. For the exact one: pip install numba"))
    return shipped
