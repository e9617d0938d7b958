"""A match that was made under an older revision of the rules."""

import pytest

import tachiai
from tachiai import RecordError
from tachiai.table import agreement
from tests.games.tiny.game import REVISED
from tests.games.with_tiny import install_tiny
from tests.table.sitting import GUARD, LUNGE, STRIKE, Sitting, finished

pytestmark = pytest.mark.rule("table-10")


@pytest.fixture
def upgrade(monkeypatch):
    def upgraded(sitting):
        install_tiny(monkeypatch, REVISED)
        sitting.restart()

    return upgraded


def test_an_open_match_keeps_its_history_and_goes_on_under_the_new_rules(upgrade):
    sitting = Sitting(setup={"life": 9, "to_hit": 2})
    sitting.turn(a=STRIKE)
    before, head = sitting.match.record(), sitting.match.head
    upgrade(sitting)
    assert sitting.match.record()["entries"][:-1] == before["entries"]
    assert (sitting.life()["b"], tachiai.verify(before).status) == (8, "intact")
    sitting.restart()
    sitting.turn(a=STRIKE)
    assert (sitting.life()["b"], [event["revision"] for event in sitting.events("rules_upgraded", None)]) == (6, [2])
    assert tachiai.verify(sitting.match.record(), head).status == "intact"


def test_only_a_sealed_order_that_is_now_illegal_is_asked_for_again(upgrade):
    sitting = Sitting(setup="melee")
    sitting.order("a", LUNGE)
    sitting.order("c", STRIKE)
    upgrade(sitting)
    assert (sitting.match.waiting(), sitting.match.sealed("c")["order"]) == (["a", "b", "d"], STRIKE)


def test_orders_that_were_waiting_for_dice_and_are_now_illegal_are_asked_for_again(upgrade):
    sitting = Sitting(real_dice=True)
    first = sitting.match.request("a").id
    sitting.turn(a=LUNGE, b=STRIKE)
    upgrade(sitting)
    assert sitting.match.request("a").id != first
    sitting.turn(a=GUARD, b=GUARD)
    assert (sitting.match.view(None)["turn"], tachiai.verify(sitting.match.record()).status) == (1, "intact")


def test_a_finished_match_is_left_alone_until_it_is_reopened(upgrade):
    sitting, step = finished("tiny", master=True)
    before = sitting.match.record()
    upgrade(sitting)
    assert sitting.match.record() == before
    sitting.do(agreement.take_seat, "a")
    sitting.correct(back_to=step, keep_orders=False)
    assert len(sitting.events("rules_upgraded")) == 1


def test_an_older_record_that_was_changed_is_still_called_altered(upgrade):
    sitting = Sitting()
    sitting.turn(a=STRIKE)
    record = sitting.match.record()
    upgrade(sitting)
    record["entries"][-1]["checkpoint"]["state"]["life"]["b"] = 1
    assert tachiai.verify(record).status == "altered"


def test_a_record_from_a_later_release_is_neither_opened_nor_called_altered(upgrade, monkeypatch):
    sitting = Sitting()
    upgrade(sitting)
    install_tiny(monkeypatch)
    for opening in (tachiai.verify, tachiai.replay):
        with pytest.raises(RecordError, match="later release"):
            opening(sitting.match.record())
