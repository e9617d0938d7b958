"""Paper duels whose pages are entered as comments, and whose books use the rarer rules."""

import json

import pytest

import tachiai
from tachiai.core.errors import ContentError
from tests.games.gamebook.rules.arena import CHARGE, SMASH, WAIT
from tests.games.gamebook.rules.melee import PaperDuel

pytestmark = pytest.mark.rule("duel-34")
THROW = 54


def at_page(number=35, **sheet):
    """Bob has charged, which is +1, and Ann's page is asked for."""
    return PaperDuel("a", **sheet).play(WAIT, CHARGE).read("a", number, 57)


def enter(duel, comment, number=35, **fields):
    return duel.describe("a", {"a": {number: {"comment": comment, **fields}}})


def page_of_ann(duel):
    return duel.match.view("a")["fighters"]["a"]["comment"]


def test_a_comment_joins_the_other_fields_and_the_record_holds_only_its_rules():
    duel = enter(at_page(), "次は茶のみ。歌う。", score=3, no=["Jumps"], note="Bow.", keep_as_note=True)
    assert (duel.both("body"), duel.moves("a"), page_of_ann(duel)["note"]) == ((8, 10), {56}, "Bow. 歌う。")
    record = json.dumps(duel.match.record(), ensure_ascii=False)
    assert "次は茶のみ" not in record
    assert tachiai.verify(json.loads(record)).status == "reproduced"


@pytest.mark.parametrize(
    ("comment", "fields", "field", "reason"),
    [
        ("No bleu", {}, "comment", "Did you mean “blue”?"),
        ("Sing.", {}, "comment", "“Sing.” is not applied"),
        ("", {"no": ["side", "swings", "bleu"]}, "no", "Did you mean “blue”?"),
        ("", {"no": ["bleu"], "keep_as_note": True}, "no", "Did you mean “blue”?"),
        ("", {"critical": {"at": 5, "lose": ["wepon"]}}, "critical.lose", "Did you mean “weapon”?"),
        ("", {"bonus": {"on": ["red"]}}, "bonus.amount", "Give the bonus"),
        ("Only green", {"only": ["red"]}, "only", "says something else"),
        ("Only extended range", {"range": "close"}, "range", "says something else"),
    ],
)
def test_a_doubtful_entry_is_refused_at_its_field(comment, fields, field, reason):
    with pytest.raises(tachiai.OrderError) as refusal:
        enter(at_page(), comment, **fields)
    assert refusal.value.field == f"pages.a.35.{field}"
    assert reason in refusal.value.render("en")


@pytest.mark.rule("duel-43")
@pytest.mark.parametrize(("shield", "page", "body"), [(True, 35, 11), (False, 47, 7)])
def test_a_condition_that_fails_asks_for_the_page_that_takes_its_place(shield, page, body):
    duel = enter(at_page(shield=shield), "If you have no shield, turn to 47 instead", score=0)
    if not shield:
        enter(duel, "", 47, score=4)
    assert (duel.both("page")[0], duel.both("body")[0]) == (page, body)


@pytest.mark.rule("duel-43")
def test_entering_an_exchange_again_asks_for_every_page_on_its_way():
    duel = PaperDuel("a").play(WAIT, CHARGE).read("a", 35, 51)
    detour = {35: {"comment": "Unless you have a shield, turn to 47 instead"}}
    duel.describe("a", {"a": detour, "b": {51: {"comment": "If on a score page, go to 59"}}})
    enter(enter(duel, "", 47, score=4), "", 59)
    duel.amend({"paper.again": 1}).read("a", 35, 51)
    duel.describe("a", {"a": detour, "b": {51: {"comment": "If on a score page, go to 59"}}})
    assert enter(duel, "", 47).both("page") == (47, 51)


@pytest.mark.rule("duel-40")
def test_an_effect_that_was_mistyped_goes_when_the_exchange_is_entered_again():
    poison = "The opponent loses {} body points each turn for 2 turns"
    duel = enter(at_page(), poison.format(9))
    duel.amend({"paper.again": 1}).read("a", 35, 57)
    duel.describe("a", {"a": {35: {"comment": poison.format(1)}}, "b": {57: {}}})
    duel.play(WAIT, WAIT).read("a", 57, 57).play(WAIT, WAIT).play(WAIT, WAIT)
    assert duel.both("body") == (12, 8)


@pytest.mark.rule("duel-38", "duel-44", "duel-45")
def test_a_sheet_typed_in_the_form_has_counts_second_columns_and_boosts():
    moves = {THROW: {"costs": "短剣=1"}, 64: {"without": {"modifier": -4}}}
    boosts = {"1": {"costs": "luck 1", "modifier": 2}}
    duel = PaperDuel("a", attributes="短剣＝１、luck=1", moves=moves, boosts=boosts, lacks=[SMASH])
    duel.play(THROW, WAIT).read("a", 57, 57)
    assert THROW not in duel.moves("a")
    enter(duel.play(WAIT, CHARGE).read("a", 35, 57), "武器を落とした。ダガーを1本拾う。")
    assert (duel.moves("a"), duel.both("attributes")[0]) == ({CHARGE, WAIT, 62, 64}, {"短剣": 1, "luck": 1})
    duel.match.submit("a", {"move": 64, "boost": "luck"})
    duel.match.submit("b", {"move": WAIT})
    # A score of 5, the second column's −4 and the boost's +2.
    assert duel.read("a", 57, 35).describe("a", {"b": {35: {"score": 5}}}).both("body") == (12, 7)


@pytest.mark.parametrize(
    ("sheet", "field"),
    [({"attributes": "luck"}, "attributes"), ({"attributes": "luck=1", "moves": {24: {"costs": "luk=1"}}}, "24.costs")],
)
def test_a_count_that_cannot_be_read_or_paid_is_refused_at_its_field(sheet, field):
    with pytest.raises(ContentError) as refusal:
        PaperDuel(**sheet)
    assert refusal.value.problems[0].field.endswith(field)


@pytest.mark.rule("duel-44", "duel-45", "table-3")
def test_points_that_a_correction_takes_after_the_reveal_are_not_paid_below_0():
    duel = PaperDuel("a", attributes={"luck": 2}, boosts={"lucky": {"costs": {"luck": 2}, "modifier": 1}})
    duel.play({"move": WAIT, "boost": "lucky"}, WAIT).amend({"a.attribute.luck": 1}).read("a", 57, 57)
    assert duel.both("attributes")[0] == {"luck": 0}
