"""The errors and warnings of effects, second columns, conditions, gains and boosts."""

import pytest

from tachiai.core.errors import ContentError
from tachiai.games.gamebook.content.books.gear import gear_called, terms_for
from tachiai.games.gamebook.content.books.reader import load_book
from tachiai.games.gamebook.content.books.warnings import book_warnings
from tachiai.games.gamebook.rules.paper.sheets import printed_book
from tests.games.gamebook.content.books.tiny import book, errors, move, page

pytestmark = pytest.mark.rule("duel-37", "duel-38", "duel-43", "duel-44", "duel-45")

WEAK = {"modifier": -2, "for_good": True}
ARMED = [move(24), move(26, needs=["weapon"]), move(50)]
WHOLE = {50: {50: 7}, 24: {24: 57, 26: 57}, 26: {24: 57, 26: 57}}
BAD_PAGES = [
    ({"effect": {"modifier": -2}}, "effect.lasts", "how many exchanges"),
    ({"inflict": {"only": ["green"], "lose": ["shield"]}}, "inflict.lasts", "how many exchanges"),
    ({"effect": WEAK | {"lasts": 2}}, "effect.for_good", "not both"),
    ({"inflict": {"name": "cursed", "lasts": 2}}, "inflict", "does nothing"),
    ({"effect": WEAK | {"name": "x" * 41}}, "effect.name", "limit is 40"),
    ({"effect": WEAK | {"score": 2, "pages": [8]}}, "effect.pages", "8 is even"),
    ({"otherwise": 57}, "otherwise", "no condition"),
    ({"if": {"on": ["red"]}, "otherwise": 8}, "otherwise", "8 is even"),
    ({"if": {"on": ["red"]}, "otherwise": 7}, "otherwise", "its own place"),
    ({"if": {"on": ["red"]}, "only": ["red"]}, "if", "decides nothing"),
    ({"if": {}, "double": True}, "if", "asks nothing"),
    ({"gain": {"luk": 1}}, "gain.luk", "did you mean luck?"),
    ({"redirect": {"to": 7, "from": [7], "always": True}}, "redirect.always", "not both"),
]


def lucky(**more):
    return book(attributes={"luck": 2}, **more)


@pytest.mark.parametrize(("keys", "field", "cause"), BAD_PAGES)
def test_a_page_that_cannot_be_played_is_refused_in_a_file_and_in_a_printed_book(keys, field, cause):
    data = lucky(pages={7: page(**keys)})
    ((found, message),) = errors(data).items()
    assert found == f"pages.7.{field}"
    assert cause in message
    with pytest.raises(ContentError) as caught:
        printed_book(data, ())
    assert [problem.field for problem in caught.value.problems] == [found]


@pytest.mark.parametrize(
    ("changes", "field", "cause"),
    [
        ({"pages": {7: page(otherwise=9) | {"if": {"on": [24]}}}}, "pages.7.otherwise", "no page 9"),
        ({"boosts": {"wish": {"costs": {"luck": 0}, "guard": 1}}}, "boosts.wish.costs", "at least one point"),
        ({"boosts": {"wish": {"costs": {"fate": 1}, "guard": 1}}}, "boosts.wish.costs.fate", "no attribute fate"),
        ({"boosts": {"wish": {"costs": {"luck": 1}}}}, "boosts.wish.modifier", "does nothing"),
        ({"boosts": {"~~1": {"costs": {"luck": 1}, "guard": 1}}}, "boosts.~~1", "its own word"),
        ({"words": {"foo~~1": "Foo"}}, "words.foo~~1", "its own word"),
        ({"moves": [move(24, without={"modifier": 0, "gear": []}), move(50)]}, "moves.0.without.gear", "Name the"),
        ({"pages": {7: page(gain={"luck": 1, "運": 1})}, "words": {"luck": "運"}}, "pages.7.gain", "two spellings"),
    ],
)
def test_other_errors_name_their_place(changes, field, cause):
    ((found, message),) = errors(lucky(**changes)).items()
    assert found == field
    assert cause in message


def slips(**changes):
    """The warnings, but for those that any tiny book has."""
    loaded = load_book(lucky(**{"moves": ARMED, "matrix": WHOLE} | changes))
    return {each.field: each.message.render("en") for each in book_warnings(loaded) if each.path[0] != "matrix"}


@pytest.mark.parametrize(
    ("keys", "field", "cause"),
    [
        ({"effect": WEAK | {"on": ["wepon"]}}, "effect.on", "did you mean weapon?"),
        ({"effect": {"no": ["swng"], "lasts": 1}}, "effect.no", "did you mean swing?"),
        ({"effect": {"only": ["weapon"], "lasts": 1}}, "effect.only", "matches no move"),
        ({"effect": {"lose": ["helm"]}}, "effect.lose", "list it as gear"),
        ({"effect": {"lose": ["weapon"], "lasts": 2}}, "effect.lasts", "until a page gives it back"),
        ({"effect": {"damage": 1, "on": ["red"], "lasts": 2}}, "effect.on", "nothing changes their blows"),
        ({"effect": WEAK | {"score": 1, "pages": [57]}}, "effect.pages", "no page 57 with a score"),
        ({"inflict": {"no": ["red"], "lasts": 2, "times": 2}}, "inflict.times", "can pile up"),
        ({"inflict": {"only": ["bleu"], "lasts": 2}}, "inflict.only", "did you mean blue?"),
        ({"inflict": {"lose": ["sheild"]}}, "inflict.lose", "did you mean shield?"),
        ({"if": {"has": ["wepon"]}, "double": True}, "if.has", "did you mean weapon?"),
        ({"if": {"has": ["weapon"], "lacks": ["weapon"]}, "double": True}, "if.lacks", "never holds"),
        ({"critical": {"at": 5, "modifier": -1, "on": ["kick"]}}, "critical.on", "matches no move"),
    ],
)
def test_a_rule_that_can_never_come_into_play_is_a_warning(keys, field, cause):
    ((found, message),) = slips(pages={7: page(score=1, **keys)}).items()
    assert found == f"pages.7.{field}"
    assert cause in message


def test_a_second_column_and_a_boost_that_are_never_used_are_warned_of():
    moves = [move(24), move(26, needs=["weapon"], without={"modifier": -1}), move(50)]
    assert list(slips(moves=moves, boosts={"wish": {"costs": {"luck": 3}, "guard": 1, "on": ["kick"]}})) == [
        "boosts.wish.on",
        "moves.1.without.gear",
        "boosts.wish.costs.luck",
    ]
    assert slips(moves=moves, pages={7: page(effect={"lose": ["weapon"]})}) == {}


def test_a_category_with_a_stray_full_stop_is_warned_of():
    assert list(slips(moves=[move(24, category="swing。"), *ARMED[1:]])) == ["moves.0.category"]


def test_what_only_an_opponent_has_and_gear_that_is_only_carried_are_no_slips():
    bite = {"inflict": {"no": ["tail"], "lose": ["horn"], "lasts": 1}, "if": {"has": ["helm"], "against": ["fly"]}}
    assert slips(pages={7: page(lose=["helm"], **bite)}, gear=["helm"]) == {}


def test_the_new_keys_take_any_width_and_the_names_that_players_see():
    typed = {
        "effect": {"name": "ＢＲＯＫＥＮ", "modifier": "－２", "on": ["赤", "武器"], "for_good": True},
        "if": {"has": ["兜"], "against": ["青色"]},
        "gain": {"短剣": "＋１"},
    }
    moves = [move(24), move(26, needs=["weapon"], without={"modifier": 0, "needs": ["短剣"]}), move(50)]
    words = {"helm": "兜", "dagger": "短剣"}
    loaded = load_book(book(moves, {7: page(**typed)}, WHOLE, gear="Helm", attributes={"dagger": 2}, words=words))
    read = loaded.pages[7]
    assert (read.effect.name, read.effect.modifier, read.effect.on) == ("broken", -2, ("red", "weapon"))
    assert (read.condition.has, read.condition.against, read.gain) == (("helm",), ("blue",), {"dagger": 1})
    assert loaded.moves[1].without.needs == ("dagger",)


def test_a_second_column_is_for_the_weapon_in_whichever_language_the_sheet_names_it():
    moves = [move(24, without={"modifier": 1}), move(26, needs=["武器"]), move(50)]
    assert load_book(book(moves, matrix=WHOLE)).moves[0].without.gear == ("武器",)


@pytest.mark.rule("duel-39")
def test_words_for_the_opponent_mean_what_the_opponents_book_calls_so():
    snare = page(inflict={"no": ["蹴り"], "lose": ["槍"], "lasts": 1})
    spearman = load_book(book(ARMED, {7: snare}, WHOLE, words={"weapon": "槍"}))
    kicker = load_book(book([move(24, category="kick"), *ARMED[1:]], matrix=WHOLE, words={"kick": "蹴り"}))
    inflicted = spearman.pages[7].inflict
    assert terms_for(kicker, spearman, inflicted.no) == ("kick",)
    assert [gear_called(victim, inflicted.lose[0]) for victim in (kicker, spearman)] == [None, "weapon"]
