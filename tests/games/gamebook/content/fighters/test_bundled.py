import re
import tomllib
from importlib.resources import files

import pytest

from tachiai.core.errors import SetupError
from tachiai.games.gamebook.content.books.fingerprint import fingerprint
from tachiai.games.gamebook.content.fighters import BUNDLED, bundled_book
from tachiai.games.gamebook.content.fighters.style_reader import book_from_style
from tests.games.gamebook.content.fighters.positions import move_of

every_fighter = pytest.mark.parametrize("name", BUNDLED)
JAPANESE = re.compile("[ぁ-ヿ一-鿿]")
STYLES = files("tachiai.games.gamebook.content.fighters") / "styles"
OWN_PAGES = {"shinobi": (65, 67, 69, 71, 73, 75), "bandit": (65, 67, 69, 71)}
RELEASED = {
    "knight": "ab35889643772ad8e814d973c5464e94",
    "skeleton": "57025cc635f7bbc8736ca39890b5d724",
    "spearman": "f9b16c4bbe78d4a050807484b7dc2fc7",
    "ogre": "9e986a9cd9f1adfcde4643cff6ab127c",
    "duellist": "f117959a5b445bdfe36d41cea988f4ad",
    "witch": "3f2ae8011fa33ad478805e967185d346",
}


@every_fighter
def test_a_book_is_complete_on_the_standard_numbering(name):
    book = bundled_book(name)
    assert 25 <= len(book.moves) <= 32
    assert sorted(book.pages) == list(range(1, 64 + 2 * len(OWN_PAGES.get(name, ())), 2))
    assert sorted(book.matrix) == list(range(2, 65, 2))
    for their_move, row in book.matrix.items():
        assert set(row) == {move.page for move in book.moves if (move.page >= 50) == (their_move >= 50)}
    extended = {number for number, page in book.pages.items() if page.range == "extended"}
    assert extended.difference(OWN_PAGES.get(name, ())) == {35, 47, 51, 57, 59, 61, 63}


@pytest.mark.parametrize(("name", "released"), RELEASED.items())
def test_a_released_book_still_plays_as_stored_matches_and_solutions_know_it(name, released):
    assert fingerprint(bundled_book(name)) == released


@every_fighter
def test_a_bundled_style_passes_the_checks_of_a_users(name):
    checked = book_from_style(tomllib.loads((STYLES / f"{name}.toml").read_text("utf-8")))
    assert (checked.book, checked.warnings) == (bundled_book(name), ())


@every_fighter
def test_everything_that_a_player_reads_is_in_both_languages(name):
    book = bundled_book(name)
    used = {word for move in book.moves for word in (move.category, *move.tags, *move.needs, *move.costs)}
    effects = [effect for page in book.pages.values() for effect in (page.effect, page.inflict) if effect]
    assert set(book.words) == used.union(book.attributes, book.boosts, (effect.name for effect in effects))
    titles = [page.title for page in book.pages.values()]
    for text in (book.name, book.about, *book.words.values(), *titles, *(move.name for move in book.moves)):
        assert text["en"].isascii()
        assert JAPANESE.search(text["ja"])


@every_fighter
def test_a_number_has_the_same_colour_in_every_book(name):
    for move in bundled_book(name).moves:
        assert move.colour == move_of(bundled_book("knight"), move.page).colour


@every_fighter
@pytest.mark.rule("duel-32")
def test_every_close_move_counts_at_range_as_a_move_that_is_no_dearer(name):
    book = bundled_book(name)
    for move in book.moves:
        if move.range == "close":
            at_range = move_of(book, move.x)
            assert at_range.range == "extended"
            assert sum(at_range.costs.values()) <= sum(move.costs.values())


@every_fighter
def test_lost_gear_can_be_regained_with_empty_hands(name):
    book = bundled_book(name)
    assert {gear for page in book.pages.values() for gear in page.lose} == set(book.pages[43].regain)
    assert move_of(book, 46).needs == ()


def test_between_them_the_books_use_the_whole_format():
    books = [bundled_book(name) for name in BUNDLED]
    pages = [page for book in books for page in book.pages.values()]
    for key in ("score", "only", "no", "lose", "regain", "heal", "bonus", "redirect"):
        assert any(getattr(page, key) for page in pages), key
    assert {bool(page.redirect.from_pages) for page in pages if page.redirect} == {True, False}
    assert {gear for page in pages for gear in page.lose} == {"weapon", "shield"}
    assert any(move.costs for book in books for move in book.moves)
    assert any(book.attacks > 1 for book in books)


def test_the_shinobi_and_the_bandit_use_every_kind_of_rarer_rule():
    books = [bundled_book("shinobi"), bundled_book("bandit")]
    pages = [page for book in books for page in book.pages.values()]
    parts_with_keys = [
        (pages, ("effect", "inflict", "gain", "otherwise", "critical")),
        ([move for book in books for move in book.moves], ("without", "double", "recoil", "costs")),
        ([page.effect for page in pages if page.effect], ("modifier", "double")),
        ([page.inflict for page in pages if page.inflict], ("no", "damage", "score")),
        ([page.condition for page in pages if page.condition], ("against", "has", "opponent_has", "opponent_lacks")),
        ([boost for book in books for boost in book.boosts.values()], ("modifier", "guard", "frees")),
    ]
    for parts, keys in parts_with_keys:
        assert [key for key in keys if not any(getattr(part, key) for part in parts)] == []


@pytest.mark.parametrize("name", ["wizard", "../standard", ""])
def test_an_unknown_name_is_refused_with_the_names_to_choose_from(name):
    with pytest.raises(SetupError, match="knight, skeleton, spearman, ogre, duellist, witch, shinobi, bandit"):
        bundled_book(name)
