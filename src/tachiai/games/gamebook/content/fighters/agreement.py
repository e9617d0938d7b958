"""Whether a changed cell still tells the same story as the opponent's book, which cannot know of the change."""

from collections.abc import Iterator

from tachiai.core.errors import Problem
from tachiai.games.gamebook.content.books.model import Book, Page
from tachiai.games.gamebook.content.fighters.actions import ACTIONS
from tachiai.games.gamebook.content.fighters.cells import changed_cells
from tachiai.games.gamebook.content.fighters.outcomes import page_after
from tachiai.games.gamebook.content.fighters.standard import standard
from tachiai.games.gamebook.content.fighters.style import Style
from tachiai.games.gamebook.rules.turning import applies
from tachiai.text import Message


def disagreements(style: Style, book: Book) -> list[Problem]:
    """A warning for each entry of `cells` that jars with the standard fighter's page, with one example."""
    examples: dict[int, Message] = {}
    for (theirs, own), index in changed_cells(style).items():
        for message in _jarring(book, own, theirs):
            examples.setdefault(index, message)
    return [Problem(message, ("cells", index), severity="warning") for index, message in sorted(examples.items())]


def _jarring(book: Book, own: int, theirs: int) -> Iterator[Message]:
    turned_to = book.matrix[theirs][own]
    for number in filter(None, (turned_to, book.pages[turned_to].otherwise)):
        page = book.pages[number]
        if page.score is not None and not ACTIONS[theirs].stroke:
            yield Message("Page {page} has a score, but move {theirs} strikes no blow.", page=number, theirs=theirs)
        for opposite in _pages_opposite(page, page_after(theirs, own)):
            if opposite in standard().pages and standard().pages[opposite].range != page.range:
                yield Message(
                    "After move {own} meets move {theirs}, this fighter is on page {page} and the opponent on page "
                    "{opposite}, which is at the other range. A redirect on page {page} can bring the opponent along.",
                    own=own,
                    theirs=theirs,
                    page=number,
                    opposite=opposite,
                )


def _pages_opposite(page: Page, theirs: int) -> list[int]:
    """Where a standard opponent can end up, whose matrix gave `theirs`, while the fighter stays on this page."""
    redirect = page.redirect
    if redirect is None or not applies(redirect, theirs, standard().pages[theirs]):
        return [theirs]
    may_fail = page.condition is not None and page.otherwise is None
    return [redirect.to, theirs] if may_fail else [redirect.to]
