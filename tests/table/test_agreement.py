import pytest

from tachiai import OrderError, SetupError, StaleRequestError
from tachiai.core.events import MASTER
from tachiai.table import agreement, orders
from tachiai.table.errors import NotAllowedError, NotNowError
from tests.table.sitting import GUARD, Sitting

pytestmark = pytest.mark.rule("table-1")


@pytest.fixture
def waiting_for_b(game):
    sitting = Sitting(game, seated=False)
    sitting.do(agreement.take_seat, "a")
    return sitting


def test_play_begins_when_the_last_player_joins(waiting_for_b):
    assert waiting_for_b.view().phase == "gathering"
    with pytest.raises(NotNowError):
        waiting_for_b.act("a", {"resign": True})
    waiting_for_b.do(agreement.take_seat, "b")
    assert waiting_for_b.view().phase == "playing"
    assert [event["seat"] for event in waiting_for_b.events("seat_taken", None)] == ["a", "b"]


def test_joining_on_terms_that_have_changed_is_refused(waiting_for_b):
    waiting_for_b.command("a", "propose", table={"house_rules": "No lunges."})
    with pytest.raises(NotNowError, match="terms have changed"):
        waiting_for_b.do(agreement.take_seat, "b", "", None, 1)


def test_a_player_who_declines_can_still_join(waiting_for_b):
    waiting_for_b.do(agreement.decline, "b", "Too slow.")
    assert waiting_for_b.view().phase == "gathering"
    waiting_for_b.do(agreement.take_seat, "b")
    assert waiting_for_b.view().phase == "playing"


def test_any_change_asks_everyone_again():
    sitting = Sitting(setup="melee", seated=False, bots="sd")
    sitting.do(agreement.take_seat, "a")
    sitting.do(agreement.take_seat, "b")
    sitting.command("b", "propose", setup={"life": 5})
    sitting.do(agreement.take_seat, "c")
    assert (sitting.view().phase, sitting.view("a").your_turn, sitting.view("b").your_turn) == (
        "gathering",
        True,
        False,
    )
    with pytest.raises(NotNowError):
        sitting.command("a", "agree", version=1)
    sitting.command("a", "agree", version=2)
    assert (sitting.view().phase, sitting.life()["a"]) == ("playing", 5)


def test_an_order_sealed_under_other_terms_is_withdrawn():
    sitting = Sitting(seated=False)
    sitting.do(agreement.take_seat, "a")
    request = sitting.match.request("a").id
    sitting.order("a", GUARD)
    sitting.command("a", "propose", setup={"life": 5})
    assert sitting.match.sealed("a") is None
    with pytest.raises(StaleRequestError):
        sitting.do(orders.give_order, "a", request, GUARD)


def test_the_terms_are_settled_once_play_begins(game):
    with pytest.raises(NotNowError):
        Sitting(game).command("a", "propose", table={"pace": "mail"})


@pytest.mark.parametrize("changes", [{}, {"pace": "slow"}, {"deadline": 1}, {"paec": "mail"}])
def test_a_proposal_that_is_empty_or_wrong_is_refused(waiting_for_b, changes):
    with pytest.raises(SetupError):
        waiting_for_b.command("a", "propose", table=changes)


def test_a_master_who_has_sat_down_cannot_be_proposed_away(game):
    sitting = Sitting(game, seated=False, master=True)
    sitting.do(agreement.take_seat, MASTER)
    sitting.do(agreement.take_seat, "a")
    with pytest.raises(SetupError):
        sitting.command("a", "propose", table={"master": False})


def test_a_seat_that_has_left_the_match_has_no_say_and_its_bot_rests():
    sitting = Sitting(setup="melee", seated=False, bots="d")
    for seat in "ac":
        sitting.do(agreement.take_seat, seat)
    sitting.command("a", "propose", setup={"posts": {"a": {"side": "sun"}, "b": {"side": "moon"}}})
    sitting.do(agreement.take_seat, "b")
    sitting.wait(1)
    with pytest.raises(NotAllowedError):
        sitting.correct("c", changes={"b.life": 0})


def test_the_log_tells_a_bot_from_a_person(game):
    sitting = Sitting(game, seated=False, bots=["b"])
    sitting.do(agreement.take_seat, "a", "Ann")
    assert [(event["seat"], bool(event["bot"])) for event in sitting.events("seat_taken", None)] == [
        ("b", True),
        ("a", False),
    ]


def test_agreeing_to_terms_that_have_since_changed_is_refused_as_stale(waiting_for_b):
    waiting_for_b.command("a", "propose", table={"pace": "mail"})
    with pytest.raises(NotNowError) as refusal:
        waiting_for_b.do(agreement.take_seat, "b", "Bo", None, 1)
    assert refusal.value.code == "stale"


def test_before_play_nothing_is_corrected_and_no_seat_is_taken_that_does_not_exist(waiting_for_b):
    with pytest.raises(NotNowError, match="Propose other terms"):
        waiting_for_b.correct("a", changes={"a.life": 1})
    with pytest.raises(OrderError, match="no seat z"):
        waiting_for_b.do(agreement.take_seat, "z")
