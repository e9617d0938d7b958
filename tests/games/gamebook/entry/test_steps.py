"""Guessing, confirming and checking, without a page."""

import pytest
from msgspec.structs import replace

from tachiai.games.gamebook.content.fighters import bundled_book
from tachiai.games.gamebook.entry.cell_guesses import CellGuesser
from tachiai.games.gamebook.entry.model import Facts, entry_of_file, new_entry
from tachiai.games.gamebook.entry.prompts import Answer
from tachiai.games.gamebook.entry.screens import screen_after, screen_at
from tachiai.games.gamebook.entry.steps import END, Step, step_named
from tests.games.gamebook.entry.printed import owned, with_cells
from tests.paths import ROOT

KNIGHT = bundled_book("knight")


def at(entry, step, language="en"):
    return screen_at(entry, (), step_named(step), language)


def answered(screen, texts=None, is_absent=False, entry=None, language="en"):
    answer = Answer(screen.step.name, screen.prompt.line, texts or {}, is_absent, screen.replaces, screen.seen)
    return screen_after(entry or screen.course.entry, (), screen.step, answer, language)


def remarks_on(screen):
    return {each.key: each.message.render("en") for each in screen.remarks}


def all_confirmed(book):
    moves = {move.page: move for move in book.moves}
    absent = tuple(number for number in range(2, 66, 2) if number not in moves)
    entry = new_entry(book)
    return replace(
        entry, facts=Facts("Mine", 9, 4), moves=moves, absent_moves=absent, rows=book.matrix, pages=entry.start.pages
    )


def guessed_rows(book, others, confirmed_up_to):
    guesser = CellGuesser({row: cells for row, cells in book.matrix.items() if row <= confirmed_up_to}, others)
    return {row: {column: guesser.guess(row, column) for column in book.matrix[row]} for row in (26, 32, 40)}


@pytest.mark.parametrize(
    "change", [lambda _, __, page: {3: 59}.get(page, page), lambda _, column, page: 47 if column == 44 else page]
)
def test_a_substitution_or_a_column_is_learnt(change):
    book = with_cells(KNIGHT, change)
    assert guessed_rows(book, [KNIGHT.matrix], 0) == {row: KNIGHT.matrix[row] for row in (26, 32, 40)}
    assert guessed_rows(book, [KNIGHT.matrix], 22) == {row: book.matrix[row] for row in (26, 32, 40)}


def test_a_closer_book_on_the_shelf_takes_over():
    book = with_cells(KNIGHT, lambda row, column, _: (row * column // 4) % 32 * 2 + 1)
    others = [KNIGHT.matrix, book.matrix]
    assert guessed_rows(book, others, 0)[26] == KNIGHT.matrix[26]
    assert guessed_rows(book, others, 6) == {row: book.matrix[row] for row in (26, 32, 40)}


def test_only_what_is_confirmed_is_held_and_there_is_no_book_until_all_is():
    screen = answered(at(new_entry(KNIGHT), "row-4"))
    assert screen.step == Step("row", 6)
    assert all(field.is_guess for field in screen.prompt.fields)
    assert screen.course.entry == replace(new_entry(KNIGHT), rows={4: KNIGHT.matrix[4]})
    assert not any(field.is_guess for field in at(screen.course.entry, "row-4").prompt.fields)
    assert at(screen.course.entry, "end").check is None


@pytest.mark.parametrize(
    ("step", "key", "text", "says"),
    [
        ("facts", "name", " ", "cannot be empty"),
        ("move-24", "modifier", "three", "number"),
        ("move-24", "name", "n" * 201, "too long"),
        ("row-2", "4", "14", "is even"),
        ("row-2", "4", "", "or 00"),
        ("page-7", "critical/at", "0", "1"),
    ],
)
def test_an_error_names_its_field_and_cannot_be_confirmed(step, key, text, says):
    screen = answered(answered(at(new_entry(KNIGHT), step), {key: text}), {key: text})
    assert says in remarks_on(screen)[key]
    assert (screen.course.entry, screen.answer.texts) == (new_entry(KNIGHT), {key: text})


def test_a_doubtful_cell_is_taken_only_once_its_mark_was_seen():
    marked = answered(at(new_entry(KNIGHT), "row-2"), {"10": "31"})
    assert "Similar books have 13" in remarks_on(marked)["10"]
    assert answered(marked, {"10": "31", "4": "71"}).course.entry.rows == {}
    assert answered(marked, {"10": "31"}).course.entry.rows[2][10] == 31


def test_a_comment_is_read_back_and_keeps_the_critical():
    texts = {"comment": "次は緑のみ", "critical/at": "１０", "critical/no": "オレンジ、回避"}
    read = answered(at(new_entry(KNIGHT), "page-13", "ja"), texts, language="ja")
    assert "Only green next." in [each.render("en") for each in read.reading]
    assert read.course.entry.pages == {}
    page = answered(read, texts, language="ja").course.entry.pages[13]
    assert (page.only, page.no, page.critical.at, page.critical.no) == (("green",), (), 10, ("orange", "jump"))


def test_an_unknown_term_is_questioned_and_then_kept_as_a_note():
    texts = {"comment": "No bleu next turn."}
    asked = answered(at(new_entry(KNIGHT), "page-3"), texts)
    assert "blue" in asked.remarks[0].message.render("en")
    page = answered(asked, texts).course.entry.pages[3]
    assert (page.no, page.note) == ((), "No bleu next turn.")


def test_a_move_that_is_added_later_opens_its_cell_in_each_row_of_its_range():
    entry = answered(at(all_confirmed(owned()), "move-36")).course.entry
    screen = screen_at(entry, (), None, "en")
    assert screen.course.open_steps == [Step("row", row) for row in range(2, 50, 2)]
    assert [field.key for field in screen.prompt.fields if field.is_guess] == ["36"]


def test_a_page_that_a_cell_names_becomes_a_step():
    screen = answered(answered(at(all_confirmed(KNIGHT), "row-2"), {"4": "71"}), {"4": "71"})
    assert screen.step == Step("page", 71)


def test_another_tabs_answer_is_replaced_only_after_a_warning():
    first, second = (at(new_entry(KNIGHT), "move-24") for _ in range(2))
    entry = answered(first, {"modifier": "5"}).course.entry
    assert answered(first, {"modifier": "5"}, entry=entry).answer is None
    warned = answered(second, {"modifier": "6"}, entry=entry)
    assert "Another tab" in remarks_on(warned)[""]
    assert warned.course.entry.moves[24].modifier == 5
    assert answered(warned, {"modifier": "6"}).course.entry.moves[24].modifier == 6


def test_the_last_check_leads_to_the_steps_at_fault():
    entry = answered(at(all_confirmed(KNIGHT), "move-62"), is_absent=True).course.entry
    screen = answered(at(entry, "row-2"), {"4": "00"})
    assert screen.step == END
    assert {(each.step.name, each.key) for each in screen.check.errors} == {("row-2", "4"), ("move-16", "x")}


def test_the_starts_name_pictures_and_description_stay_behind():
    pictured = replace(KNIGHT, pages=KNIGHT.pages | {7: replace(KNIGHT.pages[7], picture="a" * 40)})
    assert at(new_entry(pictured), "facts").prompt.fields[0].offered == ""
    book = at(all_confirmed(pictured), "end").check.book
    assert (book.name, book.about, book.pages, "weapon" in book.words) == ("Mine", "", KNIGHT.pages, False)


@pytest.mark.parametrize(
    ("key", "word", "meant"),
    [("no", "bleu", "blue"), ("no", "feints", "fake"), ("on", "thurst", "thrust"), ("lose", "sheild", "shield")],
)
def test_an_unknown_word_in_a_critical_is_questioned_and_can_be_kept(key, word, meant):
    texts = {"critical/at": "8", f"critical/{key}": word}
    asked = answered(at(new_entry(KNIGHT), "page-7"), texts)
    assert remarks_on(asked) == {f"critical/{key}": f"This book has no “{word}”. Did you mean “{meant}”?"}
    assert getattr(answered(asked, texts).course.entry.pages[7].critical, key) == (word,)
    assert answered(at(new_entry(KNIGHT), "page-7"), texts | {f"critical/{key}": meant}).step != asked.step


def test_a_stored_entry_opens_with_all_that_was_confirmed():
    """Never make this sample again."""
    entry = entry_of_file((ROOT / "tests" / "samples" / "format-1-entry.json").read_bytes(), "entry.json")
    assert (entry.facts, entry.moves[24].modifier, entry.pages[17].no) == (Facts("Mine", 9, 5), 1, ("red",))
    assert (entry.rows, entry.absent_moves, entry.absent_pages) == ({24: {24: 17, 10: 0}}, (36,), (1,))
    course = screen_at(entry, (), None, "en").course
    assert [course.is_confirmed(Step("move", number)) for number in (24, 10)] == [True, False]
