import pytest

import tachiai
from tachiai import OrderError, StaleRequestError
from tachiai.core.events import ADMINISTRATOR, MASTER
from tachiai.games.gamebook.content.books.writer import book_as_data
from tachiai.games.gamebook.content.fighters import bundled_book
from tachiai.table import orders
from tachiai.table.errors import NotAllowedError, NotNowError
from tests.table.sitting import GUARD, LUNGE, STRIKE, Sitting

WOUND = {"gamebook": {"a.body": 1}, "tiny": {"a.life": 1}}
CHARGE = {"move": 50}


@pytest.fixture
def disputed(game):
    """b has objected to the first turn, in objection 1."""
    sitting = Sitting(game, master=True)
    sitting.step = sitting.turn()
    sitting.object("b", sitting.step)
    return sitting


@pytest.mark.rule("table-3")
def test_an_objection_holds_play_until_the_master_rejects_it(disputed):
    assert disputed.turn() == disputed.step
    with pytest.raises(NotNowError):
        disputed.act("a", {"draw": True})
    with pytest.raises(NotAllowedError):
        disputed.command("a", "reject", objection=1, reason="No.")
    disputed.command(MASTER, "reject", objection=1, reason="It was right.")
    assert disputed.view().last_ruling > disputed.step


@pytest.mark.rule("table-3")
def test_each_player_objects_once_to_a_ruling_and_only_they_can_withdraw_it(disputed):
    with pytest.raises(NotAllowedError):
        disputed.command("a", "withdraw", objection=1)
    disputed.command("b", "withdraw", objection=1)
    with pytest.raises(NotNowError, match="already objected"):
        disputed.object("b", disputed.step)
    disputed.object("a", disputed.step)


@pytest.mark.rule("table-3")
def test_the_master_amends_the_state_and_the_amended_ruling_can_be_objected_to(disputed, game):
    disputed.correct(changes=WOUND[game])
    [key] = WOUND[game]
    assert disputed.match.rules.adjustables(disputed.match.state)[key].value == 1
    assert [(event["key"], event["after"]) for event in disputed.events("amended", None)] == [(key, 1)]
    assert disputed.view().phase == "playing"
    disputed.object("b", disputed.step)


@pytest.mark.rule("table-3")
def test_going_back_keeps_the_revealed_orders_unless_the_master_reopens_them():
    sitting = Sitting("gamebook", master=True)
    opening = sitting.match.view(None)
    step = sitting.turn(a=CHARGE, b=CHARGE)
    after = sitting.match.view(None)
    sitting.correct(back_to=step)
    assert (sitting.match.view(None), len(sitting.events("moves_revealed"))) == (after, 2)
    sitting.correct(back_to=sitting.view().last_ruling, keep_orders=False)
    assert (sitting.match.view(None), sitting.match.waiting()) == (opening, ["a", "b"])


@pytest.mark.rule("table-3")
def test_an_order_meant_for_the_abandoned_line_is_refused(game):
    sitting = Sitting(game, master=True)
    first = sitting.match.request("a")
    step = sitting.turn(a=first.choices[0])
    second = sitting.match.request("a")
    sitting.order("a", second.choices[0])
    sitting.correct(back_to=step, keep_orders=False)
    assert sitting.match.sealed("a") is None
    for request in (first, second):
        with pytest.raises(StaleRequestError):
            sitting.do(orders.give_order, "a", request.id, request.choices[0])


@pytest.mark.rule("table-3")
def test_a_mistyped_book_is_replaced_and_the_exchange_is_ruled_again():
    right, mistyped = (book_as_data(bundled_book("knight")) for _ in range(2))
    next(move for move in mistyped["moves"] if move["page"] == 50)["modifier"] += 5
    sitting, reference = (
        Sitting("gamebook", {"fighters": {"a": {"book": book}, "b": {"book": "knight"}}}, master=True)
        for book in (mistyped, right)
    )
    step = sitting.turn(a=CHARGE, b=CHARGE)
    reference.turn(a=CHARGE, b=CHARGE)
    assert sitting.match.view("b") != reference.match.view("b")
    sitting.correct(back_to=step, setup={"fighters": {"a": {"book": right}}})
    sitting.restart()
    assert sitting.match.view("b") == reference.match.view("b")
    assert tachiai.verify(sitting.match.record()).status == "reproduced"


@pytest.mark.rule("table-3")
def test_going_back_plays_the_acts_since_again_and_keeps_replaced_content():
    sitting = Sitting(master=True)
    step = sitting.turn(a=LUNGE)
    sitting.act(MASTER, {"heal": "a"})
    sitting.correct(setup={"life": 5})
    sitting.correct(back_to=step)
    assert (sitting.life(), sitting.match.request("b").kind) == ({"a": 6, "b": 5}, "counter")


@pytest.mark.rule("table-3")
@pytest.mark.parametrize(
    "fields", [{}, {"changes": {"a.life": 100}}, {"changes": {"a.luck": 1}}, {"overrides": [{"modifier": 1}]}]
)
def test_a_correction_that_is_empty_or_impossible_is_refused(fields):
    with pytest.raises(OrderError):
        Sitting(master=True).correct(**fields)


@pytest.mark.rule("table-3")
def test_a_correction_drawn_up_before_the_last_ruling_is_refused(game):
    sitting = Sitting(game, master=True)
    step = sitting.turn()
    sitting.turn()
    with pytest.raises(NotNowError):
        sitting.correct(changes=WOUND[game], last_ruling=step)


@pytest.mark.rule("table-3")
def test_a_preview_shows_the_fix_and_changes_nothing():
    sitting = Sitting(master=True)
    before = sitting.match.record()
    preview = sitting.preview(changes={"b.life": 0})
    assert (preview.before["life"]["b"], preview.after["life"]["b"], preview.result["winners"]) == (3, 0, ["a"])
    assert sitting.match.record() == before


@pytest.mark.rule("table-3")
def test_with_a_master_a_player_can_neither_correct_nor_try_a_correction_out(disputed, game):
    for attempt in (disputed.correct, disputed.preview):
        with pytest.raises(NotAllowedError):
            attempt("b", changes=WOUND[game])


@pytest.mark.rule("table-3")
def test_an_amended_secret_is_told_to_the_master_alone():
    sitting = Sitting(master=True)
    sitting.correct(changes={"sun.omen": 3})
    assert [bool(sitting.events("amended", viewer)) for viewer in (MASTER, "b", None)] == [True, False, False]
    assert sitting.match.rules.adjustables(sitting.match.state)["sun.omen"].value == 3


@pytest.mark.rule("table-5")
def test_the_administrator_decides_only_what_the_master_referred(disputed, game):
    for attempt in (disputed.correct, disputed.preview):
        with pytest.raises(NotAllowedError):
            attempt(ADMINISTRATOR, changes=WOUND[game])
    with pytest.raises(NotAllowedError):
        disputed.command("b", "refer", objection=1)
    disputed.command(MASTER, "refer", objection=1, reason="I cannot tell.")
    other = disputed.object("a", disputed.step)
    with pytest.raises(NotAllowedError):
        disputed.command(ADMINISTRATOR, "reject", objection=other, reason="No.")
    with pytest.raises(NotAllowedError):
        disputed.command(ADMINISTRATOR, "pause")
    disputed.correct(ADMINISTRATOR, changes=WOUND[game])
    assert disputed.events("corrected")[0]["decided_by"] == [ADMINISTRATOR]
    [key] = WOUND[game]
    assert disputed.match.rules.adjustables(disputed.match.state)[key].value == 1
    assert [objection.id for objection in disputed.view().objections] == [other]


@pytest.mark.rule("table-5")
def test_the_administrator_can_reject_a_referred_objection(disputed):
    disputed.command(MASTER, "refer", objection=1)
    disputed.command(ADMINISTRATOR, "reject", objection=1, reason="The ruling stands.")
    assert disputed.view().phase == "playing"


@pytest.mark.rule("table-10")
def test_the_record_keeps_the_abandoned_line_who_asked_who_decided_and_why(disputed):
    before, head, then = disputed.match.record()["entries"], disputed.match.head, disputed.match.view("a")
    disputed.correct(back_to=disputed.step, keep_orders=False)
    record = disputed.match.record()
    assert record["entries"][: len(before)] == before
    assert tachiai.verify(record, head).status == "reproduced"
    [corrected], [went_back] = disputed.events("corrected", None), disputed.events("went_back", None)
    assert (corrected["asked_by"], corrected["decided_by"], corrected["reason"]) == (["b"], [MASTER], "It was wrong.")
    assert went_back["first"] == disputed.step
    assert disputed.match.view_at(disputed.step, "a") == then != disputed.match.view("a")


@pytest.mark.rule("table-10")
def test_a_correction_needs_a_reason(disputed):
    with pytest.raises(OrderError, match="Say why"):
        disputed.command(MASTER, "correct", back_to=disputed.step, reason="　")


def test_an_exact_repeat_of_a_played_order_or_roll_is_accepted_and_changes_nothing():
    sitting = Sitting(real_dice=True)
    move = sitting.match.request("a").id
    sitting.turn(a=STRIKE)
    roll = sitting.match.request("a").id
    sitting.order("a", {"dice": [1, 2]})
    before = sitting.match.record()
    for request, same, other in [(move, STRIKE, GUARD), (roll, {"dice": [1, 2]}, {"dice": [6, 6]})]:
        sitting.do(orders.give_order, "a", request, same)
        for seat, order in [("a", other), ("b", same)]:
            with pytest.raises(StaleRequestError):
                sitting.do(orders.give_order, seat, request, order)
    assert sitting.match.record() == before


@pytest.mark.rule("table-5")
def test_the_administrator_previews_a_correction_as_the_master_sees_it():
    sitting = Sitting(master=True)
    sitting.command(MASTER, "refer", objection=sitting.object("b", sitting.turn()))
    as_master, as_administrator = (sitting.preview(actor, changes={"sun.omen": 3}) for actor in (MASTER, ADMINISTRATOR))
    assert as_administrator == as_master
    assert [event["key"] for event in as_administrator.events if event["kind"] == "amended"] == ["sun.omen"]


@pytest.mark.rule("table-3")
def test_a_setup_that_is_given_again_unchanged_is_no_correction():
    sitting = Sitting(setup={"life": 5}, master=True)
    with pytest.raises(OrderError, match="changes nothing"):
        sitting.correct(setup={"life": 5})
