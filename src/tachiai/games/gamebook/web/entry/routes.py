"""Starting an entry, confirming its steps one by one, and turning it into a book."""

from collections.abc import Sequence

from msgspec import Struct
from starlette.responses import RedirectResponse, Response

from tachiai.core.errors import OUT_OF_DATE, ContentError, Problem
from tachiai.games.gamebook.content.books.model import FORMAT
from tachiai.games.gamebook.content.books.writer import book_as_file
from tachiai.games.gamebook.content.fighters import BUNDLED, bundled_book
from tachiai.games.gamebook.content.fighters.style import STYLE_FORMAT
from tachiai.games.gamebook.entry.guesses import Guesses
from tachiai.games.gamebook.entry.last_check import last_check
from tachiai.games.gamebook.entry.model import ENTRY_FORMAT, BookEntry, entry_as_file, entry_of_file, new_entry
from tachiai.games.gamebook.entry.prompts import Answer
from tachiai.games.gamebook.entry.screens import Screen, screen_after, screen_at
from tachiai.games.gamebook.entry.steps import END, Step, step_named
from tachiai.games.gamebook.file_kinds import playable_book
from tachiai.games.gamebook.web.entry.shelved_books import books_in, other_files
from tachiai.server.calls import HttpCall
from tachiai.server.errors import HttpError, nothing_here
from tachiai.server.router import Routes, json_refusal
from tachiai.server.routes.shelf import list_shelf
from tachiai.server.shelf.storage import add_item, file_named, keep_checked_draft, numbered_file, own_item, turn_into
from tachiai.server.upload_check import in_worker
from tachiai.store.shelves import File, Item
from tachiai.text import Language, Message, render
from tachiai.web.render import fragment, page, refusal_page

route = Routes(refusal_page)
FILENAME = "entry.json"
NO_SUCH_STEP = Message("Moves and their tables have even numbers, and pages odd ones, up to 999.")


class Start(Struct, frozen=True):
    start: str
    """A bundled fighter's name, or the ID of a book on the shelf."""


@route("GET", "/enter")
def start_page(call: HttpCall) -> Response:
    items = list_shelf(call)
    books = [each for each in items if each.kind in (FORMAT, STYLE_FORMAT)]
    choices = [*(each.id for each in books), *BUNDLED]
    chosen = call.query["from"] if call.query.get("from") in choices else choices[0]
    begun = [each for each in items if each.kind == ENTRY_FORMAT]
    return page(call, "gamebook/entry/start.html", books=books, chosen=chosen, begun=begun)


@route("POST", "/enter", status=201, refuse=json_refusal)
def start_entry(call: HttpCall, body: Start) -> Item:
    if body.start in BUNDLED:
        return add_item(call, File(FILENAME, entry_as_file(new_entry(bundled_book(body.start)))))
    return add_item(call, in_worker(call, _started_from, numbered_file(call, own_item(call, body.start), None)))


def _started_from(file: File) -> File:
    try:
        book = playable_book(file.content, file.filename).book
    except ContentError:
        message = Message("That book has mistakes. Correct them in its editor, or start from another.")
        raise ContentError([Problem(message)]) from None
    return file_named(FILENAME, entry_as_file(new_entry(book)))


@route("GET", "/shelf/{id}/entry")
def entry_page(call: HttpCall) -> Response:
    """`?step=` names a step, and `?bare` leaves out the page around it."""
    item = own_item(call)
    if item.kind == FORMAT and "bare" not in call.query:
        return RedirectResponse(f"{call.site.settings.root}/shelf/{item.id}", 303)
    step = _step(call.query["step"]) if "step" in call.query else None
    screen = in_worker(call, _screen_at, _entry_file(call, item), other_files(call, item), step, call.language)
    if "bare" in call.query:
        return fragment(call, "gamebook/entry/screen.html", item=item, screen=screen)
    return page(call, "gamebook/entry/page.html", item=item, screen=screen)


@route("PUT", "/shelf/{id}/entry", refuse=json_refusal)
def answer_step(call: HttpCall, body: Answer) -> Response:
    """Only the one step changes, so two tabs can work on different steps."""
    item = own_item(call)
    file, others = _entry_file(call, item), other_files(call, item)
    if (step := _step(body.step)) == END:
        raise HttpError(409, "not_now", OUT_OF_DATE)
    screen, content = in_worker(call, _screen_after, file, others, step, body, call.language)
    if screen.answer is None:
        item = keep_checked_draft(call, item, file_named(FILENAME, content), screen.course.entry.name)
    return fragment(call, "gamebook/entry/screen.html", item=item, screen=screen)


@route("POST", "/shelf/{id}/entry", refuse=json_refusal)
def finish_entry(call: HttpCall) -> Item:
    """The item becomes the book: version 1, or a draft if it has errors. A retry changes nothing more."""
    item = own_item(call)
    if item.kind == FORMAT:
        return item
    file = in_worker(call, _finished, _entry_file(call, item), other_files(call, item), call.language)
    return turn_into(call, item, FORMAT, file)


def _step(name: str) -> Step:
    if (step := step_named(name)) is None:
        raise HttpError(404, "not_found", NO_SUCH_STEP)
    return step


def _entry_file(call: HttpCall, item: Item) -> File:
    if item.kind == FORMAT:
        raise HttpError(409, "not_now", Message("This book is finished and on your shelf. Change it in its editor."))
    if item.kind != ENTRY_FORMAT:
        raise nothing_here()
    return numbered_file(call, item, None)


def _entry(file: File) -> BookEntry:
    return entry_of_file(file.content, file.filename)


def _screen_at(file: File, others: Sequence[File], step: Step | None, language: Language) -> Screen:
    return screen_at(_entry(file), books_in(others), step, language)


def _screen_after(
    file: File, others: Sequence[File], step: Step, answer: Answer, language: Language
) -> tuple[Screen, bytes]:
    screen = screen_after(_entry(file), books_in(others), step, answer, language)
    return screen, entry_as_file(screen.course.entry)


def _finished(file: File, others: Sequence[File], language: Language) -> File:
    if (check := last_check(Guesses(_entry(file), books_in(others)))) is None:
        raise ContentError([Problem(Message("Some steps are not confirmed yet. Reload to see them."))])
    return file_named(f"{render(check.book.name, language)}.toml", book_as_file(check.book, "toml", language))
