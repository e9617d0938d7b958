"""What simulation counts in a duel. One on one, `random` makes the same choices as in the compiled kernel."""

from typing import cast

from tachiai.core.bots import EXPERT
from tachiai.core.events import Data
from tachiai.core.requests import Request
from tachiai.games.gamebook.content.books.model import FORMAT
from tachiai.games.gamebook.content.books.reader import load_book
from tachiai.games.gamebook.content.fighters import BUNDLED, bundled_book
from tachiai.games.gamebook.content.fighters.style import STYLE_FORMAT
from tachiai.games.gamebook.game import GAME
from tachiai.games.gamebook.rules.setup import Setup
from tachiai.games.gamebook.simulation.rng import keys_of, one_of, random_number
from tachiai.games.gamebook.solver.book_pair import BookPair, TooLargeError
from tachiai.games.gamebook.solver.library import ensure_solved
from tachiai.simulation.bot_match import BotMatch
from tachiai.simulation.study import Contender, Job, Side
from tachiai.simulation.subject import Accelerator, League, Subject
from tachiai.simulation.tally import Answer, Tally, Use
from tachiai.text import Message, as_name

EXCHANGES_IN_A_BATCH = 200_000_000
"""For the compiled kernel, if every duel runs to its limit."""


def checked(setup: Data) -> Setup:
    return cast(Setup, GAME.prepare(setup, None).setup)


def uses_in(tally: Tally, setup: Setup, seat: str) -> dict[int, Use]:
    """A seat's counts, by move. Each name has its number, since a close and an extended move may share a name."""
    if seat not in tally.kits:
        kit = tally.kit(seat, as_name(setup.name_of(seat)))
        for move in setup.entrants[seat].book.moves:
            kit.use(str(move.page), as_name(Message("report::{number} {name}", number=move.page, name=move.name)))
    return {int(number): use for number, use in tally.kits[seat].uses.items()}


class DuelBotMatch(BotMatch):
    def __init__(self, job: Job, number: int, tally: Tally) -> None:
        super().__init__(job, number, tally)
        self._setup = checked(job.matchup.setup)
        self._uses = {seat: uses_in(tally, self._setup, seat) for seat in self._setup.entrants}
        self._choices_made = dict.fromkeys(self._setup.entrants, 0)

    def play(self) -> None:
        """Solves the books first, so that how the expert plays does not depend on what is in the cache."""
        if EXPERT in self.job.bots and self._setup.has_two_complete_books:
            ensure_solved(BookPair.of(self._setup))
        super().play()

    def order(self, seat: str, request: Request) -> Data:
        if request.kind != "move":
            return super().order(seat, request)
        legal = [order for order in request.ask.choices or () if "move" in order]
        order = self._order_among(legal, seat, request)
        self._choices_made[seat] += 1
        for number in {each["move"] for each in legal}:
            use = self._uses[seat][number]
            use.offered += 1
            use.chosen += number == order.get("move")
        return order

    def _order_among(self, legal: list[Data], seat: str, request: Request) -> Data:
        if self.bot_name(seat) != "random" or not self._setup.has_two_complete_books:
            return super().order(seat, request)
        drawn = random_number(
            keys_of(self.job.stream), self.number, self._choices_made[seat], self.match.seats.index(seat)
        )
        return legal[one_of(len(legal), drawn)]

    def count(self, result: Data | None) -> None:
        assert result is not None
        length = 0
        for event in self.match.events(None):
            if event["kind"] == "moves_revealed":
                length = event["exchange"]
            elif event["kind"] == "blow_landed":
                self._uses[event["by"]][event["move"]].damage += event["damage"]
        self.tally.note_match(result["winners"], length, result["reason"] == "limit")


def sides(data: Data) -> tuple[Side, ...]:
    setup = checked(data)
    teams = dict.fromkeys(setup.teams.values())
    return tuple(Side(team[0], as_name([setup.name_of(seat) for seat in team]), team) for team in teams)


def pairing(first: Contender, second: Contender) -> Data:
    return {"fighters": {"a": {"book": first.content or first.source}, "b": {"book": second.content or second.source}}}


def accelerated(job: Job, deadline: float) -> Answer:
    """NumPy and numba are imported only now, since they take a second to load."""
    try:
        if job.kind == "solve":
            from tachiai.games.gamebook.simulation.perfect import perfect_play

            return perfect_play(job, deadline)
        from tachiai.games.gamebook.simulation.compiled import played

        return played(job)
    except (TooLargeError, ImportError):  # numba refuses to load beside a NumPy that is too new for it
        return None


ACCELERATOR = Accelerator(
    accepts=lambda setup: checked(setup).has_two_complete_books,
    batch=lambda setup: EXCHANGES_IN_A_BATCH // checked(setup).limit,
    do=accelerated,
    method=Message(
        "A move is never worth using if, wherever it was allowed in duels between perfect players, another was better. "
        "Its cost is the least value that it would have given away."
    ),
    unsolved=lambda matchups: Message(
        "Not solved: {matchups}. Solving needs a duel of one on one that is not too large, enough time, and numba.",
        matchups=matchups,
    ),
)
SUBJECT = Subject(
    bot_match=DuelBotMatch,
    sides=sides,
    batch=50,
    league=League(
        formats=(FORMAT, STYLE_FORMAT),
        roster=lambda: {key: bundled_book(key).name for key in BUNDLED},
        regulars=BUNDLED,
        name_in=lambda data: load_book(data, meets_itself=False).name,
        pairing=pairing,
        usual_bot="random",
    ),
    accelerator=ACCELERATOR,
    counts_damage=True,
    options=Message("report::Moves"),
    length=Message("length::exchanges"),
)
