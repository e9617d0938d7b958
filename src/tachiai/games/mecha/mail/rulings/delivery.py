"""Trying the master's answer on a match. It is taken whole, or refused with every problem and its line."""

from msgspec import convert
from msgspec.structs import replace

from tachiai.core.errors import ContentError, FaultyOrderError, Problem, StaleRequestError
from tachiai.core.events import MASTER
from tachiai.core.table_match import TableMatch
from tachiai.games.mecha.mail.delivery import CheckedPost
from tachiai.games.mecha.mail.posts import Post
from tachiai.games.mecha.mail.rulings.answers import OUTDATED, SheetAnswer, read_answer
from tachiai.games.mecha.mail.sender import field_of
from tachiai.games.mecha.narration.rulings import entry_in_words, title_in_words
from tachiai.games.mecha.narration.words import Names
from tachiai.games.mecha.rules.by_hand.sheet import SheetView
from tachiai.games.mecha.rules.orders import Ruling
from tachiai.text import Message

NO_SHEET = Message("No ruling is awaited from the master now.")
NOTHING_SAID = Message("No ruling was found. Write one as in “3 target 7”, or “accept” to take the sheet as it is.")
WHICH_SHEET = Message(
    "The sheet has come back, and its rows may have other numbers. "
    "If this answers the present one, add the line “Sheet: {id}”."
)


def open_sheet(match: TableMatch) -> SheetView | None:
    request = match.open_requests.get(MASTER)
    return match.state.sheet if request and request.kind == "rulings" and not match.awaits_dice else None


def required_sheet(match: TableMatch) -> SheetView:
    if (sheet := open_sheet(match)) is None:
        raise StaleRequestError(NO_SHEET)
    return sheet


def checked_rulings(match: TableMatch, text: str, shown: str | None = None) -> CheckedPost:
    """Read an answer, without entering it. `shown` is the ID of the sheet that was on the screen, if that is known."""
    sheet = required_sheet(match)
    if shown not in (None, sheet.id):
        raise StaleRequestError(OUTDATED)
    try:
        answer = read_answer(text, sheet, Names(field_of(match), MASTER))
    except ContentError as error:
        raise FaultyOrderError(error.problems) from None
    has_come_back = sheet.dropped or any(row.mark for row in sheet.rows)
    if has_come_back and answer.rulings and not (shown or answer.names_its_sheet):
        raise FaultyOrderError([Problem(Message(WHICH_SHEET.template, id=sheet.id))])
    if not (answer.rulings or answer.accepts or answer.reworks or answer.problems):
        answer.problems.append(Problem(NOTHING_SAID))
    try:
        match.checked(MASTER, answer.order)
    except FaultyOrderError as error:
        answer.problems += (_on_its_line(problem, answer) for problem in error.problems)
    post = Post({}, {}, answer.problems, answer.unread)
    if post.has_errors:
        raise FaultyOrderError(post.problems_in_order())
    return CheckedPost(post, orders={MASTER: answer.order}, understood=_understood(answer))


def _on_its_line(problem: Problem, answer: SheetAnswer) -> Problem:
    key = str(problem.path[1]) if len(problem.path) > 1 else ""
    return replace(problem, path=(), line=answer.lines.get(key))


def _understood(answer: SheetAnswer) -> list[Message]:
    lines = []
    for number, row in enumerate(answer.sheet.rows, 1):
        if (given := answer.rulings.get(row.key)) is not None:
            entry = entry_in_words(answer.names, row.kind, row.machine, convert(given, Ruling))
            title, ruling = title_in_words(answer.names, row), entry if given else Message("the referee's answer")
            lines.append(Message("Row {row}, {title}: {ruling}", row=number, title=title, ruling=ruling))
    if answer.reworks:
        return [*lines, Message("The sheet is only worked out again, and nothing is applied.")]
    return [*lines, Message("The other rows stand as shown.") if lines else Message("The sheet is accepted as shown.")]
